// A copy of one game's log and view, kept the same as the server's through its stream.

import { Listeners } from "./listeners.js";
import { decodePictures } from "./pictures.js";
import { isRefusal, isTransient, Refusal } from "./refusal.js";
import { type Api, backoff, sleep } from "./transport.js";
import type { GameEvent, Picture, Update, View } from "./types.js";

/** One message of a stream, or line of a fixture. */
export interface Message<R = string> {
  event: GameEvent<R>;
  game: View<R>;
  caught_up: boolean;
}

export interface Detail {
  /** Each view has `labels` for its actions, and its `form`. */
  labels?: boolean;
  /** Each fact has a `patch` of the state. */
  frames?: boolean;
  /** Each update has `pictures`, by which to play its event out. */
  pictures?: boolean;
}

/** How long the stream may lag behind an answer before it is opened anew. */
const LAG_MS = 3000;
const RECORDING_RETRIES = 8;

export class Replica<R> {
  events: GameEvent<R>[] = [];
  /** Each message up to the view, as JSON, if they are being recorded. */
  received?: string[];
  connected = true;
  caughtUp = true;
  /** Why it has stopped for good, if it has. */
  failure?: Error;
  readonly updates = new Listeners<[Update<R>]>();
  readonly statuses = new Listeners<[connected: boolean, failure?: Error]>();
  /** Told after any change at all. */
  readonly changes = new Listeners<[]>();
  #connection = new AbortController();
  #confirmed?: AbortController;

  constructor(
    readonly api: Api,
    readonly detail: Detail,
    public view: View<R>,
  ) {}

  /** Reads the events up to the view, and then follows the game. */
  async start(record = false) {
    if (record) this.received = await this.#readMessages();
    this.events = (await this.#readEvents()).slice(0, this.view.version);
    if (this.events.at(-1)?.hash !== this.view.head) await this.#rollBack();
    void this.#follow();
  }

  now() {
    return this.api.transport.now();
  }

  stop(failure: Error) {
    if (this.failure) return;
    this.failure = failure;
    this.#connection.abort();
    this.#setConnected(false);
  }

  /** For when the copy is in doubt: a new connection begins by checking it. */
  reconnect() {
    this.caughtUp = false;
    if (this.connected) this.#connection.abort();
  }

  /** Waits until the condition holds, or the copy has stopped. */
  until(holds: () => boolean) {
    return new Promise<void>((resolve) => {
      const check = () => {
        if (!this.failure && !holds()) return;
        remove();
        resolve();
      };
      const remove = this.changes.add(check);
      check();
    });
  }

  /** Waits for an event that the server has acknowledged. Gives false if the server then lost it. */
  async reach({ version, hash }: { version: number; hash: string }) {
    const earlier = this.#connection;
    const arrived = () => this.events[version - 1]?.hash === hash;
    const timer = setInterval(() => this.caughtUp && this.reconnect(), LAG_MS);
    const checkedAnew = () =>
      this.caughtUp && this.#connection !== earlier && this.#confirmed === this.#connection;
    await this.until(() => arrived() || checkedAnew());
    clearInterval(timer);
    return arrived() || Boolean(this.failure);
  }

  async #follow() {
    for (let failures = 0; !this.failure; ) {
      this.#connection = new AbortController();
      const { signal } = this.#connection;
      let refusal: Refusal | undefined;
      try {
        await this.#listen(signal);
      } catch (error) {
        if (signal.aborted) continue;
        const passing = isTransient(error) || isRefusal(error, "internal_error", "unknown_version");
        if (!passing) return this.stop(error as Error);
        refusal = error;
      }
      if (this.#confirmed === this.#connection && this.caughtUp) failures = 0;
      this.caughtUp = false;
      this.#setConnected(false);
      await sleep(backoff(failures++, refusal), signal);
    }
  }

  /** It asks for its last event again. If that has the same hash, so have all before it. */
  async #listen(signal: AbortSignal) {
    const query = { ...this.detail, after: this.view.version - 1 };
    try {
      const messages = this.api.stream<Message<R>>("/stream", query, signal);
      for await (const [message, pictures] of decodePictures(messages)) {
        signal.throwIfAborted();
        if (!(await this.#take(message, pictures, signal))) return await this.#rollBack(signal);
        this.#confirmed = this.#connection;
        this.#setConnected(true);
      }
    } catch (error) {
      if (!isRefusal(error, "unknown_version")) throw error;
      await this.#rollBack(signal);
    }
  }

  /** Gives false if the message does not fit the copy. */
  async #take(message: Message<R>, pictures: Picture[] | undefined, signal: AbortSignal) {
    const { event, game: view, caught_up } = message;
    const last = this.view;
    if (event.version <= last.version) {
      if (this.events[event.version - 1].hash !== event.hash) return false;
      if (event.version < last.version) return !caught_up;
      this.caughtUp = caught_up;
      return true;
    }
    if (event.version > last.version + 1) return false;
    // An undo marks earlier events, an erasure rewords them, and the end shows their draws.
    if (event.type === "rewound" || event.type === "erased" || (view.result && !last.result)) {
      this.caughtUp = false;
      const events = await this.#readEvents(signal);
      if (events[event.version - 1]?.hash !== event.hash) return false;
      this.events = events.slice(0, last.version);
    }
    this.caughtUp = caught_up;
    this.append(message, pictures);
    return true;
  }

  protected append(message: Message<R>, pictures?: Picture[]): Update<R> {
    const { event, game: view } = message;
    this.received?.push(JSON.stringify(message));
    this.events.push(event);
    this.view = view;
    const update = { event, view, ...(pictures && { pictures }) };
    this.updates.tell(update);
    return update;
  }

  /** After a fail-over, goes back to the last event that the server still has. */
  async #rollBack(signal?: AbortSignal) {
    this.caughtUp = false;
    const events = await this.#readEvents(signal);
    const version = this.events.findLastIndex(({ hash }, n) => events[n]?.hash === hash) + 1;
    if (!version)
      throw new Refusal({
        status: 404,
        code: "unknown_game",
        detail: "The server has another game under this id.",
      });
    this.view = await this.api.get("", { version, labels: this.detail.labels }, signal);
    this.events = events.slice(0, version);
    this.received?.splice(version);
  }

  /** The stream's messages from the first up to the view. */
  async #readMessages() {
    const lines: string[] = [];
    for (let failures = 0; ; failures++) {
      const query = { ...this.detail, pictures: undefined, after: lines.length };
      try {
        for await (const message of this.api.stream<Message<R>>("/stream", query)) {
          if (lines.push(JSON.stringify(message)) === this.view.version) return lines;
        }
      } catch (error) {
        if (!isTransient(error) || failures >= RECORDING_RETRIES) throw error;
      }
      await sleep(backoff(failures));
    }
  }

  async #readEvents(signal?: AbortSignal) {
    const events: GameEvent<R>[] = [];
    const query = { limit: 1000, frames: this.detail.frames };
    for await (const event of this.api.rows<GameEvent<R>>(
      "/events",
      "events",
      query,
      "after",
      signal,
    )) {
      events.push(event);
    }
    return events;
  }

  #setConnected(connected: boolean) {
    if (connected && this.failure) return;
    const changed = connected !== this.connected || this.failure;
    this.connected = connected;
    if (changed) this.statuses.tell(connected, this.failure);
    this.changes.tell();
  }
}
