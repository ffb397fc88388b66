// Moments and lengths of time, in the reader's language.

import { language } from "./language.js";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** In the largest unit that it fills, and the next if there is a rest. "short" abbreviates them. */
export function duration(seconds, unitDisplay = "long") {
  const inWords = (n, unit) => n.toLocaleString(language(), { style: "unit", unit, unitDisplay });
  const first = UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  const [[unit, size], [smaller, step] = []] = UNITS.slice(first);
  const rest = smaller && Math.floor((seconds % size) / step);
  const whole = inWords(Math.floor(seconds / size), unit);
  return rest ? `${whole} ${inWords(rest, smaller)}` : whole;
}

/** A date and time, which is true whatever the device's clock says. */
export function moment(at) {
  const regional = navigator.languages.find((tag) => tag.startsWith(language()));
  const style = { dateStyle: "medium", timeStyle: "short" };
  return new Date(at).toLocaleString(regional ?? language(), style);
}
