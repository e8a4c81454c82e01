import { button, each, find } from "./dom.js";
import { setUpWorkbench } from "./workbench.js";

/** @param {HTMLElement} exercise */
function setUpExercise(exercise) {
  const checks = JSON.parse(find(exercise, "script", HTMLScriptElement).text);
  setUpWorkbench(exercise, `exercise:${exercise.dataset.exercise}`, checks);
}

/** @param {HTMLElement} snippet */
function setUpSnippet(snippet) {
  const area = snippet.querySelector("textarea");
  if (!area) return;
  const edit = button(snippet, "edit");
  const mark = find(snippet, ".edited", HTMLElement);
  const copy = find(snippet, "[data-clipboard-target]", HTMLElement);
  const download = find(snippet, "a[download]", HTMLAnchorElement);
  const original = download.href;

  // Copy and Download give the code that is on show.
  const showEdit = () => {
    const edited = area.value !== area.defaultValue;
    mark.hidden = !edited;
    URL.revokeObjectURL(download.href);
    if (edited && snippet.hasAttribute("data-editing")) {
      copy.dataset.clipboardText = area.value; // preferred to the button's target
      download.href = URL.createObjectURL(new Blob([area.value], { type: "text/x-python" }));
    } else {
      delete copy.dataset.clipboardText;
      download.href = original;
    }
  };

  area.defaultValue = find(snippet, "code", HTMLElement).textContent;
  area.rows = area.defaultValue.split("\n").length;
  setUpWorkbench(snippet, `snippet:${snippet.dataset.snippet}`, "", showEdit);
  if (!mark.hidden) snippet.closest("details")?.setAttribute("open", ""); // or the edit seems lost
  edit.addEventListener("click", () => {
    const editing = snippet.toggleAttribute("data-editing");
    edit.setAttribute("aria-expanded", String(editing));
    edit.textContent = editing ? "Show original" : "Edit and run";
    showEdit();
    if (editing) find(snippet, ".cm-content, textarea:not([hidden])", HTMLElement).focus();
  });
}

each("[data-exercise]", setUpExercise);
each("[data-snippet]", setUpSnippet);
