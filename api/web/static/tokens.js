// Tokens that come by another way than an invite: typed in, or replaced by the referee.

import { GameApi } from "./api.js";
import { field, h, select } from "./dom.js";
import { dialog, linkToCopy, notice } from "./forms.js";
import { address, placeOf, remember } from "./wallet.js";

/** Keeps a token, and gives the address of its table. */
async function hold(ruleset, id, token) {
  const view = await new GameApi(ruleset, id, token).get("");
  remember(view, { tokens: { [placeOf(view)]: token } });
  return address("game", view, placeOf(view));
}

/** The page that a replaced token's link opens. It takes the token out of the address bar. */
export async function takeToken(_, ruleset, id, token) {
  location.replace(await hold(ruleset, id, token));
}

/** For a game that was made elsewhere. */
export function useToken(rulesets) {
  const ruleset = select(rulesets.map(({ id, name }) => [id, name]));
  const id = h("input", { required: true });
  const token = h("input", { type: "password", required: true, autocomplete: "off" });
  async function sit() {
    location.hash = await hold(ruleset.value, id.value.trim(), token.value.trim());
  }
  const hint = "A seat's, the referee's, or the operator's key.";
  const fields = [field("Game", ruleset), field("Its id", id), field("Token", token, hint)];
  dialog("Use a token", "Open the game", sit, fields);
}

export function replaceToken(game) {
  const { view } = game;
  const places = view.seats
    .filter(({ bot }) => !bot)
    .map(({ seat }) => [String(seat), view.names[seat]]);
  if (view.referee) places.push(["referee", "The referee"]);
  const place = select(places);
  async function replace() {
    const seat = place.value === "referee" ? "referee" : Number(place.value);
    const { event, token, invite } = await game.api.post("/tokens", { seat });
    if (event.actor === seat) {
      // A referee who replaced their own has just lost the one that this page uses.
      remember(view, { tokens: { referee: token } });
      return location.reload();
    }
    const link = invite ? address("join", view, invite) : address("token", view, token);
    const warning = "It is shown only now, and whoever opens it holds the place.";
    notice("Pass this link on", linkToCopy("The new link", link), h("p.note", warning));
  }
  const hint = "The old token or invite stops working at once.";
  dialog("Replace a token", "Replace it", replace, field("Whose", place, hint));
}
