// What this browser keeps of each game: the tokens that it holds, and the invites that it made.

import { tr } from "../page/language.js";

const PREFIX = "dungeonlog:";

/** `tokens` and `invites` are by place: a seat's number, "referee", "operator", "app" or "watch". */
export function recall(id) {
  const kept = { id, tokens: {}, invites: {}, ...JSON.parse(localStorage.getItem(PREFIX + id)) };
  Object.assign(kept.tokens, JSON.parse(sessionStorage.getItem(PREFIX + id)));
  return kept;
}

/** The key of the operator or an app opens every game of theirs, so it goes with the tab. */
function store(kept) {
  const { operator, app, ...tokens } = kept.tokens;
  const examined = kept.examined || Boolean(operator || app);
  if (examined) sessionStorage.setItem(PREFIX + kept.id, JSON.stringify({ operator, app }));
  localStorage.setItem(PREFIX + kept.id, JSON.stringify({ ...kept, tokens, examined }));
}

export function remember(game, { tokens, invites, ...more } = {}) {
  const kept = recall(game.id);
  Object.assign(kept.tokens, tokens);
  Object.assign(kept.invites, invites);
  const about = {
    ruleset: game.ruleset,
    names: game.names,
    refereed: Boolean(game.referee),
    seen: Date.now(),
  };
  store({ ...kept, ...about, ...more });
}

/** By the token and not by its place, where another tab may just have put a new one. */
export function forgetToken(id, token) {
  const kept = recall(id);
  const others = Object.entries(kept.tokens).filter(([, held]) => held !== token);
  if (isRemembered(id)) store({ ...kept, tokens: Object.fromEntries(others) });
}

export function forgetGame(id) {
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(PREFIX + id);
}

export const isRemembered = (id) => localStorage.getItem(PREFIX + id) !== null;

export function rememberedGames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => recall(key.slice(PREFIX.length)));
}

export const heldSeats = ({ tokens }) => Object.keys(tokens).map(Number).filter(Number.isInteger);

export function placeName(names, place) {
  const others = {
    referee: tr("The referee"),
    operator: tr("The operator"),
    app: tr("The app"),
    watch: tr("A spectator"),
  };
  return others[place] ?? names[place];
}

/** All of an address is after the `#`, which no server or referrer is sent. */
export const address = (page, { ruleset, id }, ...more) =>
  ["#", page, ruleset, id, ...more].join("/");
