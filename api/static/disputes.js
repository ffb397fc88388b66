// Opening a dispute, showing those that are open, and ruling on one.

import { button, field, h, select } from "./dom.js";
import { attempt, dialog, form, words } from "./forms.js";
import { headline } from "./log.js";
import { destinations, moves, rewindFields } from "./undo.js";
import { address } from "./wallet.js";

export function openDispute(game, version = moves(game)[0]?.version) {
  const event = select(game.events.toReversed().map((one) => [String(one.version), headline(one)]), String(version));
  const claim = words(true);
  const effect = game.view.referee ? "Play stops until the referee rules." : "With no referee, it is recorded for the operator, and play goes on.";
  const open = () => game.api.post("/disputes", { version: Number(event.value), claim: claim.value });
  dialog("Dispute a move", "Open the dispute", open, field("The move", event), field("What is wrong", claim), h("p.note", effect));
}

export function disputeBanners(game) {
  return game.view.disputes.map(({ version, seat, disputed_version: disputed }) => h("div.banner", { role: "status" },
    h("strong", game.events[version - 1].text),
    h("div.buttons",
      h("a.button", { href: address("desk", game.view, game.place, disputed) }, game.officiates ? "Examine and rule" : "Examine"),
      seat === game.seat && button("Withdraw", attempt(() => game.api.post(`/disputes/${version}/withdrawal`, {}))))));
}

export function rulingForm(game, { version, disputed_version: disputed }) {
  const rewind = rewindFields(game, [["", "Nowhere: the game stands"], ...destinations(game)], String(disputed - 1));
  const remedy = h("div", rewind.fields);
  const verdict = select([["upheld", "Upheld"], ["rejected", "Rejected"]], "upheld", () => (remedy.hidden = verdict.value !== "upheld"));
  const reason = words(true);
  const rule = () => game.api.post(`/disputes/${version}/ruling`, {
    verdict: verdict.value, reason: reason.value, ...(!remedy.hidden && rewind.read()),
  });
  return h("section.card.ruling", h("h2", game.events[version - 1].text),
    form("Give the ruling", rule, field("Verdict", verdict), remedy, field("Reason", reason)));
}
