// Forms and dialogs that show a refusal where it happened, and keep what was typed.

import { button, fill, h } from "./dom.js";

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

export function dialog(title, label, submit, ...fields) {
  const body = form(label, async () => (await submit(), box.close()), ...fields);
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() }, h("h2", title), body);
  body.lastChild.append(button("Cancel", () => box.close()));
  document.querySelector("main").append(box);
  box.showModal();
}

export const words = (required) => h("textarea", { required, maxLength: 2000, rows: 2 });

/** One line at the top of the page, which no message clears. */
export function announce(message = "") {
  const line = document.querySelector("#trouble");
  fill(line, message && [message, button("Dismiss", () => announce())]).hidden = !message;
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
