// All that there is to know about one event, as far as the caller may see it.

import { button, card, folded, h } from "../page/dom.js";
import { language, N_, tr } from "../page/language.js";
import { Board } from "../table/board.js";
import { rulesLanguageNote } from "../table/guide.js";
import { undoneTag } from "../table/log.js";
import { mayDispute, openDispute } from "./disputes.js";
import { eraseText, leaveNote } from "./powers.js";

const ACTORS = {
  referee: N_("The referee"),
  operator: N_("The operator"),
  app: N_("The app"),
  bot: N_("A bot"),
  clock: N_("The clock"),
  anonymous: N_("Whoever set up the game"),
};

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
    account(game, audit, label(event.action)),
    h("div.pair", board(tr("Before"), before), board(tr("After"), after)),
    card(tr("Dice and draws"), dice(audit.dice)),
    Object.keys(audit.rules).length > 0 &&
      card(
        tr("Rules applied"),
        rules(audit.rules),
        folded(tr("Related rules"), rules(audit.related_rules)),
        rulesLanguageNote(),
      ),
    h(
      "section.card",
      folded(
        tr("Changes, field by field ({n})", { n: changes.length }),
        grid([tr("Field"), tr("Before"), tr("After")], changes),
      ),
      legal && folded(tr("Actions that were legal ({n})", { n: legal.length }), h("ul", choices)),
      event.action && folded(tr("The action as it was sent"), code(event.action)),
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

function actorOf(game, { actor }) {
  const [, seat] = actor.match(/^seat:(\d+)$/) ?? [];
  return seat ? game.names([seat]) : tr(ACTORS[actor] ?? actor);
}

function account(game, { event, notes, rules_changed: rulesChanged, fault }, label) {
  const { version } = event;
  const when = new Date(event.at).toLocaleString(language());
  const facts = (event.facts ?? []).map((fact) => h("li", h("span.tag", fact.rule), fact.text));
  const older = tr(
    "Older rules decided this event, so only what was recorded is shown. The rules quoted here are today's.",
  );
  const erasable = game.view.erasable && (event.reason || event.claim || event.note);
  const tool = (words, use) => button(words, use, ".quiet");
  return card(
    [tr("Version {version}", { version }), undoneTag(event)],
    rulesChanged && h("p.banner", older),
    fault && h("p.refusal", fault),
    label &&
      h("p", h("strong", tr("{name}: {move}", { name: game.names([event.seat]), move: label }))),
    h("p.note", `${actorOf(game, event)} · ${when}`),
    event.text && h("p", event.text),
    h("ul.plain.facts", facts),
    notes.map((note) => h("p.remark", note.text)),
    h(
      "div.buttons",
      mayDispute(game) && tool(tr("Dispute this"), () => openDispute(game, version)),
      game.officiates && [
        tool(tr("Add a note here"), () => leaveNote(game, version)),
        erasable && tool(tr("Erase the quoted words"), () => eraseText(game, event)),
      ],
    ),
  );
}

function board(when, svg) {
  const { caption, scenes, legend, panels } = new Board().show(svg);
  const held = folded(tr("What the players hold"), panels);
  return h("section.board", { "aria-label": when }, h("h2", when), caption, scenes, legend, held);
}

function dice(draws) {
  if (!draws) return h("p.note", tr("These are shown once the game is over."));
  if (!draws.length) return h("p.note", tr("Nothing was rolled or drawn."));
  const rows = draws.map(({ stream, index, value, outcomes }) => [
    stream,
    tr("no. {n}", { n: index + 1 }),
    tr("{value} of {outcomes}", { value: value + 1, outcomes }),
  ]);
  return [
    grid([tr("Die or deck"), tr("Its draw"), tr("Came up")], rows),
    h(
      "p.note",
      tr("For a deck, that is the card's place among those left. The facts name the card."),
    ),
  ];
}

function rules(byId) {
  const terms = Object.values(byId).map(({ id, section, text }) => [
    h("dt", `${id} · ${section}`),
    h("dd", flowing(text)),
  ]);
  return h("dl", { lang: "en" }, terms);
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
