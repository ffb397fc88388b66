// The table's log: the whole game as a story. Each line opens on its facts and their rules.

import { factsOf, type GameEvent } from "dungeonlog-client";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { address } from "../client/addresses";
import { type Game, lastOwnMove } from "../client/game";
import { heldPlaces, isOfficials, recall } from "../client/wallet";
import { classes, Tick } from "../page/controls";
import { useSize } from "../page/hooks";
import { tr } from "../page/language";
import { Citation } from "./citation";
import type { Guide } from "./guide";
import { Log, UndoneTag } from "./log";
import { hasLapsed } from "./notices";
import { abridged, matters, narrated } from "./sentences";

const NEAR_THE_END_PX = 40;

const isBookkeeping = (event: GameEvent) =>
  !event.text && !event.undone_by && !factsOf(event).some(matters);

/** A browser that holds an official's token opens the desk with that. */
export const deskAddress = ({ view, place }: Game, ...version: number[]) =>
  address("desk", view, heldPlaces(recall(view.id)).find(isOfficials) ?? place, ...version);

export function Story({ game, guide }: { game: Game; guide: Guide }) {
  const [whole, setWhole] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const { height } = useSize(list);
  const own = lastOwnMove(game);
  const desk = deskAddress(game);

  // Someone who has scrolled back to read stays where they are, until they move.
  const left = useRef({ top: 0, own });
  useLayoutEffect(() => {
    const log = list.current;
    if (!log) return;
    const end = Math.min(left.current.top, log.scrollHeight - log.clientHeight);
    if (log.scrollTop < end - NEAR_THE_END_PX && own === left.current.own) return;
    log.scrollTop = log.scrollHeight;
    left.current = { top: log.scrollTop, own };
  }, [game.events, whole, height]);

  return (
    <section class="card story">
      <div class="row spread">
        <h2>{tr("Log")}</h2>
        <Tick label={tr("Every step")} value={whole} onChange={setWhole} />
        <a href={desk}>{tr("Referee's desk")}</a>
      </div>
      <Log label={tr("Log")} listRef={list}>
        {game.events
          .filter((event) => whole || !isBookkeeping(event))
          .map((event) => (
            <Line
              key={event.version}
              event={event}
              names={game.view.names}
              guide={guide}
              desk={desk}
              isNew={own > 0 && event.version > own}
              lapsed={event.type === "undo_requested" && hasLapsed(game, event)}
            />
          ))}
      </Log>
    </section>
  );
}

interface LineProps {
  event: GameEvent;
  names: string[];
  guide: Guide;
  desk: string;
  isNew: boolean;
  lapsed: boolean;
}

function Line({ event, names, guide, desk, isNew, lapsed }: LineProps) {
  const [open, setOpen] = useState(false);
  // A long game has thousands of lines, and few of them change.
  return useMemo(() => {
    const facts = factsOf(event);
    const mark = event.type === "played" && event.text;
    const told = { ...abridged(event), text: mark ? "" : event.text };
    const looks = [event.undone_by && "undone", !("facts" in event) && "at-table", isNew && "new"];
    return (
      <li class={classes("entry", ...looks)} data-version={event.version}>
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary tabIndex={-1}>
            <span class="version">{event.version}</span>
            <span class="said">
              {mark && <span class="mark">{mark}</span>}
              {narrated(told, names)}
              <UndoneTag event={event} />
              {lapsed && <span class="tag lapsed">{tr("lapsed")}</span>}
            </span>
          </summary>
          {open && (
            <div class="cited">
              {facts.map(({ rule, text }, n) => (
                <div key={n}>
                  <Citation guide={guide} id={rule} />
                  {text}
                </div>
              ))}
              <a href={`${desk}/${event.version}`}>{tr("See it at the desk")}</a>
            </div>
          )}
        </details>
      </li>
    );
  }, [event, names.join(), desk, isNew, lapsed, open]);
}
