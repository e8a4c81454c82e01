// Random pairs, drawn one after another, and their tally.
import { withHalves, written } from "./count.js";
import { OUTCOMES, onGrid } from "./grid.js";
import { along } from "./line.js";
import { around, label, mark, payment, tagged } from "./marks.js";

/** @typedef {import("../figures/show.js").Mark} Mark */
/** @typedef {import("./grid.js").Counted} Counted */

const [LEFT, WIDTH, TOP, TALL, PITCH] = [10, 300, 182, 8, 12];
const [SCALES, METER] = [128, 314];
export const ONE_BY_ONE = 4;
const VERDICTS = ["The honest payment is higher", "A tie: half a win", "The fraud is higher"];

/**
 * The latest pair, lifted from the line to be compared.
 * @param {number[]} pair The rows of a fraud and of an honest payment.
 * @param {number[]} scores
 * @param {Mark[]} onLine
 * @returns {Mark[]}
 */
export function lifted(pair, scores, onLine) {
  const places = pair.map((row) => along(scores[row]));
  return pair.flatMap((row, nth) => {
    const [x, { at }] = [places[nth], onLine[row]];
    const y = SCALES + (Math.abs(places[0] - places[1]) < 24 ? 20 * nth - 12 : 0);
    const isLeft = nth ? x <= places[0] : x < places[1];
    // A score stands on the far side from the other payment, unless the stage ends there.
    const [dx, dy] = x > 268 && !isLeft ? [0, 21] : [isLeft ? -29 : 29, 0];
    const role = nth ? "negative" : "positive";
    return [
      mark(`thread ${row}`, "line", `thin faint ${role}`, [x, (at[1] + at[3]) / 2, x, y]),
      { ...payment(`copy ${row}`, x, y, 1 - nth, 11), origin: at },
      label(`drawn ${row}`, x + dx, y + dy, written(scores[row]), `${role} strong haloed`),
    ];
  });
}

/**
 * It waits for its pair to arrive. When many pairs come at once, nobody could read it.
 * @type {(pairs: number[][], counted: Counted, isRushing: boolean) => Mark}
 */
export function verdict(pairs, { credit }, isRushing) {
  if (isRushing) return label("rush", 160, SCALES + 37, "Again and again…", "muted medium haloed");
  const outcome = 2 * credit(pairs[pairs.length - 1][0], pairs[pairs.length - 1][1]);
  const [{ look, sign }, key] = [OUTCOMES[outcome], `verdict ${pairs.length}`];
  const words = `${sign} ${VERDICTS[outcome]}`;
  return {
    ...label(key, 160, SCALES + 37, words, `${look.split(" ")[0]} medium haloed`),
    wait: 0.6,
  };
}

/**
 * A small square for each pair so far: wins from the left, and the rest from the right.
 * @param {number[][]} pairs
 * @param {number[]} scores
 * @param {Counted} counted
 * @returns {Mark[]}
 */
export function tally(pairs, scores, { credit, frauds, honest, auc }) {
  const room = (WIDTH / PITCH) * TALL;
  let [wins, others, total] = [0, 0, 0];
  const tokens = pairs.map(([fraud, other], nth) => {
    const worth = credit(fraud, other);
    const slot = worth === 1 ? wins++ : room - ++others;
    const x = LEFT + PITCH * (Math.floor(slot / TALL) + 0.5);
    const look = ["muted dense", "model dense", "model"][2 * worth];
    total += worth;
    return {
      ...mark(`draw ${nth}`, "box", look, around(x, TOP + PITCH * ((slot % TALL) + 0.5), 5), 2),
      wait: nth < ONE_BY_ONE ? 1.6 : (nth % 20) / 30, // the first few let their pair arrive
      origin: around(along((scores[fraud] + scores[other]) / 2), SCALES, 5),
      exit: around(...onGrid(honest.indexOf(other) + 0.5, frauds.indexOf(fraud) + 0.5), 5),
    };
  });
  const [share, right] = [total / pairs.length, LEFT + WIDTH];
  const count = `${withHalves(total)} of ${pairs.length} ${pairs.length > 1 ? "pairs" : "pair"}`;
  const [x, name] = [LEFT + WIDTH * auc, Math.min(Math.max(LEFT + WIDTH * auc, 40), 274)];
  return [
    mark("tray", "box", "muted pale", [LEFT - 2, TOP - 2, right + 2, TOP + PITCH * TALL + 2], 4),
    ...tokens,
    label("tally", LEFT, METER - 16, `Fraud higher in ${count}`, "start"),
    label("share", right, METER - 16, `${Math.round(100 * share)}%`, "model medium end"),
    mark("meter", "box", "muted tint", [LEFT, METER - 4, right, METER + 6], 5),
    mark("share", "box", "model", [LEFT, METER - 4, LEFT + WIDTH * share, METER + 6], 5),
    mark("goal", "line", "thin", [x, METER - 7, x, METER + 15]),
    label("AUC", name - 4, METER + 27, "AUC", "strong end"),
    tagged(label("auc", name, METER + 27, auc.toFixed(2), "medium start"), {
      "data-readout": "auc",
    }),
  ];
}
