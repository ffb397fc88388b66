// How the game stands, in one line.

import { fill, h } from "./dom.js";

export class Standing {
  words = h("h1", { "aria-live": "polite" });
  clock = h("span.tag", { role: "timer" });
  offline = h("span.tag", "Reconnecting…");
  exposed = h("span.tag", "Reopened: its hidden cards were published");
  node = h("div.standing", this.words, this.clock, this.offline, this.exposed);

  constructor(game, left) {
    this.game = game;
    const ticking = setInterval(() => this.tick(), 500);
    left.addEventListener("abort", () => clearInterval(ticking));
    this.show();
  }

  show() {
    const said = sentence(this.game);
    if (said !== this.words.textContent) fill(this.words, said);
    document.title = `${said} · dungeonlog`;
    this.offline.hidden = this.game.connected;
    this.exposed.hidden = !this.game.view.exposed;
    this.tick();
  }

  tick() {
    const { deadline } = this.game.view;
    const seconds = Math.max(0, Math.round((Date.parse(deadline) - Date.now()) / 1000));
    fill(this.clock, `${roughly(seconds)} left`);
    this.clock.hidden = !deadline;
  }
}

function sentence(game) {
  const { status, result, to_act: awaited, open_seats: open, fault } = game.view;
  if (result) return `Game over: ${outcome(game, result.winners)}`;
  if (fault) return fault;
  if (status === "waiting") return `Waiting for ${game.names(open)} to join`;
  if (status === "frozen") return "Frozen until the referee rules";
  if (awaited.includes(game.seat)) return `Your move, ${game.names([game.seat])}`;
  return `Waiting for ${game.names(awaited)}`;
}

function outcome(game, winners) {
  if (winners.includes(game.seat)) return "you win";
  return winners.length ? `won by ${game.names(winners)}` : "nobody wins";
}

function roughly(seconds) {
  if (seconds > 7200) return `${Math.floor(seconds / 3600)} h`;
  return seconds > 120 ? `${Math.floor(seconds / 60)} min` : `${seconds} s`;
}
