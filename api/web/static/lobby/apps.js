// The operator's list of apps: admitting one, replacing its key, and removing it.

import { call, send } from "../client/api.js";
import { button, field, fill, h } from "../page/dom.js";
import { attempt, dialog, form, nameBox, notice, textToCopy } from "../page/forms.js";
import { tr } from "../page/language.js";
import { listItem } from "../page/paging.js";

/** `caller` is what each request takes. */
export function appsCard(caller) {
  const list = h("ul.listing");
  async function draw() {
    const { apps } = await call("v1/apps", caller);
    fill(list, apps.map(row));
  }
  // Sent only once: these routes take no idempotency key, so a repeat would make a second key.
  async function issue(path, body) {
    const { name, key } = await (await send(path, { ...caller, body })).json();
    await draw();
    const warning = h("p.note", tr("It is shown only now. Pass it on to the app's developer."));
    notice(tr("The key of {name}", { name }), textToCopy(tr("Key"), key), warning);
  }
  function row({ id, name }) {
    const path = `v1/apps/${encodeURIComponent(id)}`;
    async function remove() {
      await send(path, { ...caller, method: "DELETE" });
      await draw();
    }
    function askToReplace() {
      const outcome = h("p", tr("The old key stops working at once."));
      const replace = () => issue(`${path}/keys`, {});
      dialog(tr("Replace the key of {name}", { name }), tr("Replace it"), replace, outcome);
    }
    function askToRemove() {
      const outcome = h(
        "p",
        tr("Its key, its players' tokens and its webhooks stop. Its games stay."),
      );
      dialog(tr("Remove {name}", { name }), tr("Remove"), remove, outcome);
    }
    return listItem(
      [h("strong", name), h("small", id)],
      button(tr("Replace the key"), askToReplace),
      button(tr("Remove"), askToRemove),
    );
  }
  const name = nameBox();
  async function add() {
    await issue("v1/apps", { name: name.value.trim() });
    name.value = "";
  }
  attempt(draw)();
  const adding = form(tr("Add the app"), add, field(tr("Name of a new app"), name));
  return h("section.card", h("h2", tr("Apps")), list, adding);
}
