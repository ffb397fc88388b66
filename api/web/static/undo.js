// Asking for an undo, voting on it, and hearing what became of it.

import { randomHex } from "./api.js";
import { button, field, fill, h } from "./dom.js";
import { attempt, dialog, words } from "./forms.js";
import { tr } from "./language.js";
import { consequences, moves, Rewind, standingMoves } from "./rewind.js";
import { watch } from "./watching.js";

// Besides a vote and any event with facts.
const END_A_REQUEST = ["rewound", "disputed", "ruled", "handed_over", "aborted", "adjudicated"];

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
  watch(game, rewind.node, () => rewind.follow());
}

/** The open request, or else what became of the last. */
export async function voteBanner(game) {
  const { undo } = game.view;
  if (!undo) return outcomeBanner(game);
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

const dismissed = new Set();

function outcomeBanner(game) {
  const banner = h("div.banner.outcome.row.spread", { role: "status" });
  let drawn;
  function draw() {
    const request = game.events.findLast(({ type }) => type === "undo_requested");
    const said = request && !dismissed.has(request.hash) && outcome(game, request);
    const dismiss = () => {
      dismissed.add(request.hash);
      draw();
    };
    banner.hidden = !said;
    if (said && said !== drawn) fill(banner, h("span", said), button(tr("Dismiss"), dismiss));
    drawn = said;
  }
  draw();
  watch(game, banner, draw);
  return banner;
}

/** For the asker and the voters, until they next play. An undo that was made shows in the log. */
function outcome(game, { version, seat, awaiting }) {
  if (![seat, ...awaiting].includes(game.seat)) return null;
  const ends = (event) =>
    event.facts || END_A_REQUEST.includes(event.type) || (event.type === "voted" && !event.approve);
  const end = game.events.slice(version).find(ends);
  if (!end || end.basis === "consent") return null;
  const since = game.events.slice(end.version);
  if (since.some((event) => event.type === "played" && event.seat === game.seat)) return null;
  const name = game.names([seat]);
  if (end.type !== "voted") {
    return seat === game.seat
      ? tr("Your undo request lapsed, as the game moved on before everyone had agreed.")
      : tr(
          "The undo request from {name} lapsed, as the game moved on before everyone had agreed.",
          {
            name,
          },
        );
  }
  if (end.seat === game.seat) return null;
  return end.seat === seat
    ? tr("{name} called off the undo request.", { name })
    : tr("{name} refused the undo request.", { name: game.names([end.seat]) });
}
