// How the game stands, in one line, and in the tab's title.

import { absentSeats } from "../client/entropy.js";
import { fill, h, listed } from "../page/dom.js";
import { tr } from "../page/language.js";
import { timers } from "./timers.js";

export class Standing {
  words = h("h1", { "aria-live": "polite" });
  clock = h("span.timers", { role: "timer" });
  offline = h("span.tag.hurry", tr("Reconnecting…"));
  exposed = h("span.tag", tr("Reopened: its hidden cards were published"));
  node = h("div.standing", this.words, this.clock, this.offline, this.exposed);

  constructor(game, left) {
    this.game = game;
    this.left = left;
    const ticking = setInterval(() => this.tick(), 500);
    left.addEventListener("abort", () => clearInterval(ticking));
    this.show();
  }

  show() {
    const { view, seat, connected } = this.game;
    const said = sentence(this.game);
    if (said !== this.words.textContent) fill(this.words, said);
    const isAwaited = view.to_act.includes(seat) || Boolean(view.undo?.awaiting.includes(seat));
    if (!this.left.aborted) document.title = `${isAwaited ? "● " : ""}${said} · dungeonlog`;
    this.node.classList.toggle("awaited", isAwaited);
    this.offline.hidden = connected;
    this.exposed.hidden = !view.exposed;
    this.tick();
  }

  tick() {
    fill(this.clock, timers(this.game.view));
  }
}

function sentence(game) {
  const { status, result, to_act: awaited, fault, paused, undo } = game.view;
  if (result) return outcome(game, result.winners);
  if (fault) return tr("The server's rules have a fault here. Please report a bug.");
  if (status === "waiting") return whoIsMissing(game.view, game.view.names);
  if (paused) return tr("Paused by an official");
  if (status === "frozen") return tr("Frozen until the referee rules");
  if (awaited.includes(game.seat))
    return tr("Your move, {name}", { name: game.names([game.seat]) });
  if (undo?.awaiting.includes(game.seat)) return tr("Your vote on an undo is awaited");
  return tr("Waiting for {names}", { names: game.names(awaited) });
}

/** Of a game that has not started. */
export function whoIsMissing(view, allNames) {
  const absent = absentSeats(view);
  const names = listed([...absent, ...view.open_seats].sort().map((seat) => allNames[seat]));
  return absent.length
    ? tr("Waiting for {names} to check in", { names })
    : tr("Waiting for {names} to join", { names });
}

function outcome(game, winners) {
  if (!game.view.state) return tr("The game was cancelled");
  if (winners.includes(game.seat)) return tr("Game over: you win");
  if (!winners.length) return tr("Game over: nobody wins");
  return tr("Game over: won by {names}", { names: game.names(winners) });
}
