import { listed, tr } from "../page/language";
import { type Chosen, type Option, optionsOf, type Rules } from "./options";

export interface Term {
  name: string;
  text?: string;
}

/** The options of a game that are not the default. A `name` has the value, if that can be said. */
export function variants(rules: Rules, chosen: Chosen, seatNames: string[]): Term[] {
  function inWords({ shape, choices }: Option, value: unknown) {
    if (typeof value === "boolean") return !value && tr("No");
    if (shape["x-seat"]) return seatNames[Number(value)];
    const one = (item: unknown) =>
      choices?.find((choice) => choice.value === item)?.name ?? String(item);
    const items = [value].flat();
    return items.every((item) => typeof item !== "object") && listed(items.map(one));
  }
  return optionsOf(rules)
    .filter(({ id, usual }) => JSON.stringify(chosen[id] ?? usual) !== JSON.stringify(usual))
    .map((option) => {
      const { id, name, text } = option;
      const value = inWords(option, chosen[id]);
      return { name: value ? tr("{option}: {value}", { option: name, value }) : name, text };
    });
}
