// At the table: open seats, invitations, cancelling, and a rematch.

import { GameApi } from "../client/api.js";
import { entropyFor } from "../client/entropy.js";
import { address, forgetGame, forgetToken, heldSeats, recall, remember } from "../client/wallet.js";
import { button, fill, h, onChange } from "../page/dom.js";
import { attempt, dialog, linkToCopy } from "../page/forms.js";
import { tr } from "../page/language.js";

/** `update` is called after each change. */
export function seating(game) {
  const node = h("div.stack.seating");
  const draw = onChange(() => {
    const deeds = [joinLink(game), rematchOffer(game), cancelButton(game)];
    fill(node, links(game), deeds.some(Boolean) && h("div.buttons", deeds));
  });
  function update() {
    const { status, seats, rematch } = game.view;
    const idle = ["waiting", "finished"].includes(status) && status;
    return draw(idle, seats, rematch, game.seat, game.place, unusedInvites(game));
  }
  return { node, update };
}

const hasOpenSeat = ({ status, seats }) => status === "waiting" && seats.some(({ open }) => open);

/** Those that this browser made, and that still work. */
function unusedInvites({ view, events }) {
  const spent = events
    .filter(({ type }) => type === "claimed" || type === "token_replaced")
    .map(({ seat }) => String(seat ?? "referee"));
  const made = view.status === "finished" ? [] : Object.entries(recall(view.id).invites);
  return made.filter(([place]) => !spent.includes(place));
}

function links(game) {
  const { view } = game;
  const invites = unusedInvites(game).map(([place, invite]) => {
    const label =
      place === "referee"
        ? tr("Invite for the referee")
        : tr("Invite for seat {n}", { n: Number(place) + 1 });
    return linkToCopy(label, address("join", view, invite));
  });
  const offer =
    view.visibility === "public"
      ? tr("Anyone can join from the lobby, or by this link")
      : tr("Anyone can join by this link");
  const hosts = !view.app && (game.seat !== null || game.officiates);
  const open = linkToCopy(tr("Link to the open seat"), address("join", view));
  return [
    invites.length > 0 && h("div.banner", h("strong", tr("Send each link to one person")), invites),
    hasOpenSeat(view) && hosts && h("div.banner", h("strong", offer), open),
  ];
}

function joinLink({ view, seat }) {
  const link = h("a.button.primary", { href: address("join", view) }, tr("Take an open seat"));
  return hasOpenSeat(view) && seat === null && !view.app && link;
}

function cancelButton(game) {
  const { view, seat, api } = game;
  const creator = seat === null && !game.officiates && recall(view.id).creator;
  if (view.status !== "waiting" || (seat === null && !game.officiates && !creator)) return null;
  const others = view.seats.filter(
    (one) => one.seat !== seat && !one.bot && !view.open_seats.includes(one.seat),
  );
  const reopens = seat !== null && game.events[0].seats[seat].open && others.length > 0;
  async function leave() {
    const asker = creator ? new GameApi(view.ruleset, view.id, creator) : api;
    await asker.post(seat === null ? "/abort" : "/resign", {});
    forgetToken(view.id, api.token);
    if (!reopens || !Object.keys(recall(view.id).tokens).length) forgetGame(view.id);
    location.hash = "#/";
  }
  const [label, outcome] = reopens
    ? [tr("Give up my seat"), tr("The seat opens again for someone else.")]
    : [tr("Call the game off"), tr("The game ends for everyone, and counts in nobody's record.")];
  return button(label, () => dialog(label, label, leave, h("p", outcome)));
}

function rematchOffer(game) {
  const { view, seat } = game;
  if (view.status !== "finished" || view.state === null) return null;
  const kept = recall(view.id);
  const next = { ruleset: view.ruleset, id: view.rematch };
  // The referee's token holds in the rematch too.
  const { referee } = kept.tokens;
  async function call() {
    const { game: id, commitment } = await game.api.get("/rematch");
    const promised = { ...view, id, commitment, status: "waiting" };
    for (const held of heldSeats(kept).filter((one) => !view.seats[one].bot)) {
      const api = new GameApi(view.ruleset, view.id, kept.tokens[held]);
      const entropy = entropyFor(promised);
      const answer = await api.post("/rematch", { entropy }).catch((error) => {
        if (held === seat || error.code !== "bad_token") throw error;
      });
      if (!answer) continue;
      remember(answer.game, { tokens: { [held]: answer.token, referee } });
      next.id = answer.game.id;
    }
    location.hash = address("game", next, seat);
  }
  function follow() {
    if (referee) remember({ ...view, ...next }, { tokens: { referee } });
    location.hash = address("game", next);
  }
  const joined = view.rematch && recall(view.rematch).tokens[seat];
  if (seat === null || view.seats[seat].bot || joined) {
    return view.rematch && button(tr("Go to the rematch"), follow);
  }
  const label = view.rematch ? tr("Accept the rematch") : tr("Rematch");
  const decline = attempt(() => game.api.post("/rematch/refusal", {}));
  return [
    button(label, attempt(call), ".primary"),
    view.rematch && button(tr("Decline the rematch"), decline),
  ];
}
