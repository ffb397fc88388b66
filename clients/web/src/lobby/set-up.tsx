// The two forms for a new game: one with every choice, and one for a real table.

import type { Reference, View } from "dungeonlog-client";
import { useRef } from "preact/hooks";
import { Field, Folded, Select } from "../page/controls";
import { type Closable, Dialog, Form } from "../page/forms";
import { N_, tr } from "../page/language";
import { botName } from "./bots";
import { BadOptions, type Create } from "./creation";
import { fieldFor } from "./option-fields";
import { optionsOf } from "./options";
import {
  asPlanned,
  atRealTable,
  type Plan,
  seatsOf,
  usualName,
  visibilityOf,
  withSeat,
} from "./plan";
import { ClockFields, PolicyFields, translated } from "./settings";

const REFEREES: [Plan["referee"], string][] = [
  ["", N_("No referee")],
  ["here", N_("In this browser")],
  ["invite", N_("Invited by link")],
];
const VISIBILITIES: [View["visibility"], string][] = [
  ["unlisted", N_("Anyone with the link")],
  ["public", N_("Anyone; listed here")],
  ["private", N_("Only its players")],
];
const PEOPLE: [string, string][] = [
  ["here", N_("A person here")],
  ["invite", N_("A person invited by link")],
  ["open", N_("Open to anyone")],
];

export interface Planning {
  ruleset: Reference;
  plan: Plan;
  onChange: (plan: Plan) => void;
  create: Create;
}

export function SetUpDialog({ onClose, ...planning }: Planning & Closable) {
  const { ruleset, plan, onChange, create } = planning;
  const change = (part: Partial<Plan>) => onChange({ ...plan, ...part });
  const gameOptions = useRef<HTMLDetailsElement>(null);
  const seats = seatsOf(plan, ruleset);
  const bots = ruleset.bots.map((id) => [`bot:${id}`, botName(id)] as const);
  const chosen = plan.options[ruleset.id] ?? {};
  const optionFields = optionsOf(ruleset).flatMap((option) => {
    const OptionField = fieldFor(option);
    if (!OptionField) return [];
    const choose = (value: unknown) =>
      change({ options: { ...plan.options, [ruleset.id]: { ...chosen, [option.id]: value } } });
    return (
      <OptionField
        key={option.id}
        option={option}
        value={chosen[option.id]}
        seatNames={seats.map(({ name }) => name)}
        onChange={choose}
      />
    );
  });

  const start = () =>
    create(ruleset, asPlanned(plan, ruleset)).catch((error) => {
      if (error instanceof BadOptions) gameOptions.current?.setAttribute("open", "");
      throw error;
    });

  return (
    <Dialog title={ruleset.name} onClose={onClose}>
      <Form label={tr("Start the game")} name={ruleset.name} onSubmit={start} onCancel={onClose}>
        <div class="row">
          <SeatCount {...planning} />
          <Field label={tr("Referee")}>
            <Select
              choices={translated(REFEREES)}
              value={plan.referee}
              onChange={(referee) => change({ referee })}
            />
          </Field>
        </div>
        {plan.referee && (
          <PolicyFields value={plan.policy} onChange={(policy) => change({ policy })} />
        )}
        {seats.map(({ seat, kind, bot }) => (
          <div key={seat} class="row seat-row">
            <Field label={tr("Seat {n}", { n: seat + 1 })}>
              <Select
                choices={[...translated(PEOPLE), ...bots]}
                value={kind}
                onChange={(kind) => onChange(withSeat(plan, seat, { kind }))}
              />
            </Field>
            <SeatName {...planning} seat={seat} bot={bot} disabled={kind === "open"} />
          </div>
        ))}
        {optionFields.length > 0 && (
          <details ref={gameOptions}>
            <summary>{tr("Game options")}</summary>
            <div class="columns">{optionFields}</div>
          </details>
        )}
        <Folded summary={tr("Table options")}>
          <div class="columns">
            <ClockFields value={plan.clock} onChange={(clock) => change({ clock })} />
            <Field label={tr("Who may watch")}>
              <Select
                choices={translated(VISIBILITIES)}
                value={visibilityOf(plan, ruleset)}
                onChange={(visibility) => change({ visibility })}
              />
            </Field>
            <Field label={tr("Seed")} hint={tr("Fixes the dice, for tests. Guests are warned.")}>
              <input
                maxLength={256}
                value={plan.seed}
                onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
              />
            </Field>
          </div>
        </Folded>
      </Form>
    </Dialog>
  );
}

export function RealTableDialog({ onClose, ...planning }: Planning & Closable) {
  const { ruleset, plan, create } = planning;
  const start = () => create(ruleset, atRealTable(plan, ruleset));
  return (
    <Dialog title={tr("{game} at a real table", { game: ruleset.name })} onClose={onClose}>
      <Form label={tr("Start the game")} onSubmit={start} onCancel={onClose}>
        <p>
          {tr(
            "You roll the real dice and draw the real cards. This device keeps the rules and the score for everyone.",
          )}
        </p>
        <SeatCount {...planning} />
        {seatsOf(plan, ruleset).map(({ seat }) => (
          <SeatName key={seat} {...planning} seat={seat} />
        ))}
      </Form>
    </Dialog>
  );
}

function SeatCount({ ruleset, plan, onChange }: Planning) {
  const { min, max } = ruleset.seats;
  const counts = Array.from({ length: max - min + 1 }, (_, n) => min + n);
  return (
    <Field label={tr("Seats")}>
      <Select
        choices={counts.map((n) => [n, String(n)] as const)}
        value={seatsOf(plan, ruleset).length}
        onChange={(count) => onChange({ ...plan, count })}
      />
    </Field>
  );
}

function SeatName(props: Planning & { seat: number; bot?: string; disabled?: boolean }) {
  const { plan, onChange, seat, bot, disabled } = props;
  return (
    <Field label={tr("Name for seat {n}", { n: seat + 1 })}>
      <input
        maxLength={80}
        placeholder={usualName(seat, bot)}
        disabled={disabled}
        value={(!disabled && plan.seats[seat]?.typed) || ""}
        onInput={({ currentTarget: box }) => onChange(withSeat(plan, seat, { typed: box.value }))}
      />
    </Field>
  );
}
