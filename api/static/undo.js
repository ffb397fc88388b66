// Asking for an undo, seeing what it would do, and voting on it.

import { randomHex } from "./api.js";
import { button, field, fill, h, select } from "./dom.js";
import { attempt, dialog, words } from "./forms.js";
import { entry, headline } from "./log.js";

const CHANCES = [["", "The same, if still secret"], ["fresh", "Fresh ones"]];
const DICE = { keep: "The same dice will fall again.", fresh: "The dice will be fresh." };

/** The events that changed the game, latest first. */
export const moves = (game) => game.events.filter(({ type }) => ["played", "resigned", "aborted"].includes(type)).reverse();

/** Fields that choose where to go back to, with a preview that follows them. */
export function rewindFields(game, choices, chosen) {
  const preview = h("div.preview", { "aria-live": "polite" });
  const read = () => ({ to_version: Number(target.value), chance: chance.value || null });
  async function look() {
    const asked = JSON.stringify(read());
    const shown = !target.value ? null : await game.api.get("/undos/preview", read()).then(
      (answer) => [steps(game, answer), h("p", `${DICE[answer.chance]} ${consent(game, answer)}`)],
      (refusal) => h("p.refusal", refusal.message));
    if (asked === JSON.stringify(read())) fill(preview, shown);
  }
  const target = select(choices, chosen, look);
  const chance = select(CHANCES, "", look);
  look();
  return {
    fields: [field("Go back to", target), field("Dice", chance), preview],
    read: () => (target.value ? { ...read(), entropy: randomHex() } : {}),
  };
}

/** Before a move that stands, or after one that was undone, which is a redo. */
export const destinations = (game) => moves(game).map((event) =>
  event.undone_by ? [String(event.version), `Redo ${headline(event)}`] : [String(event.version - 1), `Before ${headline(event)}`]);

export function askUndo(game) {
  const standing = moves(game).filter((event) => !event.undone_by);
  const last = standing.find((event) => event.seat === game.seat) ?? standing[0];
  if (!moves(game).length) throw new Error("Nothing has been played yet, so there is nothing to undo.");
  const { version } = game.view;
  const rewind = rewindFields(game, destinations(game), last && String(last.version - 1));
  const reason = words(false);
  const ask = () => game.api.post("/undos", { expected_version: version, ...rewind.read(), reason: reason.value || null });
  dialog("Undo", "Undo", ask, rewind.fields, field("Reason, if you like", reason));
}

export async function voteBanner(game) {
  const { undo } = game.view;
  if (!undo) return null;
  const vote = (approve) => attempt(() => game.api.post(`/undos/${undo.version}/votes`, { approve, entropy: randomHex() }));
  const awaited = undo.awaiting.includes(game.seat);
  // A preview is of the caller's own undo, which may be refused where the asker's was not.
  const preview = awaited && await game.api.get("/undos/preview", { to_version: undo.to_version }).catch(() => null);
  return h("div.banner", { role: "status" },
    h("strong", game.events[undo.version - 1].text),
    preview && h("div.preview", steps(game, preview)),
    h("div.buttons",
      awaited && [button("Agree", vote(true), ".primary"), button("Refuse", vote(false))],
      undo.seat === game.seat && button("Call it off", vote(false))));
}

function steps(game, { undone, restored, steps }) {
  const revealed = (step) => step.revealed.filter(({ to }) => to.length < game.view.seats.length);
  const learnt = steps.flatMap(revealed).map(({ what, to }) => h("li", `${game.names(to)} learnt: ${what}`));
  const drew = steps.some((step) => step.drew) && h("p", "Dice were rolled or cards were drawn.");
  return [
    h("p", `Events undone: ${undone.length}.${restored.length ? ` Restored: ${restored.length}.` : ""}`),
    h("ol.log", steps.map(({ event }) => entry(event))),
    drew,
    learnt.length > 0 && h("details", h("summary", "Hidden things were seen"), h("ul", learnt)),
  ];
}

const consent = (game, { consent }) => (consent.length ? `${game.names(consent)} must agree.` : "It applies at once.");
