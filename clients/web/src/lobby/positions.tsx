// An option that is a list of positions, chosen on a grid.

import { useRef, useState } from "preact/hooks";
import { tr, trn } from "../page/language";
import type { Option, Schema } from "./options";

// As many squares as fit across a phone.
const SIDE = 10;

interface Position {
  x: number;
  y: number;
}

/** Whether a schema is of a whole `x` and `y`, and of nothing else. */
export function isPosition({ properties = {} }: Schema = {}) {
  const { x, y, ...others } = properties;
  return x?.type === "integer" && y?.type === "integer" && !Object.keys(others).length;
}

/** The values nearest to 0. */
function axis({ minimum = -Infinity, maximum = Infinity }: Schema = {}) {
  const first = Math.max(minimum, Math.min(1 - SIDE / 2, maximum - SIDE + 1));
  return Array.from({ length: Math.min(SIDE, maximum - first + 1) }, (_, n) => first + n);
}

interface Props {
  option: Option;
  value: Position[];
  onChange: (value: Position[]) => void;
}

/** It is one stop for Tab, and the arrow keys move within it. */
export function Positions({ option: { name, item }, value, onChange }: Props) {
  const [xs, ys] = [axis(item?.properties?.x), axis(item?.properties?.y)];
  const grid = useRef<HTMLFieldSetElement>(null);
  const [stop, setStop] = useState(0);
  const steps: Record<string, number | undefined> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -xs.length,
    ArrowDown: xs.length,
  };

  function square({ x, y }: Position, n: number) {
    const order = value.findIndex((one) => one.x === x && one.y === y) + 1;
    function move(event: KeyboardEvent) {
      const step = steps[event.key];
      if (!step || event.altKey) return;
      event.preventDefault();
      grid.current?.querySelectorAll("button")[n + step]?.focus();
    }
    return (
      <button
        key={n}
        type="button"
        tabIndex={n === stop ? 0 : -1}
        aria-pressed={order > 0}
        aria-label={order ? `${order}: ${x}, ${y}` : `${x}, ${y}`}
        onFocus={() => setStop(n)}
        onKeyDown={move}
        onClick={() => onChange(order ? value.toSpliced(order - 1, 1) : [...value, { x, y }])}
      >
        {order || null}
      </button>
    );
  }

  return (
    <div class="positions">
      <small>{tr("Press the squares in order. Press one again to take it back.")}</small>
      <fieldset ref={grid} class="squares" aria-label={name} style={{ "--across": xs.length }}>
        {ys.flatMap((y) => xs.map((x) => ({ x, y }))).map(square)}
      </fieldset>
      <small class="does" role="status">
        {trn("{n} square is chosen.", "{n} squares are chosen.", value.length)}
      </small>
    </div>
  );
}
