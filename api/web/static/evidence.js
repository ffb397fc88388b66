// All that there is to know about one event, as far as the caller may see it.

import { Board } from "./board.js";
import { mayDispute, openDispute } from "./disputes.js";
import { button, card, folded, h } from "./dom.js";
import { undoneTag } from "./log.js";

export async function examine(game, version) {
  const picture = (at) => game.api.text("/board.svg", { version: Math.max(at, 1) });
  const [audit, before, after] = await Promise.all([
    game.api.get(`/audit/${version}`),
    picture(version - 1),
    picture(version),
  ]);
  const { event, legal_actions: legal } = audit;
  const label = await labeller(game, audit);
  const changes = audit.changes.map((change) => [
    change.path,
    JSON.stringify(change.before),
    JSON.stringify(change.after),
  ]);
  const choices = legal?.map((action) => h("li", label(action) ?? code(action)));
  return [
    account(game, event, label(event.action)),
    h("div.pair", board("Before", before), board("After", after)),
    card("Dice and draws", dice(audit.dice)),
    card("Rules applied", rules(audit.rules), folded("Related rules", rules(audit.related_rules))),
    h(
      "section.card",
      folded(
        `Changes, field by field (${changes.length})`,
        grid(["Field", "Before", "After"], changes),
      ),
      legal && folded(`Actions that were legal (${legal.length})`, h("ul", choices)),
    ),
  ];
}

/** Gives an action the words that stood on its button, for a caller who may see that seat's. */
async function labeller(game, { event, legal_actions: legal }) {
  if (!legal) return () => undefined;
  const seat = game.officiates ? event.seat : null;
  const then = await game.api.get("", { version: event.version - 1, seat, labels: true });
  const labels = new Map(then.actions.map((action, n) => [JSON.stringify(action), then.labels[n]]));
  return (action) => labels.get(JSON.stringify(action));
}

function account(game, event, label) {
  const by = event.actor.replace(/^seat:(\d+)$/, (_, seat) => game.names([seat]));
  const when = new Date(event.at).toLocaleString();
  const facts = (event.facts ?? []).map((fact) => h("li", h("span.tag", fact.rule), fact.text));
  return card(
    [`Version ${event.version}`, undoneTag(event)],
    label && h("p", h("strong", `${game.names([event.seat])}: ${label}`)),
    h("p.note", `By ${by}, at ${when}. `, event.action && code(event.action)),
    event.text && h("p", event.text),
    h("ul.plain.facts", facts),
    mayDispute(game) && button("Dispute this", () => openDispute(game, event.version), ".quiet"),
  );
}

function board(when, svg) {
  const { caption, scenes, legend, panels } = new Board().show(svg);
  const held = folded("What the players hold", panels);
  return h("section.board", { "aria-label": when }, h("h2", when), caption, scenes, legend, held);
}

function dice(draws) {
  if (!draws) return h("p.note", "Only the referee sees these while the game is live.");
  if (!draws.length) return h("p.note", "Nothing was rolled or drawn.");
  const rows = draws.map(({ stream, index, value, outcomes }) => [
    stream,
    `no. ${index + 1}`,
    `${value + 1} of ${outcomes}`,
  ]);
  return [
    grid(["Die or deck", "Its draw", "Came up"], rows),
    h("p.note", "For a deck, that is the card's place among those left. The facts name the card."),
  ];
}

function rules(byId) {
  const terms = Object.values(byId).map(({ id, section, text }) => [
    h("dt", `${id} · ${section}`),
    h("dd", flowing(text)),
  ]);
  return h("dl", terms);
}

/** A rule's lines run on, but for the rows of a table. */
const flowing = (text) => text.replace(/\n(?![|-])/g, " ").replace(/\*\*|`/g, "");

const code = (action) => h("code", JSON.stringify(action));

function grid(headings, rows) {
  const row = (tag, cells) =>
    h(
      "tr",
      cells.map((cell) => h(tag, cell)),
    );
  return h(
    "table",
    row("th", headings),
    rows.map((cells) => row("td", cells)),
  );
}
