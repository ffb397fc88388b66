// At the table: open seats, invitations, cancelling, a rematch, and erasing one's name.

import { fill, h } from "./dom.js";
import { invitations } from "./joining.js";

/** `update` is called after each change. */
export function seating(game) {
  const node = h("div.stack");
  return { node, update: () => fill(node, invitations(game)) };
}
