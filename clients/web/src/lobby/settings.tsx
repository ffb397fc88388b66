// What any game is played under: its clock and its referee's policy.

import type { Schemas, View } from "dungeonlog-client";
import { Field, Select, Tick } from "../page/controls";
import { N_, tr } from "../page/language";
import { duration } from "../page/times";
import type { Term } from "./variants";

type Clock = Schemas["Clock"];
type Policy = Schemas["Policy"];

const DECISIONS = [30, 120, 600, 86_400, 259_200];
const BANKS = [300, 1200, 3600, 604_800];
const EXPIRIES: [Clock["on_expiry"], string][] = [
  ["bot", N_("A bot makes that decision")],
  ["bot_turn", N_("A bot finishes the turn")],
  ["resign", N_("The player resigns")],
  ["nothing", N_("The player may still move")],
];
const LIMITS = [
  ["undo", "officials", "consent", N_("Only an official may undo a move")],
  ["reopen", "officials", "consent", N_("Only an official may reopen a finished game")],
  ["hand_over", false, true, N_("No player may hand their seat to a bot")],
] as const;

export const translated = <Value,>(choices: [Value, string][]) =>
  choices.map(([value, words]) => [value, tr(words)] as const);

const lengths = (none: string, seconds: number[]) =>
  [0, ...seconds].map((n) => [n, n ? duration(n) : none] as const);

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** With 0 seconds, there is no clock. */
export function ClockFields({ value, onChange }: Props<Clock>) {
  return (
    <>
      <Field label={tr("Time for a decision")}>
        <Select
          choices={lengths(tr("No clock"), DECISIONS)}
          value={value.seconds}
          onChange={(seconds) => onChange({ ...value, seconds })}
        />
      </Field>
      {value.seconds > 0 && (
        <>
          <Field label={tr("When time runs out")}>
            <Select
              choices={translated(EXPIRIES)}
              value={value.on_expiry}
              onChange={(on_expiry) => onChange({ ...value, on_expiry })}
            />
          </Field>
          <Field label={tr("Time bank")} hint={tr("Each player's extra time for the whole game.")}>
            <Select
              choices={lengths(tr("No bank"), BANKS)}
              value={value.bank ?? 0}
              onChange={(bank) => onChange({ ...value, bank: bank || undefined })}
            />
          </Field>
        </>
      )}
    </>
  );
}

export function PolicyFields({ value, onChange }: Props<Policy>) {
  return (
    <fieldset>
      <legend>{tr("Limits on the players")}</legend>
      {LIMITS.map(([key, strict, lax, words]) => (
        <Tick
          key={key}
          label={tr(words)}
          value={value[key] === strict}
          onChange={(on) => onChange({ ...value, [key]: on ? strict : lax })}
        />
      ))}
    </fieldset>
  );
}

/** A game's clock and policy, as lines to read before joining. */
export function settingsInWords({ clock, policy }: View): Term[] {
  const limits = LIMITS.filter(([key, strict]) => policy[key] === strict);
  const lines = limits.map(([, , , words]) => ({ name: tr(words) }));
  if (!clock) return [{ name: tr("No clock") }, ...lines];
  const time = duration(clock.seconds);
  const name = clock.bank
    ? tr("{time} for a decision, and a bank of {bank}", { time, bank: duration(clock.bank) })
    : tr("{time} for a decision", { time });
  const value = new Map(translated(EXPIRIES)).get(clock.on_expiry) ?? clock.on_expiry;
  const text = tr("{option}: {value}", { option: tr("When time runs out"), value });
  return [{ name, text }, ...lines];
}
