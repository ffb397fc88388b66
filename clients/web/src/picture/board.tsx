// The parts of a picture, laid out for any screen.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes, Folded } from "../page/controls";
import { prefersStillness, useSize } from "../page/hooks";
import { tr } from "../page/language";
import { crowdsOut, scaleOf } from "./framing";
import { focusOf, frameOf, NO_PARTS, type Parts, parse, partsOf } from "./parts";
import { ArrivalsContext, ChooseContext, Part } from "./shapes";

const MOST_ZOOM = 3;

export const useParts = (svg: string | undefined) =>
  useMemo(() => (svg ? partsOf(svg) : NO_PARTS), [svg]);

interface BoardProps {
  parts: Parts;
  /** For a page that has several. */
  label?: string;
  /** Makes each spot a button. */
  onChoose?: (actions: number[]) => void;
  /** What lies over the scenes. */
  children?: ComponentChildren;
}

/** It fills the room that the style sheet gives it. */
export function Board({ parts, label = tr("Board"), onChoose, children }: BoardProps) {
  const [zoom, setZoom] = useState(0);
  const wasShown = useRef(false);
  useLayoutEffect(() => {
    wasShown.current = parts !== NO_PARTS;
  });
  const room = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  // The last scene is what the game is about just now. Zooming out brings the others back.
  const last = parts.scenes.at(-1);
  const alone = last && parts.scenes.length > 1 && crowdsOut(frameOf(last), size);
  const isNeeded = (scene: Element) => scene === last || scene.querySelector("[data-actions]");
  const scenes = alone && zoom >= 0 ? parts.scenes.filter(isNeeded) : parts.scenes;
  const zoomable = scenes.find(focusOf) ?? scenes[0];
  const least = alone || (zoomable && focusOf(zoomable)) ? -1 : 0;
  const by = (steps: number) => () => setZoom(Math.min(Math.max(zoom + steps, least), MOST_ZOOM));
  return (
    <section class="board" aria-label={label}>
      <p class="caption">{parts.caption}</p>
      <div ref={room} class="scenes">
        <ArrivalsContext.Provider value={wasShown.current}>
          <ChooseContext.Provider value={onChoose}>
            {scenes.map((scene, n) => (
              <Scene
                key={scene.getAttribute("data-key") ?? n}
                scene={scene}
                zoom={scene === zoomable ? zoom : 0}
              />
            ))}
          </ChooseContext.Provider>
        </ArrivalsContext.Provider>
        {children}
      </div>
      {zoomable && (
        <div class="zoom">
          <button type="button" aria-label={tr("Zoom out")} onClick={by(-1)}>
            −
          </button>
          <button type="button" aria-label={tr("Zoom in")} onClick={by(1)}>
            +
          </button>
        </div>
      )}
    </section>
  );
}

function Scene({ scene, zoom }: { scene: Element; zoom: number }) {
  const [room, viewport] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const size = useSize(room);
  const [frame, focus] = [frameOf(scene), focusOf(scene)];
  const scale = scaleOf(frame, focus, size, zoom);
  const scrolls = scale > scaleOf(frame, null, size, 0);
  const centre = focus ?? frame;
  const left = (centre.x + centre.width / 2 - frame.x) * scale - size.width / 2;
  const top = (centre.y + centre.height / 2 - frame.y) * scale - size.height / 2;
  const scaleBefore = useRef(scale);

  useLayoutEffect(() => {
    const pans = scaleBefore.current === scale && !prefersStillness();
    scaleBefore.current = scale;
    viewport.current?.scrollTo({ left, top, behavior: pans ? "smooth" : "instant" });
  }, [left, top]);

  return (
    <div
      ref={room}
      class={classes("scene", focus && "roomy")}
      style={{ "--aspect": frame.width / frame.height }}
    >
      <div ref={viewport} class="viewport" tabIndex={scrolls ? 0 : undefined}>
        <Part part={scene} scale={scale} />
      </div>
    </div>
  );
}

/** What a fact shows for a moment, over the board. Give each a `key` of its own. */
export function Illustration({ svg }: { svg: string }) {
  const part = useMemo(() => parse(svg), [svg]);
  return (
    <div class="illustration" style={{ "--width": frameOf(part).width }}>
      <ArrivalsContext.Provider value={true}>
        <Part part={part} />
      </ArrivalsContext.Provider>
    </div>
  );
}

function Flow({ look, parts }: { look: string; parts: Element[] }) {
  return (
    <div class={look}>
      {parts.map((part, n) => (
        <Part key={part.getAttribute("data-key") ?? n} part={part} />
      ))}
    </div>
  );
}

/** The numbers that a decision needs. */
export const Meters = ({ parts }: { parts: Parts }) => <Flow look="meters" parts={parts.meters} />;

export function Holdings({ parts, label }: Pick<BoardProps, "parts" | "label">) {
  return (
    <section class="holdings" aria-label={label ?? tr("What the players hold")}>
      <Flow look="panels" parts={parts.panels} />
      {parts.keys.length > 0 && (
        <div class="card legend">
          <Folded summary={tr("Legend")}>
            <Flow look="keys" parts={parts.keys} />
          </Folded>
        </div>
      )}
    </section>
  );
}
