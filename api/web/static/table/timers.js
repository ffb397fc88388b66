// Each seat's time, by the server's clock.

import { serverNow } from "../client/api.js";
import { h } from "../page/dom.js";
import { tr } from "../page/language.js";
import { duration } from "../page/times.js";

const HURRY_SECONDS = 10;

const brief = (seconds) => duration(seconds, "short");

/** One for each seat that is awaited, or that has a bank. */
export function timers({ clock, deadlines, banks, names, seats, result }) {
  if (!clock || result) return [];
  return names.map((name, seat) => {
    const deadline = deadlines.find((one) => one.seat === seat);
    if (!deadline) {
      const kept = { name, time: brief(banks[seat]) };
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
  if (!bank) return tr("{name}: {time} left", { name, time: brief(left) });
  if (left <= bank) return tr("{name}: {time} left in the bank", { name, time: brief(left) });
  const times = { name, time: brief(left - bank), bank: brief(bank) };
  return tr("{name}: {time} left, then {bank} in the bank", times);
}
