// What any game is played under: its clock, its referee's policy and who may watch.

import { field, h, select, tick } from "../page/dom.js";
import { choice } from "../page/forms.js";
import { N_, tr } from "../page/language.js";
import { duration } from "../page/times.js";

const DECISIONS = [30, 120, 600, 86_400, 259_200];
const BANKS = [300, 1200, 3600, 604_800];
const EXPIRIES = [
  ["bot", N_("A bot makes that decision")],
  ["bot_turn", N_("A bot finishes the turn")],
  ["resign", N_("The player resigns")],
  ["nothing", N_("The player may still move")],
];
const POLICIES = [
  ["undo", "officials", N_("Only an official may undo a move")],
  ["reopen", "officials", N_("Only an official may reopen a finished game")],
  ["hand_over", false, N_("No player may hand their seat to a bot")],
];

function lengths(none, seconds, onchange) {
  return select([["", none], ...seconds.map((n) => [String(n), duration(n)])], "", onchange);
}

export function clockFields() {
  const seconds = lengths(tr("No clock"), DECISIONS, () => {
    rest.hidden = !seconds.value;
  });
  const bank = lengths(tr("No bank"), BANKS);
  const expiry = choice(EXPIRIES);
  const rest = h(
    "div.columns",
    { hidden: true },
    field(tr("Time bank"), bank, tr("Each player's extra time for the whole game.")),
    field(tr("When time runs out"), expiry),
  );
  function read() {
    if (!seconds.value) return null;
    const clock = { seconds: Number(seconds.value), on_expiry: expiry.value };
    return bank.value ? { ...clock, bank: Number(bank.value) } : clock;
  }
  return { first: field(tr("Time for a decision"), seconds), rest, read };
}

/** For a game with a referee, where `reopen` is strict unless the creator says otherwise. */
export function policyFields() {
  const boxes = POLICIES.map(([key]) =>
    h("input", { type: "checkbox", checked: key === "reopen" }),
  );
  const ticks = POLICIES.map(([, , words], n) => tick(tr(words), boxes[n]));
  const chosen = () => POLICIES.filter((_, n) => boxes[n].checked);
  return {
    node: h("fieldset", { hidden: true }, h("legend", tr("Limits on the players")), ticks),
    read: () => ({ reopen: "consent", ...Object.fromEntries(chosen()) }),
  };
}

/** A game's clock and policy, as lines to read before joining. */
export function settingsInWords({ clock, policy }) {
  const limits = POLICIES.filter(([key, strict]) => policy[key] === strict);
  const lines = limits.map(([, , words]) => ({ name: tr(words) }));
  if (!clock) return [{ name: tr("No clock") }, ...lines];
  const time = duration(clock.seconds);
  const name = clock.bank
    ? tr("{time} for a decision, and a bank of {bank}", { time, bank: duration(clock.bank) })
    : tr("{time} for a decision", { time });
  const [, expiry] = EXPIRIES.find(([value]) => value === clock.on_expiry);
  const text = tr("{option}: {value}", { option: tr("When time runs out"), value: tr(expiry) });
  return [{ name, text }, ...lines];
}
