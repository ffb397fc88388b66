import type { Reference } from "dungeonlog-client";
import { useMemo } from "preact/hooks";
import { parse } from "../picture/parts";
import { Part } from "../picture/shapes";

/** A game that has no picture of its own gets the page's emblem. */
export function BoxCover({ ruleset: { cover } }: { ruleset: Reference }) {
  const picture = useMemo(() => cover && <Part part={parse(cover)} />, [cover]);
  return (
    <div class="box-cover" aria-hidden="true">
      {picture || <img src="static/icon.svg" alt="" />}
    </div>
  );
}
