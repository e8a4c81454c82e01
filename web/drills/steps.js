// Steps that take a number or a choice. Python wrote each one's answer and feedback.
import { faultInNumber } from "./numbers.js";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {number | string} answer Never rounded.
 * @property {string} method How to do the step.
 * @property {"%" | "€" | ""} [unit]
 * @property {number} [places] The decimal places asked for, if the answer must be rounded.
 * @property {[number, string][]} [slips] What the usual slips give, with advice for each.
 */

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLButtonElement} Control */

/** @type {import("./drill.js").SetUp} The answers are the controls' values, in order. */
export function setUpSteps(task, answers, onChange) {
  const controls = /** @type {Control[]} */ ([...task.querySelectorAll("[data-step]")]);
  for (const [place, control] of controls.entries()) {
    if (answers[place]) set(control, answers[place]);
    control.addEventListener(control.dataset.cycle ? "click" : "input", () => {
      const words = control.dataset.cycle?.split(" ");
      if (words) set(control, words[(words.indexOf(control.value) + 1) % words.length]);
      control.removeAttribute("aria-invalid");
      onChange(controls.map(({ value }) => value));
    });
  }

  // Mark the steps in order, as far as the first that is not right.
  return () => {
    for (const control of controls) {
      /** @type {Step} */
      const step = JSON.parse(control.dataset.step ?? "");
      const fault = faultIn(step, control.value.trim());
      control.setAttribute("aria-invalid", String(fault !== undefined));
      if (fault) return { ...fault, words: `${step.name}: ${fault.words}` };
    }
  };
}

/**
 * @param {Control} control
 * @param {string} value
 */
function set(control, value) {
  control.value = value;
  if (control.dataset.cycle) control.lastElementChild?.replaceChildren(value);
}

/**
 * @param {Step} step
 * @param {string} given
 * @returns {import("./drill.js").Fault | undefined}
 */
function faultIn(step, given) {
  const { answer, method } = step;
  if (!given) return { words: "give an answer here, then check again." };
  if (typeof answer === "string") {
    return given === answer ? undefined : { words: `not yet. ${method}`, tells: true };
  }
  const words = faultInNumber({ ...step, answer }, given);
  return words ? { words } : undefined;
}
