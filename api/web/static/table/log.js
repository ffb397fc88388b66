// Events in words.

import { h } from "../page/dom.js";
import { tr } from "../page/language.js";

/** Who is awaited next is plain from what follows, so a log leaves it out. */
function sentences({ text, facts = [] }) {
  const told = facts.filter((fact) => fact.type !== "awaited").map((fact) => fact.text);
  if (text && !told.includes(text)) told.unshift(text);
  return (told.length ? told : facts.map((fact) => fact.text)).join(" ");
}

/** A game's own sentences need not say whose move it was. */
export function narrated(event, names) {
  const said = sentences(event);
  const player = event.type === "played" && !event.text && names[event.seat];
  const namesSomeone = names.some((name) => said.includes(name));
  return player && !namesSomeone ? tr("{label}: {value}", { label: player, value: said }) : said;
}

export function headline(event, names) {
  const said = narrated(event, names);
  return `${event.version}. ${said.length > 70 ? `${said.slice(0, 69)}…` : said}`;
}

export const undoneTag = (event) =>
  event.undone_by && h("span.tag", tr("undone by {version}", { version: event.undone_by }));

/** One line of a log. With `href` it is a link. */
export function entry(event, names, href) {
  const told = [
    h("span.version", String(event.version)),
    h("span.said", narrated(event, names), undoneTag(event)),
  ];
  const line = h(
    "li.entry",
    { "data-version": event.version },
    href ? h("a", { href, tabIndex: -1 }, told) : h("div", told),
  );
  line.classList.toggle("undone", Boolean(event.undone_by));
  line.classList.toggle("at-table", !event.facts);
  return line;
}

/** A log is one stop for Tab, however long it is, and the arrow keys go through its lines. */
export function walkable(list) {
  list.tabIndex = 0;
  list.onkeydown = (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const lines = [...list.querySelectorAll(".entry")].filter((line) => line.checkVisibility());
    const here = event.target.closest(".entry");
    const from = lines.indexOf(here ?? list.querySelector("[aria-current]") ?? lines.at(-1));
    const to = here || !Number.isFinite(step) ? from + step : from;
    lines[Math.min(Math.max(to, 0), lines.length - 1)].querySelector("a, summary").focus();
  };
  return list;
}

/** Marks the chosen line, and scrolls the list alone to it. */
export function pointAt(list, version) {
  const line = list.querySelector(`[data-version="${version}"]`);
  if (!line || line.hasAttribute("aria-current")) return;
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  line.setAttribute("aria-current", "true");
  const below = line.offsetTop - list.scrollTop;
  if (below < 0 || below > list.clientHeight - 60) {
    list.scrollTop = line.offsetTop - list.clientHeight / 2;
  }
}
