// Opens a game's page with a token that works, or else says how to get back in.

import { h } from "../page/dom.js";
import { form, tokenBox } from "../page/forms.js";
import { tr } from "../page/language.js";
import { GameApi } from "./api.js";
import { hold, tokenField } from "./tokens.js";
import { address, forgetToken, placeName, recall } from "./wallet.js";

/** `page` is the table or the desk, and `name` is its name in an address. */
export function admitted(name, page) {
  return async function open(visit, ruleset, id, place, ...more) {
    const game = { ruleset, id };
    const { tokens } = recall(id);
    if (place && place !== "watch" && !tokens[place]) return wayBack(visit, name, game, more);
    try {
      await page(visit, ruleset, id, place, ...more);
    } catch (error) {
      if (error.code !== "bad_token") throw error;
      await forgetRefusedTokens(game);
      if (visit.left.aborted) return;
      const [other] = Object.keys(recall(id).tokens);
      if (!place && other) return location.replace(address(name, game, other));
      await wayBack(visit, name, game, more);
    }
  };
}

/** Null where the server refuses the token, or wants one. */
export async function viewWith({ ruleset, id }, token) {
  try {
    return await new GameApi(ruleset, id, token).get("");
  } catch (error) {
    if (error.code !== "bad_token") throw error;
    if (token) forgetToken(id, token);
    return null;
  }
}

const forgetRefusedTokens = (game) =>
  Promise.all(Object.values(recall(game.id).tokens).map((token) => viewWith(game, token)));

async function wayBack({ show }, page, game, more) {
  const kept = recall(game.id);
  const view = await viewWith(game, Object.values(kept.tokens)[0]);
  const token = tokenBox(true);
  async function enter() {
    location.hash = address(page, game, await hold(game, token.value.trim()), ...more);
    // The address may be the same as before.
    location.reload();
  }
  const as = (place, label) => h("a.button", { href: address(page, game, place, ...more) }, label);
  const others = Object.keys(recall(game.id).tokens)
    .filter((place) => place !== "watch")
    .map((place) =>
      as(place, tr("Go on as: {name}", { name: placeName(view?.names ?? kept.names, place) })),
    );
  const refereed = view ? view.referee : kept.refereed;
  const ways = [
    tr("If you played in another browser or on another device, open the game there."),
    refereed
      ? tr("Ask the referee for a new link.")
      : tr("Ask whoever runs this server for a new link."),
    tr("If you have the token, paste it below."),
  ];
  show(
    h(
      "section.card.narrow",
      h("h1", tr("This browser does not hold that place")),
      h("p", tr("Its token was replaced, or was never here. To get back in:")),
      h("ul", ...ways.map((way) => h("li", way))),
      h(
        "div.buttons",
        others,
        view && view.visibility !== "private" && as("watch", tr("Watch the game")),
      ),
      form(tr("Open the game"), enter, tokenField(token)),
    ),
  );
}
