// A workbench's Run and Stop, and what they show.
import { button, find } from "./dom.js";
import { callPython, RUNNING, showProgress } from "./python/client.js";

const CHANGED = "You changed the code after this check began. Press Check again.";
const SLOW = "Still running. If your code has a loop that never ends, press Stop.";
const SLOW_MS = 2_500;

/**
 * @param {HTMLElement} root
 * @param {HTMLTextAreaElement} area
 * @param {string} checks
 * @param {{ onRun: () => void, onSolved: () => void }} listeners
 */
export function setUpRunning(root, area, checks, { onRun, onSolved }) {
  const stop = button(root, "stop");
  const printed = find(root, ".printed", HTMLElement);
  const verdict = find(root, ".verdict", HTMLElement);
  const bar = find(root, "progress", HTMLProgressElement);
  /** The call that a check is making, and its prints. They are shown only if it does not end. */
  const held = document.createElement("span");
  /** @type {{ code: string, controller: AbortController } | undefined} */
  let running;
  let slowTimer = 0;

  function clearVerdict() {
    verdict.textContent = "";
    delete verdict.dataset.result;
  }

  function clearOutput() {
    clearVerdict();
    held.textContent = printed.textContent = "";
    printed.hidden = true;
  }

  /** Unless the reader has gone elsewhere on the page while they waited. */
  function bringIntoView() {
    const { top, bottom } = find(root, ".workbench", HTMLElement).getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) verdict.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} shown */
  function showHeld(shown) {
    if (shown) printed.append(held);
    else held.remove();
    printed.hidden = !printed.textContent;
  }

  /** @param {import("./python/client.js").JobEvent} event */
  function show(event) {
    if (event.trying !== undefined) held.textContent = `Calling ${event.trying}\n`;
    else if (event.held !== undefined) held.append(event.held);
    else if (event.printed !== undefined) {
      printed.hidden = false;
      printed.append(event.printed);
    } else {
      showProgress(event, verdict, bar);
      clearTimeout(slowTimer);
      if (event.step === RUNNING) slowTimer = window.setTimeout(showSlow, SLOW_MS);
    }
  }

  function showSlow() {
    verdict.textContent = SLOW;
    showHeld(true);
    bringIntoView();
  }

  function finish() {
    running = undefined;
    clearTimeout(slowTimer);
    if (document.activeElement === stop) button(root, "run").focus();
    stop.disabled = bar.hidden = true;
  }

  async function run() {
    const code = area.value;
    if (running?.code === code) return; // a double click
    const thisRun = { code, controller: new AbortController() };
    running = thisRun;
    stop.disabled = false;
    clearOutput();
    onRun();
    const replied = callPython({ task: "run", code, checks }, thisRun.controller.signal, show);
    bringIntoView();
    const reply = await replied;
    if (running !== thisRun) return;
    finish();
    showHeld(reply.error !== undefined);
    const solved = reply.passed && checks;
    if (solved) onSolved();
    if (solved && area.value !== code) {
      verdict.textContent = CHANGED;
    } else {
      verdict.textContent = reply.error ?? reply.message;
      verdict.dataset.result = reply.passed ? "pass" : "fail";
    }
    if (area.value === code) bringIntoView(); // never away from where they are typing
  }

  button(root, "run").addEventListener("click", run);
  stop.addEventListener("click", () => running?.controller.abort());
  find(root, ".editor", HTMLElement).addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
  });

  return {
    /** A failure stays, to be read while it is mended. */
    codeEdited() {
      if (verdict.dataset.result === "pass") clearVerdict();
    },
    codeReplaced() {
      running?.controller.abort();
      finish();
      clearOutput();
    },
  };
}
