// Steps through one replay, with no network. The page holds its pictures and its words, packed.

import { button, field, fill, folded, h, select, tick } from "./page/dom.js";
import { tr, trn, useCatalogue } from "./page/language.js";
import { Board } from "./table/board.js";
import { entry, pointAt, undoneTag, walkable } from "./table/log.js";

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped).json();
}

const [book, catalogue] = await unpack(document.querySelector("#flipbook").textContent);
useCatalogue(catalogue);

const last = book.viewpoints[0].events.length;
const board = new Board();
const timeline = walkable(h("ol.log.timeline", { "aria-label": tr("Timeline") }));
const current = h("ol.log", { tabIndex: 0, "aria-label": tr("This event"), "aria-live": "polite" });
const slider = h("input", {
  type: "range",
  min: 1,
  max: last,
  "aria-label": tr("Version"),
  oninput: () => turnTo(slider.valueAsNumber),
});
const position = h("output");
const viewers = book.viewpoints.map(({ id, name }) => [id, name]);
const viewpoint = select(viewers, viewers[0][0], () => look());
const bookkeeping = h("input", { type: "checkbox", onchange: () => look() });
let version;
let writing;

const seen = () => book.viewpoints[viewpoint.selectedIndex];
const addressOf = (at) => (viewpoint.selectedIndex ? `#${at}/${viewpoint.value}` : `#${at}`);

/** The box decides which facts are told, so none is left for the log to fold. */
function line(event, href) {
  const major = event.facts?.filter(({ minor }) => !minor);
  const told = bookkeeping.checked || !(event.text || major?.length) ? event.facts : major;
  const facts = told?.map(({ text }) => ({ text }));
  return entry({ ...event, facts }, book.names, href);
}

function turnTo(wanted) {
  const { events, pictures } = seen();
  version = Math.min(Math.max(wanted, 1), last);
  const event = book.events[events[version - 1]];
  slider.value = version;
  fill(position, tr("Version {version} of {last}", { version, last }), undoneTag(event));
  fill(current, line({ ...event, undone_by: null }));
  const lines = book.pictures[pictures[version - 1]].flatMap((part) => book.parts[part]);
  board.show(`<parts>${lines.map((n) => book.lines[n]).join("\n")}</parts>`);
  pointAt(timeline, version);
  // A browser ignores or refuses as many changes of address as a held key would make.
  clearTimeout(writing);
  writing = setTimeout(() => history.replaceState(null, "", addressOf(version)), 150);
}

function look(at = version) {
  const lines = seen().events.map((place, n) => line(book.events[place], addressOf(n + 1)));
  fill(timeline, lines);
  turnTo(at);
}

function followAddress() {
  const reported = book.report ? `${last}/${book.report.viewpoint}` : "";
  const [at, id] = (location.hash.slice(1) || reported).split("/");
  viewpoint.selectedIndex = Math.max(
    viewers.findIndex(([one]) => one === id),
    0,
  );
  look(Number.parseInt(at, 10) || 2);
}

const STEPS = [
  [tr("First"), "Home", () => 1],
  [tr("Previous"), "ArrowLeft", () => version - 1],
  [tr("Next"), "ArrowRight", () => version + 1],
  [tr("Last"), "End", () => last],
];

function heading() {
  const { title, verified, verdict, warnings, report } = book;
  const caveats = folded(
    trn("{n} warning", "{n} warnings", warnings.length),
    warnings.map((warning) => h("p.banner.caveat", warning)),
  );
  return h(
    "header",
    h("div.row.spread", h("h1", title), field(tr("Seen by"), viewpoint)),
    verified ? h("p.verified", `✓ ${verdict}`) : h("p.banner", `✗ ${verdict}`),
    report && h("div.banner.report", h("strong", report.heading), h("p", report.description ?? "")),
    warnings.length > 0 && h("div.caveats", caveats),
  );
}

const steps = STEPS.map(([label, , to]) => button(label, () => turnTo(to())));
const page = h(
  "div.viewer",
  heading(),
  h("section.card.steps", position, current, slider, h("div.buttons", steps)),
  h("section.board", { "aria-label": tr("Board") }, board.caption, board.scenes, board.legend),
  h("section.holdings", { "aria-label": tr("What the players hold") }, board.panels),
  h("section.card.events", tick(tr("Show the bookkeeping"), bookkeeping), timeline),
);
document.title = book.title;
fill(document.querySelector("main"), page);
followAddress();

timeline.onclick = (click) => {
  const chosen = click.target.closest("[data-version]");
  if (!chosen || click.ctrlKey || click.metaKey) return;
  click.preventDefault();
  turnTo(Number(chosen.dataset.version));
};
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  const step = STEPS.find(([, key]) => key === event.key);
  if (!step || event.altKey || event.target.matches("[type=range], select")) return;
  event.preventDefault();
  turnTo(step[2]());
});
