// Each seat's time, by the server's clock.

import type { Game, Seen } from "../client/game";
import { classes } from "../page/controls";
import { useTicks } from "../page/hooks";
import { tr } from "../page/language";
import { duration } from "../page/times";

const HURRY_SECONDS = 10;

const brief = (seconds: number) => duration(seconds, "short");

/** By seat, the seconds for its decision, with its bank, while play is stopped. */
export function stoppedClocks({ view, events }: Seen) {
  const last = events.at(-1);
  const clocks = view.status === "frozen" ? (last?.clocks ?? []) : [];
  const seconds = (ms: number) => Math.max(0, Math.floor(ms / 1000));
  return new Map(
    clocks.flatMap(({ seat, left, bank = 0 }) =>
      left == null ? [] : [[seat, seconds(left + bank)]],
    ),
  );
}

function timeLeft(name: string, left: number, bank: number) {
  if (!bank) return tr("{name}: {time} left", { name, time: brief(left) });
  if (left <= bank) return tr("{name}: {time} left in the bank", { name, time: brief(left) });
  const times = { name, time: brief(left - bank), bank: brief(bank) };
  return tr("{name}: {time} left, then {bank} in the bank", times);
}

/** One for each seat that is awaited, or that has a bank. */
export function Timers({ game }: { game: Game }) {
  const { clock, deadlines, banks, names, seats, result } = game.view;
  useTicks(deadlines.length ? 500 : null);
  if (!clock || result) return null;
  const stopped = stoppedClocks(game);
  const tags = names.map((name, seat) => {
    const bank = banks?.[seat] ?? 0;
    // A deadline includes the bank, which is spent last.
    const running = game.table.secondsLeft(seat);
    const left = running === null ? stopped.get(seat) : Math.floor(running);
    if (left === undefined && (!(clock.bank || bank) || seats[seat].bot)) return null;
    const hurry = running !== null && running <= HURRY_SECONDS;
    return (
      <span key={seat} class={classes("tag", running !== null && "running", hurry && "hurry")}>
        {left === undefined
          ? tr("{name}: {time} in the bank", { name, time: brief(bank) })
          : timeLeft(name, left, bank)}
      </span>
    );
  });
  return (
    <span class="timers" role="timer">
      {tags}
    </span>
  );
}
