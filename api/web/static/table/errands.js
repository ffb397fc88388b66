// Besides playing: reporting a bug, leaving, erasing one's name, and saving the replay.

import { get } from "../client/api.js";
import { remember } from "../client/wallet.js";
import { botName } from "../lobby/bots.js";
import { field, h, select } from "../page/dom.js";
import { announce, dialog, words } from "../page/forms.js";
import { tr } from "../page/language.js";

export function reportBug(game) {
  const description = words(true);
  async function file() {
    const { id } = await game.api.post("/reports", { description: description.value });
    announce(tr("Thank you. Report {id} is filed, and no other player can read it.", { id }));
  }
  dialog(
    tr("Report a bug"),
    tr("File the report"),
    file,
    field(tr("What went wrong, and what you expected"), description),
  );
}

export async function leave(game) {
  const { bots } = await get(`v1/rulesets/${game.view.ruleset}`);
  const allowed = game.view.policy.hand_over ? bots : [];
  const how = select([["", tr("Nobody: I resign")], ...allowed.map((id) => [id, botName(id)])]);
  const resign = () => game.api.post("/resign", { bot: how.value || null });
  dialog(tr("Leave the game"), tr("Leave"), resign, field(tr("Who takes my seat"), how));
}

export function abort(game) {
  const reason = words(false);
  const end = () => game.api.post("/abort", { reason: reason.value || null });
  dialog(
    tr("End the game with no winner"),
    tr("Abort"),
    end,
    field(tr("Reason, if you like"), reason),
  );
}

export function eraseOwnName({ api }) {
  const erase = async () => remember((await api.post("/erasures", {})).game);
  const outcome = tr(
    "Your name and all that you wrote in this game are erased for good. Your moves stay, and you keep your place.",
  );
  dialog(tr("Erase my name"), tr("Erase"), erase, h("p", outcome));
}

export async function download(game) {
  const replay = new Blob([await game.api.text("/replay")], { type: "application/json" });
  const href = URL.createObjectURL(replay);
  h("a", { href, download: `${game.view.ruleset}-${game.view.id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
