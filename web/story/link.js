// A state as an address. Shared links must keep opening, so never change `scores` or `threshold`.
import { atRest, hasCrowd, YOURS } from "./frames.js";

/** @typedef {import("./frames.js").State} State */

/** @type {(state: State) => Record<string, string>} */
export function asQuery({ beat, step, scores, threshold }) {
  const arrangement = { scores: scores.join("-"), threshold: `${threshold}` };
  return beat === YOURS ? arrangement : { ...arrangement, beat: `${beat}`, step: `${step}` };
}

/**
 * @param {import("./frames.js").Story} story
 * @returns {State | null | undefined} Null for a damaged link; undefined for none.
 */
export function linked(story) {
  const query = new URLSearchParams(location.search);
  if (!query.has("scores")) return undefined;
  const scores = (query.get("scores") ?? "").split("-").map((score) => whole(score, 1, 99));
  const beat = whole(query.get("beat") ?? `${YOURS}`, 1, YOURS);
  const [first, last] = hasCrowd(beat)
    ? [0, story.crowd.stops.length - 1]
    : [1, story.draws.length];
  const step = whole(query.get("step") ?? `${atRest(story, beat, scores).step}`, first, last);
  const threshold = whole(query.get("threshold") ?? "", 0, 100);
  const isWhole = ![...scores, beat, step, threshold].some(Number.isNaN);
  return isWhole && scores.length === story.labels.length
    ? { beat, step, scores, threshold }
    : null;
}

/** @type {(text: string, least: number, most: number) => number} */
const whole = (text, least, most) =>
  /^\d+$/.test(text) && +text >= least && +text <= most ? +text : Number.NaN;
