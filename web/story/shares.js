// Under the crowd: first the share of each class that is flagged, then the precision at each catch.
import { label, mark } from "./marks.js";

/** @typedef {import("../figures/show.js").Mark} Mark */
/** @typedef {import("./crowd.js").Crowd} Crowd */

const [LEFT, RIGHT] = [14, 308];
const [FLOOR, TALL] = [339, 112];

/** @type {(crowd: Crowd, step: number) => Mark[]} */
export function meters({ stops, negatives, shown }, step) {
  const { tp, fp, real, false: alarms, tpr, fpr } = stops[step];
  /** @type {(y: number, role: string, words: string, share: number, written: string) => Mark[]} */
  const meter = (y, role, words, share, written) => [
    label(`${role} count`, LEFT, y, words, `${role} start`),
    label(`${role} share`, RIGHT, y, written, `${role} strong end`),
    mark(`${role} all`, "box", `${role} tint`, [LEFT, y + 10, RIGHT, y + 19]),
    mark(`${role} flagged`, "box", role, [LEFT, y + 10, LEFT + (RIGHT - LEFT) * share, y + 19]),
  ];
  return [
    ...meter(
      286,
      "positive",
      `${real} of ${shown.positives} frauds flagged`,
      tp / stops.length,
      tpr,
    ),
    ...meter(
      324,
      "negative",
      `${alarms} of ${shown.negatives} honest flagged`,
      fp / negatives,
      fpr,
    ),
  ];
}

/**
 * A bar for each fraud caught so far. When all are there, so is their average.
 * @type {(crowd: Crowd, step: number) => Mark[]}
 */
export function bars({ stops, shown }, step) {
  const pitch = (RIGHT - LEFT) / stops.length;
  const tops = stops.slice(0, step + 1).map(({ tp, fp }) => FLOOR - (TALL * tp) / (tp + fp));
  const mean = tops.reduce((a, b) => a + b) / tops.length;
  const average = [
    mark("mean", "line", "thin dashed", [LEFT, mean, RIGHT, mean]),
    label("mean", RIGHT - 54, mean - 12, `average of all ${shown.positives}`, "end"),
    label("ap", RIGHT, mean - 12.5, shown.mean, "medium end"),
  ];
  const isWhole = step === stops.length - 1;
  const named = isWhole ? tops.indexOf(Math.min(...tops)) : step; // the tallest gives the scale
  const [x, y] = [LEFT + pitch * (named + 0.4), tops[named] - 7];
  return [
    ...tops.map((top, nth) => {
      const [left, right] = [LEFT + pitch * nth, LEFT + pitch * (nth + 0.8)];
      const look = isWhole || nth === step ? "positive" : "positive faint";
      const origin = [left, FLOOR, right, FLOOR];
      return { ...mark(`bar ${nth}`, "box", look, [left, top, right, FLOOR]), origin };
    }),
    label("named", x, y, stops[named].share, "positive strong haloed"),
    ...(isWhole ? average : []),
    label("bars", RIGHT, 285, "Precision at each catch", "strong end"),
    label("first", LEFT, FLOOR + 10, "first fraud caught", "muted small start"),
    label("last", RIGHT, FLOOR + 10, "last", "muted small end"),
  ];
}
