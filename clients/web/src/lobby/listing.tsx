// Lists that the server sends a page at a time.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Card } from "../page/controls";
import { useLoaded } from "../page/hooks";
import { tr } from "../page/language";
import { inWords } from "../page/refusals";

const FIRST_ROWS = 8;

interface Props<Item> {
  title: string;
  items: () => AsyncIterable<Item>;
  only?: (item: Item) => boolean;
  /** Without these words, an empty card is left out. */
  empty?: string;
  children: (item: Item) => ComponentChildren;
}

export function PagedCard<Item>({ title, items, only, empty, children }: Props<Item>) {
  const [wanted, setWanted] = useState(FIRST_ROWS);
  async function load() {
    const found: Item[] = [];
    for await (const item of items()) {
      if (only && !only(item)) continue;
      if (found.length === wanted) return { found, more: true };
      found.push(item);
    }
    return { found, more: false };
  }
  // Games play on while the read models are down, and so does the page around this card.
  const { value, error } = useLoaded(load, [wanted]);
  if (!value?.found.length && !empty) return null;
  return (
    <Card title={title}>
      <ul class="listing">{value?.found.map(children)}</ul>
      {value?.found.length === 0 && <p class="note">{empty}</p>}
      {error ? <p class="note">{inWords(error, true)}</p> : null}
      {value?.more && <Button label={tr("Show more")} onPress={() => setWanted(3 * wanted)} />}
    </Card>
  );
}

/** A line of a list: what it is, and what can be done with it. */
export function Row(props: { children: ComponentChildren; deeds?: ComponentChildren }) {
  return (
    <li>
      <div class="about">{props.children}</div>
      <div class="deeds">{props.deeds}</div>
    </li>
  );
}

export type TitleOf = (game: { ruleset: string }) => string;

export const titlesFrom =
  (rulesets: { id: string; name: string }[]): TitleOf =>
  ({ ruleset }) =>
    rulesets.find(({ id }) => id === ruleset)?.name ?? ruleset;
