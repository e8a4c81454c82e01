// A curve drawn corner by corner. A corner is "steps right,steps up".
import { find } from "../dom.js";
import { showing } from "../figures/show.js";

/** @param {string} corner */
const placeOf = (corner) => corner.split(",").map(Number);

/** @type {import("./drill.js").SetUp} The answers are the corners after the first. */
export function setUpStaircase(task, answers, onChange) {
  const board = find(task, "[data-route]", HTMLElement);
  /** @type {{to: string, score: string, why: string}[]} */
  const route = JSON.parse(board.dataset.route ?? "");
  const svg = find(board, "svg", SVGSVGElement);
  const dots = new Map(
    [...svg.querySelectorAll("circle")].flatMap((dot) =>
      dot.dataset.corner ? [[dot.dataset.corner, dot]] : [],
    ),
  );
  const path = ["0,0", ...answers.filter((corner) => dots.has(corner))];
  const end = () => path[path.length - 1];

  const showPen = showing(find(svg, ".pen", SVGElement));

  /** @param {string} corner */
  const centre = (corner) =>
    ["cx", "cy"].map((axis) => Number(dots.get(corner)?.getAttribute(axis)));

  /** @param {number} [wrong] The step to point out, counted from 0. */
  function draw(wrong = -1) {
    const steps = path.slice(1).map((corner, step) => {
      const from = centre(path[step]);
      return {
        ...{ kind: "line", key: `${path[step]} ${corner}`, size: 0, text: "" },
        look: step === wrong ? "wrong thick" : "model",
        at: [...from, ...centre(corner)],
        origin: [...from, ...from],
      };
    });
    const pen = { kind: "dot", key: "pen", look: "edged", at: centre(end()), size: 6.5, text: "" };
    const [right, up] = placeOf(end());
    const description = `Now ${up} up and ${right} right.`;
    showPen({ panels: [{ description, marks: [...steps, pen] }] });
    find(task, "output", HTMLElement).textContent = description;
    for (const mark of task.querySelectorAll("[data-score]")) {
      mark.classList.toggle("at-fault", mark.getAttribute("data-score") === route[wrong]?.score);
    }
  }

  function show(note = "") {
    draw();
    onChange(path.slice(1), note);
  }

  /**
   * @param {number} right
   * @param {number} up
   */
  function move(right, up) {
    const [x, y] = placeOf(end());
    if (right < 0 || up < 0)
      return show("The curve goes only up and right. Undo takes a step back.");
    if (!dots.has(`${x + right},${y + up}`)) return show("That step would leave the grid.");
    const steps = right && up ? 1 : right + up; // a straight run is that many single steps
    for (let step = 1; step <= steps; step++) {
      path.push(`${x + (right * step) / steps},${y + (up * step) / steps}`);
    }
    show();
  }

  svg.addEventListener("click", (event) => {
    /** @param {Element} dot */
    const distance = (dot) => {
      const box = dot.getBoundingClientRect();
      return Math.hypot(box.x + box.width / 2 - event.x, box.y + box.height / 2 - event.y);
    };
    const [[corner]] = [...dots].sort(([, a], [, b]) => distance(a) - distance(b));
    if (path.includes(corner)) path.length = path.indexOf(corner) + 1;
    const [[x, y], [toX, toY]] = [end(), corner].map(placeOf);
    move(toX - x, toY - y);
  });
  for (const button of task.querySelectorAll("[data-move]")) {
    const [right, up] = placeOf(button.getAttribute("data-move") ?? "");
    button.addEventListener("click", () => move(right, up));
  }
  find(task, "[data-action=undo]", HTMLElement).addEventListener("click", () => {
    if (path.length > 1) path.pop();
    show();
  });

  draw();

  return () => {
    const wrong = route.findIndex(({ to }, step) => to !== path[step + 1]);
    if (wrong < 0) return;
    const { score, why } = route[wrong];
    draw(wrong);
    if (wrong + 1 === path.length) {
      return { words: `Step ${wrong + 1} is missing. Carry on from the score ${score}.` };
    }
    const words = `Step ${wrong + 1}: not yet. ${why} Tap an earlier corner, or press Undo.`;
    return { words, tells: true };
  };
}
