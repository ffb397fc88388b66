// A list of events.

import type { ComponentChildren, RefObject, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../page/controls";
import { tr } from "../page/language";
import { narrated, type Told } from "./sentences";

const STEPS: Record<string, number | undefined> = {
  ArrowUp: -1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export const UndoneTag = ({ event }: { event: Told }) =>
  event.undone_by ? (
    <span class="tag">{tr("undone by {version}", { version: event.undone_by })}</span>
  ) : null;

interface EntryProps {
  event: Told;
  names: readonly string[];
  /** Makes it a link. */
  href?: string;
  current?: boolean;
}

export function Entry({ event, names, href, current }: EntryProps) {
  const told = (
    <>
      <span class="version">{event.version}</span>
      <span class="said">
        {narrated(event, names)}
        <UndoneTag event={event} />
      </span>
    </>
  );
  return (
    <li
      class={classes("entry", event.undone_by && "undone", !event.facts && "at-table")}
      data-version={event.version}
      aria-current={current ? "true" : undefined}
    >
      {href ? (
        <a href={href} tabIndex={-1}>
          {told}
        </a>
      ) : (
        <div>{told}</div>
      )}
    </li>
  );
}

function walk(event: TargetedKeyboardEvent<HTMLOListElement>) {
  const { key, altKey, target, currentTarget: list } = event;
  const step = STEPS[key];
  const lines = [...list.querySelectorAll(".entry:has(a, summary)")];
  if (!step || altKey || !lines.length || !(target instanceof Element)) return;
  event.preventDefault();
  const here = target.closest(".entry");
  const from = lines.indexOf(
    here ?? list.querySelector("[aria-current]") ?? lines[lines.length - 1],
  );
  const to = here || !Number.isFinite(step) ? from + step : from;
  const line = lines[Math.min(Math.max(to, 0), lines.length - 1)];
  line.querySelector<HTMLElement>("a, summary")?.focus();
}

interface LogProps {
  label: string;
  look?: string;
  /** The version to keep in sight, by scrolling the list alone. */
  current?: number;
  listRef?: RefObject<HTMLOListElement | null>;
  children: ComponentChildren;
}

/** It is one stop for Tab, however long it is, and the arrow keys go through its lines. */
export function Log({ label, look, current, listRef, children }: LogProps) {
  const own = useRef<HTMLOListElement>(null);
  const ref = listRef ?? own;
  useLayoutEffect(() => {
    const list = ref.current;
    const line = list?.querySelector<HTMLElement>(`[data-version="${current}"]`);
    if (!list || !line) return;
    const below = line.offsetTop - list.scrollTop;
    if (below < 0 || below > list.clientHeight - 60) {
      list.scrollTop = line.offsetTop - list.clientHeight / 2;
    }
  }, [current]);
  return (
    <ol ref={ref} class={classes("log", look)} aria-label={label} tabIndex={0} onKeyDown={walk}>
      {children}
    </ol>
  );
}
