// How the game stands, in one line.

import { fill, h } from "./dom.js";

export class Standing {
  words = h("h1", { "aria-live": "polite" });
  clock = h("span.tag", { role: "timer" });
  offline = h("span.tag", "Reconnecting…");
  node = h("div.standing", this.words, this.clock, this.offline);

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
    this.tick();
  }

  tick() {
    const { deadline } = this.game.view;
    const seconds = Math.max(0, Math.round((Date.parse(deadline) - Date.now()) / 1000));
    const [size, unit] = seconds > 7200 ? [3600, "h"] : seconds > 120 ? [60, "min"] : [1, "s"];
    fill(this.clock, `${Math.floor(seconds / size)} ${unit} left`).hidden = !deadline;
  }
}

function sentence(game) {
  const { status, result, to_act: awaited, open_seats: open, fault } = game.view;
  if (result) return result.winners.includes(game.seat) ? "Game over: you win" : "Game over";
  if (fault) return fault;
  if (status === "waiting") return `Waiting for ${game.names(open)} to join`;
  if (status === "frozen") return "Frozen until the referee rules";
  return awaited.includes(game.seat) ? `Your turn, ${game.names([game.seat])}` : `Waiting for ${game.names(awaited)}`;
}
