// What teaches the game at the table: its reference, and the names of the things in its pack.

import type { Action, Reference } from "dungeonlog-client";
import type { Game } from "../client/game";
import { referenceOf } from "../client/server";
import { useLoaded } from "../page/hooks";

/** The ruleset's reference, with the `names` of this game's own pack. */
export type Guide = Reference;

export function useGuide({ table, view }: Game) {
  async function load(): Promise<Guide> {
    const [reference, names] = await Promise.all([referenceOf(view.ruleset), table.names()]);
    return { ...reference, names };
  }
  return useLoaded(load, [view.id]);
}

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** What the things that an action names do, where its label has not said so already. */
export function explanation({ names }: Pick<Guide, "names">, action: Action, label: string) {
  const said = new Set(wordsOf(label));
  const unsaid = (text: string) => wordsOf(text).filter((word) => !said.has(word)).length;
  // A word or two more, as in "Combat card: magic 4", only say what kind of thing it is.
  const adds = (text: string) => unsaid(text) > Math.min(2, wordsOf(text).length / 2);
  return Object.entries(action)
    .filter(([field]) => field !== "type")
    .flatMap(([field, ids]) => [ids].flat().map((id) => [`${field}/${id}`, `${id}`]))
    .flatMap((keys) => keys.find((key) => Object.hasOwn(names, key)) ?? [])
    .map((key) => names[key])
    .filter(({ name, text }) => !unsaid(name) && adds(text))
    .map(({ text }) => text)
    .join(" ");
}
