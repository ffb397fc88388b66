// Each seat's time, by the server's clock.

import { serverNow } from "./api.js";
import { h } from "./dom.js";
import { tr } from "./language.js";

const HURRY_SECONDS = 10;

export function duration(seconds) {
  const [min, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 48) return tr("{n} days", { n: Math.floor(hours / 24) });
  if (hours && min % 60) return tr("{hours} h {min} min", { hours, min: min % 60 });
  if (hours) return tr("{hours} h", { hours });
  if (min && seconds % 60) return tr("{min} min {seconds} s", { min, seconds: seconds % 60 });
  return min ? tr("{min} min", { min }) : tr("{seconds} s", { seconds });
}

/** One for each seat that is awaited, or that has a bank. */
export function timers({ clock, deadlines, banks, names, seats, result }) {
  if (!clock || result) return [];
  return names.map((name, seat) => {
    const deadline = deadlines.find((one) => one.seat === seat);
    if (!deadline) {
      const kept = { name, time: duration(banks[seat]) };
      return (
        clock.bank && !seats[seat].bot && h("span.tag", tr("{name}: {time} in the bank", kept))
      );
    }
    // A deadline includes the bank, which is spent last.
    const left = Math.max(0, Math.floor((Date.parse(deadline.at) - serverNow()) / 1000));
    const tag = h("span.tag.running", timeLeft(name, left, banks[seat]));
    tag.classList.toggle("hurry", left <= HURRY_SECONDS);
    return tag;
  });
}

function timeLeft(name, left, bank) {
  if (!bank) return tr("{name}: {time} left", { name, time: duration(left) });
  if (left <= bank) return tr("{name}: {time} left in the bank", { name, time: duration(left) });
  const times = { name, time: duration(left - bank), bank: duration(bank) };
  return tr("{name}: {time} left, then {bank} in the bank", times);
}
