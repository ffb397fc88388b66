// A game as one place at the table sees it, kept current through its stream.

import { listed } from "../page/dom.js";
import { announce } from "../page/forms.js";
import { GameApi, pause, Refusal } from "./api.js";
import { recall } from "./wallet.js";

const HIDDEN_POLL_MS = 5000;

/** A rewind and an erasure each change the earlier events. */
const changesThePast = ({ type }) => type === "rewound" || type === "erased";

export class Following {
  /** With no `place`, the first that this browser holds a token for. */
  constructor(ruleset, id, place) {
    const { tokens } = recall(id);
    this.place = place ?? Object.keys(tokens)[0] ?? "watch";
    this.api = new GameApi(ruleset, id, tokens[this.place]);
    this.view = null;
    this.events = [];
    this.connected = true;
    this.watchers = new Set();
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

  /** The version of the last move that this seat's own player made, or 0. */
  get lastOwnMove() {
    const isOwn = ({ type, actor }) => type === "played" && actor === `seat:${this.seat}`;
    return this.events.findLast(isOwn)?.version ?? 0;
  }

  async load() {
    const view = await this.api.get("", { labels: true });
    this.events = (await this.api.events()).slice(0, view.version);
    this.view = view;
  }

  /** For a dialog or a form: calls `changed` after each new event, while `node` is in the page. */
  watch(node, changed) {
    this.watchers.add({ node, changed, head: this.view.head });
  }

  tellWatchers() {
    for (const watcher of this.watchers) {
      if (!watcher.node.isConnected) this.watchers.delete(watcher);
      else if (watcher.head !== this.view.head) watcher.changed();
      watcher.head = this.view.head;
    }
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
      this.tellWatchers();
      if (due) return;
      due = true;
      drawing = drawing.then(drawNow).catch((error) => announce(error.message));
    };
    this.redraw();
    while (!left.aborted) {
      try {
        if (document.hidden) {
          await this.poll(left);
          continue;
        }
        await this.listen(left);
      } catch (error) {
        // After a fail-over, the server may lack the version that we have.
        if (error.code === "unknown_version") await this.load();
        else if (error instanceof Refusal && !error.passing) throw error;
      }
      if (!document.hidden) this.connect(false);
      await pause(1000);
    }
  }

  /** A hidden tab has no stream, so it asks now and then, for its title to say whose move it is. */
  async poll(left) {
    await new Promise((resolve) => {
      function wake() {
        document.removeEventListener("visibilitychange", wake);
        resolve();
      }
      document.addEventListener("visibilitychange", wake);
      setTimeout(wake, HIDDEN_POLL_MS);
    });
    if (left.aborted || !document.hidden || this.view.result) return;
    const view = await this.api.get("", { labels: true });
    if (view.head === this.view.head) return;
    const missed = view.version - this.events.length;
    const more = missed > 0 ? (await this.api.events(this.events.length)).slice(0, missed) : [];
    if (!more.length || more.some(changesThePast)) await this.load();
    else {
      this.events.push(...more);
      this.view = view;
    }
    this.redraw();
  }

  async listen(left) {
    // A browser has six connections to a server, so a hidden tab gives its own back.
    const turned = new AbortController();
    const either = AbortSignal.any([left, turned.signal]);
    document.addEventListener("visibilitychange", () => turned.abort(), { signal: either });
    try {
      const messages = this.api.stream(this.view.version, either, () => this.connect(true));
      for await (const { event, game } of messages) {
        // After a fail-over, a version may come a second time.
        if (changesThePast(event) || event.version !== this.events.length + 1) {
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
