// Events in words.

import { h } from "./dom.js";

/** Who is awaited next is plain from what follows, so a log leaves it out. */
export function sentences(event) {
  const facts = (event.facts ?? []).filter((fact) => fact.type !== "awaited");
  const said = [event.text, ...facts.map((fact) => fact.text)].filter(Boolean);
  return said.length ? said : (event.facts ?? []).map((fact) => fact.text);
}

export function headline(event) {
  const said = sentences(event).join(" ");
  return `${event.version}. ${said.length > 70 ? `${said.slice(0, 69)}…` : said}`;
}

/** One line of a log. With `href` it is a link. */
export function entry(event, href) {
  const undone = event.undone_by && h("span.tag", `undone by ${event.undone_by}`);
  const told = [h("span.version", String(event.version)), h("span.said", sentences(event).join(" "), undone)];
  const kind = undone ? ".undone" : event.facts ? "" : ".at-table";
  return h(`li.entry${kind}`, { "data-version": event.version }, href ? h("a", { href }, told) : h("div", told));
}

/** Marks the chosen line, and scrolls the list alone to it. */
export function pointAt(list, version) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = list.querySelector(`[data-version="${version}"]`);
  line?.setAttribute("aria-current", "true");
  const top = line?.offsetTop ?? 0;
  if (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 60) list.scrollTop = top - list.clientHeight / 2;
}
