// The ten payments become thousands. Every number here was computed and formatted by the build.
import { pen } from "./grid.js";
import { along, threshold } from "./line.js";
import { label, mark, payment, tagged, upright } from "./marks.js";

/** @typedef {import("../figures/show.js").Mark} Mark */

/**
 * @typedef {object} Crowd Places are in hundredths of the line of scores.
 * @property {number[]} frauds The place of each, highest first.
 * @property {number[]} honest How many stand on each half of a hundredth.
 * @property {number} negatives How many there are in all.
 * @property {Stop[]} stops The thresholds, highest first.
 * @property {number} rest The stop that the story comes to rest on.
 * @property {Record<string, string>} shown
 */

/** @typedef {{ place: number, tp: number, fp: number, real: string, flagged: string }} Stop */

const [LEFT, BOTTOM, SIDE] = [22, 244, 116]; // the curve's square
const [PILE, BARS, BAR, TALL] = [190, 350, 7.4, 140];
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
export const onCurve = ({ frauds, negatives }, { tp, fp }) => [
  LEFT + (SIDE * fp) / negatives,
  BOTTOM - (SIDE * tp) / frauds.length,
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
  const frauds = crowd.frauds.flatMap((place, nth) => [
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
    label("tick 0", along(0), 98, "low score", "muted small start"),
    label("tick 100", along(100), 98, "high score", "muted small end"),
    ...members.map((member) => ({ ...member, look: member.look.split(" ")[0] })),
    { ...mark("honest", "cloud", "negative", clouds[0], 1.1), origin: origin(0) },
    { ...mark("frauds", "cloud", "positive", clouds[1], 4), origin: origin(1) },
    ...threshold(along(stop.place), 90, 100 - step, `${stop.flagged}, ${stop.real}`),
    ...roc(crowd, stop),
    ...pile(stop),
    ...bars(crowd, stop),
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
    upright("y rate", LEFT - 13, top + SIDE / 2, "True positive rate", "muted small"),
    label("x rate", LEFT + SIDE / 2, BOTTOM + 11, "False positive rate", "muted small"),
    label("AUC", x, y - 4, "AUC", "model strong"),
    tagged(label("auc", x, y + 16, crowd.shown.auc, "model large"), { "data-readout": "auc" }),
  ];
}

/** @type {(stop: Stop) => Mark[]} */
function pile({ tp, fp, place, real, flagged }) {
  const across = Math.max(Math.ceil(Math.sqrt(tp + fp)), 15);
  const [pitch, top, middle] = [SIDE / across, BOTTOM - SIDE, PILE + SIDE / 2];
  const places = Array.from({ length: tp + fp }, (_, nth) => [
    PILE + pitch * ((nth % across) + 0.5),
    top + pitch * (Math.floor(nth / across) + 0.5),
  ]);
  const origin = [along(place), 60];
  return [
    label("pile", middle, top - 10, flagged, "strong"),
    { ...mark("real", "cloud", "positive", places.slice(0, tp).flat(), 0.88 * pitch), origin },
    { ...mark("false", "cloud", "negative", places.slice(tp).flat(), 0.7 * pitch), origin },
    label("real", middle, BOTTOM + 11, real, "positive strong"),
  ];
}

/**
 * A bar for each fraud: the share of the flagged that are frauds, at the moment it is caught.
 * @type {(crowd: Crowd, stop: Stop) => Mark[]}
 */
function bars({ stops, shown }, stop) {
  const catches = stops.filter((at, nth) => at.tp > (stops[nth - 1]?.tp ?? 0));
  const heights = catches.map(({ tp, fp }) => (TALL * tp) / (tp + fp));
  const [left, right] = [18, 18 + BAR * catches.length];
  const mean = BARS - heights.reduce((a, b) => a + b) / heights.length;
  return [
    ...heights.map((height, nth) => {
      const [x, look] = [left + BAR * nth, nth < stop.tp ? "positive" : "positive faint"];
      const flat = [x, BARS, x + BAR - 1.6, BARS];
      return {
        ...mark(`bar ${nth}`, "box", look, [x, BARS - height, ...flat.slice(2)]),
        origin: flat,
      };
    }),
    mark("mean", "line", "thin dashed", [left, mean, right, mean]),
    label("bars", right, 281, "Share of the flagged that are frauds,", "positive end"),
    label("bars 2", right, 296, "each time one more is caught", "positive end"),
    label("AP", right - 50, mean - 12, "Average precision", "strong end"),
    label(
      "tallest",
      left + 1.4 * BAR,
      BARS - Math.max(...heights) - 8,
      shown.best,
      "positive small",
    ),
    label("ap", right, mean - 12.5, shown.ap, "medium end"),
  ];
}
