// What has been chosen for a new game, and the requests that follow from it.

import type { NewGame, Reference, Schemas, View } from "dungeonlog-client";
import { tr } from "../page/language";
import { type Chosen, forSeats, optionsOf, type Rules } from "./options";

type Ruleset = Rules & Pick<Reference, "id" | "seats" | "bots">;

interface SeatPlan {
  /** "here", "invite", "open", or "bot:" and the bot's id. */
  kind?: string;
  typed?: string;
}

/** One for all games, so that what was typed stays when another is chosen. */
export interface Plan {
  count: number;
  seats: Record<number, SeatPlan | undefined>;
  referee: "" | "here" | "invite";
  policy: Schemas["Policy"];
  clock: Schemas["Clock"];
  /** Only if it was chosen. */
  visibility?: View["visibility"];
  seed: string;
  options: Record<string, Chosen | undefined>;
}

export const FIRST_PLAN: Plan = {
  count: 2,
  seats: {},
  referee: "",
  policy: { reopen: "officials" },
  clock: { seconds: 0, on_expiry: "bot" },
  seed: "",
  options: {},
};

export const withSeat = (plan: Plan, seat: number, change: SeatPlan): Plan => ({
  ...plan,
  seats: { ...plan.seats, [seat]: { ...plan.seats[seat], ...change } },
});

export const usualName = (seat: number, bot?: string) =>
  bot ? tr("Bot {n}", { n: seat + 1 }) : tr("Player {n}", { n: seat + 1 });

export function seatsOf(plan: Plan, { seats: { min, max }, bots }: Ruleset) {
  const kinds = ["here", "invite", "open", ...bots.map((id) => `bot:${id}`)];
  return Array.from({ length: Math.min(max, Math.max(min, plan.count)) }, (_, seat) => {
    const { kind: wanted = seat ? "" : "here", typed = "" } = plan.seats[seat] ?? {};
    const kind = kinds.includes(wanted) ? wanted : kinds[kinds.length - 1];
    const bot = kind.split("bot:").at(1);
    const name = (kind !== "open" && typed.trim()) || usualName(seat, bot);
    return { seat, kind, typed, bot, name };
  });
}

/** An open seat is found in the list of public games. */
export const visibilityOf = (plan: Plan, ruleset: Ruleset) =>
  plan.visibility ??
  (seatsOf(plan, ruleset).some(({ kind }) => kind === "open") ? "public" : "unlisted");

export function asPlanned(plan: Plan, ruleset: Ruleset): NewGame {
  const { referee, clock } = plan;
  const [seats, visibility] = [seatsOf(plan, ruleset), visibilityOf(plan, ruleset)];
  const kinds = seats.map(({ kind }) => kind);
  if (visibility === "private" && kinds.includes("open")) {
    throw new Error(tr("A private game has no open seat. Invite that player by link."));
  }
  if (visibility === "private" && ![...kinds, referee].includes("here")) {
    throw new Error(tr("You could not see this private game. Take a seat, or be its referee."));
  }
  return {
    seats: seats.map(({ kind, name, bot }) =>
      kind === "open" ? { open: true } : { name, invite: kind === "invite", bot },
    ),
    options: forSeats(optionsOf(ruleset), plan.options[ruleset.id] ?? {}, seats.length),
    visibility,
    referee: referee ? { name: tr("Referee"), invite: referee === "invite" } : null,
    policy: referee ? plan.policy : undefined,
    clock: clock.seconds ? clock : null,
    seed: plan.seed || null,
  };
}

/** With the game's defaults, and the first seat's name if one was typed. */
export function withBot(plan: Plan, ruleset: Ruleset): NewGame {
  const seats = seatsOf({ ...FIRST_PLAN, seats: { 0: { typed: plan.seats[0]?.typed } } }, ruleset);
  return { seats: seats.map(({ name, bot }) => ({ name, bot })) };
}

export const atRealTable = (plan: Plan, ruleset: Ruleset): NewGame => ({
  chance: "reported",
  seats: seatsOf(plan, ruleset).map(({ seat, typed }) => ({
    name: typed.trim() || usualName(seat),
  })),
});
