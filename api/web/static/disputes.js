// Opening a dispute, showing those that are open, and ruling on one.

import { button, field, h, select } from "./dom.js";
import { attempt, dialog, form, words } from "./forms.js";
import { headline } from "./log.js";
import { destinations, rewindFields, standingMoves } from "./undo.js";
import { address } from "./wallet.js";

const VERDICTS = [
  ["upheld", "Upheld"],
  ["rejected", "Rejected"],
];

export const mayDispute = ({ seat, view }) => seat !== null && view.status !== "waiting";

export function openDispute(game, version = standingMoves(game)[0]?.version) {
  const choices = game.events.map((one) => [String(one.version), headline(one, game.view.names)]);
  const event = select(choices.reverse(), String(version));
  const claim = words(true);
  const effect = game.view.referee
    ? "Play stops until the referee rules."
    : "With no referee, it is recorded for the operator, and play goes on.";
  const open = () =>
    game.api.post("/disputes", { version: Number(event.value), claim: claim.value });
  const fields = [field("The move", event), field("What is wrong", claim), h("p.note", effect)];
  dialog("Dispute a move", "Open the dispute", open, fields);
}

export function disputeBanners(game) {
  return game.view.disputes.map(({ version, seat, disputed_version: disputed }) => {
    const href = address("desk", game.view, game.place, disputed);
    const examine = h("a.button", { href }, game.officiates ? "Examine and rule" : "Examine");
    const withdraw = attempt(() => game.api.post(`/disputes/${version}/withdrawal`, {}));
    const buttons = h("div.buttons", examine, seat === game.seat && button("Withdraw", withdraw));
    return h("div.banner", { role: "status" }, h("strong", game.events[version - 1].text), buttons);
  });
}

export function rulingForm(game, { version, disputed_version: disputed }, examine) {
  // Just before a move that is already undone lies an undone branch, which nobody asked for.
  const stands = standingMoves(game).some((move) => move.version === disputed);
  const choices = [["", "Nowhere: the game stands"], ...destinations(game)];
  const rewind = rewindFields(game, choices, stands ? String(disputed - 1) : "");
  const remedy = h("div", rewind.fields);
  const verdict = select(VERDICTS, "upheld", () => {
    remedy.hidden = verdict.value !== "upheld";
  });
  const reason = words(true);
  function rule() {
    const ruling = { verdict: verdict.value, reason: reason.value };
    if (!remedy.hidden) Object.assign(ruling, rewind.read());
    return game.api.post(`/disputes/${version}/ruling`, ruling);
  }
  return h(
    "section.card.ruling",
    h("h2", game.events[version - 1].text),
    button(`Show version ${disputed}`, () => examine(disputed), ".quiet"),
    form("Give the ruling", rule, field("Verdict", verdict), remedy, field("Reason", reason)),
  );
}
