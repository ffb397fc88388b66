// How large a scene is shown.

import type { Box } from "./parts";

type Size = Pick<Box, "width" | "height">;

/** A focus that is this many pixels across can be read, and its spots pressed. */
const READABLE_PX = 280;
/** In less room it is not shrunk below this share of that, and scrolls instead. */
const LEAST = 0.8;
/** Less of a gain than this is not worth hiding a part of the scene for. */
const WORTHWHILE = 1.3;
const ZOOM_STEP = 1.5;
const NARROW_PX = 520;
const CROWDING = 0.55;

const fitted = (box: Size, room: Size) =>
  Math.min(room.width / box.width, room.height / box.height);

/** `zoom` is how many steps the player has gone in, or below zero out. */
export function scaleOf(frame: Box, focus: Box | null, room: Size, zoom: number) {
  const whole = fitted(frame, room);
  const readable = focus ? READABLE_PX / Math.min(focus.width, focus.height) : 0;
  const close = focus ? Math.min(Math.max(fitted(focus, room), readable * LEAST), readable) : 0;
  const usual = close > whole * WORTHWHILE ? close : whole;
  return zoom < 0 ? whole : usual * ZOOM_STEP ** zoom;
}

/** Whether a scene as wide as a small screen would leave too little of it for the others. */
export const crowdsOut = (frame: Box, room: Size) =>
  room.width < NARROW_PX && (room.width * frame.height) / frame.width > room.height * CROWDING;
