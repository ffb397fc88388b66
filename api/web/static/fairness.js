// At the table: whether the dice can be trusted.

import { h } from "./dom.js";

/** `update` is called after each change. */
export function fairness(_game) {
  return { node: h("div.stack"), update() {} };
}
