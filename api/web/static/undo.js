// Asking for an undo, seeing what it would do, and voting on it.

import { randomHex } from "./api.js";
import { button, field, fill, folded, h, select } from "./dom.js";
import { attempt, dialog, words } from "./forms.js";
import { entry, headline } from "./log.js";

const MOVES = ["played", "resigned", "aborted"];
const CHANCES = [
  ["", "The same, if still secret"],
  ["fresh", "Fresh ones"],
];
const DICE = { keep: "The same dice will fall again.", fresh: "The dice will be fresh." };

/** The events that changed the game, latest first. */
const moves = (game) => game.events.filter(({ type }) => MOVES.includes(type)).reverse();

export const standingMoves = (game) => moves(game).filter((event) => !event.undone_by);

/** Fields that choose where to go back to, with a preview that follows them. */
export function rewindFields(game, choices, chosen) {
  const preview = h("div.preview", { "aria-live": "polite" });
  const read = () => ({ to_version: Number(target.value), chance: chance.value || null });
  async function look() {
    const asked = JSON.stringify(read());
    const shown = target.value && (await foresee(game, read()));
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

async function foresee(game, query) {
  try {
    const preview = await game.api.get("/undos/preview", query);
    const { chance, consent } = preview;
    const terms = consent.length ? `${game.names(consent)} must agree.` : "It applies at once.";
    return [consequences(game, preview), h("p", `${DICE[chance]} ${terms}`)];
  } catch (refusal) {
    return h("p.refusal", refusal.message);
  }
}

/** Before a move that stands, or after one that was undone, which is a redo. */
export function destinations(game) {
  return moves(game).map((event) => {
    const move = headline(event, game.view.names);
    if (event.undone_by) return [String(event.version), `Redo ${move}`];
    return [String(event.version - 1), `Before ${move}`];
  });
}

export function askUndo(game) {
  const choices = destinations(game);
  if (!choices.length) throw new Error("Nothing has been played yet, so there is nothing to undo.");
  const standing = standingMoves(game);
  const last = standing.find((event) => event.seat === game.seat) ?? standing[0];
  const { version } = game.view;
  const rewind = rewindFields(game, choices, last && String(last.version - 1));
  const reason = words(false);
  function ask() {
    const body = { expected_version: version, ...rewind.read(), reason: reason.value || null };
    return game.api.post("/undos", body);
  }
  dialog("Undo", "Undo", ask, rewind.fields, field("Reason, if you like", reason));
}

export async function voteBanner(game) {
  const { undo } = game.view;
  if (!undo) return null;
  const votes = `/undos/${undo.version}/votes`;
  const vote = (approve) => attempt(() => game.api.post(votes, { approve, entropy: randomHex() }));
  const awaited = undo.awaiting.includes(game.seat);
  // A preview is of the caller's own undo, which may be refused where the asker's was not.
  const query = { to_version: undo.to_version };
  const preview = awaited && (await game.api.get("/undos/preview", query).catch(() => null));
  return h(
    "div.banner",
    { role: "status" },
    h("strong", game.events[undo.version - 1].text),
    preview && h("div.preview", consequences(game, preview)),
    h(
      "div.buttons",
      awaited && [button("Agree", vote(true), ".primary"), button("Refuse", vote(false))],
      undo.seat === game.seat && button("Call it off", vote(false)),
    ),
  );
}

function consequences(game, { undone, restored, steps }) {
  const { names } = game.view;
  const lines = (events) =>
    h(
      "ol.log",
      events.map((event) => entry(event, names)),
    );
  const going = steps.map(({ event }) => event);
  const returning = restored.map((version) => ({ ...game.events[version - 1], undone_by: null }));
  const secrets = steps
    .flatMap((step) => step.revealed)
    .filter(({ to }) => to.length < names.length);
  const seen = secrets.map(({ what, to }) => h("li", `Known to ${game.names(to)}: ${what}`));
  return [
    undone.length > 0 && [h("p", `Events undone: ${undone.length}.`), lines(going)],
    restored.length > 0 && [h("p", `Events restored: ${restored.length}.`), lines(returning)],
    steps.some((step) => step.drew) && h("p", "Dice were rolled or cards were drawn."),
    seen.length > 0 && folded("Hidden things were seen", h("ul", seen)),
  ];
}
