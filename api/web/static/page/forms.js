// Forms and dialogs that show a refusal where it happened, and keep what was typed.

import { button, field, fill, h, select } from "./dom.js";
import { tr } from "./language.js";

export function form(label, submit, ...fields) {
  const refusal = h("p.refusal", { role: "alert" });
  const send = h("button.primary", label);
  async function onsubmit(event) {
    event.preventDefault();
    // A button that is truly disabled would lose the focus.
    if (send.ariaDisabled) return;
    send.ariaDisabled = "true";
    fill(refusal);
    try {
      await submit();
    } catch (error) {
      fill(refusal, error.message);
    } finally {
      send.ariaDisabled = null;
    }
  }
  const node = h("form", { onsubmit }, fields, refusal, h("div.buttons", send));
  // A browser cannot point at a faulty field that is folded away.
  const unfold = ({ target }) => target.closest("details")?.setAttribute("open", "");
  node.addEventListener("invalid", unfold, { capture: true });
  return node;
}

function modal(title, ...content) {
  const box = h("dialog", { "aria-label": title }, h("h2", title), content);
  box.onclose = () => box.remove();
  document.querySelector("main").append(box);
  box.showModal();
  return box;
}

export function dialog(title, label, submit, ...fields) {
  async function send() {
    await submit();
    box.close();
  }
  const body = form(label, send, fields);
  body.querySelector(":scope > .buttons").append(button(tr("Cancel"), () => box.close()));
  const box = modal(title, body);
}

export function notice(title, ...content) {
  const done = button(tr("Done"), () => box.close());
  const box = modal(title, content, done);
}

export const linkToCopy = (label, address) =>
  textToCopy(label, new URL(address, location.href).href);

export function textToCopy(label, value) {
  const box = h("input", { readOnly: true, value });
  function copy({ target }) {
    box.select();
    // The clipboard API is missing where a server on a home network has no TLS.
    if (document.execCommand("copy")) target.textContent = tr("Copied");
  }
  return h("div.row.invite", field(label, box), button(tr("Copy"), copy));
}

/** The browser's own `required` takes spaces for an answer, and the server does not. */
function refuseSpaces({ target }) {
  const blank = target.value && !target.value.trim();
  target.setCustomValidity(blank ? tr("Type more than spaces.") : "");
}

export const words = (required) =>
  h("textarea", { required, maxLength: 2000, rows: 2, oninput: refuseSpaces });

export const nameBox = () => h("input", { required: true, maxLength: 80, oninput: refuseSpaces });

/** A token goes into a header, where the browser would refuse other characters in its own words. */
export function tokenBox(required) {
  function oninput({ target }) {
    const fits = /^[ -~]*$/.test(target.value.trim());
    target.setCustomValidity(fits ? "" : tr("This is not a token or a key. Paste it again."));
  }
  return h("input", { type: "password", autocomplete: "off", required, oninput });
}

/** A select, from a table of values and their messages. */
export const choice = (messages, onchange) =>
  select(
    messages.map(([value, message]) => [value, tr(message)]),
    undefined,
    onchange,
  );

/** One line at the top of the page, which no message clears. */
export function announce(message = "") {
  const line = document.querySelector("#trouble");
  fill(line, message && [message, button(tr("Dismiss"), () => announce())]);
  line.hidden = !message;
}

/** For a click that has no form of its own to be refused in. */
export const attempt = (deed) => async () => {
  announce();
  try {
    await deed();
  } catch (error) {
    announce(error.message);
  }
};
