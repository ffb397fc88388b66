// A game's options, read from their JSON Schema and the ruleset's names.

import type { Reference } from "dungeonlog-client";
import { spoken } from "../page/language";

const LONGEST_LIST = 20;

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  description?: string;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  "x-from"?: string;
  "x-seat"?: boolean;
  "x-per-seat"?: boolean;
}

export interface Choice {
  value: string | number | null;
  name: string;
  text?: string;
}

export interface Option {
  id: string;
  name: string;
  text?: string;
  shape: Schema;
  item?: Schema;
  usual: unknown;
  /** Each value that it, or each item of it, may have; null if they cannot be listed. */
  choices: Choice[] | null;
}

export type Rules = Pick<Reference, "options" | "options_schema" | "names" | "content">;

/** By the option's id. One that is left out keeps its default. */
export type Chosen = Record<string, unknown>;

const isSchema = (part: unknown): part is Schema => typeof part === "object" && part !== null;

export function optionsOf(rules: Rules): Option[] {
  const given: unknown = rules.options_schema;
  const schema = isSchema(given) ? given : {};
  const resolved = (part?: Schema) =>
    part?.$ref ? schema.$defs?.[part.$ref.replace("#/$defs/", "")] : part;
  return Object.entries(resolved(schema)?.properties ?? {}).map(([id, about]) => {
    const shape = about.anyOf?.find((choice) => choice.type !== "null") ?? about;
    return {
      id,
      shape,
      item: resolved(shape.items),
      // A switch that is off may be left out of the defaults.
      usual: rules.options[id] ?? (shape.type === "boolean" ? false : null),
      choices: choicesOf(id, shape, rules),
      ...(rules.names[`option/${id}`] ?? { name: spoken(id), text: about.description }),
    };
  });
}

function choicesOf(id: string, shape: Schema, { names, content }: Rules): Choice[] | null {
  const item = shape.items ?? shape;
  const worded = (value: string | number, key = "") => ({
    value,
    ...(names[key] ?? { name: spoken(String(value)) }),
  });
  const entries = content[shape["x-from"] ?? ""];
  if (Array.isArray(entries)) return entries.map((entry) => worded(entry.id, entry.id));
  if (item.enum) {
    // A schema sorts its values, and the names have them in the game's own order.
    const key = (value: string | number) => `option/${id}/${value}`;
    const order = (value: string | number) => Object.keys(names).indexOf(key(value));
    const values = item.enum.toSorted((a, b) => order(a) - order(b));
    return values.map((value) => worded(value, key(value)));
  }
  const { minimum = -Infinity, maximum = Infinity } = item;
  const length = maximum - minimum + 1;
  if (item.type !== "integer" || length > LONGEST_LIST) return null;
  return Array.from({ length }, (_, n) => worded(minimum + n));
}

/** A value for each seat. Entries of a pack start out different, and a scale at its middle. */
export function perSeat({ shape, choices }: Option, chosen: unknown[], seats: number): unknown[] {
  const all = choices ?? [];
  const first = (n: number) => (shape["x-from"] ? n % all.length : Math.floor(all.length / 2));
  return Array.from({ length: seats }, (_, n) => chosen[n] ?? all[first(n)].value);
}

/** What was chosen, fitted to the seats that there are now. */
export function forSeats(options: Option[], chosen: Chosen, seats: number): Chosen {
  function fitted(option: Option, value: unknown) {
    if (option.shape["x-seat"]) return Number(value) < seats ? value : undefined;
    if (!Array.isArray(value)) return value;
    if (option.shape["x-per-seat"]) return perSeat(option, value, seats);
    return value.length ? value : undefined;
  }
  return Object.fromEntries(options.map((one) => [one.id, fitted(one, chosen[one.id])]));
}
