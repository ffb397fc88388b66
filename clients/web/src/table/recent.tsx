// What just happened, beside the buttons: the viewer's last move, and all that has followed it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { isReported, lastOwnMove, type Seen } from "../client/game";
import { classes } from "../page/controls";
import { useSize } from "../page/hooks";
import { tr } from "../page/language";
import { matters, narrated, type Told } from "./sentences";

const MOST_EVENTS = 40;

/** Each sentence, with a key that it keeps. */
export function recentSentences(game: Seen) {
  const since = Math.max(lastOwnMove(game) - 1, game.events.length - MOST_EVENTS, 0);
  const standing = game.events.filter((event) => !event.undone_by);
  const told = (event: Told) => {
    const facts = event.facts?.filter(matters) ?? [];
    const [first, ...rest] = facts;
    if (!first && !event.text) return [];
    // At a real table it is no news that one phone enters everyone's moves.
    const text = first && event.type === "played" && isReported(game) ? "" : event.text;
    const opening = narrated({ ...event, text, facts: first ? [first] : [] }, game.view.names);
    return [opening, ...rest.map(({ text }) => text)].map((text, n) => ({
      key: `${event.version} ${n}`,
      text,
    }));
  };
  const recent = standing.filter(({ version }) => version > since).flatMap(told);
  // A move may be all bookkeeping, and then what led to it is still the news.
  return recent.length ? recent : standing.slice(-MOST_EVENTS).flatMap(told);
}

export function Recent({ game }: { game: Seen }) {
  const list = useRef<HTMLDivElement>(null);
  const { width } = useSize(list);
  const sentences = recentSentences(game);
  const latest = sentences.at(-1)?.key;
  useLayoutEffect(
    () => list.current?.scrollTo(0, list.current.scrollHeight),
    [latest, sentences.length, width],
  );
  return (
    <div ref={list} class="recent" role="log" aria-label={tr("What just happened")} tabIndex={0}>
      {sentences.map(({ key, text }) => (
        <p key={key} class={classes(key === latest && "latest")}>
          {text}
        </p>
      ))}
    </div>
  );
}
