// What this browser keeps of each game: the tokens that it holds, and the invites that it made.

const PREFIX = "dungeonlog:";

/** `tokens` and `invites` are by place, which is a seat's number or "referee". */
export function recall(id) {
  return { id, tokens: {}, invites: {}, ...JSON.parse(localStorage.getItem(PREFIX + id)) };
}

export function remember(game, { tokens, invites, ...more }) {
  const kept = recall(game.id);
  Object.assign(kept.tokens, tokens);
  Object.assign(kept.invites, invites);
  const about = {
    ruleset: game.ruleset,
    names: game.names,
    seen: Date.now(),
  };
  localStorage.setItem(PREFIX + game.id, JSON.stringify({ ...kept, ...about, ...more }));
}

export function rememberedGames() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => recall(key.slice(PREFIX.length))).sort((a, b) => b.seen - a.seen);
}

export const placeOf = (view) =>
  String(view.viewer.seat ?? (view.viewer.sees_all ? "referee" : "watch"));

/** All of an address is after the `#`, which no server or referrer is sent. */
export const address = (page, { ruleset, id }, ...more) =>
  ["#", page, ruleset, id, ...more].join("/");
