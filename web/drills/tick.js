// How far a task has got. The contents read `data-solved` and `data-helped`, its heading `data-tick`.

/** @typedef {Pick<import("../drafts.js").Draft, "solved" | "helped">} Result */

/** @param {Result} result */
function tickFor({ solved, helped }) {
  if (solved === true) return "solved";
  return helped === true ? "helped" : "open";
}

/**
 * @param {HTMLElement} task
 * @param {Result} best
 * @param {Result} [onShow] That of the variant on show, if the task has variants.
 */
export function showTick(task, best, onShow = best) {
  for (const tick of ["solved", "helped"]) {
    task.toggleAttribute(`data-${tick}`, tickFor(best) === tick);
  }
  task.dataset.tick = tickFor(onShow);
}
