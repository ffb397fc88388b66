// Moments and lengths of time, in the reader's language.

import { language } from "./language";

const UNITS: [string, number][] = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** In the largest unit that it fills, and the next if there is a rest. */
export function duration(seconds: number, unitDisplay: "long" | "short" = "long") {
  const inWords = (n: number, unit: string) =>
    n.toLocaleString(language(), { style: "unit", unit, unitDisplay });
  const first = UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  const [[unit, size], smaller] = UNITS.slice(first);
  const rest = smaller && Math.floor((seconds % size) / smaller[1]);
  const whole = inWords(Math.floor(seconds / size), unit);
  return rest ? `${whole} ${inWords(rest, smaller[0])}` : whole;
}

/** A date and time, which is true whatever the device's clock says. */
export function moment(at: string | number, timeStyle: "short" | "medium" = "short") {
  const regional = navigator.languages.find((tag) => tag.startsWith(language()));
  return new Date(at).toLocaleString(regional ?? language(), {
    dateStyle: "medium",
    timeStyle,
  });
}
