// What teaches the game at the table: how to play, its words, its things and its numbered rules.

import { get } from "../client/api.js";
import { variants } from "../lobby/options.js";
import { button, fill, folded, h } from "../page/dom.js";
import { notice } from "../page/forms.js";
import { language, N_, tr } from "../page/language.js";
import { duration } from "../page/times.js";

const ON_EXPIRY = {
  bot: N_("{time} for each decision, then a bot decides"),
  bot_turn: N_("{time} for each decision, then a bot plays the turn"),
  resign: N_("{time} for each decision, or the seat is lost"),
  nothing: N_("{time} for each decision, with no penalty"),
};
const MARKUP = /(`[^`]+`|\*{1,2}[^*]+\*{1,2}|\b[A-Z]+-\d+\b)/;

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

export const rulesLanguageNote = () =>
  language() !== "en" && h("p.note", tr("The numbered rules are in English only."));

export class Guide {
  static async of(game, ruleset) {
    const [reference, { names }] = await Promise.all([
      get(`v1/rulesets/${encodeURIComponent(ruleset)}`),
      game.api.get("/names"),
    ]);
    return new Guide(game, reference, names);
  }

  constructor(game, reference, names) {
    this.game = game;
    this.reference = reference;
    this.names = names;
  }

  /** The game, its variants and its clock, in one line. */
  settings() {
    const { clock } = this.game.view;
    const parts = [
      h("strong", this.reference.name),
      ...this.variants().map(({ name, text }) => h("span", { title: text }, name)),
      clock && h("span", tr(ON_EXPIRY[clock.on_expiry], { time: duration(clock.seconds) })),
      clock?.bank && h("span", tr("a bank of {time} each", { time: duration(clock.bank) })),
    ];
    return h("p.settings", parts);
  }

  /** The options that are not at their defaults. */
  variants() {
    const { events, view } = this.game;
    return variants({ ...this.reference, names: this.names }, events[0].options, view.names);
  }

  button() {
    return button(tr("How to play"), () => this.open(), ".quiet");
  }

  open() {
    const { goal, how_to_play: paragraphs, glossary } = this.reference;
    const terms = (list) =>
      h(
        "dl",
        list.map(({ name, text }) => [h("dt", name), h("dd", text)]),
      );
    const chosen = this.variants();
    const words = Object.entries(glossary).map(([name, text]) => ({ name, text }));
    const things = Object.entries(this.names).filter(([id]) => !id.startsWith("option/"));
    const distinct = new Map(things.map(([, one]) => [`${one.name}\n${one.text}`, one]));
    const all = [...distinct.values()].sort((a, b) => a.name.localeCompare(b.name, language()));
    const found = h("div", terms(all));
    function search({ target }) {
      const wanted = target.value.trim().toLowerCase();
      fill(found, terms(all.filter(({ name }) => name.toLowerCase().includes(wanted))));
    }
    const box = h("input", { type: "search", "aria-label": tr("Find by name"), oninput: search });
    box.placeholder = tr("Find by name");
    notice(
      tr("How to play"),
      h(
        "div.guide",
        { tabIndex: 0 },
        h("p", h("strong", goal)),
        paragraphs.map((paragraph) => h("p", paragraph)),
        chosen.length > 0 && [h("h3", tr("In this game")), terms(chosen)],
        words.length > 0 && [h("h3", tr("Glossary")), terms(words)],
        all.length > 0 && folded(tr("Cards, heroes and everything else"), box, found),
      ),
    );
  }

  /** What the things that an action names do, where its label has not said so already. */
  explain({ type: _, ...fields }, label) {
    const said = new Set(wordsOf(label));
    const unsaid = (text) => wordsOf(text).filter((word) => !said.has(word)).length;
    // A word or two more, as in "Combat card: magic 4", only say what kind of thing it is.
    const adds = (text) => unsaid(text) > Math.min(2, wordsOf(text).length / 2);
    return Object.entries(fields)
      .flatMap(([field, ids]) => [ids].flat().map((id) => [`${field}/${id}`, id]))
      .map((keys) => this.names[keys.find((key) => Object.hasOwn(this.names, key))])
      .filter((thing) => thing && !unsaid(thing.name) && adds(thing.text))
      .map((thing) => thing.text);
  }

  /** A rule's id, which opens its text. */
  citation(id) {
    if (!Object.hasOwn(this.reference.rules, id)) return id && h("span.tag", id);
    return button(id, () => this.openRule(id), ".rule");
  }

  openRule(id) {
    const { section, text, sources } = this.reference.rules[id];
    const pieces = text
      .replace(/\[(book|aid|pub|ruling)\] ?/g, "")
      .replace(/^ *\|[-|: ]+\|\n/gm, "")
      .replace(/^ *\| *| *\|$/gm, "")
      .replaceAll(" | ", " · ")
      .split(MARKUP)
      .map((piece, n) => {
        if (n % 2 === 0) return piece;
        if (piece.startsWith("`")) return h("em", piece.slice(1, -1).replaceAll("_", " "));
        return piece.startsWith("*") ? h("em", piece.replaceAll("*", "")) : this.citation(piece);
      });
    notice(
      tr("Rule {id}", { id }),
      h("div.guide", { lang: "en", tabIndex: 0 }, h("h3", section), h("p.rule-text", pieces)),
      sources.includes("ruling") &&
        h("p.note", tr("Some of this rule is this server's own ruling, and not the rulebook's.")),
      rulesLanguageNote(),
    );
  }
}
