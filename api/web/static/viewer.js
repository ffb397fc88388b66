// Steps through one replay, with no network. The page holds its pictures, packed.

import { Board } from "./board.js";
import { button, field, fill, h, select } from "./dom.js";
import { entry, pointAt, undoneTag } from "./log.js";

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).json();
}

const book = await unpack(document.querySelector("#flipbook").textContent);
const last = book.viewpoints[0].events.length;
const board = new Board();
const timeline = h("ol.log.timeline", { "aria-label": "Timeline" });
const slider = h("input", {
  type: "range",
  min: 1,
  max: last,
  "aria-label": "Version",
  oninput: () => turnTo(slider.valueAsNumber),
});
const position = h("output");
const viewers = book.viewpoints.map(({ name }, n) => [String(n), name]);
const viewpoint = select(viewers, "0", look);
let version;

function turnTo(wanted) {
  const { events, pictures } = book.viewpoints[viewpoint.value];
  version = Math.min(Math.max(wanted, 1), last);
  slider.value = version;
  fill(position, `Version ${version} of ${last}`, undoneTag(events[version - 1]));
  board.show(book.pictures[pictures[version - 1]].map((line) => book.lines[line]).join("\n"));
  pointAt(timeline, version);
}

const named = () => Number(location.hash.slice(1)) || 2;

function look() {
  const { events } = book.viewpoints[viewpoint.value];
  const lines = events.map((event) => entry(event, book.names, `#${event.version}`));
  fill(timeline, lines);
  turnTo(version ?? named());
}

const STEPS = [
  ["First", "Home", () => 1],
  ["Back", "ArrowLeft", () => version - 1],
  ["Next", "ArrowRight", () => version + 1],
  ["Last", "End", () => last],
];

const verdict = book.verified
  ? h("p.verified", `✓ ${book.verdict}`)
  : h("p.banner", `✗ ${book.verdict}`);
const warnings = book.warnings.map((warning) => h("p.banner.caveat", warning));
const title = h("div.row.spread", h("h1", book.title), field("Seen by", viewpoint));
const steps = STEPS.map(([label, , to]) => button(label, () => turnTo(to())));
const controls = h("section.card.act", position, slider, h("div.buttons", steps));
const story = h("section.card.story", timeline);
const heading = h("div.head", title, verdict, warnings);
fill(document.querySelector("main"), board.laidOut(heading, controls, story));
look();

timeline.onclick = ({ target }) =>
  turnTo(Number(target.closest("[data-version]")?.dataset.version ?? version));
addEventListener("hashchange", () => turnTo(named()));
addEventListener("keydown", (event) => {
  const step = STEPS.find(([, key]) => key === event.key);
  if (!step || event.altKey || event.target.matches("input, select")) return;
  event.preventDefault();
  turnTo(step[2]());
});
