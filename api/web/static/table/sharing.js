// Several people at one screen: play passes to the one who is awaited.

import { GameApi } from "../client/api.js";
import { address, placeName, recall } from "../client/wallet.js";
import { button, field, h, select } from "../page/dom.js";
import { tr } from "../page/language.js";

/** For a browser that holds several tokens. */
export function placeChooser({ view, place }) {
  const held = Object.keys(recall(view.id).tokens);
  const choices = held.map((one) => [one, placeName(view.names, one)]);
  const chooser = select(choices, place, () => {
    location.hash = address("game", view, chooser.value);
  });
  return held.length > 1 && field(tr("You are"), chooser);
}

/** A hidden list is null in a view, and an empty one has nothing to hide. */
const known = ({ state }) =>
  JSON.stringify(state, (_, value) => (Array.isArray(value) && !value.length ? null : value));

/** Goes to the page of another seat that this browser holds, if the game waits for that alone. */
export async function passOn({ view, seat }, left) {
  const { tokens } = recall(view.id);
  const isHere = (one) => one in tokens && !view.seats[one].bot;
  const voters = view.undo?.awaiting.filter(isHere) ?? [];
  const awaited = voters.length ? voters : view.to_act.filter(isHere);
  if (seat === null || !awaited.length || awaited.includes(seat)) return false;
  const [next] = awaited;
  const api = new GameApi(view.ruleset, view.id, tokens[next]);
  // That seat's token may have been replaced, and its player gone to another device.
  const theirs = await api.get("", { version: view.version }).catch(() => null);
  if (!theirs || left.aborted) return false;
  const hasSecrets = known(theirs) !== known(view);
  location.replace(address("game", view, next, ...(hasSecrets ? ["covered"] : [])));
  return true;
}

/** Shows nothing of the game until its player has the device. */
export async function cover(game, show) {
  const name = game.names([game.seat]);
  await new Promise((resolve) => {
    const uncover = button(tr("I am {name}", { name }), resolve, ".primary");
    const why = h("p", tr("Some cards are secret, so the others should look away."));
    show(
      h(
        "section.card.narrow.cover",
        h("h1", tr("Pass the device to {name}", { name })),
        why,
        uncover,
      ),
    );
    uncover.focus();
  });
  history.replaceState(null, "", address("game", game.view, game.place));
}
