// A game's options as fields, from their JSON Schema.

import { field, h, select, spoken, tick } from "./dom.js";

export function optionFields({ options, options_schema: schema }) {
  const { properties } = schema.$defs[schema.$ref.split("/").pop()];
  const inputs = Object.entries(properties).map(([name, about]) => [
    name,
    input(name, about, options[name]),
  ]);
  return {
    fields: inputs.map(([, { node }]) => node),
    read: () => Object.fromEntries(inputs.map(([name, { read }]) => [name, read()])),
  };
}

/** An empty field leaves the option at its default. */
function input(name, about, usual) {
  const label = spoken(name);
  const hint = about.description?.replaceAll("`", "");
  const shape = about.anyOf?.find((choice) => choice.type !== "null") ?? about;
  if (shape.type === "boolean") {
    const box = h("input", { type: "checkbox", checked: usual });
    return { node: tick(label, box, hint), read: () => box.checked };
  }
  if (shape.enum) {
    const choice = select(
      shape.enum.map((value) => [JSON.stringify(value), spoken(String(value))]),
      JSON.stringify(usual),
    );
    return { node: field(label, choice, hint), read: () => JSON.parse(choice.value) };
  }
  if (shape.type === "integer") {
    const box = h("input", {
      type: "number",
      min: shape.minimum ?? "",
      max: shape.maximum ?? "",
      value: usual ?? "",
    });
    return {
      node: field(label, box, hint),
      read: () => (box.value ? box.valueAsNumber : undefined),
    };
  }
  const plainList = shape.type === "array" && !shape.items.$ref;
  const box = h("input", { placeholder: plainList ? "With commas between" : "As JSON" });
  const read = () => (plainList ? box.value.split(",").map(loosely) : loosely(box.value));
  return { node: field(label, box, hint), read: () => (box.value.trim() ? read() : undefined) };
}

/** What is not JSON is sent as text, and the server says what is wrong with it. */
function loosely(typed) {
  try {
    return JSON.parse(typed);
  } catch {
    return typed.trim();
  }
}
