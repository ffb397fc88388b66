// A game as one place sees it at one version. Every component of a game's page is a function of it.

import type { GameEvent, Table, View } from "dungeonlog-client";
import { listed } from "../page/language";

export interface Game {
  /** For making changes. Its own view may be ahead of this one. */
  table: Table;
  place: string;
  view: View;
  /** Up to the view, so that the event of version `n` is at `n - 1`. */
  events: readonly GameEvent[];
  connected: boolean;
}

export type Seen = Pick<Game, "view" | "events">;

export type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

export const seatOf = ({ view }: Pick<Game, "view">) => view.viewer.seat ?? null;

/** A seat of a reported game sees all too. */
export const officiates = ({ view }: Pick<Game, "view">) =>
  Boolean(view.viewer.sees_all) && seatOf({ view }) === null;

export const isReported = ({ view }: Pick<Game, "view">) => view.chance === "reported";

export const namesOf = ({ view }: Pick<Game, "view">, seats: readonly number[]) =>
  listed(seats.map((seat) => view.names[seat]));

export const eventsOf = <Type extends GameEvent["type"]>({ events }: Seen, ...types: Type[]) =>
  events.filter((event): event is EventOf<Type> => types.some((type) => type === event.type));

export const creationOf = ({ view, events }: Seen) =>
  eventsOf({ view, events: events.slice(0, 1) }, "created")[0];

/** The version of the last move that this seat's own player made, or 0. */
export const lastOwnMove = (game: Seen) =>
  game.events.findLast(({ type, actor }) => type === "played" && actor === `seat:${seatOf(game)}`)
    ?.version ?? 0;

/** Those who have a seat and have yet to check in. */
export const absentSeats = (view: Pick<View, "to_check_in" | "open_seats">) =>
  view.to_check_in.filter((seat) => !view.open_seats.includes(seat));

/** The resignation or forfeit by which a seat is out of the game, unless it was undone. */
export const departureOf = (game: Seen, seat: number | null) =>
  eventsOf(game, "resigned", "forfeited").findLast((one) => one.seat === seat && !one.undone_by);
