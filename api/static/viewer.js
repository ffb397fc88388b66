// Steps through one replay, with no network. The page holds its pictures, packed.

import { Board } from "./board.js";
import { button, field, fill, h, select } from "./dom.js";
import { entry, pointAt } from "./log.js";

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const book = await unpack(document.querySelector("#flipbook").textContent);
const last = book.viewpoints[0].events.length;
const board = new Board();
const timeline = h("ol.log.timeline", { "aria-label": "Timeline" });
const slider = h("input", { type: "range", min: 1, max: last, "aria-label": "Version", oninput: () => turnTo(slider.valueAsNumber) });
const position = h("output");
const viewpoint = select(book.viewpoints.map(({ name }, n) => [String(n), name]), "0", look);
let version;

function turnTo(wanted) {
  const { events, pictures } = book.viewpoints[viewpoint.value];
  slider.value = version = Math.min(Math.max(wanted, 1), last);
  const undone = events[version - 1].undone_by;
  fill(position, `Version ${version} of ${last}`, undone && h("span.tag", `undone by ${undone}`));
  board.show(book.pictures[pictures[version - 1]].map((line) => book.lines[line]).join("\n"));
  pointAt(timeline, version);
}

const named = () => Number(location.hash.slice(1)) || 2;

function look() {
  fill(timeline, book.viewpoints[viewpoint.value].events.map((event) => entry(event, `#${event.version}`)));
  turnTo(version ?? named());
}

const STEPS = [
  ["First", "Home", () => 1],
  ["Back", "ArrowLeft", () => version - 1],
  ["Next", "ArrowRight", () => version + 1],
  ["Last", "End", () => last],
];

fill(document.querySelector("main"), h("div.table",
  h("div.head",
    h("div.row.spread", h("h1", book.title), field("Seen by", viewpoint)),
    h(book.verified ? "p.verified" : "p.banner", `${book.verified ? "✓" : "✗"} ${book.verdict}`)),
  h("section.board", { "aria-label": "Board" }, board.caption, board.scenes, board.legend),
  h("div.side",
    h("section.card.act", position, slider, h("div.buttons", STEPS.map(([label, , to]) => button(label, () => turnTo(to()))))),
    h("section.card.story", timeline)),
  h("section.holdings", { "aria-label": "What the players hold" }, board.panels)));
look();

timeline.onclick = ({ target }) => turnTo(Number(target.closest("[data-version]")?.dataset.version ?? version));
addEventListener("hashchange", () => turnTo(named()));
addEventListener("keydown", (event) => {
  const step = STEPS.find(([, key]) => key === event.key);
  if (!step || event.altKey || event.target.matches("input, select")) return;
  event.preventDefault();
  turnTo(step[2]());
});
