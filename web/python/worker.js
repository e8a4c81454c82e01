// Loads Pyodide, numpy and the site's own wheel, then runs what the page asks for.
import overflow from "./overflow.py";
import { reportTask } from "./report-task.js";
import runner from "./runner.py";

const runtime = new URL(DOWNLOADS.runtime, import.meta.url).href;
let received = 0;

/** @param {string | URL} address */
async function get(address) {
  // Through the cache, a retry could be joined to the very request that stalled.
  const response = await fetch(address, { cache: self.name === "retry" ? "reload" : "default" });
  if (!response.ok) throw new Error(`${address} could not be downloaded`);
  return response;
}

/** @param {string} name */
async function gunzip(name) {
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      postMessage({ loaded: received / DOWNLOADS.bytes });
      output.enqueue(chunk);
    },
  });
  const { body } = await get(`${runtime}${name}.bin`);
  return new Response(
    body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")),
  ).blob();
}

function download() {
  return Promise.all([
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${runtime}pyodide.mjs`)),
    gunzip("pyodide.asm.mjs").then(
      (code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))),
    ),
    get(`${runtime}pyodide-lock.json`).then((response) => response.text()),
    gunzip("pyodide.asm.wasm"),
    gunzip("python_stdlib.zip"),
    gunzip("packages.zip"),
    get(new URL(DOWNLOADS.wheel, import.meta.url)).then((response) => response.blob()),
  ]);
}

/** @param {Awaited<ReturnType<typeof download>>} parts */
async function start([loader, engine, lock, wasm, stdlib, packages, wheel]) {
  postMessage({ downloaded: true });
  // Pyodide would wait for ever on an engine that the browser cannot compile.
  if (!WebAssembly.validate(await wasm.arrayBuffer())) throw new Error("this browser is too old");
  // The wasm is served gzipped, whatever the web server, and Pyodide has no setting for its bytes
  // or its address. So answer its request. tests/browser/test_loading.py checks that it makes one.
  const network = self.fetch;
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : network(address);
  const python = await loader.loadPyodide({
    indexURL: runtime,
    createPyodideModule: engine.default,
    lockFileContents: lock,
    stdLibURL: URL.createObjectURL(stdlib),
  });
  self.fetch = network;
  // WebKit can end a worker only while it runs JavaScript, so a stopped loop would spin for ever.
  // Nothing writes to this buffer, but Python now keeps calling JavaScript to look at it. Without
  // the proxy, WebKit optimises that call until it takes seconds to notice the stop.
  python.setInterruptBuffer(new Proxy(new Int32Array(1), {}));
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of [packages, wheel]) {
    python.unpackArchive(await archive.arrayBuffer(), "zip", { extractDir });
  }
  python.FS.mkdirTree(`${extractDir}/web/python`);
  for (const [name, source] of Object.entries({ runner, overflow })) {
    python.FS.writeFile(`${extractDir}/web/python/${name}.py`, source);
  }
  return python;
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ fault: String(error).trim().split("\n").at(-1) });
}

/** @param {import("pyodide").PyodideInterface} python */
function serve(python) {
  const { prepare, run } = python.pyimport("web.python.runner");
  prepare();
  const report = reportTask(python, get);

  /** @param {MessageEvent} event */
  async function answer({ data }) {
    if (data.task === "run") {
      /** @type {(kind: string, text: string) => void} */
      const send = (kind, text) => postMessage({ [kind]: text });
      return run(data.code, data.checks, send);
    }
    return report(data);
  }

  self.onmessage = (event) => {
    answer(event).then((reply) => postMessage({ reply: JSON.parse(reply) }), fail);
  };
  postMessage({ ready: true });
}

download().then(start).then(serve).catch(fail);
