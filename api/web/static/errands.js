// What is done at a table besides playing: reporting a bug, leaving, and taking the replay home.

import { get } from "./api.js";
import { field, h, select } from "./dom.js";
import { announce, dialog, words } from "./forms.js";

export function reportBug(game) {
  const description = words(true);
  async function file() {
    const { id, version } = await game.api.post("/reports", { description: description.value });
    announce(`Thank you. Report ${id} is filed at version ${version}, for the operator alone.`);
  }
  dialog(
    "Report a bug",
    "File the report",
    file,
    field("What went wrong, and what you expected", description),
  );
}

export async function leave(game) {
  const { bots } = await get(`v1/rulesets/${game.view.ruleset}`);
  const how = select([
    ["", "Resign"],
    ...bots.map((bot) => [bot, `Hand my seat to the ${bot} bot`]),
  ]);
  const resign = () => game.api.post("/resign", { bot: how.value || null });
  dialog("Leave the game", "Leave", resign, field("How", how));
}

export function abort(game) {
  const reason = words(false);
  const end = () => game.api.post("/abort", { reason: reason.value || null });
  dialog("End the game with no winner", "Abort", end, field("Reason, if you like", reason));
}

export async function download(game) {
  const replay = new Blob([await game.api.text("/replay")], { type: "application/json" });
  const href = URL.createObjectURL(replay);
  h("a", { href, download: `${game.view.ruleset}-${game.view.id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
