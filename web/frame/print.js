// On paper, notes are unfolded, and the answers to questions have a sheet of their own.
import { find } from "../dom.js";

const NOTES = `article details:not([open], .mkdocstrings-source,
  :is(.predict, [data-exercise], [data-drill]) *)`;

function answers() {
  const sheet = Object.assign(document.createElement("section"), { className: "printed-answers" });
  const add = (/** @type {string} */ tag, /** @type {Iterable<Node>} */ nodes) => {
    const copies = [...nodes].map((node) => node.cloneNode(true));
    sheet.appendChild(document.createElement(tag)).append(...copies);
  };
  for (const right of document.querySelectorAll(".predict > details.right")) {
    if (!sheet.firstChild) add("h2", [new Text("Answers")]);
    add("h3", right.parentElement?.querySelector(".admonition-title")?.childNodes ?? []);
    add("strong", find(right, "summary", HTMLElement).childNodes);
    add("div", right.querySelectorAll(":scope > :not(summary)"));
  }
  return sheet;
}

addEventListener("beforeprint", () => {
  const [notes, sheet] = [document.querySelectorAll(NOTES), answers()];
  for (const note of notes) note.setAttribute("open", "");
  if (sheet.firstChild) find(document, "article.md-content__inner", HTMLElement).append(sheet);
  const putBack = () => {
    for (const note of notes) note.removeAttribute("open");
    sheet.remove();
  };
  addEventListener("afterprint", putBack, { once: true });
});
