// What a reader has written, kept in localStorage under one key for each task or snippet.
// Every later release must open these records: add fields freely, and migrate on any other change.

const VERSION = 1;

/**
 * @typedef {object} Draft
 * @property {string} [code] Absent while the starter is untouched.
 * @property {string} [beforeReset] The version that "Undo reset" brings back next.
 * @property {string[]} [earlier] The versions that it brings back after that.
 * @property {boolean} [solved]
 * @property {boolean} [helped] It was finished, but after the page had given the answer away.
 * @property {boolean} [told] The solution of a Python exercise has been opened.
 * @property {number} [variant] The one on show, counted from 1.
 * @property {Record<string, Attempt>} [attempts] By variant.
 */

/**
 * @typedef {object} Attempt One variant of an exercise with no code.
 * @property {string[]} [answers]
 * @property {boolean} [told] The page has given some of the answer away.
 * @property {boolean} [finished]
 */

/** @returns {string[]} Every name that has a record. */
export function draftNames() {
  try {
    const names = Object.keys(localStorage).map((key) => /^rocguide:(\w+:[\w-]+)$/.exec(key)?.[1]);
    return names.filter((name) => name !== undefined).sort();
  } catch {
    return [];
  }
}

/** @param {string} name Such as "exercise:pairs". */
export function openDraft(name) {
  const key = `rocguide:${name}`;
  /** @type {Draft} */
  let unsaved = {};

  /** @returns {Draft} */
  function read() {
    try {
      return { ...parse(localStorage.getItem(key)), ...unsaved };
    } catch {
      return unsaved;
    }
  }

  /**
   * Only the changed fields are written, so another tab's work survives.
   * @param {Draft} change
   * @returns {boolean} False where storage is blocked or full: the change lasts for this visit.
   */
  function update(change) {
    unsaved = { ...unsaved, ...change };
    try {
      const stored = localStorage.getItem(key);
      if (stored && !parse(stored)) localStorage.setItem(`${key}:unreadable`, stored);
      localStorage.setItem(key, JSON.stringify({ ...read(), version: VERSION }));
      unsaved = {};
      return true;
    } catch {
      return false;
    }
  }

  /** @param {() => void} onChange Called when another page may have changed the record. */
  function watch(onChange) {
    window.addEventListener("storage", (event) => event.key === key && onChange());
    // A page that Back restores whole was asleep, and may have heard nothing.
    window.addEventListener("pageshow", (event) => event.persisted && onChange());
  }

  /** Tell this page's watchers too: a browser tells only the other tabs. */
  function announce() {
    window.dispatchEvent(new StorageEvent("storage", { key }));
  }

  return { read, update, watch, announce };
}

/**
 * The versions that are set aside, the next to come back first.
 * @param {Draft} draft
 */
export function setAside({ beforeReset, earlier }) {
  return [beforeReset, earlier].flat().filter((code) => typeof code === "string");
}

/**
 * @param {string | null} stored
 * @returns {Draft | null}
 */
export function parse(stored) {
  try {
    const record = JSON.parse(stored ?? "");
    return record.version === VERSION && typeof (record.code ?? "") === "string" ? record : null;
  } catch {
    return null;
  }
}
