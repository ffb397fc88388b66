// The table's log: the whole game as a story. Each line opens on its facts and their rules.

import { address } from "../client/wallet.js";
import { h } from "../page/dom.js";
import { tr } from "../page/language.js";
import { narrated, undoneTag, walkable } from "./log.js";
import { hasLapsed } from "./notices.js";

const matters = (fact) => !fact.minor && fact.type !== "awaited";

export class Story {
  list = walkable(h("ol.log", { "aria-label": tr("Log") }));
  since = h("li.since", tr("Since your last move"));
  lines = [];

  constructor(game, guide) {
    this.game = game;
    this.guide = guide;
    const toDesk = h("a", { href: this.deskAt() }, tr("Referee's desk"));
    const all = h("input", {
      type: "checkbox",
      onchange: () => this.list.classList.toggle("whole", all.checked),
    });
    const top = h("div.row.spread", h("h2", tr("Log")), h("label", all, tr("Every step")), toDesk);
    this.node = h("section.card.story", top, this.list);
  }

  deskAt(...version) {
    return address("desk", this.game.view, this.game.place, ...version);
  }

  show() {
    const { list, game } = this;
    const { events, lastOwnMove } = game;
    // Someone who has scrolled back to read stays where they are.
    const isReading =
      list.scrollTop < Math.min(this.left, list.scrollHeight - list.clientHeight) - 40;
    // The events are another list once an earlier one has changed.
    if (events !== this.events) {
      this.lines = [];
      list.replaceChildren();
    }
    this.events = events;
    for (const event of events.slice(this.lines.length)) {
      this.lines.push(list.appendChild(this.line(event)));
    }
    for (const tag of list.querySelectorAll(".lapsed")) {
      tag.hidden = !hasLapsed(game, events[tag.closest("li").dataset.version - 1]);
    }
    this.since.remove();
    if (lastOwnMove && lastOwnMove < events.length) this.lines[lastOwnMove - 1].after(this.since);
    if (isReading && lastOwnMove === this.lastOwnMove) return;
    this.lastOwnMove = lastOwnMove;
    list.scrollTop = list.scrollHeight;
    this.left = list.scrollTop;
  }

  line(event) {
    const { names } = this.game.view;
    const { type, text, facts = [] } = event;
    const story = facts.filter(matters);
    const mark = type === "played" && text;
    const told = { ...event, text: mark ? "" : text, facts: story.length || text ? story : facts };
    const summary = h(
      "summary",
      { tabIndex: -1 },
      h("span.version", String(event.version)),
      h(
        "span.said",
        mark && h("span.mark", mark),
        (!mark || story.length > 0) && narrated(told, names),
        undoneTag(event),
        type === "undo_requested" && h("span.tag.lapsed", tr("lapsed")),
      ),
    );
    const details = h("details", summary);
    details.addEventListener("toggle", () => details.append(this.facts(event)), { once: true });
    const line = h("li.entry", { "data-version": event.version }, details);
    line.classList.toggle("minor", !text && !story.length && !event.undone_by);
    line.classList.toggle("undone", Boolean(event.undone_by));
    line.classList.toggle("at-table", !event.facts);
    return line;
  }

  facts({ version, facts = [] }) {
    return h(
      "div.cited",
      facts.map(({ rule, text }) => h("p", this.guide.citation(rule), text)),
      h("a", { href: this.deskAt(version) }, tr("See it at the desk")),
    );
  }
}
