// Moments and lengths of time, in the reader's language.

import { language } from "./language.js";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** In the largest unit that measures it exactly. */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS.at(-1);
  const format = new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" });
  return format.format(seconds / size);
}

/** A date and time, which is true whatever the device's clock says. */
export function moment(at) {
  const regional = navigator.languages.find((tag) => tag.startsWith(language()));
  const style = { dateStyle: "medium", timeStyle: "short" };
  return new Date(at).toLocaleString(regional ?? language(), style);
}
