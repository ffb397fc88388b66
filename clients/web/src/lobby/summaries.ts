// How each game that this browser has a place in stood when it was last looked at.

import type { View } from "dungeonlog-client";
import { viewWith } from "../client/admission";
import { client } from "../client/server";
import { amend, type Entry, heldSeats, recall, rememberedGames } from "../client/wallet";
import { listed, tr } from "../page/language";
import { isRefusal } from "../page/refusals";
import { moment } from "../page/times";
import { whoIsMissing } from "../table/standing";

export const [DUE, LIVE, PAST] = [0, 1, 2];

interface Summary
  extends Pick<View, "version" | "status" | "paused" | "to_act" | "open_seats" | "deadline"> {
  unreadable?: false;
  at: string;
  to_check_in?: number[];
  /** Those that are played here. */
  seats: number[];
  winners?: number[];
  started: boolean;
  disputed: boolean;
  voters: number[];
}

export interface OwnGame extends Entry {
  summary?: Summary | { unreadable: true };
}

export interface Standing {
  rank: number;
  words: string;
  time?: string;
  /** The place that is awaited. */
  place?: string | number;
}

/** What an operator or an app merely looked into belongs on the operator's page. */
export function hasPlace({ tokens, invites, creator }: Entry) {
  const places = Object.keys({ ...tokens, ...invites });
  return Boolean(creator) || places.some((place) => !["operator", "app"].includes(place));
}

export const hasNameToErase = ({ former }: Entry) => Object.keys(former).length > 0;

/** Those that wait for this browser come first. */
export function ownGames(entries: OwnGame[] = rememberedGames()) {
  const games = entries
    .filter((game) => hasPlace(game) || hasNameToErase(game))
    .map((game) => ({ ...game, ...standingOf(game) }));
  const read = ({ summary }: OwnGame) => (summary?.unreadable ? undefined : summary);
  const latest = (game: OwnGame) => Date.parse(read(game)?.at ?? "") || (game.seen ?? 0);
  const due = (game: OwnGame & Standing) =>
    (game.rank === DUE && Date.parse(read(game)?.deadline ?? "")) || Infinity;
  return games.sort((a, b) => a.rank - b.rank || due(a) - due(b) || latest(b) - latest(a));
}

/** Notes how a game stands now, and gives its view if it can be read. */
export async function look(game: OwnGame) {
  const { id } = game;
  // It may be removed from the list meanwhile.
  const note = (more: Partial<OwnGame>) => recall(id).ruleset && amend(id, more);
  try {
    for (const token of [...Object.values(recall(id).tokens), undefined]) {
      const view = await viewWith(game, token);
      if (!view) continue;
      const summary = summaryOf(view, await lastChange(game, view, token));
      note({ names: view.names, summary });
      return view;
    }
  } catch (error) {
    if (!isRefusal(error, "unknown_game", "unknown_ruleset", "not_found")) throw error;
  }
  note({ summary: { unreadable: true } });
  return null;
}

async function lastChange({ summary }: OwnGame, { ruleset, id, version }: View, token?: string) {
  if (summary && !summary.unreadable && summary.version === version) return summary.at;
  const [last] = await client().events(ruleset, id, { token, after: version - 1, limit: 1 });
  return last.at;
}

function summaryOf(view: View, at: string): Summary {
  const { version, status, paused, to_act, open_seats, to_check_in } = view;
  const seats = heldSeats(recall(view.id)).filter((seat) => !view.seats[seat].bot);
  return {
    ...{ version, at, status, paused, to_act, open_seats, to_check_in, seats },
    deadline: view.deadlines.find(({ seat }) => seats.includes(seat))?.at ?? view.deadline,
    winners: view.result?.winners,
    started: view.state !== null,
    disputed: view.disputes.length > 0,
    voters: view.undo?.awaiting ?? [],
  };
}

function standingOf(game: OwnGame): Standing {
  const { summary, names = [], tokens, seen } = game;
  if (!summary) return { rank: LIVE, words: "…", time: seen ? moment(seen) : undefined };
  if (summary.unreadable) return { rank: PAST, words: tr("No longer open to this browser") };
  const { status, seats, winners = [], deadline, open_seats, to_check_in = [] } = summary;
  const time = deadline ? tr("Due by {time}", { time: moment(deadline) }) : moment(summary.at);
  const is = (rank: number, words: string, place?: string | number) => ({
    rank,
    words,
    time,
    place,
  });
  const those = (some: number[]) => ({ names: listed(some.map((seat) => names[seat])) });
  const own = (some: number[]) => some.find((seat) => seats.includes(seat));
  const [voter, mover] = [own(summary.voters), own(summary.to_act)];
  if (summary.disputed && tokens.referee) return is(DUE, tr("Your ruling is awaited"), "referee");
  if (voter !== undefined) return is(DUE, tr("Your vote on an undo is awaited"), voter);
  if (status === "finished") {
    if (!summary.started) return is(PAST, tr("Cancelled"));
    if (seats.length === 1 && winners.includes(seats[0])) return is(PAST, tr("You won"));
    return is(PAST, winners.length ? tr("Won by {names}", those(winners)) : tr("Nobody won"));
  }
  if (!hasPlace(game)) return { rank: PAST, words: tr("You no longer have a place in it") };
  if (status === "waiting") return is(LIVE, whoIsMissing({ open_seats, to_check_in }, names));
  if (status === "frozen") {
    return is(LIVE, summary.paused ? tr("Paused") : tr("Waiting for a ruling"));
  }
  if (mover !== undefined) return is(DUE, tr("Your turn"), mover);
  return is(LIVE, tr("Waiting for {names}", those(summary.to_act)));
}
