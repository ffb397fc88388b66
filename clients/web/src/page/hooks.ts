// State that comes from outside a component: an answer, the time, or a size.

import type { RefObject } from "preact";
import { type Inputs, useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";

export interface Loaded<Value> {
  /** The latest answer. While `loading`, it is still the one for the inputs before. */
  value?: Value;
  error?: unknown;
  loading: boolean;
  reload: () => void;
}

/** Loads anew when the inputs change. A slow answer cannot replace a later one. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: Inputs): Loaded<Value> {
  const [round, reload] = useRerender();
  const asked = [round, ...inputs];
  const [answer, setAnswer] = useState<{ asked?: Inputs; value?: Value; error?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setAnswer({ asked, value }),
      (error) => wanted && setAnswer({ asked, error }),
    );
    return () => {
      wanted = false;
    };
  }, asked);
  const loading = !answer.asked?.every((input, n) => Object.is(input, asked[n]));
  return { value: answer.value, error: loading ? undefined : answer.error, loading, reload };
}

export function useRerender(): [number, () => void] {
  const [count, add] = useReducer<number, void>((n) => n + 1, 0);
  return [count, () => add()];
}

/** A number that goes up at that interval, or never if it is null. */
export function useTicks(everyMs: number | null) {
  const [ticks, tick] = useRerender();
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(tick, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return ticks;
}

export function useTitle(title: string) {
  useLayoutEffect(() => {
    document.title = `${title} · dungeonlog`;
    return () => {
      document.title = "dungeonlog";
    };
  }, [title]);
}

export function useSize(element: RefObject<Element | null>) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
