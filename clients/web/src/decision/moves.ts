// Making a move: for one's own seat or for another's, at once or after narrowing the choice.

import { type Action, factsOf, type View } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { type Game, seatOf } from "../client/game";
import { useAttempt } from "../page/attempts";
import { useLoaded } from "../page/hooks";
import { useDraws } from "./draws";

export interface Moves {
  /** That of the seat which is to decide. Missing while another seat's is being fetched. */
  view?: View;
  /** The same for as long as the decision is, whatever else happens at the table. */
  subject: string;
  /** What the rules last said that they wait for. */
  prompt?: string;
  /** The actions of the spot that was pressed, if it has several. */
  narrowed: number[] | null;
  /** Plays the one action, or narrows the choice to the several. Null widens it again. */
  choose: (actions: number[] | null) => void;
  play: (action: Action) => void;
  busy: boolean;
  error: unknown;
}

/** With a `seat` that is not the viewer's own, the moves are made for it. */
export function useMoves(game: Game, seat: number | null, onMoved?: () => void): Moves {
  const { table, view: own } = game;
  const other = seat === null || seat === seatOf(game) ? undefined : seat;
  const theirs = useLoaded(
    async () =>
      other === undefined ? undefined : table.viewAt({ seat: other, version: own.version }),
    [table, own.head, other],
  );
  const view = other === undefined ? own : theirs.value;
  const { run, busy, error } = useAttempt();
  const withDraws = useDraws();
  const [narrowing, setNarrowing] = useState<{ subject: string; actions: number[] } | null>(null);

  const standing = game.events.slice(0, view?.version).filter((event) => !event.undone_by);
  const awaited = standing.findLast((event) => "facts" in event);
  const subject = JSON.stringify([
    view?.viewer.seat,
    view?.actions,
    view?.form,
    askedAt(game, view),
  ]);

  async function play(action: Action) {
    if (!view || (other !== undefined && theirs.loading)) return;
    await run(async () => {
      const options = { seat: other, version: view.version };
      if (await withDraws((drawing) => table.play(action, { ...options, ...drawing }))) onMoved?.();
    });
  }

  function choose(actions: number[] | null) {
    if (view && actions?.length === 1) play(view.actions[actions[0]]);
    else setNarrowing(actions && { subject, actions });
  }

  return {
    view,
    subject,
    prompt: awaited && factsOf(awaited).findLast(({ type }) => type === "awaited")?.text,
    narrowed: narrowing?.subject === subject ? narrowing.actions : null,
    choose,
    play,
    busy,
    error: error ?? theirs.error,
  };
}

/** The seat's last move or the last undo, after which the same choices are a new decision. */
function askedAt({ events }: Game, view?: View) {
  return events
    .slice(0, view?.version)
    .findLast(
      (event) =>
        event.type === "rewound" || (event.type === "played" && event.seat === view?.viewer.seat),
    )?.version;
}
