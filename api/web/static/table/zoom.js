// Enlarges the board's largest scene, and keeps the places that can be chosen in sight.

import { button, h } from "../page/dom.js";
import { tr } from "../page/language.js";

const STEPS = [1, 1.6, 2.4, 3.4];

const area = ({ viewBox }) => viewBox.baseVal.width * viewBox.baseVal.height;

export class Zoom {
  step = 0;
  out = button("−", () => this.by(-1), ".quiet");
  in = button("+", () => this.by(1), ".quiet");
  node = h("div.zoom", this.out, this.in);

  constructor(scenes) {
    this.scenes = scenes;
    this.out.ariaLabel = tr("Zoom out");
    this.in.ariaLabel = tr("Zoom in");
    scenes.tabIndex = 0;
  }

  by(steps) {
    this.step = Math.min(Math.max(this.step + steps, 0), STEPS.length - 1);
    this.apply();
    this.centre();
  }

  /** Draws the board anew, at the same zoom and place. */
  keeping(draw) {
    const { scrollLeft, scrollTop } = this.scenes;
    draw();
    this.apply();
    this.scenes.scrollTo(scrollLeft, scrollTop);
    if (this.step > 0 && this.scenes.querySelector("[data-actions]")) this.centre();
  }

  apply() {
    const scenes = Array.from(this.scenes.children);
    this.node.hidden = !scenes.length;
    this.largest = scenes.sort((a, b) => area(b) - area(a))[0];
    this.largest?.classList.add("largest");
    this.scenes.classList.toggle("zoomed", this.step > 0);
    this.scenes.style.setProperty("--zoom", STEPS[this.step]);
  }

  centre() {
    const spots = Array.from(this.scenes.querySelectorAll("[data-actions]"));
    const inLargest = spots.filter((spot) => this.largest.contains(spot));
    const wanted = [inLargest, spots, [this.largest]].find((some) => some.length);
    const boxes = wanted.map((one) => one.getBoundingClientRect());
    const frame = this.scenes.getBoundingClientRect();
    const offset = (middle) =>
      boxes.reduce((sum, box) => sum + middle(box), 0) / boxes.length - middle(frame);
    this.scenes.scrollBy(
      offset((box) => box.x + box.width / 2),
      offset((box) => box.y + box.height / 2),
    );
  }
}
