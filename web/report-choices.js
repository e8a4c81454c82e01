// What a change in the report's form (rocreport/menus.py) does to its options (rocreport/options.py).

/** @typedef {Record<string, string | string[] | boolean | null>} Changes */

const SCORES = ["score", "lower"];
const SINGLE_ROLES = ["predicted", "by", "cluster", "weight"];

/**
 * @param {HTMLFormElement} form
 * @param {EventTarget | null} control The one that changed.
 * @returns {Changes}
 */
export function changesFrom(form, control) {
  if (control instanceof HTMLInputElement) return { [control.name]: control.checked };
  if (!(control instanceof HTMLSelectElement)) return {};
  const menus = [...form.querySelectorAll("select")];
  if ("roleOf" in control.dataset) {
    return roleChanges(
      control,
      menus.filter((menu) => "roleOf" in menu.dataset),
    );
  }
  if ("sideOf" in control.dataset) {
    const labels = (/** @type {string} */ side) =>
      menus.flatMap(({ value, dataset }) => (value === side && dataset.sideOf) || []);
    return { positive: labels("positive"), negative: labels("negative") };
  }
  if (control.name === "positive") return { positive: control.value || null, negative: null };
  return { [control.name]: control.value || null };
}

/**
 * The truth and the scores stay guesses, with their warnings, until the reader touches them.
 * @param {HTMLSelectElement} changed
 * @param {HTMLSelectElement[]} menus
 * @returns {Changes}
 */
function roleChanges(changed, menus) {
  const before = changed.dataset.last ?? changed.querySelector("[selected]")?.getAttribute("value");
  const touched = [before ?? "", changed.value];
  for (const menu of menus) {
    if (menu !== changed && menu.value === changed.value && !SCORES.includes(menu.value)) {
      menu.value = "";
    }
    menu.dataset.last = menu.value;
  }
  const holding = (/** @type {string[]} */ ...roles) =>
    menus.filter((menu) => roles.includes(menu.value)).map((menu) => menu.dataset.roleOf ?? "");

  /** @type {Changes} */
  const changes = { lower: holding("lower") };
  for (const role of SINGLE_ROLES) changes[role] = holding(role)[0] ?? null;
  if (touched.includes("label")) {
    Object.assign(changes, { label: holding("label")[0] ?? "", positive: null, negative: null });
  }
  const scores = holding(...SCORES);
  if (touched.some((role) => SCORES.includes(role)) || (!changed.value && scores.length)) {
    changes.score = scores.length || !changed.value ? scores : null;
  }
  return changes;
}
