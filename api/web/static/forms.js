// Forms and dialogs that show a refusal where it happened, and keep what was typed.

import { button, field, fill, h } from "./dom.js";

export function form(label, submit, ...fields) {
  const refusal = h("p.refusal", { role: "alert" });
  const send = h("button.primary", label);
  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    fill(refusal);
    try {
      await submit();
    } catch (error) {
      fill(refusal, error.message);
    } finally {
      send.disabled = false;
    }
  }
  return h("form", { onsubmit }, fields, refusal, h("div.buttons", send));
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
  body.querySelector(":scope > .buttons").append(button("Cancel", () => box.close()));
  const box = modal(title, body);
}

export function notice(title, ...content) {
  const done = button("Done", () => box.close());
  const box = modal(title, content, done);
}

export function linkToCopy(label, address) {
  const link = h("input", { readOnly: true, value: new URL(address, location.href).href });
  function copy({ target }) {
    link.select();
    // The clipboard API is missing where a server on a home network has no TLS.
    if (document.execCommand("copy")) target.textContent = "Copied";
  }
  return h("div.row.invite", field(label, link), button("Copy", copy));
}

export const words = (required) => h("textarea", { required, maxLength: 2000, rows: 2 });

/** One line at the top of the page, which no message clears. */
export function announce(message = "") {
  const line = document.querySelector("#trouble");
  fill(line, message && [message, button("Dismiss", () => announce())]);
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
