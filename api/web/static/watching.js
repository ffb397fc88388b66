// For a dialog or a banner, which the page does not redraw.

const EVERY_MS = 200;

/** Calls `changed` when the game has a new event, until `node` leaves the page. It sends nothing. */
export function watch(game, node, changed) {
  let { head } = game.view;
  const looking = setInterval(() => {
    if (!node.isConnected) return clearInterval(looking);
    if (head === game.view.head) return;
    head = game.view.head;
    changed();
  }, EVERY_MS);
}
