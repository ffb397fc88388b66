// A board.svg taken apart, so that its parts can flow to fit the screen.

declare global {
  var trustedTypes: { createPolicy: <Rules>(name: string, rules: Rules) => Rules } | undefined;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Parts {
  caption: string;
  scenes: Element[];
  panels: Element[];
  meters: Element[];
  keys: Element[];
}

// The one place where text is parsed: a picture that dungeonlog drew, as XML.
const rules = { createHTML: (svg: string) => svg };
const policy = globalThis.trustedTypes?.createPolicy("picture", rules) ?? rules;

export const parse = (svg: string) =>
  new DOMParser().parseFromString(policy.createHTML(svg), "image/svg+xml").documentElement;

export function partsOf(svg: string): Parts {
  const picture = parse(svg);
  const all = (kind: string) => [...picture.querySelectorAll(`[data-part=${kind}]`)];
  return {
    caption: picture.querySelector("title")?.textContent ?? "",
    scenes: all("scene"),
    panels: all("panel"),
    meters: all("meter"),
    keys: all("key"),
  };
}

export const NO_PARTS: Parts = { caption: "", scenes: [], panels: [], meters: [], keys: [] };

function boxIn(spelt: string): Box {
  const [x, y, width, height] = spelt.split(" ").map(Number);
  return { x, y, width, height };
}

export const frameOf = (part: Element) => boxIn(part.getAttribute("viewBox") ?? "0 0 1 1");

export function focusOf(scene: Element) {
  const spelt = scene.getAttribute("data-focus");
  return spelt ? boxIn(spelt) : null;
}

/** The places in the view's `actions` of those that lead to a spot. */
export const actionsAt = (spot: Element) =>
  (spot.getAttribute("data-actions") ?? "").split(" ").map(Number);

export const placedActions = (scenes: Element[]) =>
  scenes.flatMap((scene) => [...scene.querySelectorAll("[data-actions]")].flatMap(actionsAt));
