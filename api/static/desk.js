// The referee's desk: the timeline, and all that there is to know about one event.

import { Board } from "./board.js";
import { disputeBanners, openDispute, rulingForm } from "./disputes.js";
import { button, fill, h } from "./dom.js";
import { Following } from "./following.js";
import { entry, pointAt } from "./log.js";
import { Standing } from "./standing.js";
import { address } from "./wallet.js";

export async function desk({ show, left }, ruleset, id, place, version) {
  const game = new Following(ruleset, id, place);
  await game.load();
  let chosen = Number(version) || game.view.dispute?.disputed_version || game.view.version;
  const at = (number) => address("desk", game.view, game.place, number);
  const standing = new Standing(game, left);
  const timeline = h("ol.log.timeline", { "aria-label": "Timeline", onclick: choose });
  const rulings = h("div.stack");
  const evidence = h("div.stack");

  // Without leaving the page, so that a ruling which is half written stays.
  function choose(click) {
    const line = click.target.closest("[data-version]");
    if (!line) return;
    click.preventDefault();
    chosen = Number(line.dataset.version);
    history.replaceState(null, "", at(chosen));
    game.redraw();
  }

  show(h("div.desk",
    h("div.head.row.spread", standing.node, h("a.button", { href: address("game", game.view, game.place) }, "Back to the table")),
    h("div.stack", rulings, h("section.card", h("h2", "Timeline"), timeline)),
    evidence));

  const drawn = {};
  const changed = (part, subject) => drawn[part] !== (drawn[part] = JSON.stringify(subject));
  await game.follow(async () => {
    const { disputes } = game.view;
    standing.show();
    if (changed("timeline", game.view.version)) fill(timeline, game.events.map((event) => entry(event, at(event.version))));
    if (changed("rulings", disputes)) fill(rulings, game.officiates ? disputes.map((one) => rulingForm(game, one)) : disputeBanners(game));
    if (changed("evidence", [chosen, game.events[chosen - 1]?.undone_by, game.view.result])) {
      pointAt(timeline, chosen);
      fill(evidence, await examine(game, chosen));
    }
  }, left);
}

async function examine(game, version) {
  const picture = (at) => game.api.text("/board.svg", { version: Math.max(at, 1) });
  const [audit, before, after] = await Promise.all([game.api.get(`/audit/${version}`), picture(version - 1), picture(version)]);
  const { event } = audit;
  const by = event.actor.replace(/^seat:(\d+)$/, (_, seat) => game.names([seat]));
  return [
    h("section.card",
      h("h2", `Version ${version}`, event.undone_by && h("span.tag", `undone by ${event.undone_by}`)),
      h("p.note", `By ${by}, at ${new Date(event.at).toLocaleString()}. `, event.action && h("code", JSON.stringify(event.action))),
      event.text && h("p", event.text),
      h("ul.plain.facts", (event.facts ?? []).map((fact) => h("li", h("span.tag", fact.rule), fact.text))),
      game.seat !== null && button("Dispute this", () => openDispute(game, version), ".quiet")),
    h("div.pair", [["Before", before], ["After", after]].map(([when, svg]) => {
      const board = new Board().show(svg);
      const held = h("details", h("summary", "What the players hold"), board.panels);
      return h("section.board", { "aria-label": when }, h("h2", when), board.caption, board.scenes, board.legend, held);
    })),
    h("section.card", h("h2", "Dice and draws"), dice(audit.dice)),
    h("section.card", h("h2", "Rules applied"), rules(audit.rules), h("details", h("summary", "Related rules"), rules(audit.related_rules))),
    h("section.card",
      h("details", h("summary", `Changes, field by field (${audit.changes.length})`),
        grid(["Field", "Before", "After"], audit.changes.map((c) => [c.path, JSON.stringify(c.before), JSON.stringify(c.after)]))),
      audit.legal_actions && h("details", h("summary", `Actions that were legal (${audit.legal_actions.length})`),
        h("ul", audit.legal_actions.map((action) => h("li", h("code", JSON.stringify(action))))))),
  ];
}

function dice(draws) {
  if (!draws) return h("p.note", "Only the referee sees these while the game is live.");
  if (!draws.length) return h("p.note", "Nothing was rolled or drawn.");
  return grid(["Die or deck", "Its draw", "Came up"], draws.map((d) => [d.stream, `no. ${d.index + 1}`, `${d.value + 1} of ${d.outcomes}`]));
}

const rules = (byId) => h("dl", Object.values(byId).map((rule) => [h("dt", `${rule.id} · ${rule.section}`), h("dd", flowing(rule.text))]));

/** A rule's lines run on, but for the rows of a table. */
const flowing = (text) => text.replace(/\n(?![|-])/g, " ").replaceAll("**", "").replaceAll("`", "");

const grid = (headings, rows) =>
  h("table", h("tr", headings.map((words) => h("th", words))), rows.map((row) => h("tr", row.map((cell) => h("td", cell)))));
