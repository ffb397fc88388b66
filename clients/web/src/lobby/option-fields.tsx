// The field for one of a game's options.

import { Field, Select, Tick } from "../page/controls";
import { tr } from "../page/language";
import { type Choice, type Option, perSeat } from "./options";
import { isPosition, Positions } from "./positions";

interface Props {
  option: Option;
  /** Undefined while it has its default. */
  value: unknown;
  seatNames: string[];
  onChange: (value: unknown) => void;
}

/** Null for an option that only JSON could express, which keeps its default. */
export function fieldFor({ shape, item, choices }: Option) {
  if (shape.type === "boolean") return Switch;
  if (shape["x-seat"]) return OneSeat;
  if (isPosition(item)) return Squares;
  if (shape.type === "array") return shape["x-per-seat"] && choices ? ForEachSeat : null;
  if (choices) return OneOf;
  return ["integer", "number", "string"].includes(shape.type ?? "") ? Typed : null;
}

function Switch({ option: { name, text, usual }, value, onChange }: Props) {
  return <Tick label={name} hint={text} value={Boolean(value ?? usual)} onChange={onChange} />;
}

function OneSeat({ option, value, seatNames, onChange }: Props) {
  const seats = seatNames.map((name, seat) => ({ value: seat, name }));
  const choices = [{ value: null, name: tr("Default") }, ...seats];
  return <Described {...option} choices={choices} value={value} onChange={onChange} />;
}

function OneOf({ option, value, onChange }: Props) {
  const none = option.usual === null ? [{ value: null, name: tr("Default") }] : [];
  const choices = [...none, ...(option.choices ?? [])];
  return (
    <Described {...option} choices={choices} value={value ?? option.usual} onChange={onChange} />
  );
}

interface DescribedProps extends Pick<Props, "value" | "onChange"> {
  name: string;
  text?: string;
  choices: Choice[];
}

/** A list that says what the chosen value does. */
function Described({ name, text, choices, value, onChange }: DescribedProps) {
  const chosen = choices.find((choice) => choice.value === value) ?? choices[0];
  return (
    <div>
      <Field label={name} hint={text}>
        <Select
          choices={choices.map((choice) => [choice.value, choice.name] as const)}
          value={chosen.value}
          onChange={(one) => onChange(one ?? undefined)}
        />
      </Field>
      {chosen.text && <small class="does">{chosen.text}</small>}
    </div>
  );
}

function ListSwitch({ option: { name, text }, value, onChange }: Props) {
  const turn = (on: boolean) => onChange(on ? [] : undefined);
  return <Tick label={name} hint={text} value={Array.isArray(value)} onChange={turn} />;
}

function ForEachSeat(props: Props) {
  const { option, value, seatNames, onChange } = props;
  const values = Array.isArray(value) ? perSeat(option, value, seatNames.length) : [];
  return (
    <div class="wide">
      <ListSwitch {...props} />
      <div class="per-seat">
        {values.map((one, seat) => (
          <Described
            key={seat}
            name={tr("{option}: {value}", { option: option.name, value: seatNames[seat] })}
            choices={option.choices ?? []}
            value={one}
            onChange={(other) => onChange(values.with(seat, other))}
          />
        ))}
      </div>
    </div>
  );
}

function Squares(props: Props) {
  const { option, value, onChange } = props;
  return (
    <div class="wide">
      <ListSwitch {...props} />
      {Array.isArray(value) && <Positions option={option} value={value} onChange={onChange} />}
    </div>
  );
}

function Typed({ option: { name, text, usual, shape }, value, onChange }: Props) {
  // Not controlled, as "1." and "-" are on the way to a number.
  const first = String(value ?? usual ?? "");
  return (
    <Field label={name} hint={text}>
      {shape.type === "string" ? (
        <input
          defaultValue={first}
          onInput={({ currentTarget: box }) => onChange(box.value || undefined)}
        />
      ) : (
        <input
          type="number"
          min={shape.minimum}
          max={shape.maximum}
          step={shape.type === "integer" ? 1 : "any"}
          defaultValue={first}
          onInput={({ currentTarget: box }) => onChange(box.value ? box.valueAsNumber : undefined)}
        />
      )}
    </Field>
  );
}
