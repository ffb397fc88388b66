// A card with a list that the server sends a page at a time.

import { button, fill, h } from "./dom.js";
import { attempt } from "./forms.js";
import { tr } from "./language.js";

/** `page(cursor)` gives `{rows, next}`. With no words for `empty`, an empty card is hidden. */
export function pagedCard(title, page, empty) {
  const list = h("ul.listing");
  const note = h("p.note");
  let cursor = null;
  async function extend() {
    if (more.ariaDisabled) return;
    more.ariaDisabled = "true";
    try {
      do {
        const { rows, next } = await page(cursor);
        list.append(...rows);
        cursor = next;
        if (rows.length) break;
      } while (cursor !== null);
    } finally {
      more.ariaDisabled = null;
    }
    more.hidden = cursor === null;
    fill(note, !list.children.length && empty);
    node.hidden = !(list.children.length || empty);
  }
  const more = button(tr("Show more"), attempt(extend));
  more.hidden = true;
  const node = h("section.card", { hidden: !empty }, h("h2", title), list, note, more);
  // Games play on while the read models are down, and so does the page around this card.
  extend().catch((error) => fill(note, error.message));
  return node;
}

/** A line of such a list: what it is, and what can be done with it. */
export const listItem = (about, ...deeds) => h("li", h("div.about", about), h("div.deeds", deeds));
