// Pick, drop or paste a file on the report page.
import { button, find } from "./dom.js";

/** Laying out more text than this would freeze the page. */
const LONGEST_SHOWN = 100_000;

/**
 * @param {HTMLElement} root
 * @param {(file: File) => void} open
 */
export function setUpOpening(root, open) {
  const picker = find(root, "input[type=file]", HTMLInputElement);
  const cells = find(root, "textarea", HTMLTextAreaElement);
  /** A long paste, held here while the box is empty. */
  let held = "";
  /** The cells of the last report stay to be mended, until other cells or a file replace them. */
  let analysed = "";

  function analyse() {
    analysed = cells.value;
    open(new File([cells.value || held], "pasted cells"));
  }

  /** @param {File} file */
  function openFile(file) {
    held = cells.value = cells.placeholder = "";
    open(file);
  }

  picker.addEventListener("change", () => {
    if (picker.files?.length) openFile(picker.files[0]);
    picker.value = ""; // so that picking the same file again, once mended, is a change
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });
  cells.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (cells.value === analysed && text.trim().includes("\n")) cells.select();
    if (text.length < LONGEST_SHOWN) return;
    event.preventDefault();
    held = text;
    cells.value = "";
    cells.placeholder = "Your cells are pasted, but are too many to show.";
    analyse();
  });
  cells.addEventListener("input", () => {
    held = cells.placeholder = "";
  });
  button(root, "paste").addEventListener("click", analyse);
}
