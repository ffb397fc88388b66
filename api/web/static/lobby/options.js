// A game's options, as fields and in words, from their JSON Schema and the ruleset's names.

import { field, fill, h, listed, select, spoken, tick } from "../page/dom.js";
import { tr } from "../page/language.js";
import { isPosition, positionsInput } from "./positions.js";

const LONGEST_LIST = 20;

function optionsOf({ options, options_schema: schema, names, content }) {
  const resolved = (part) => (part?.$ref ? schema.$defs[part.$ref.split("/").pop()] : part);
  return Object.entries(resolved(schema).properties).map(([id, about]) => {
    const shape = about.anyOf?.find((choice) => choice.type !== "null") ?? about;
    const named = names[`option/${id}`] ?? { name: spoken(id), text: about.description };
    return {
      id,
      shape,
      item: resolved(shape.items),
      // A switch that is off may be left out of the defaults.
      usual: options[id] ?? (shape.type === "boolean" ? false : options[id]),
      choices: choicesOf(id, shape, names, content),
      ...named,
    };
  });
}

/** Each value that the option, or each item of it, may have; null if they cannot be listed. */
function choicesOf(id, shape, names, content) {
  const from = shape["x-from"];
  const item = shape.items ?? shape;
  const worded = (value, named) => ({ value, name: spoken(String(value)), ...named });
  if (from) return content[from].map((entry) => worded(entry.id, names[entry.id]));
  if (item.enum) {
    // A schema sorts its values, and the names have them in the game's own order.
    const key = (value) => `option/${id}/${value}`;
    const order = (value) => Object.keys(names).indexOf(key(value));
    const values = item.enum.toSorted((a, b) => order(a) - order(b));
    return values.map((value) => worded(value, names[key(value)]));
  }
  const length = item.maximum - item.minimum + 1;
  if (!(item.type === "integer" && length <= LONGEST_LIST)) return null;
  return Array.from({ length }, (_, n) => worded(item.minimum + n));
}

/** `seat` takes the seats' names whenever they change. */
export function optionFields(ruleset) {
  const options = optionsOf(ruleset);
  const inputs = options.map((option) => ({ id: option.id, ...inputFor(option) }));
  const offered = inputs.filter(({ node }) => node);
  return {
    fields: offered.map(({ node }) => node),
    read: () => Object.fromEntries(offered.map(({ id, read }) => [id, read()])),
    seat(names) {
      for (const input of offered) input.seat?.(names);
    },
    /** The server says what is wrong to a programmer, by the option's path. */
    explain(refusal) {
      const [, faulty] = refusal.detail.match(/\$\.options\.(\w+)/) ?? [];
      const option = options.find(({ id }) => id === faulty);
      if (!option) return tr("These options do not go together. Change one of them.");
      return `${tr("Change the option “{name}”.", option)} ${option.text ?? ""}`;
    },
  };
}

/** Null for an option that only JSON could express, which keeps its default. */
function inputFor(option) {
  const { shape, choices } = option;
  if (shape.type === "boolean") return switchInput(option);
  if (shape["x-seat"]) return seatInput(option);
  if (isPosition(option.item)) return positionsInput(option);
  if (shape.type === "array") return shape["x-per-seat"] && choices ? perSeatInput(option) : null;
  if (choices) return listInput(option);
  return ["integer", "number", "string"].includes(shape.type) ? typedInput(option) : null;
}

function switchInput({ name, text, usual }) {
  const box = h("input", { type: "checkbox", checked: usual });
  return { node: tick(name, box, text), read: () => box.checked };
}

function seatInput({ name, text }) {
  const list = select([]);
  function seat(names) {
    const chosen = Number(list.value) < names.length ? list.value : "";
    const seats = names.map((one, n) => h("option", { value: String(n) }, one));
    fill(list, h("option", { value: "" }, tr("Default")), seats).value = chosen;
  }
  const read = () => (list.value ? Number(list.value) : undefined);
  return { node: field(name, list, text), read, seat };
}

/** A list that says what the chosen value does. */
function describedList(choices, first) {
  const chosen = () => choices[list.selectedIndex];
  const about = h("small.does");
  const describe = () => fill(about, chosen().text);
  const entries = choices.map(({ name }, n) => [String(n), name]);
  const list = select(entries, String(first), describe);
  describe();
  return { list, about, read: () => chosen().value };
}

function listInput({ name, text, usual, choices }) {
  const all = usual === null ? [{ value: null, name: tr("Default") }, ...choices] : choices;
  const first = all.findIndex(({ value }) => value === usual);
  const { list, about, read } = describedList(all, first);
  const node = field(name, list, text);
  node.append(about);
  return { node, read };
}

function perSeatInput({ name, text, shape, choices }) {
  const rows = h("div.per-seat", { hidden: true });
  function onchange() {
    rows.hidden = !box.checked;
  }
  const box = h("input", { type: "checkbox", onchange });
  const lists = [];
  let seated = [];
  // Entries of a pack start out different, and a scale starts at its middle.
  const first = (n) => (shape["x-from"] ? n % choices.length : Math.floor(choices.length / 2));
  function seat(names) {
    while (lists.length < names.length) lists.push(describedList(choices, first(lists.length)));
    seated = lists.slice(0, names.length);
    const label = (n) => tr("{option}: {value}", { option: name, value: names[n] });
    const fields = seated.map(({ list, about }, n) => h("div", field(label(n), list), about));
    fill(rows, fields);
  }
  const read = () => (box.checked ? seated.map((one) => one.read()) : undefined);
  return { node: h("div.wide", tick(name, box, text), rows), read, seat };
}

function typedInput({ name, text, usual, shape }) {
  const isText = shape.type === "string";
  const step = shape.type === "integer" ? 1 : "any";
  const limits = { type: "number", min: shape.minimum ?? "", max: shape.maximum ?? "", step };
  const box = h("input", { ...(isText ? {} : limits), value: usual ?? "" });
  const typed = () => (isText ? box.value : box.valueAsNumber);
  return { node: field(name, box, text), read: () => (box.value ? typed() : undefined) };
}

/** The options of a game that are not the default: a `name`, with its value, and a `text`. */
export function variants(ruleset, chosen, seatNames) {
  function inWords({ shape, choices }, value) {
    if (shape["x-seat"]) return seatNames[value];
    const one = (item) => choices?.find((choice) => choice.value === item)?.name ?? String(item);
    const items = [value].flat();
    return items.every((item) => typeof item !== "object") && listed(items.map(one));
  }
  return optionsOf(ruleset)
    .filter(({ id, usual }) => JSON.stringify(chosen[id] ?? usual) !== JSON.stringify(usual))
    .map((option) => {
      const { id, name, text } = option;
      const value =
        chosen[id] === false ? tr("No") : chosen[id] !== true && inWords(option, chosen[id]);
      return { name: value ? tr("{option}: {value}", { option: name, value }) : name, text };
    });
}
