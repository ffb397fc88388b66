// What a player must not miss, though nobody asks them anything. Each shows only while it is so.

import { useState } from "preact/hooks";
import {
  departureOf,
  type EventOf,
  eventsOf,
  type Game,
  lastOwnMove,
  type Seen,
  seatOf,
} from "../client/game";
import { Button } from "../page/controls";
import { N_, tr } from "../page/language";

const MY_TIME = {
  bot: N_("You ran out of time, so a bot decided for you."),
  bot_turn: N_("You ran out of time, so a bot played your turn."),
  resign: N_("You ran out of time, and lost your seat."),
  nothing: N_("You ran out of time, but may still move."),
};
const THEIR_TIME = {
  bot: N_("{name} ran out of time, so a bot decided instead."),
  bot_turn: N_("{name} ran out of time, so a bot played that turn."),
  resign: N_("{name} ran out of time, and lost the seat."),
  nothing: N_("{name} ran out of time, but may still move."),
};

type Request = EventOf<"undo_requested">;
type Notice = [version: number, said: string];

const since = ({ view, events }: Seen, version: number): Seen => ({
  view,
  events: events.slice(version),
});

const lastVote = (game: Seen, { version }: Request) =>
  eventsOf(game, "voted").findLast(({ request }) => request === version);

/** No event says so: a request lapses if it ends with neither a refusal nor a rewind to its target. */
export function hasLapsed(game: Seen, request: Request) {
  if (game.view.undo?.version === request.version) return false;
  const [next] = eventsOf(since(game, request.version), "rewound", "undo_requested");
  const granted = next?.type === "rewound" && next.to_version === request.to_version;
  return !granted && lastVote(game, request)?.approve !== false;
}

function stillMatters(game: Seen, { seat, version }: EventOf<"timed_out">) {
  const { clock, to_act, deadlines, result } = game.view;
  const later = since(game, version);
  if (clock?.on_expiry === "resign") return departureOf(later, seat) !== undefined;
  const [move] = eventsOf(later, "played").filter((one) => one.seat === seat);
  if (clock?.on_expiry !== "nothing") return move !== undefined && !move.undone_by && !result;
  const hasTimeAgain = deadlines.some((one) => one.seat === seat);
  return !move && to_act.includes(seat) && !hasTimeAgain;
}

function timeOuts(game: Seen): Notice[] {
  const { clock, names } = game.view;
  const all = eventsOf(since(game, lastOwnMove(game)), "timed_out");
  const latest = new Map(all.map((event) => [event.seat, event]));
  return [...latest.values()].flatMap((event): Notice[] => {
    if (!clock || !stillMatters(game, event)) return [];
    const said = (event.seat === seatOf(game) ? MY_TIME : THEIR_TIME)[clock.on_expiry];
    return [[event.version, tr(said, { name: names[event.seat] })]];
  });
}

function whyNotUndone(game: Seen, request: Request) {
  const { names } = game.view;
  if (hasLapsed(game, request)) {
    return request.seat === seatOf(game)
      ? tr("Your request to undo has lapsed, as the game moved on. Nothing was undone.")
      : tr("The undo that {name} asked for has lapsed, as the game moved on. Nothing was undone.", {
          name: names[request.seat],
        });
  }
  const vote = lastVote(game, request);
  if (!vote || vote.approve || vote.seat === seatOf(game)) return null;
  const name = names[vote.seat];
  return vote.seat === request.seat
    ? tr("{name} called off the undo request.", { name })
    : tr("{name} refused the undo request.", { name });
}

function failedUndo(game: Seen): Notice[] {
  const request = eventsOf(game, "undo_requested").at(-1);
  if (!request) return [];
  const later = since(game, request.version);
  // The viewer's own move may be what ended it, so they are told until the move after that.
  const [firstMove] = eventsOf(later, "played");
  if (eventsOf(later, "rewound").length || lastOwnMove(game) > firstMove?.version) return [];
  const said = whyNotUndone(game, request);
  return said ? [[request.version, said]] : [];
}

function removal(game: Seen): Notice[] {
  const departure = departureOf(game, seatOf(game));
  if (departure?.type !== "forfeited") return [];
  const said = departure.reason
    ? tr("An official removed you from this game: {reason}", { reason: departure.reason })
    : tr("An official removed you from this game");
  return [[departure.version, said]];
}

export function noticesOf(game: Seen & Pick<Game, "place">): Notice[] {
  if (seatOf(game) !== null) return [...removal(game), ...timeOuts(game), ...failedUndo(game)];
  const handed = eventsOf(game, "handed_over").findLast(({ seat }) => `${seat}` === game.place);
  return handed ? [[handed.version, tr("A bot has your seat, and you are watching.")]] : [];
}

export function Notices({ game }: { game: Game }) {
  const [dismissed, setDismissed] = useState<number[]>([]);
  const due = noticesOf(game).filter(([version]) => !dismissed.includes(version));
  return (
    <div class="notices" aria-live="polite">
      {due.map(([version, said]) => (
        <div key={version} class="banner">
          <span>{said}</span>
          <Button
            label={tr("Dismiss")}
            look="quiet"
            onPress={() => setDismissed([...dismissed, version])}
          />
        </div>
      ))}
    </div>
  );
}
