// At the table: whether the dice can be trusted.

import { h } from "./dom.js";
import { tr } from "./language.js";

/** `update` is called after each change. */
export function fairness(_game) {
  return { node: h("div.stack"), update() {} };
}

export const seededWarning = (view) =>
  view.seeded &&
  h("p.banner", tr("This game has a seed: whoever created it can know every roll in advance."));
