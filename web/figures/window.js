// A figure and the window: its own address, filling the window when alone, and staying in view.

const LAYOUTS = [940, 760, 360]; // widths at which a figure is laid out, before it is scaled

/** @param {Element} figure */
export const isAlone = (figure) => figure.parentElement?.matches("main.alone") ?? false;

let pending = 0;

/**
 * Points "Open" at the present state. Alone, the figure keeps that state in the address bar.
 * @param {Element} figure
 * @param {Record<string, string>} state
 */
export function setAddress(figure, state) {
  const link = figure.querySelector("[data-action=open]");
  if (!(link instanceof HTMLAnchorElement)) return;
  link.search = new URLSearchParams(state).toString();
  if (!isAlone(figure)) return;
  clearTimeout(pending); // Safari refuses many changes of address in a row
  pending = window.setTimeout(() => history.replaceState(null, "", link.href), 200);
}

/**
 * Takes the layout that can be made largest, and scales it to the window.
 * @param {HTMLElement} main
 */
export function fillWindow(main) {
  function fit() {
    const scales = LAYOUTS.map((width) => {
      main.style.width = `${width}px`;
      return Math.min(innerWidth / width, innerHeight / main.offsetHeight);
    });
    const drawn = scales.map((scale, i) => scale * LAYOUTS[i] * (LAYOUTS[i] < 600 ? 1 : 0.55));
    const best = drawn.indexOf(Math.max(...drawn));
    main.style.width = `${LAYOUTS[best]}px`;
    main.style.transform = `translate(-50%, -50%) scale(${scales[best]})`;
    main.classList.add("fitted");
  }
  fit();
  addEventListener("resize", fit);
  document.fonts.ready.then(fit);
}

/**
 * A browser scrolls only the focused control into view, which can leave the plots off screen.
 * @param {Element} drawing
 */
export function keepInView(drawing) {
  drawing.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element && target.matches(":focus-visible"))) return;
    if (drawing.querySelector("[data-dragging]")) return;
    requestAnimationFrame(() => {
      drawing.scrollIntoView({ block: "nearest" });
      target.scrollIntoView({ block: "nearest" });
    });
  });
}
