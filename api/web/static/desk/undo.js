// Asking for an undo, and voting on it.

import { randomHex } from "../client/api.js";
import { button, field, h } from "../page/dom.js";
import { attempt, dialog, words } from "../page/forms.js";
import { tr } from "../page/language.js";
import { consequences, moves, Rewind, standingMoves } from "./rewind.js";

export function askUndo(game) {
  if (!moves(game).length) {
    throw new Error(tr("Nothing has been played yet, so there is nothing to undo."));
  }
  function likely() {
    const standing = standingMoves(game);
    const own = standing.find((event) => event.seat === game.seat);
    return [own, standing[0]].filter(Boolean).map((event) => event.version - 1);
  }
  const rewind = new Rewind(game, tr("Choose a move"), likely);
  const reason = words(false);
  function ask(fields) {
    if (!fields) throw new Error(tr("Choose where to go back to."));
    return game.api.post("/undos", { ...fields, reason: reason.value || null });
  }
  const fields = [rewind.node, field(tr("Reason, if you like"), reason)];
  dialog(tr("Undo"), tr("Undo"), () => rewind.send(ask), fields);
  game.watch(rewind.node, () => rewind.follow());
}

export async function voteBanner(game) {
  const { undo } = game.view;
  if (!undo) return null;
  const awaited = undo.awaiting.includes(game.seat);
  // A preview is of the caller's own undo, which may be refused where the asker's was not.
  const query = { to_version: undo.to_version };
  const preview = awaited && (await game.api.get("/undos/preview", query).catch(() => null));
  let voted = false;
  const vote = (approve) =>
    attempt(async () => {
      if (voted) return;
      voted = true;
      try {
        await game.api.post(`/undos/${undo.version}/votes`, { approve, entropy: randomHex() });
      } catch (error) {
        voted = false;
        throw error;
      }
    });
  return h(
    "div.banner",
    { role: "status" },
    h("strong", game.events[undo.version - 1].text),
    preview && h("div.preview", consequences(game, preview)),
    h(
      "div.buttons",
      awaited && [button(tr("Agree"), vote(true), ".primary"), button(tr("Refuse"), vote(false))],
      undo.seat === game.seat && button(tr("Call it off"), vote(false)),
    ),
  );
}
