// Tokens that come by another way than an invite: typed in, or replaced by an official.

import { field, h, select } from "../page/dom.js";
import { dialog, linkToCopy, notice, tokenBox } from "../page/forms.js";
import { tr } from "../page/language.js";
import { GameApi } from "./api.js";
import { address, remember } from "./wallet.js";

/** Keeps a token under its own place, and gives that place. */
export async function hold({ ruleset, id }, token) {
  const api = new GameApi(ruleset, id, token);
  const [view, { role }] = await Promise.all([api.get(""), api.get("/role")]);
  const place = role === "spectator" ? "watch" : role.replace("seat:", "");
  remember(view, { tokens: { [place]: token } });
  return place;
}

/** The page that a replaced token's link opens. It takes the token out of the address bar. */
export async function takeToken(_, ruleset, id, token) {
  const game = { ruleset, id };
  location.replace(address("game", game, await hold(game, token)));
}

export const tokenField = (box) =>
  field(tr("Token"), box, tr("A seat's, the referee's, or the key of the operator or an app."));

/** For a game that was made elsewhere. */
export function useToken(rulesets) {
  const ruleset = select(rulesets.map(({ id, name }) => [id, name]));
  const id = h("input", { required: true });
  const token = tokenBox(true);
  async function sit() {
    const game = { ruleset: ruleset.value, id: id.value.trim() };
    location.hash = address("game", game, await hold(game, token.value.trim()));
  }
  const fields = [field(tr("Game"), ruleset), field(tr("Its id"), id), tokenField(token)];
  dialog(tr("Use a token"), tr("Open the game"), sit, fields);
}

export function replaceToken(game) {
  const { view } = game;
  // A bot that took a seat over can be replaced by a person again; one that began there cannot.
  const [created] = game.events;
  const places = view.seats
    .filter(({ seat, open }) => !open && !created.seats[seat].bot)
    .map(({ seat }) => [String(seat), view.names[seat]]);
  if (view.referee) places.push(["referee", tr("The referee")]);
  const place = select(places);
  place.required = true;
  async function replace() {
    const seat = place.value === "referee" ? "referee" : Number(place.value);
    const { event, token, invite } = await game.api.post("/tokens", { seat });
    if (event.actor === seat) {
      // A referee who replaced their own has just lost the one that this page uses.
      remember(view, { tokens: { [game.place]: token } });
      return location.reload();
    }
    const link = invite ? address("join", view, invite) : address("token", view, token);
    const warning = h("p.note", tr("It is shown only now, and whoever opens it holds the place."));
    notice(tr("Pass this link on"), linkToCopy(tr("The new link"), link), warning);
  }
  const hint = tr("The old token or invite stops working at once.");
  dialog(tr("Replace a token"), tr("Replace it"), replace, field(tr("Whose"), place, hint));
}
