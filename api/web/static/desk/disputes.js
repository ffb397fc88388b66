// Opening a dispute, showing those that are open, and ruling on one.

import { address } from "../client/wallet.js";
import { button, field, h, select } from "../page/dom.js";
import { attempt, dialog, form, words } from "../page/forms.js";
import { tr } from "../page/language.js";
import { headline } from "../table/log.js";
import { Rewind, standingMoves } from "./rewind.js";

export const mayDispute = ({ seat, view }) => seat !== null && view.status !== "waiting";

function whoRules({ view, events }) {
  const arrived = events.some(({ type, seat }) => type === "claimed" && seat === null);
  if (view.referee && (arrived || !events[0].referee.invited)) {
    return view.result
      ? tr("The referee will rule on it.")
      : tr("Play stops until the referee rules.");
  }
  if (view.referee) return tr("The referee has not arrived yet, so play goes on until then.");
  return tr(
    "This game has no referee. The dispute stops nothing, and is recorded for whoever runs the server.",
  );
}

export function openDispute(game, version = standingMoves(game)[0]?.version) {
  const choices = game.events.map((one) => [String(one.version), headline(one, game.view.names)]);
  const event = select(choices.reverse(), String(version));
  const claim = words(true);
  const open = () =>
    game.api.post("/disputes", { version: Number(event.value), claim: claim.value });
  const fields = [
    field(tr("The move"), event),
    field(tr("What is wrong"), claim),
    h("p.note", whoRules(game)),
  ];
  dialog(tr("Dispute a move"), tr("Open the dispute"), open, fields);
}

export function disputeBanners(game) {
  return game.view.disputes.map(({ version, seat, disputed_version: disputed }) => {
    const href = address("desk", game.view, game.place, disputed);
    const label = game.officiates ? tr("Examine and rule") : tr("Examine");
    // One key for all its presses, so that a double click withdraws once.
    const key = `withdrawal-${version}`;
    const withdraw = attempt(() => game.api.post(`/disputes/${version}/withdrawal`, {}, key));
    const buttons = h(
      "div.buttons",
      h("a.button", { href }, label),
      seat === game.seat && button(tr("Withdraw"), withdraw),
    );
    return h("div.banner", { role: "status" }, h("strong", game.events[version - 1].text), buttons);
  });
}

/** It follows the game, and leaves what was typed alone. */
export function rulingForm(game, { version, disputed_version: disputed }, examine) {
  // Just before a move that is already undone lies an undone branch, which nobody asked for.
  const likely = () =>
    standingMoves(game).some((move) => move.version === disputed) ? [disputed - 1] : [];
  const rewind = new Rewind(game, tr("Nowhere: the game stands"), likely);
  const verdicts = [
    ["upheld", tr("Upheld")],
    ["rejected", tr("Rejected")],
  ];
  const verdict = select(verdicts, "upheld", () => {
    rewind.node.hidden = verdict.value !== "upheld";
  });
  const reason = words(true);
  function post(remedy) {
    const ruling = { verdict: verdict.value, reason: reason.value, ...remedy };
    return game.api.post(`/disputes/${version}/ruling`, ruling);
  }
  const rule = () => (rewind.node.hidden ? post() : rewind.send(post));
  const claim = h("h2", game.events[version - 1].text);
  const fields = [field(tr("Verdict"), verdict), rewind.node, field(tr("Reason"), reason)];
  const node = h(
    "section.card.ruling",
    claim,
    button(tr("Show version {version}", { version: disputed }), () => examine(disputed), ".quiet"),
    form(tr("Give the ruling"), rule, fields),
  );
  game.watch(node, () => {
    if (!game.view.disputes.some((open) => open.version === version)) return;
    claim.textContent = game.events[version - 1].text;
    rewind.follow();
  });
  return node;
}
