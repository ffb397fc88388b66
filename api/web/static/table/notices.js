// What a player must not miss, though nobody asks them anything: a time-out, or a failed undo.

import { button, fill, h } from "../page/dom.js";
import { N_, tr } from "../page/language.js";

const MY_TIME = {
  bot: N_("You ran out of time, so a bot decided for you."),
  bot_turn: N_("You ran out of time, so a bot played your turn."),
  resign: N_("You ran out of time, and lost your seat."),
  nothing: N_("You ran out of time, but may still move."),
};
const THEIR_TIME = {
  bot: N_("{name} ran out of time, so a bot decided instead."),
  bot_turn: N_("{name} ran out of time, so a bot played that turn."),
  resign: N_("{name} ran out of time, and lost the seat."),
  nothing: N_("{name} ran out of time, but may still move."),
};

const lastVote = (events, { version }) =>
  events.findLast(({ type, request }) => type === "voted" && request === version);

/** No event says so: a request lapses if it ends with neither a refusal nor its rewind. */
export function hasLapsed({ view, events }, request) {
  if (request.type !== "undo_requested" || view.undo?.version === request.version) return false;
  const last = lastVote(events, request);
  return !last || (last.approve && events[last.version]?.basis !== "consent");
}

function* due(game) {
  const { view, events, seat } = game;
  const lateSeats = new Set();
  for (const event of events.slice(game.lastOwnMove).reverse()) {
    if (event.type !== "timed_out" || lateSeats.has(event.seat)) continue;
    lateSeats.add(event.seat);
    const said = (event.seat === seat ? MY_TIME : THEIR_TIME)[view.clock.on_expiry];
    yield [event.version, tr(said, { name: view.names[event.seat] })];
  }
  const request = events.findLast(({ type }) => type === "undo_requested");
  const said = request && whyNotUndone(game, request);
  if (!said) return;
  // The viewer's own move may be what ended it, so they are told until the move after that.
  const firstMove = events.slice(request.version).find(({ type }) => type === "played");
  if (game.lastOwnMove > firstMove?.version) return;
  yield [request.version, said];
}

function whyNotUndone(game, request) {
  const { view, events, seat } = game;
  if (hasLapsed(game, request)) {
    const said =
      request.seat === seat
        ? N_("Your request to undo has lapsed, as the game moved on. Nothing was undone.")
        : N_(
            "The undo that {name} asked for has lapsed, as the game moved on. Nothing was undone.",
          );
    return tr(said, { name: view.names[request.seat] });
  }
  const vote = lastVote(events, request);
  if (!vote || vote.approve || vote.seat === seat) return null;
  const name = view.names[vote.seat];
  return vote.seat === request.seat
    ? tr("{name} called off the undo request.", { name })
    : tr("{name} refused the undo request.", { name });
}

export function notices(game) {
  const node = h("div.notices", { "aria-live": "polite" });
  const dismissed = new Set();
  let shown;
  function banner([version, said]) {
    function dismiss() {
      dismissed.add(version);
      update();
    }
    return h("div.banner", h("span", said), button(tr("Dismiss"), dismiss, ".quiet"));
  }
  function update() {
    const wanted = game.seat === null ? [] : [...due(game)].filter(([at]) => !dismissed.has(at));
    if (String(wanted) !== shown) fill(node, wanted.map(banner));
    shown = String(wanted);
  }
  return { node, update };
}
