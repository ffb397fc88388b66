// Events in words.

import { tr } from "../page/language";

export interface ToldFact {
  type?: string;
  rule?: string;
  text: string;
  minor?: boolean;
}

/** What a log needs of an event. */
export interface Told {
  version: number;
  type: string;
  text: string;
  seat?: number | null;
  undone_by?: number | null;
  facts?: readonly ToldFact[] | null;
}

/** Who is awaited next is plain from what follows, so a log leaves it out. */
export const matters = (fact: ToldFact) => !fact.minor && fact.type !== "awaited";

function sentences({ text, facts }: Told) {
  const all = facts ?? [];
  const told = all.filter((fact) => fact.type !== "awaited").map((fact) => fact.text);
  if (text && !told.includes(text)) told.unshift(text);
  return (told.length ? told : all.map((fact) => fact.text)).join(" ");
}

/** A game's own sentences need not say whose move it was. */
export function narrated(event: Told, names: readonly string[]) {
  const said = sentences(event);
  const player = event.type === "played" && !event.text && event.seat != null && names[event.seat];
  const namesSomeone = names.some((name) => said.includes(name));
  return player && !namesSomeone ? tr("{label}: {value}", { label: player, value: said }) : said;
}

/** Without its bookkeeping, unless that is all that it has. */
export function abridged(event: Told): Told {
  const story = event.facts?.filter(matters);
  return story?.length || event.text ? { ...event, facts: story } : event;
}

export function headline(event: Told, names: readonly string[]) {
  // Who entered a move for its seat would crowd out the move.
  const move = event.type === "played" ? { ...event, text: "" } : event;
  const said = narrated(abridged(move), names);
  return `${event.version}. ${said.length > 70 ? `${said.slice(0, 69)}…` : said}`;
}
