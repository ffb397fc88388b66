// "Your games": those that this browser holds a place in, with the ones that wait for it on top.

import { viewWith } from "../client/admission.js";
import { GameApi, pause } from "../client/api.js";
import {
  address,
  forgetGame,
  heldSeats,
  isRemembered,
  recall,
  remember,
  rememberedGames,
} from "../client/wallet.js";
import { button, fill, h, listed, onChange } from "../page/dom.js";
import { dialog } from "../page/forms.js";
import { tr, trn } from "../page/language.js";
import { listItem } from "../page/paging.js";
import { moment } from "../page/times.js";
import { whoIsMissing } from "../table/standing.js";

const REFRESH_MS = 20_000;
const AT_ONCE = 4;
const FIRST_PAST_GAMES = 3;
const MORE_PAST_GAMES = 20;
const [DUE, LIVE, PAST] = [0, 1, 2];

/** Drawn at once from what was last seen, and then from the server's answers. */
export function ownGames(title, left) {
  const list = h("ul.listing");
  const more = button("", () => {
    pastShown += MORE_PAST_GAMES;
    refresh();
  });
  const node = h("section.card.own-games", h("h2", tr("Your games")), list, more);
  let pastShown = FIRST_PAST_GAMES;
  let shown = [];

  const drawRows = onChange(() => fill(list, ...shown.map((game) => row(game, title(game), draw))));
  function draw() {
    const games = inOrder();
    const live = games.filter(({ rank }) => rank !== PAST);
    shown = games.slice(0, live.length + pastShown);
    const rest = games.length - shown.length;
    fill(more, trn("Show {n} earlier game", "Show earlier games ({n})", rest));
    more.hidden = !rest;
    node.hidden = !games.length;
    drawRows(shown.map(({ id, names, words, time, place }) => [id, names, words, time, place]));
  }
  async function refresh() {
    draw();
    const queue = [...shown];
    async function work() {
      // A game that cannot be read now keeps the line that it had.
      while (queue.length && !left.aborted) await look(queue.shift()).catch(() => {});
    }
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    draw();
  }
  async function keepCurrent() {
    do {
      await refresh();
      do await pause(REFRESH_MS);
      while (document.hidden && !left.aborted);
    } while (!left.aborted);
  }
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), {
    signal: left,
  });
  keepCurrent();
  return node;
}

/** What an operator or an app merely looked into belongs on the operator's page. */
function isOwn({ tokens, invites, examined }) {
  const places = Object.keys({ ...tokens, ...invites });
  if (!places.length) return !examined;
  return places.some((place) => !["operator", "app"].includes(place));
}

function inOrder() {
  const games = rememberedGames()
    .filter(isOwn)
    .map((game) => ({ ...game, ...standingOf(game) }));
  const latest = ({ summary, seen }) => Date.parse(summary?.at) || seen;
  const due = ({ rank, summary }) => (rank === DUE && Date.parse(summary.deadline)) || Infinity;
  return games.sort((a, b) => a.rank - b.rank || due(a) - due(b) || latest(b) - latest(a));
}

/** Notes how a game stands now. */
async function look(game) {
  const { id, ruleset, summary } = game;
  const note = (about, now) => isRemembered(id) && remember(about, { summary: now });
  const unreadable = () => note({ ...game, referee: game.refereed }, { unreadable: true });
  try {
    for (const token of [...Object.values(recall(id).tokens), undefined]) {
      const view = await viewWith(game, token);
      if (!view) continue;
      const { version, status, paused, to_act, open_seats, deadline, deadlines, result } = view;
      const query = { after: version - 1, limit: 1 };
      const last = async () => (await new GameApi(ruleset, id, token).get("/events", query)).events;
      const { at } = summary?.version === version ? summary : (await last())[0];
      const seats = heldSeats(recall(id)).filter((seat) => !view.seats[seat].bot);
      const own = deadlines.find(({ seat }) => seats.includes(seat));
      return note(view, {
        ...{ version, at, status, paused, to_act, open_seats, seats },
        to_check_in: view.to_check_in,
        deadline: own?.at ?? deadline,
        winners: result?.winners,
        started: view.state !== null,
        disputed: view.disputes.length > 0,
        voters: view.undo?.awaiting ?? [],
        rematch: view.rematch,
      });
    }
    unreadable();
  } catch (error) {
    if (error.status !== 404) throw error;
    unreadable();
  }
}

function standingOf({ summary, names, tokens, seen }) {
  if (!summary) return { rank: LIVE, words: "…", time: moment(seen) };
  if (summary.unreadable) return { rank: PAST, words: tr("No longer open to this browser") };
  const { status, seats, winners, deadline } = summary;
  const time = deadline ? tr("Due by {time}", { time: moment(deadline) }) : moment(summary.at);
  const is = (rank, words, place) => ({ rank, words, time, place });
  const those = (some) => ({ names: listed(some.map((seat) => names[seat])) });
  const own = (some) => some.find((seat) => seats.includes(seat));
  const [voter, mover] = [own(summary.voters), own(summary.to_act)];
  if (summary.disputed && tokens.referee) return is(DUE, tr("Your ruling is awaited"), "referee");
  if (voter !== undefined) return is(DUE, tr("Your vote on an undo is awaited"), voter);
  if (status === "finished") {
    if (!summary.started) return is(PAST, tr("Cancelled"));
    const offered = summary.rematch && seats.length && !isRemembered(summary.rematch);
    if (offered) return is(PAST, tr("A rematch was offered"));
    if (seats.length === 1 && winners.includes(seats[0])) return is(PAST, tr("You won"));
    return is(PAST, winners.length ? tr("Won by {names}", those(winners)) : tr("Nobody won"));
  }
  if (status === "waiting") return is(LIVE, whoIsMissing(summary, names));
  if (status === "frozen")
    return is(LIVE, summary.paused ? tr("Paused") : tr("Waiting for a ruling"));
  if (mover !== undefined) return is(DUE, tr("Your turn"), mover);
  return is(LIVE, tr("Waiting for {names}", those(summary.to_act)));
}

function row(game, title, removed) {
  const { rank, words, time, place, names } = game;
  const href = address("game", game, ...(place === undefined ? [] : [place]));
  const about = [
    h("a", { href }, h("strong", title)),
    h("span", listed(names)),
    h("small", h(rank === DUE ? "b.due" : "b", words), time && ` · ${time}`),
  ];
  function remove() {
    forgetGame(game.id);
    removed();
  }
  function ask() {
    const loss = tr("The game stays on the server, but this browser loses its place in it.");
    dialog(tr("Remove this game from the list"), tr("Remove"), remove, h("p", loss));
  }
  return listItem(about, rank === PAST && button(tr("Remove"), ask, ".quiet"));
}
