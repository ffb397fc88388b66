// How the game stands, in one line, and in the tab's title.

import type { GameEvent, View } from "dungeonlog-client";
import {
  absentSeats,
  departureOf,
  type Game,
  isReported,
  namesOf,
  type Seen,
  seatOf,
} from "../client/game";
import { classes, Heading } from "../page/controls";
import { useTitle } from "../page/hooks";
import { listed, tr } from "../page/language";
import { Timers } from "./timers";

/** Of a game that has not started. */
export function whoIsMissing(
  view: Pick<View, "to_check_in" | "open_seats">,
  allNames: readonly string[],
) {
  const absent = absentSeats(view);
  const names = listed([...absent, ...view.open_seats].sort().map((seat) => allNames[seat]));
  if (!names) return tr("Ready to be set up");
  return absent.length
    ? tr("Waiting for {names} to check in", { names })
    : tr("Waiting for {names} to join", { names });
}

export function outcome(game: Pick<Game, "view">, winners: number[]) {
  if (!game.view.state) return tr("The game was cancelled");
  if (!winners.length) return tr("Game over: nobody wins");
  // One phone records a real table for everyone.
  const isOwn = !isReported(game) && winners.some((seat) => seat === seatOf(game));
  return isOwn
    ? tr("Game over: you win")
    : tr("Game over: won by {names}", { names: namesOf(game, winners) });
}

/** `acting` is the seat whose moves the page offers. */
export function sentence(game: Seen, acting = seatOf(game)) {
  const { status, result, to_act: awaited, fault, paused, undo, names } = game.view;
  const seat = seatOf(game);
  if (result) return outcome(game, result.winners);
  if (fault) return tr("The server's rules have a fault here. Please report a bug.");
  if (status === "waiting") return whoIsMissing(game.view, names);
  if (paused) return tr("Paused by an official");
  if (status === "frozen") return tr("Frozen until the referee rules");
  const mover = isReported(game) ? acting : seat;
  if (mover !== null && awaited.includes(mover))
    return tr("Your move, {name}", { name: names[mover] });
  if (seat !== null && undo?.awaiting.includes(seat)) return tr("Your vote on an undo is awaited");
  if (departureOf(game, seat)) return tr("You are out of the game");
  return tr("Waiting for {names}", { names: namesOf(game, awaited) });
}

interface Props {
  game: Game;
  acting?: number | null;
  /** The event that is still being played out. */
  playing?: GameEvent;
}

export function Standing({ game, acting, playing }: Props) {
  const { view, connected } = game;
  const said = sentence(game, acting);
  const awaited = [...view.to_act, ...(view.undo?.awaiting ?? [])].some(
    (one) => one === (isReported(game) ? acting : seatOf(game)),
  );
  useTitle(`${awaited ? "● " : ""}${playing && view.result ? "…" : said}`);
  const player = playing && "seat" in playing && playing.seat !== null && view.names[playing.seat];
  return (
    <div class={classes("standing", awaited && !playing && "awaited")}>
      <Heading live={!playing}>
        {playing ? (player ? tr("{name} plays", { name: player }) : "…") : said}
      </Heading>
      <Timers game={game} />
      {!connected && <span class="tag hurry">{tr("Reconnecting…")}</span>}
      {view.exposed && <span class="tag">{tr("Reopened: its hidden cards were published")}</span>}
    </div>
  );
}
