// The page's side of the Python worker. One job runs at a time; a new one stops the last.

/**
 * @typedef {object} JobEvent
 * @property {string} [step]
 * @property {number} [loaded]
 * @property {string} [printed]
 * @property {string} [trying] A check begins this call of the reader's function.
 * @property {string} [held] That call printed this.
 */
/** @typedef {Record<string, any> & { error?: string }} Reply */
/** @typedef {{ request: object, onEvent: (event: JobEvent) => void, resolve: (reply: Reply) => void }} Job */

export const RUNNING = "Running…";
const LOADING = `Loading Python… The first time, this is a download of ${Math.round(DOWNLOADS.bytes / 1e6)} MB.`;
const STALLED = "The download of Python stalled. Trying again…";
const NO_DOWNLOAD = "Python could not be downloaded. Check your connection and try again.";
const NO_SUPPORT = "This browser cannot run Python. Update it, or try another one.";
const SUPPORTED = "WebAssembly" in window && "DecompressionStream" in window;
/** A download that brings nothing for this long has stalled. */
const STALL_MS = 15_000;
/** A dropped job may run this long in all: if it ends by itself, Python need not start again. */
const GRACE_MS = 2_000;

/** @type {Worker | undefined} */
let worker;
/** @type {"off" | "downloading" | "starting" | "idle" | "running" | "dropping"} */
let state = "off";
/** @type {JobEvent} How far the loading has got, for a job that arrives part of the way through. */
let progress = {};
let timer = 0;
let jobSentAt = 0;
let mayLoadEarly = !Reflect.get(navigator, "connection")?.saveData;
/** @type {Job | undefined} */
let job;

/** Load Python for a job that is likely to come. */
export function preparePython() {
  if (state === "off" && SUPPORTED && mayLoadEarly) start(LOADING);
}

/**
 * Never rejects: a stop or a fault comes back as `error`.
 * @param {object} request
 * @param {AbortSignal} signal
 * @param {Job["onEvent"]} onEvent
 * @returns {Promise<Reply>}
 */
export async function callPython(request, signal, onEvent) {
  if (!SUPPORTED) return { error: NO_SUPPORT };
  drop("Stopped, because another run began.");
  return new Promise((resolve) => {
    const mine = { request, onEvent, resolve };
    job = mine;
    signal.addEventListener("abort", () => {
      if (job !== mine) return;
      if (state === "downloading") fail("Stopped.");
      else drop("Stopped.");
    });
    if (state === "off") start(LOADING);
    else if (state === "idle") sendJob();
    else onEvent(state === "dropping" ? { step: RUNNING } : progress);
  });
}

/**
 * @param {JobEvent} event
 * @param {HTMLElement} status
 * @param {HTMLProgressElement} bar
 */
export function showProgress({ step, loaded }, status, bar) {
  // A screen reader says the status again each time that it is written.
  if (step && step !== status.textContent) status.textContent = step;
  bar.hidden = false;
  if (loaded === undefined) bar.removeAttribute("value");
  else bar.value = loaded;
}

/** @param {string} step */
function start(step) {
  const name = step === STALLED ? "retry" : "";
  const started = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  started.onerror = ({ message }) => started === worker && receive({ fault: message ?? "" });
  started.onmessage = ({ data }) => started === worker && receive(data);
  worker = started;
  enter("downloading");
  announce({ step });
}

/** @param {JobEvent & { fault?: string, downloaded?: true, ready?: true, reply?: Reply }} message */
function receive(message) {
  if (message.fault !== undefined) {
    if (state === "dropping") replaceWorker();
    else fail(state === "downloading" ? NO_DOWNLOAD : `Python stopped: ${message.fault}`);
  } else if (message.downloaded) {
    enter("starting");
    announce({ step: "Starting Python…" });
  } else if (message.ready || message.reply) {
    if (message.reply && state === "running") settle(message.reply);
    mayLoadEarly = true;
    enter("idle");
    sendJob();
  } else if (state === "downloading") {
    enter("downloading");
    announce({ ...progress, ...message });
  } else if (state === "running") job?.onEvent(message);
}

/**
 * Each state starts its own time limit afresh.
 * @param {typeof state} next
 */
function enter(next) {
  state = next;
  clearTimeout(timer);
  if (state === "downloading") timer = window.setTimeout(recoverFromStall, STALL_MS);
  if (state === "dropping") {
    timer = window.setTimeout(replaceWorker, jobSentAt + GRACE_MS - performance.now());
  }
}

/** Without special headers, ending the worker is the only way to stop a loop. */
function replaceWorker() {
  shutDown();
  start(LOADING);
}

function recoverFromStall() {
  if (progress.step === STALLED) return fail(NO_DOWNLOAD);
  shutDown();
  if (job) start(STALLED);
}

/** @param {JobEvent} event */
function announce(event) {
  progress = event;
  job?.onEvent(event);
}

function sendJob() {
  if (!job) return;
  enter("running");
  jobSentAt = performance.now();
  job.onEvent({ step: RUNNING });
  worker?.postMessage(job.request);
}

/** @param {Reply} reply */
function settle(reply) {
  job?.resolve(reply);
  job = undefined;
}

/** @param {string} error */
function drop(error) {
  if (state === "running") enter("dropping");
  settle({ error });
}

/** @param {string} error */
function fail(error) {
  mayLoadEarly = false; // or every key that is pressed would try again
  shutDown();
  settle({ error });
}

function shutDown() {
  worker?.terminate();
  worker = undefined;
  enter("off");
}
