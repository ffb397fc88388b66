// Builds elements. A string only ever becomes a text node, so nobody's words can become markup.

import { language } from "./language.js";

/** `h("p.note", {title: "…"}, "words", child)`. Falsy children are left out. */
export function h(name, ...content) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  if (content[0]?.constructor === Object) {
    for (const [key, value] of Object.entries(content.shift())) {
      if (key.includes("-") || key === "role") node.setAttribute(key, value);
      else node[key] = value;
    }
  }
  return fill(node, content);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** Draws only when called with other arguments than last time, so typing and selections stay. */
export function onChange(draw) {
  let drawn;
  return async (...subject) => {
    const wanted = JSON.stringify(subject);
    if (wanted !== drawn) await draw();
    drawn = wanted;
  };
}

export const card = (title, ...content) => h("section.card", h("h2", title), content);

export const folded = (summary, ...content) => h("details", h("summary", summary), content);

export const button = (label, onclick, look = "") =>
  h(`button${look}`, { type: "button", onclick }, label);

export const field = (label, control, hint) =>
  h("label.field", h("span", label), control, hint && h("small", hint));

export const tick = (label, box, hint) =>
  h("label.tick", box, h("span", label, hint && h("small", hint)));

/** `choices` are pairs of a value and its words. */
export function select(choices, chosen, onchange = null) {
  const options = choices.map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  return h("select", { onchange }, options);
}

export const spoken = (id) => id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

export const listed = (words) =>
  new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(words);
