// Show the reader where they are: in the header, the list of pages and the page's contents.
import { each, find } from "../dom.js";

const title = find(document, ".md-header__title", HTMLElement);
const contents = [...document.querySelectorAll(".md-nav--secondary a")];
const top = (/** @type {Element | null} */ element) => element?.getBoundingClientRect().top ?? 0;

function showPlace() {
  title.classList.toggle("md-header__title--active", top(document.querySelector("h1")) < 0);
  const current = contents.findLast((link) => {
    const heading = document.getElementById(`${link.getAttribute("href")?.slice(1)}`);
    return heading?.offsetParent && top(heading) < innerHeight / 4; // a hidden one has no parent
  });
  for (const link of contents) link.classList.toggle("md-nav__link--active", link === current);
}

/** Not every browser unfolds a note to reach an anchor in it. */
function unfoldTarget() {
  each("details:has(:target):not([open])", (note) => {
    note.setAttribute("open", "");
    document.querySelector(":target")?.scrollIntoView();
  });
}

addEventListener("scroll", showPlace, { passive: true });
addEventListener("hashchange", unfoldTarget);
addEventListener("load", unfoldTarget);
each(".pages [aria-current]", (link) => {
  link.closest(".md-sidebar__scrollwrap")?.scrollTo(0, top(link) - innerHeight * 0.7);
});
