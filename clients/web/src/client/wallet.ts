// What this browser keeps of each game. Every earlier release's entries must still be read.

import type { Keep, Kept, View } from "dungeonlog-client";
import { tr } from "../page/language";
import type { GameId } from "./addresses";

const PREFIX = "dungeonlog:";

/** A place is a seat's number, "referee", "operator", "app" or "watch". */
export type ByPlace = Record<string, string | undefined>;

export interface Entry extends GameId {
  tokens: ByPlace;
  /** Those that this browser made. */
  invites: ByPlace;
  /** Tokens of places that were given up, which can still erase their holder's name. */
  former: ByPlace;
  creator?: string;
  names?: string[];
  refereed?: boolean;
  examined?: boolean;
  seen?: number;
  share?: Pick<Kept, "commitment" | "accepted">;
  receipts?: { signed: string[]; keys: Kept["keys"] };
}

const read = (storage: Storage, id: string) => JSON.parse(storage.getItem(PREFIX + id) ?? "{}");

export function recall(id: string): Entry {
  const kept = { id, tokens: {}, invites: {}, former: {}, ...read(localStorage, id) };
  return { ...kept, tokens: { ...kept.tokens, ...read(sessionStorage, id) } };
}

/** The key of the operator or an app opens every game of theirs, so it goes with the tab. */
function store(kept: Entry) {
  const { operator, app, ...tokens } = kept.tokens;
  const examined = kept.examined || Boolean(operator || app);
  if (examined) sessionStorage.setItem(PREFIX + kept.id, JSON.stringify({ operator, app }));
  localStorage.setItem(PREFIX + kept.id, JSON.stringify({ ...kept, tokens, examined }));
}

/** A token that is given as undefined is dropped. */
export function remember(
  game: Pick<View, "id" | "ruleset" | "names" | "referee">,
  more: Partial<Entry> = {},
) {
  const kept = recall(game.id);
  store({
    ...kept,
    ruleset: game.ruleset,
    names: game.names,
    refereed: Boolean(game.referee),
    seen: Date.now(),
    ...more,
    tokens: { ...kept.tokens, ...more.tokens },
    invites: { ...kept.invites, ...more.invites },
  });
}

/** Keeps more of a game, without making it one of `rememberedGames`. */
export const amend = <More extends object>(id: string, more: More) =>
  store({ ...recall(id), ...more });

const without = (places: ByPlace, token: string) =>
  Object.fromEntries(Object.entries(places).filter(([, held]) => held !== token));

/** By the token and not by its place, where another tab may just have put a new one. */
export function retireToken(id: string, token: string) {
  const kept = recall(id);
  const place = Object.keys(kept.tokens).find((one) => kept.tokens[one] === token);
  if (place === undefined) return;
  const former = isPersons(place) ? { ...kept.former, [place]: token } : kept.former;
  store({ ...kept, tokens: without(kept.tokens, token), former });
}

export function forgetFormerToken(id: string, token: string) {
  const kept = recall(id);
  store({ ...kept, former: without(kept.former, token) });
}

export function forgetGame(id: string) {
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(PREFIX + id);
}

/** Not those of which it has only a commitment, from a join that failed. */
export function rememberedGames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => recall(key.slice(PREFIX.length))).filter(({ ruleset }) => ruleset);
}

export const heldPlaces = ({ tokens }: Entry) => Object.keys(tokens);

export const heldSeats = (kept: Entry) => heldPlaces(kept).map(Number).filter(Number.isInteger);

export const isOfficials = (place: string) => ["referee", "operator", "app"].includes(place);

/** Whether its holder has a name in the game. */
export const isPersons = (place: string) => place === "referee" || /^\d+$/.test(place);

export function placeName(names: readonly string[] | undefined, place: string) {
  const others: ByPlace = {
    referee: tr("The referee"),
    operator: tr("The operator"),
    app: tr("The app"),
    watch: tr("A spectator"),
  };
  return others[place] ?? names?.[Number(place)] ?? tr("Seat {n}", { n: Number(place) + 1 });
}

export function evidenceOf(id: string): Kept {
  const { share, receipts } = recall(id);
  return { accepted: [], ...share, receipts: receipts?.signed ?? [], keys: receipts?.keys ?? [] };
}

/** Where the library keeps the commitment, the entropy and the receipts. */
export const keep: Keep = {
  get: (id) => JSON.stringify(evidenceOf(id)),
  set(id, json) {
    const { commitment, accepted, receipts: signed, keys }: Kept = JSON.parse(json);
    amend(id, { share: { commitment, accepted }, receipts: { signed, keys } });
  },
};
