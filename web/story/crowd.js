// The ten payments become thousands. Every number here was computed and formatted by the build.
import { pen } from "./grid.js";
import { along, threshold } from "./line.js";
import { label, mark, payment, tagged, upright } from "./marks.js";

/** @typedef {import("../figures/show.js").Mark} Mark */

/**
 * @typedef {object} Crowd Places are in hundredths of the line of scores.
 * @property {number[]} honest How many stand on each half of a hundredth.
 * @property {number} negatives How many there are in all.
 * @property {Stop[]} stops A threshold at each fraud, highest first.
 * @property {number} rest The stop that the story comes to rest on.
 * @property {Record<string, string>} shown
 */

/** @typedef {Record<"place" | "tp" | "fp", number> & Record<"flagged" | "real" | "false" | "tpr" | "fpr" | "share", string>} Stop */

const [LEFT, BOTTOM, SIDE] = [22, 244, 116]; // the curve's square
const PILE = 190;
const GOLDEN = 0.618034; // its multiples scatter evenly

/** @type {WeakMap<Crowd, number[]>} */
const scattered = new WeakMap();

/** @param {Crowd} crowd */
function honestPlaces(crowd) {
  const places =
    scattered.get(crowd) ??
    crowd.honest
      .flatMap((many, half) => Array(many).fill(along(half / 2)))
      .flatMap((x, nth) => [x, 48 + 40 * ((nth * GOLDEN) % 1)])
      .map((value) => Math.round(10 * value) / 10);
  scattered.set(crowd, places);
  return places;
}

/** @type {(crowd: Crowd, at: { tp: number, fp: number }) => number[]} */
export const onCurve = ({ stops, negatives }, { tp, fp }) => [
  LEFT + (SIDE * fp) / negatives,
  BOTTOM - (SIDE * tp) / stops.length,
];

/**
 * @param {Crowd} crowd
 * @param {number} step
 * @param {number[]} labels
 * @param {Mark[]} ten As they stand on the line.
 * @returns {Mark[]}
 */
export function crowded(crowd, step, labels, ten) {
  const stop = crowd.stops[step];
  const frauds = crowd.stops.flatMap(({ place }, nth) => [
    along(place),
    26 + 15 * ((nth * GOLDEN) % 1),
  ]);
  const clouds = [honestPlaces(crowd), frauds];
  /** @param {number} isFraud */
  const origin = (isFraud) =>
    ten.flatMap(({ at: [x, y, right, bottom] }, row) =>
      labels[row] === isFraud ? [(x + right) / 2, (y + bottom) / 2] : [],
    );
  const members = labels.map((isFraud, row) => {
    const share = isFraud ? (row + 0.5) / labels.length : 1 - (row + 0.5) / labels.length;
    const nth = 2 * Math.floor((share * clouds[isFraud].length) / 2);
    return payment(`row ${row}`, clouds[isFraud][nth], clouds[isFraud][nth + 1], isFraud, 1.2);
  });
  return [
    label("fraud", 2, 34, `${crowd.shown.positives} frauds`, "positive strong start"),
    label("honest", 2, 60, crowd.shown.negatives, "negative strong start"),
    label("honest name", 2, 75, "honest", "negative strong start"),
    label("score", 46, 98, "score", "muted small end"),
    label("tick 0", along(0), 98, "low", "muted small start"),
    label("simulated", along(49), 98, `(${crowd.shown.rows} simulated payments)`, "muted small"),
    label("tick 100", along(100), 98, "high", "muted small end"),
    ...members.map((member) => ({ ...member, look: member.look.split(" ")[0] })),
    { ...mark("honest", "cloud", "negative", clouds[0], 1.1), origin: origin(0) },
    { ...mark("frauds", "cloud", "positive", clouds[1], 4), origin: origin(1) },
    ...threshold(along(stop.place), 90, 100 - step, `${stop.flagged} flagged`),
    ...roc(crowd, stop),
    ...pile(stop),
  ];
}

/** @type {(crowd: Crowd, stop: Stop) => Mark[]} */
function roc(crowd, stop) {
  const [right, top] = [LEFT + SIDE, BOTTOM - SIDE];
  const stairs = crowd.stops.flatMap((at, nth) => [
    ...onCurve(crowd, { fp: at.fp, tp: crowd.stops[nth - 1]?.tp ?? 0 }),
    ...onCurve(crowd, at),
  ]);
  const line = [LEFT, BOTTOM, ...stairs, right, top];
  const [x, y] = [LEFT + 0.6 * SIDE, BOTTOM - 0.42 * SIDE];
  return [
    mark("square", "line", "grid", [
      LEFT,
      BOTTOM,
      LEFT,
      top,
      right,
      top,
      right,
      BOTTOM,
      LEFT,
      BOTTOM,
    ]),
    mark("area", "area", "model dense", [...line, right, BOTTOM]),
    mark("curve", "line", "model", line),
    pen(onCurve(crowd, stop)),
    label("ROC", LEFT + SIDE / 2, top - 10, "ROC curve", "strong"),
    upright("y rate", LEFT - 13, top + SIDE / 2, "frauds flagged", "positive small"),
    label("x rate", LEFT + SIDE / 2, BOTTOM + 11, "honest flagged", "negative small"),
    label("AUC", x, y - 4, "AUC", "model strong"),
    tagged(label("auc", x, y + 16, crowd.shown.auc, "model large"), { "data-readout": "auc" }),
  ];
}

/** @type {(stop: Stop) => Mark[]} */
function pile({ tp, fp, place, real, flagged, share }) {
  const across = Math.max(Math.ceil(Math.sqrt(tp + fp)), 15);
  const [pitch, top, middle] = [SIDE / across, BOTTOM - SIDE, PILE + SIDE / 2];
  const places = Array.from({ length: tp + fp }, (_, nth) => [
    PILE + pitch * ((nth % across) + 0.5),
    top + pitch * (Math.floor(nth / across) + 0.5),
  ]);
  const origin = [along(place), 60];
  return [
    label("pile", middle, top - 10, `The ${flagged} flagged`, "strong"),
    { ...mark("real", "cloud", "positive", places.slice(0, tp).flat(), 0.88 * pitch), origin },
    { ...mark("false", "cloud", "negative", places.slice(tp).flat(), 0.7 * pitch), origin },
    label("real", middle, BOTTOM + 11, `${real} of ${flagged} = ${share} fraud`, "positive strong"),
  ];
}
