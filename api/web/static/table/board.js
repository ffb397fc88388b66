// Shows a board.svg, with its parts taken out so that they can flow to fit the screen.

import { fill, h } from "../page/dom.js";
import { tr } from "../page/language.js";

// The one place where text is parsed: a picture that dungeonlog drew, as XML.
const rules = { createHTML: (svg) => svg };
const policy = globalThis.trustedTypes?.createPolicy("picture", rules) ?? rules;

export class Board {
  caption = h("p.caption");
  scenes = h("div.scenes");
  panels = h("div.panels");
  meters = h("div.meters");
  keys = h("div.keys");
  legend = h("details.legend", h("summary", tr("Legend")), this.keys);

  show(svg) {
    const picture = new DOMParser().parseFromString(policy.createHTML(svg), "image/svg+xml");
    const parts = (kind) => Array.from(picture.querySelectorAll(`[data-part=${kind}]`), standAlone);
    fill(this.caption, picture.querySelector("title").textContent);
    fill(this.scenes, parts("scene"));
    fill(this.panels, parts("panel"));
    fill(this.meters, parts("meter"));
    fill(this.keys, parts("key"));
    this.legend.hidden = !this.keys.children.length;
    return this;
  }

  /** A whole page, with the board in the middle. */
  laidOut(head, ...side) {
    return h(
      "div.table",
      head,
      h("section.board", { "aria-label": tr("Board") }, this.caption, this.scenes, this.legend),
      h("div.side", side),
      h("section.holdings", { "aria-label": tr("What the players hold") }, this.panels),
    );
  }

  /** Makes each spot a button, and gives the numbers of the actions that have one. */
  offer(choose) {
    return Array.from(this.scenes.querySelectorAll("[data-actions]")).flatMap((spot) => {
      const numbers = spot.dataset.actions.split(" ").map(Number);
      spot.ownerSVGElement.setAttribute("role", "group");
      spot.setAttribute("role", "button");
      spot.tabIndex = 0;
      spot.onclick = () => choose(numbers);
      spot.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        choose(numbers);
      };
      return numbers;
    });
  }
}

function standAlone(part) {
  for (const name of ["x", "y", "width", "height"]) part.removeAttribute(name);
  part.setAttribute("role", "img");
  part.setAttribute("aria-label", part.querySelector("desc").textContent);
  return part;
}
