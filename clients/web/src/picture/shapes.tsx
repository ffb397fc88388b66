// A picture's shapes as components. A keyed one stays the same element, and so can be seen to move.

import { type ComponentChildren, createContext, h } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { prefersStillness } from "../page/hooks";
import { actionsAt, frameOf } from "./parts";

const SLIDE = { duration: 450, easing: "ease-in-out" };
const MOTIONS: Record<string, [Keyframe[], number] | undefined> = {
  fade: [[{ opacity: 0.2 }, { opacity: 1 }], 300],
  turn: [[{ transform: "scale(0, 1.12)" }, { transform: "none" }], 450],
  pulse: [[{ transform: "none" }, { transform: "scale(1.35)" }, { transform: "none" }], 550],
  drop: [
    [
      { transform: "translate(-50px, -70px) rotate(-280deg) scale(1.7)", opacity: 0 },
      { transform: "translate(-10px, 0) rotate(-50deg)", opacity: 1, offset: 0.55 },
      { transform: "translate(-4px, -9px) rotate(-15deg) scale(1.1)", offset: 0.75 },
      { transform: "none" },
    ],
    650,
  ],
};

/** Whether a piece that is new has just arrived, and was not simply there when the page opened. */
export const ArrivalsContext = createContext(false);

/** Is given the actions of a spot that was pressed. With none, no spot is shown. */
export const ChooseContext = createContext<((actions: number[]) => void) | undefined>(undefined);

const attributesOf = (shape: Element) =>
  Object.fromEntries(Array.from(shape.attributes, ({ name, value }) => [name, value]));

function childrenOf(shape: Element, isPart = false): ComponentChildren {
  if (!shape.childElementCount) return shape.textContent;
  return Array.from(shape.children, (child) => {
    const key = child.getAttribute("data-key");
    if (key !== null) return <Piece key={key} shape={child} />;
    const actions = child.getAttribute("data-actions");
    if (actions !== null) return <Spot key={`spot ${child.textContent}`} shape={child} />;
    return isPart ? (
      <Still shape={child} />
    ) : (
      h(child.localName, attributesOf(child), childrenOf(child))
    );
  });
}

/** Most of a picture is as it was in the last one, and is not compared again. */
function Still({ shape }: { shape: Element }) {
  return useMemo(
    () => h(shape.localName, attributesOf(shape), childrenOf(shape)),
    [shape.outerHTML],
  );
}

function Piece({ shape }: { shape: Element }) {
  const [outer, inner] = [useRef<SVGGElement>(null), useRef<SVGGElement>(null)];
  const arrives = useContext(ArrivalsContext);
  const [x = 0, y = 0] = shape.getAttribute("transform")?.match(/-?[\d.]+/g) ?? [];
  const place = `translate(${x}px, ${y}px)`;
  const look = shape.innerHTML;
  const before = useRef<{ place: string; look: string } | null>(null);

  useLayoutEffect(() => {
    const was = before.current;
    before.current = { place, look };
    if (prefersStillness()) return;
    const motion = MOTIONS[shape.getAttribute("data-motion") ?? ""];
    if (was && was.place !== place) {
      outer.current?.animate([{ transform: was.place }, { transform: place }], SLIDE);
    } else if (motion && (was || arrives)) {
      inner.current?.animate(motion[0], { duration: motion[1], easing: "ease-out" });
    }
  }, [place, look]);

  return (
    <g {...attributesOf(shape)} ref={outer}>
      <g ref={inner}>{useMemo(() => childrenOf(shape), [look])}</g>
    </g>
  );
}

function Spot({ shape }: { shape: Element }) {
  const choose = useContext(ChooseContext);
  if (!choose) return null;
  function press(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose?.(actionsAt(shape));
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      {...attributesOf(shape)}
      role="button"
      tabindex={0}
      onClick={() => choose(actionsAt(shape))}
      onKeyDown={press}
    >
      {childrenOf(shape)}
    </g>
  );
}

interface PartProps {
  part: Element;
  /** Pixels for each of its units. Without it, the style sheet decides. */
  scale?: number;
}

export function Part({ part, scale }: PartProps) {
  const { x, y, width, height } = frameOf(part);
  const offers = useContext(ChooseContext) && part.querySelector("[data-actions]");
  return (
    <svg
      data-part={part.getAttribute("data-part")}
      viewBox={`${x} ${y} ${width} ${height}`}
      width={scale && Math.floor(width * scale)}
      height={scale && Math.floor(height * scale)}
      role={offers ? "group" : "img"}
      aria-label={part.querySelector("desc")?.textContent ?? ""}
    >
      {useMemo(() => childrenOf(part, true), [part])}
    </svg>
  );
}
