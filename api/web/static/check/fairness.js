// At the table: whether the dice can be trusted.

import { button, h } from "../page/dom.js";
import { attempt } from "../page/forms.js";
import { tr } from "../page/language.js";
import { showCheck } from "./check.js";
import { receiptKeeper } from "./receipts.js";

export const seededWarning = (view) =>
  Boolean(view.seeded) &&
  h(
    "p.banner.seeded",
    tr("These dice come from a seed: whoever set up the game can know every roll in advance."),
  );

/** `update` is called after each change. */
export function fairness(game) {
  const keepReceipt = receiptKeeper(game);
  const warning = seededWarning(game.view);
  const press = attempt(() => showCheck(game));
  const check = h("div.buttons", button(tr("Check this game"), press));
  const node = h("div.stack", warning, check);
  function update() {
    keepReceipt();
    check.hidden = !game.view.result || !game.latest("started");
    node.hidden = check.hidden && !warning;
  }
  update();
  return { node, update };
}
