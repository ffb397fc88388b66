// Invite links: passing one on, and taking it up.

import { GameApi, randomHex } from "./api.js";
import { button, field, h, listed } from "./dom.js";
import { form } from "./forms.js";
import { address, recall, remember } from "./wallet.js";

export async function join({ show }, ruleset, id, invite) {
  const api = new GameApi(ruleset, id, invite);
  const claims = recall(id).claims ?? {};
  async function claim() {
    const { game, seat, token } = await api.post("/claims", claims[invite].body, claims[invite].key);
    remember(game, { tokens: { [seat ?? "referee"]: token } });
    location.replace(address("game", game, seat ?? "referee"));
  }
  // The same key gets the same token, so a claim survives a reload and a lost answer.
  if (claims[invite]) return claim();

  const view = await api.get("").catch((error) => {
    throw error.status === 401 ? new Error("This invite has been claimed or replaced. Ask for a new one.") : error;
  });
  const name = h("input", { maxLength: 80, required: true, pattern: ".*\\S.*" });
  function sit() {
    claims[invite] ??= { key: randomHex(), body: { invite, name: name.value.trim(), entropy: randomHex() } };
    remember(view, { claims });
    return claim();
  }
  const seated = view.seats.filter(({ seat }) => !view.open_seats.includes(seat)).map((seat) => seat.name);
  show(h("section.card.narrow",
    h("h1", "You are invited to a game"),
    seated.length > 0 && h("p", `At the table: ${listed(seated)}.`),
    form("Take my place", sit, field("Your name", name)),
    h("p.note", "The server has committed itself to its dice: ", h("code", view.commitment),
      ". Your browser now mixes in randomness of its own, so that nobody can have chosen them.")));
  name.focus();
}

/** The links that this browser made, and that nobody has taken up yet. */
export function invitations({ view, events }) {
  const taken = events.filter(({ type }) => type === "claimed").map(({ seat }) => String(seat ?? "referee"));
  const open = Object.entries(recall(view.id).invites).filter(([place]) => !taken.includes(place));
  return open.length > 0 && h("div.banner", h("strong", "Send each link to one person"), open.map(([place, invite]) => {
    const link = h("input", { readOnly: true, value: new URL(address("join", view, invite), location.href).href });
    function copy({ target }) {
      link.select();
      // The clipboard API is missing where a server on a home network has no TLS.
      if (document.execCommand("copy")) target.textContent = "Copied";
    }
    return h("div.row.invite", field(`Invite for ${place === "referee" ? "the referee" : `seat ${place}`}`, link), button("Copy", copy));
  }));
}
