// A game as one place at the table sees it, kept current through its stream.

import { GameApi, pause, Refusal } from "./api.js";
import { listed } from "./dom.js";
import { announce } from "./forms.js";
import { recall } from "./wallet.js";

export class Following {
  /** With no `place`, the first that this browser holds a token for. */
  constructor(ruleset, id, place) {
    const { tokens } = recall(id);
    this.place = place ?? Object.keys(tokens)[0] ?? "watch";
    this.api = new GameApi(ruleset, id, tokens[this.place]);
    this.view = null;
    this.events = [];
    this.connected = true;
  }

  get seat() {
    return this.view.viewer.seat;
  }

  get officiates() {
    return this.view.viewer.sees_all;
  }

  names(seats) {
    return listed(seats.map((seat) => this.view.names[seat]));
  }

  /** The version of the last event of a type, if there is one. */
  latest(type) {
    return this.events.findLast((event) => event.type === type)?.version;
  }

  async load() {
    const view = await this.api.get("", { labels: true });
    this.events = (await this.api.events()).slice(0, view.version);
    this.view = view;
  }

  /** Calls `draw` after each change, one call at a time, until the page is `left`. */
  async follow(draw, left) {
    let drawing = Promise.resolve();
    let due = false;
    async function drawNow() {
      due = false;
      if (!left.aborted) await draw();
    }
    this.redraw = () => {
      if (due) return;
      due = true;
      drawing = drawing.then(drawNow).catch((error) => announce(error.message));
    };
    this.redraw();
    while (!left.aborted) {
      try {
        await this.listen(left);
      } catch (error) {
        // After a fail-over, the server may lack the version that we have.
        if (error.code === "unknown_version") await this.load();
        else if (error instanceof Refusal && !error.passing) throw error;
      }
      this.connect(false);
      await pause(1000);
    }
  }

  async listen(left) {
    // A browser has six connections to a server, so a hidden tab gives its own back.
    const turned = new AbortController();
    const either = AbortSignal.any([left, turned.signal]);
    const change = new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { signal: either });
    });
    change.then(() => turned.abort());
    if (document.hidden) return change;
    try {
      const messages = this.api.stream(this.view.version, either, () => this.connect(true));
      for await (const { event, game } of messages) {
        // A rewind, an erasure and a fail-over each change the earlier events.
        if (
          ["rewound", "erased"].includes(event.type) ||
          event.version !== this.events.length + 1
        ) {
          this.events = (await this.api.events()).slice(0, event.version - 1);
        }
        this.events.push(event);
        this.view = game;
        this.redraw();
      }
    } finally {
      turned.abort();
    }
  }

  connect(connected) {
    if (connected !== this.connected) this.redraw();
    this.connected = connected;
  }
}
