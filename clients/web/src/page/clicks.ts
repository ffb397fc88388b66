// A double click is one click: by its second half, another button may lie under the pointer.

import { useEffect } from "preact/hooks";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

export function useSingleClicks() {
  useEffect(() => {
    const listening = new AbortController();
    const first = { capture: true, signal: listening.signal };
    let lastTap: MouseEvent | null = null;
    let byFinger = false;

    // Some browsers count the clicks of a mouse, but not the taps of a finger.
    function isSecond(click: MouseEvent) {
      if (!byFinger || click.detail === 0) return click.detail > 1;
      const before = lastTap;
      const soon =
        before !== null &&
        click.timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(click.clientX - before.clientX, click.clientY - before.clientY) < FINGER_PX;
      if (!soon) lastTap = click;
      return soon;
    }
    function filter(click: MouseEvent) {
      const { target } = click;
      if (!isSecond(click) || !(target instanceof Element) || target.closest(".zoom")) return;
      if (!target.closest("button, a, [data-actions]")) return;
      click.preventDefault();
      click.stopPropagation();
    }
    function touch({ pointerType }: PointerEvent) {
      byFinger = pointerType === "touch";
    }
    addEventListener("pointerdown", touch, first);
    addEventListener("click", filter, first);
    return () => listening.abort();
  }, []);
}
