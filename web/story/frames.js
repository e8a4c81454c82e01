// The home story as a pure function, from a state to a frame. The build calls it for the stills.
import { count, withHalves, written } from "./count.js";
import { crowded } from "./crowd.js";
import { lifted, ONE_BY_ONE, tally, verdict } from "./draws.js";
import { axes, curve, diagonal, edges, onGrid, pen, squares, total } from "./grid.js";
import { along, lanes, payments, threshold } from "./line.js";
import { label } from "./marks.js";
import { bars, meters } from "./shares.js";

/**
 * @typedef {object} Story What sitebuild/figures/index.py hands over. Scores are in hundredths.
 * @property {number[]} labels
 * @property {{ scores: number[], threshold: number }} opening
 * @property {number[][]} draws Random pairs: the rows of a fraud and of an honest payment.
 * @property {Record<string, number[]>} presets
 * @property {import("./crowd.js").Crowd} crowd
 * @property {import("./challenges.js").Challenge[]} challenges
 */

/**
 * @typedef {object} State
 * @property {number} beat
 * @property {number} step How many pairs are drawn, or which of the crowd's thresholds is set.
 * @property {number[]} scores
 * @property {number} threshold
 */

export const [PAIRS, GRID, CURVE, SHAPES, CROWD, AVERAGE, YOURS] = [1, 2, 3, 4, 5, 6, 7];
export const HEIGHT = 356;

/** @param {number} beat */
export const hasCrowd = (beat) => beat === CROWD || beat === AVERAGE;

/**
 * @param {Story} story
 * @param {State} state
 * @returns {import("../figures/show.js").Frame}
 */
export function frameOf(story, state) {
  const { beat, step, scores } = state;
  const [counted, ten] = [count(story.labels, scores), payments(story.labels, scores)];
  const at = counted.at(state.threshold);
  const share = `${withHalves(counted.won)} of ${counted.pairs}`;
  /** @type {(description: string, ...marks: import("../figures/show.js").Mark[]) => ReturnType<typeof frameOf>} */
  const frame = (description, ...marks) => ({ panels: [{ description, marks }] });

  if (beat === PAIRS) {
    const drawn = story.draws.slice(0, step);
    return frame(
      "Ten payments on a line of scores, and a tally of random pairs.",
      label("hint", along(50), 9, "Drag any payment", "muted small needs-script"),
      ...tally(drawn, scores, counted),
      ...lifted(drawn[step - 1], scores, ten),
      ...lanes(),
      verdict(drawn, counted, step > ONE_BY_ONE && step < story.draws.length),
      ...ten,
    );
  }
  if (hasCrowd(beat)) {
    const { flagged, real } = story.crowd.stops[step];
    const description = `Thousands of payments, and their ROC curve. Flagged: ${flagged}. Frauds among them: ${real}.`;
    const below = (beat === CROWD ? meters : bars)(story.crowd, step);
    return frame(description, ...crowded(story.crowd, step, story.labels, ten), ...below);
  }
  const board = [...lanes(), ...squares(counted, beat === GRID, beat <= CURVE)];
  if (beat === GRID) {
    const around = [...edges(counted, scores, ten), ...total(counted)];
    return frame(`A grid of pairs. The fraud is higher in ${share}.`, ...board, ...around, ...ten);
  }
  const cut = beat === SHAPES ? 0 : state.threshold;
  const drawn = counted.curve.filter((corner) => beat !== CURVE || corner.threshold >= cut);
  return frame(
    `The ROC curve through the grid. Under it lie ${share} squares.`,
    ...board,
    ...(beat === CURVE ? [] : diagonal()),
    ...axes(beat === SHAPES ? undefined : at),
    ...curve(drawn),
    ...total(counted),
    ...(beat === SHAPES ? [] : threshold(along(cut), 77, cut, written(cut))),
    ...edges(counted, scores, ten, cut),
    ...(beat === SHAPES ? [] : [pen(onGrid(at.fp, at.tp))]),
    ...ten,
  );
}

/**
 * Where a beat comes to rest: its still, and what a reader who wants no motion sees.
 * @param {Story} story
 * @param {number} beat
 * @param {number[]} scores The reader's own.
 * @returns {State}
 */
export function atRest({ opening, draws, presets, crowd }, beat, scores) {
  return {
    beat,
    step: { [CROWD]: crowd.rest, [AVERAGE]: crowd.stops.length - 1 }[beat] ?? draws.length,
    scores: beat === SHAPES ? presets.Perfect : scores,
    threshold: beat === CURVE ? 0 : opening.threshold,
  };
}
