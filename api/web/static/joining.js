// Invite links: passing one on, and taking it up.

import { GameApi, randomHex } from "./api.js";
import { field, h, listed } from "./dom.js";
import { form, linkToCopy } from "./forms.js";
import { address, recall, remember } from "./wallet.js";

export async function join({ show }, ruleset, id, invite) {
  const api = new GameApi(ruleset, id, invite);
  const claims = recall(id).claims ?? {};
  async function claim() {
    const { game, seat, token } = await api.post(
      "/claims",
      claims[invite].body,
      claims[invite].key,
    );
    remember(game, { tokens: { [seat ?? "referee"]: token } });
    location.replace(address("game", game, seat ?? "referee"));
  }
  // The same key gets the same token, so a claim survives a reload and a lost answer.
  if (claims[invite]) return claim();

  const view = await api.get("").catch((error) => {
    if (error.status !== 401) throw error;
    throw new Error("This invite has been claimed or replaced. Ask the referee for a new link.");
  });
  const name = h("input", { maxLength: 80, required: true, pattern: ".*\\S.*" });
  function sit() {
    const body = { invite, name: name.value.trim(), entropy: randomHex() };
    claims[invite] ??= { key: randomHex(), body };
    remember(view, { claims });
    return claim();
  }
  const seated = view.seats.filter(({ seat }) => !view.open_seats.includes(seat));
  const fairness = h(
    "p.note",
    "The server has committed itself to its dice: ",
    h("code", view.commitment),
    ". Your browser now mixes in randomness of its own, so that nobody can have chosen them.",
  );
  show(
    h(
      "section.card.narrow",
      h("h1", "You are invited to a game"),
      seated.length > 0 &&
        h("p", `At the table: ${listed(seated.map(({ seat }) => view.names[seat]))}.`),
      form("Take my place", sit, field("Your name", name)),
      fairness,
    ),
  );
  name.focus();
}

/** The links that this browser made, and that still work. */
export function invitations({ view, events }) {
  const spent = events
    .filter(({ type }) => type === "claimed" || type === "token_replaced")
    .map(({ seat }) => String(seat ?? "referee"));
  const open = Object.entries(recall(view.id).invites).filter(([place]) => !spent.includes(place));
  const links = open.map(([place, invite]) => {
    const whom = place === "referee" ? "the referee" : `seat ${place}`;
    return linkToCopy(`Invite for ${whom}`, address("join", view, invite));
  });
  return links.length > 0 && h("div.banner", h("strong", "Send each link to one person"), links);
}
