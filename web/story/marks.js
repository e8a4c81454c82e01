// The kinds of mark in rocguide/drawing/marks.py, for the frames that a script makes.

/** @typedef {import("../figures/show.js").Mark} Mark */

/** @type {(key: string, kind: string, look: string, at: number[], size?: number) => Mark} */
export const mark = (key, kind, look, at, size = 0) => ({ key, kind, look, at, size, text: "" });

/** @type {(key: string, x: number, y: number, text: string, look?: string) => Mark} */
export const label = (key, x, y, text, look = "") => ({
  ...mark(key, "label", look, [x, y]),
  text,
});

/** @type {typeof label} */
export const upright = (...details) => ({ ...label(...details), kind: "upright" });

/** @type {(x: number, y: number, half: number) => number[]} */
export const around = (x, y, half) => [x - half, y - half, x + half, y + half];

/** @type {(key: string, x: number, y: number, isFraud: number, radius: number) => Mark} */
export function payment(key, x, y, isFraud, radius) {
  const [look, half] = isFraud ? ["positive", radius] : ["negative", radius * 0.9];
  return mark(key, "box", `${look} edged`, around(x, y, half), isFraud ? half : half / 5);
}

/** @type {(mark: Mark, attributes: Record<string, string>) => Mark} */
export const tagged = (mark, attributes) => ({ ...mark, attributes });

/** @type {(name: string, title: string, now: number, text: string) => Record<string, string>} */
export const slider = (name, title, now, text) => ({
  "data-drag": name,
  role: "slider",
  tabindex: "0",
  "aria-label": title,
  "aria-valuenow": String(now),
  "aria-valuetext": text,
});
