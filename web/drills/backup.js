// All of a reader's drafts and ticks as one Python file, with a cell for each.
// A cell's heading holds the rest of its record. Every later release must load these files.
import { button, find } from "../dom.js";
import { draftNames, openDraft, parse, setAside } from "../drafts.js";

const FILE = "rocguide-drafts.py";
const OPENING =
  '# Your drafts and ticks. "Load drafts", on the exercises page, brings them back.\n';
const HEADING = /\n# %% rocguide:(\w+:[\w-]+) (\{.*\})\n/;
const MOST_BYTES = 10e6; // more than a browser will store

/** @param {string[]} names */
function asFile(names) {
  const cells = names.map((name) => {
    const { code, ...rest } = openDraft(name).read();
    return `\n# %% rocguide:${name} ${JSON.stringify(rest)}\n${code ?? ""}\n`;
  });
  return OPENING + cells.join("");
}

/** @param {string} text */
function recordsIn(text) {
  const [, ...parts] = text.replaceAll("\r\n", "\n").split(HEADING);
  const records = [];
  while (parts.length) {
    const [name, heading, cell] = parts.splice(0, 3);
    const record = parse(heading);
    const code = cell.replace(/\n$/, "") || undefined;
    records.push({ name, record: record && { ...record, code } });
  }
  return records;
}

/**
 * Nothing in this browser is overwritten. Where the code differs, the file's is set aside.
 * @param {string} name
 * @param {import("../drafts.js").Draft} loaded
 * @returns {boolean} Whether it was stored.
 */
function merge(name, loaded) {
  const draft = openDraft(name);
  const mine = draft.read();
  const code = mine.code ?? loaded.code;
  const versions = new Set([loaded.code ?? [], setAside(mine), setAside(loaded)].flat());
  const [beforeReset, ...earlier] = [...versions].filter((one) => one !== code);
  const stored = draft.update({
    code,
    beforeReset,
    earlier,
    solved: mine.solved || loaded.solved,
    helped: mine.helped || loaded.helped,
    told: mine.told || loaded.told,
    variant: mine.variant ?? loaded.variant,
    attempts: { ...loaded.attempts, ...mine.attempts },
  });
  draft.announce();
  return stored;
}

/** @param {File} file */
async function load(file) {
  const records = file.size > MOST_BYTES ? [] : recordsIn(await file.text());
  if (!records.length) return `That file holds no drafts. Pick a ${FILE} from this page.`;
  const differs = records.some(({ name, record }) => {
    const { code } = openDraft(name).read();
    return code && record?.code && code !== record.code;
  });
  const failed = records.filter(({ name, record }) => !record || !merge(name, record));
  if (failed.length) {
    const names = failed.map(({ name }) => name).join(", ");
    return `Not loaded: ${names}. The file is damaged there, or this browser is not saving drafts.`;
  }
  if (!differs) return "Loaded.";
  return "Loaded. Where this browser had other code, it stays, and Undo reset shows the file's.";
}

/** @param {HTMLElement} root */
export function setUpBackup(root) {
  const status = find(root, ".feedback", HTMLElement);
  const picker = find(root, "input", HTMLInputElement);

  button(root, "download").addEventListener("click", () => {
    const names = draftNames().filter((name) => Object.keys(openDraft(name).read()).length);
    status.textContent = names.length ? "" : "This browser has no saved drafts.";
    if (!names.length) return;
    const href = URL.createObjectURL(new Blob([asFile(names)], { type: "text/x-python" }));
    Object.assign(document.createElement("a"), { href, download: FILE }).click();
  });
  button(root, "load").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) status.textContent = await load(file);
    picker.value = ""; // so that the same file can be picked again
  });
}
