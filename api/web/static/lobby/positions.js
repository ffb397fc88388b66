// An option that is a list of positions, chosen on a grid.

import { button, fill, h, tick } from "../page/dom.js";
import { tr, trn } from "../page/language.js";

// As many squares as fit across a phone.
const SIDE = 10;

/** Whether a schema is of a whole `x` and `y`, and of nothing else. */
export function isPosition({ properties = {} } = {}) {
  const { x, y, ...others } = properties;
  return x?.type === "integer" && y?.type === "integer" && !Object.keys(others).length;
}

/** The values nearest to 0. */
function axis({ minimum = -Infinity, maximum = Infinity }) {
  const first = Math.max(minimum, Math.min(1 - SIDE / 2, maximum - SIDE + 1));
  return Array.from({ length: Math.min(SIDE, maximum - first + 1) }, (_, n) => first + n);
}

export function positionsInput({ name, text, item }) {
  const [xs, ys] = [axis(item.properties.x), axis(item.properties.y)];
  const positions = ys.flatMap((y) => xs.map((x) => ({ x, y })));
  const chosen = [];
  const squares = positions.map((_, n) => button("", () => toggle(n)));
  const count = h("small.does", { role: "status" });
  function toggle(n) {
    if (chosen.includes(n)) chosen.splice(chosen.indexOf(n), 1);
    else chosen.push(n);
    draw();
  }
  function draw() {
    for (const [n, square] of squares.entries()) {
      const [{ x, y }, order] = [positions[n], chosen.indexOf(n) + 1];
      square.ariaPressed = order > 0;
      square.ariaLabel = order ? `${order}: ${x}, ${y}` : `${x}, ${y}`;
      fill(square, order > 0 && String(order));
    }
    fill(count, trn("{n} square is chosen.", "{n} squares are chosen.", chosen.length));
  }
  draw();
  const how = h("small", tr("Press the squares in order. Press one again to take it back."));
  const sheet = h("div.positions", { hidden: true }, how, grid(name, squares, xs.length), count);
  function onchange() {
    sheet.hidden = !box.checked;
  }
  const box = h("input", { type: "checkbox", onchange });
  const read = () => (box.checked && chosen.length ? chosen.map((n) => positions[n]) : undefined);
  return { node: h("div.wide", tick(name, box, text), sheet), read };
}

/** It is one stop for Tab, and the arrow keys move within it. */
function grid(name, squares, width) {
  const node = h("div.squares", { role: "group", "aria-label": name }, squares);
  node.style.setProperty("--across", width);
  function stopAt(stop) {
    for (const square of squares) square.tabIndex = square === stop ? 0 : -1;
  }
  stopAt(squares[0]);
  node.addEventListener("focusin", ({ target }) => stopAt(target));
  node.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    squares[squares.indexOf(event.target) + step]?.focus();
  };
  return node;
}
