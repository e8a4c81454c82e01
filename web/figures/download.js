// What a figure shows now, as an SVG file. Slide programs know little CSS, so it holds none.

const SVG = "http://www.w3.org/2000/svg";
const [PANEL, MARGIN, LINE] = [400, 16, 22];
const PAINT = ["fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "opacity"];
const STROKE = ["stroke-dasharray", "stroke-linecap", "stroke-linejoin"];
const TYPE = ["font-size", "font-weight", "font-style", "text-anchor"];
const PAGE_ONLY = /^(data-|aria-|class$|style$|role$|tabindex$)/;

/** @param {HTMLAnchorElement} link */
export function setUpDownload(link) {
  const figure = link.closest("figure");
  if (!figure) return;
  // Before the menu that saves a link opens, and again as the link is followed.
  for (const type of ["pointerdown", "click"]) {
    link.addEventListener(type, () => {
      URL.revokeObjectURL(link.href);
      link.href = URL.createObjectURL(new Blob([asFile(figure)], { type: "image/svg+xml" }));
    });
  }
}

/**
 * The panels side by side, above the figure's settings and readings, in the light colours.
 * @param {Element} figure
 */
function asFile(figure) {
  figure.classList.add("saving");
  const svgs = [...figure.querySelectorAll("svg")].filter((svg) => svg.getClientRects().length);
  const heights = svgs.map(({ viewBox: { baseVal: box } }) => (PANEL * box.height) / box.width);
  const titles = svgs.map((svg) => svg.previousElementSibling?.textContent ?? "");
  const top = MARGIN + (titles.some(Boolean) ? LINE : 0);
  const [width, tallest] = [MARGIN + svgs.length * (PANEL + MARGIN), Math.max(...heights)];
  const style = getComputedStyle(figure);
  const [ink, paper] = ["--ink", "--paper"].map((role) => style.getPropertyValue(role));
  /** @type {(x: number, y: number, words: string, size?: number) => Element} */
  const text = (x, y, words, size = 14) =>
    made("text", { x, y, fill: ink, "font-size": size, "text-anchor": "middle" }, words);

  const panels = svgs.flatMap((svg, index) => {
    const [x, y] = [MARGIN + index * (PANEL + MARGIN), top + (tallest - heights[index]) / 2];
    const transform = `translate(${x} ${y}) scale(${PANEL / svg.viewBox.baseVal.width})`;
    const title = titles[index] ? [text(x + PANEL / 2, y - 8, titles[index])] : [];
    return [...title, made("g", { transform }, ...[...svg.children].map(plain))];
  });
  figure.classList.remove("saving");
  const lines = wrapped(wordsOf(figure), width / 7.5);
  const height = top + tallest + LINE * (lines.length + 1) + MARGIN / 2;
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const file = made(
    "svg",
    { ...size, "font-family": "Helvetica, Arial, sans-serif" },
    made("title", {}, svgs.map((svg) => svg.getAttribute("aria-label")).join(" ")),
    made("rect", { width, height, fill: paper }),
    ...panels,
    ...lines.map((line, index) => text(width / 2, top + tallest + LINE * (index + 1), line)),
    text(width - 56, height - 8, "rocguide, CC BY 4.0", 10),
  );
  return new XMLSerializer().serializeToString(file);
}

/** @param {Element} figure */
function wordsOf(figure) {
  const parts = figure.querySelectorAll(".setting, .choice :checked + span, .readings > div");
  const pairs = [...parts].map((part) => [...part.childNodes].map((n) => n.textContent).join(": "));
  const note = figure.querySelector(".note")?.textContent ?? "";
  return [...note.split(" "), ...pairs.map((pair) => `· ${pair}`)].filter(Boolean);
}

/**
 * @param {string[]} words
 * @param {number} longest
 */
function wrapped(words, longest) {
  /** @type {string[]} */
  const lines = [];
  for (const word of words) {
    if (lines.length && `${lines.at(-1)} ${word}`.length <= longest)
      lines.push(`${lines.pop()} ${word}`);
    else lines.push(word.replace(/^· /, ""));
  }
  return lines;
}

/**
 * A copy with its styles written out as attributes.
 * @param {Element} element
 * @returns {Element}
 */
function plain(element) {
  const [style, isText] = [getComputedStyle(element), element.tagName === "text"];
  const kept = [...element.attributes].filter(({ name }) => !PAGE_ONLY.test(name));
  const children = element.children.length
    ? [...element.children].map(plain)
    : [element.textContent];
  const copy = made(
    element.tagName,
    Object.fromEntries(kept.map((a) => [a.name, a.value])),
    ...children,
  );
  for (const name of [...PAINT, ...(isText ? TYPE : STROKE)]) {
    if (name === "fill" && element.id) continue; // matplotlib's marker takes it from where it is used
    copy.setAttribute(name, style.getPropertyValue(name).replaceAll("px", ""));
  }
  if (isText) copy.setAttribute("stroke", "none"); // a halo needs `paint-order`
  if (element.hasAttribute("dy")) copy.setAttribute("dy", `${0.35 * parseFloat(style.fontSize)}`);
  const marker = element.getAttribute("href"); // older programs know links only in this namespace
  if (marker) copy.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", marker);
  return copy;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Element | string)[]} children
 */
function made(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}
