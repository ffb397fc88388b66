// One game as one caller sees it: following it, playing it, and its other routes.

import { randomHex } from "./bytes.js";
import { type Draw, type DrawOptions, withDraws } from "./draws.js";
import { Evidence, type Keep } from "./evidence.js";
import { Fixture, SteppedReplica } from "./fixture.js";
import { isRefusal, isTransient, Refusal } from "./refusal.js";
import { type Detail, Replica } from "./replica.js";
import type { Api } from "./transport.js";
import type {
  Action,
  Answer,
  Audit,
  Body,
  Correction,
  GameEvent,
  Place,
  Query,
  Schemas,
  UndoPreview,
  Update,
  View,
} from "./types.js";
import { type Verdict, verifyReplay } from "./verifier.js";

export interface TableOptions extends Detail {
  /** By default the client's. */
  token?: string | null;
  /** Plays the seat's move when it has only one, except just after an undo or during a vote on one. */
  playForced?: boolean;
  /** Checks the seat in, with entropy, if the game waits for that. True by default. */
  checkIn?: boolean;
  /** Where the commitment, entropy and receipts are kept. By default, in memory. */
  keep?: Keep;
  /** The least time between two receipts. 30 by default, and with 0 each event gets one. */
  receiptSeconds?: number;
  /** Keeps every message of the stream, from the first, for `recording`. */
  record?: boolean;
  /** The program that bug reports name. By default the client's. */
  client?: Pick<Schemas["ReportingClient"], "name" | "version">;
}

export interface PlayOptions<R = string> extends DrawOptions<R> {
  /** The version that the decision was made at. By default, that of the view that it came from. */
  version?: number;
  /** For an official, or a seat of a reported game: the seat to act for. */
  seat?: number;
}

type Outcome<R> = { event: GameEvent<R>; game: View<R> };

const LIBRARY = { name: "dungeonlog-client (TypeScript)", version: "0.3.0" };

const lost = () =>
  new Refusal({
    status: 409,
    code: "stale_version",
    detail: "The server lost this change in a fail-over. Look again, then choose.",
  });

export class Table<R = string> {
  readonly #api: Api;
  readonly #replica: Replica<R>;
  readonly #evidence: Evidence;
  readonly #options: TableOptions;
  readonly #memory: Keep;
  readonly #closing = new AbortController();
  /** The version at which each action was offered. */
  readonly #offered = new WeakMap<object, number>();
  /** The view that the caller had last, and the one from `turn` that they have yet to act on. */
  #seen: View<R>;
  #deciding?: View<R>;
  #changesUnderWay = 0;
  /** The head at which the table last acted by itself. */
  #actedAt?: string;
  #receipt?: { head: string; at: number; done: Promise<void> };

  /** Use `client.open`. `memory` has what the client kept when it took a seat. */
  static async open<R>(api: Api, options: TableOptions, memory: Keep) {
    if (api.transport instanceof Fixture) {
      return new Table(new SteppedReplica<R>(api, api.transport), options, memory);
    }
    const { labels, frames, pictures } = options;
    const view = await api.get<View<R>>("", { labels });
    const table = new Table(new Replica(api, { labels, frames, pictures }, view), options, memory);
    const replica = table.#replica;
    if (table.#mustCheckIn()) {
      await table.#checkInOnce();
      replica.view = await api.get("", { labels });
    }
    await replica.start(options.record);
    table.#show(replica.view);
    replica.changes.add(() => table.#react());
    table.#keepReceipt();
    return table;
  }

  private constructor(replica: Replica<R>, options: TableOptions, memory: Keep) {
    const { id } = replica.view;
    this.#api = replica.api;
    this.#replica = replica;
    this.#options = options;
    this.#memory = memory;
    this.#seen = replica.view;
    this.#evidence = new Evidence(options.keep ?? new Map([[id, memory.get(id) ?? "{}"]]), id);
  }

  /** The latest view. */
  get view(): View<R> {
    return this.#show(this.#replica.view);
  }

  /** Every event up to the view, as the server now shows it. */
  get events(): readonly GameEvent<R>[] {
    return this.#replica.events;
  }

  /** The caller's seat, or null for a spectator or an official. */
  get seat() {
    return this.#replica.view.viewer.seat;
  }

  get connected() {
    return this.#replica.connected;
  }

  /** The signed receipts kept so far. */
  get receipts() {
    return this.#evidence.kept.receipts;
  }

  /** The server's clock. */
  now() {
    return new Date(this.#replica.now());
  }

  /** By the server's clock, or null if that seat has no deadline. With no seat at all, the earliest. */
  secondsLeft(seat = this.seat) {
    const { deadline, deadlines } = this.#replica.view;
    const at = seat === null ? deadline : deadlines.find((one) => one.seat === seat)?.at;
    return at ? Math.max(0, (Date.parse(at) - this.#replica.now()) / 1000) : null;
  }

  /** Calls back when `connected` changes, with the cause if that is for good. Gives a function that stops it. */
  onStatus(listener: (connected: boolean, failure?: Error) => void) {
    return this.#replica.statuses.add(listener);
  }

  /** Calls back with each event after those in `events`, once and in order. Gives a function that stops it. */
  subscribe(listener: (update: Update<R>) => void) {
    return this.#replica.updates.add((update) => {
      this.#show(update.view);
      listener(update);
    });
  }

  /** Each event after those in `events`, once and in order, until the table is closed or its fixture ends. */
  follow(): AsyncGenerator<Update<R>, void> {
    const queue: Update<R>[] = [];
    const stop = this.#replica.updates.add((update) => queue.push(update));
    return this.#drain(queue, stop);
  }

  /** In a fixture, goes one message on. Gives null at the end. */
  async step(): Promise<Update<R> | null> {
    const update = this.#stepped().step();
    return update && this.#shown(Promise.resolve(update));
  }

  /** In a fixture, goes on to that version. */
  async stepTo(version: number): Promise<Update<R>> {
    return this.#shown(Promise.resolve(this.#stepped().stepTo(version)));
  }

  /** What the table has received, as a fixture's text. */
  recording() {
    const { received } = this.#replica;
    if (!received) throw new TypeError("Open the table with { record: true } to have a recording.");
    return `${received.join("\n")}\n`;
  }

  /** Waits until the table has caught up and its seat must act, or the game is over. */
  async turn(): Promise<View<R>> {
    const replica = this.#replica;
    const ready = () =>
      this.#isSettled() && (Boolean(replica.view.result) || (this.#mustAct() && !this.#isForced()));
    while (!replica.failure && !ready()) {
      if (!(replica instanceof SteppedReplica)) await replica.until(ready);
      else if (!replica.step()) throw replica.ended();
    }
    if (replica.failure) throw replica.failure;
    this.#deciding = this.view;
    return this.#deciding;
  }

  /** If the game has moved on since the decision, throws `stale_version`: look again, and choose. */
  play(action: Action<R>, options: PlayOptions<R> | Draw<R> = {}) {
    const { version, seat, ...drawing }: PlayOptions<R> =
      typeof options === "function" ? { draw: options } : options;
    const decidedAt =
      version ?? this.#offered.get(action) ?? (this.#deciding ?? this.#seen).version;
    this.#deciding = undefined;
    return this.#shown(this.#act(action, decidedAt, seat, drawing));
  }

  /** Enters the set-up of a reported game. */
  start(options: DrawOptions<R> = {}) {
    return this.#drawing("/start", options);
  }

  /** Puts something right by hand, by default in the view that the caller had last. */
  correct(
    correction: Correction<R>,
    reason: string,
    { version = this.#seen.version, ...drawing }: Omit<PlayOptions<R>, "seat"> = {},
  ) {
    const request = { expected_version: version, correction, reason, ...drawing };
    return this.#drawing("/corrections", request);
  }

  /** Asks to take back the seat's last move. Others may have to vote on it. */
  async undoLastMove(request: Omit<Body<"POST G/undos">, "expected_version" | "to_version"> = {}) {
    const { undo_to, version } = this.#replica.view;
    if (undo_to === null) {
      throw new Refusal({
        status: 409,
        code: "cannot_undo",
        detail: "You have no move to take back.",
      });
    }
    return this.undo({ ...request, to_version: undo_to, expected_version: version });
  }

  /** Checks a finished game's chain, texts and dice, and holds it to all that this table kept. */
  async verify(): Promise<Verdict> {
    const { view } = this.#replica;
    if (!view.result) {
      throw new Refusal({
        status: 409,
        code: "game_unfinished",
        detail: "Only a finished game can be checked.",
      });
    }
    const replay = await this.replay();
    await this.#receipt?.done;
    return verifyReplay(replay, view, this.#evidence.kept);
  }

  /** Stops following the game. */
  close() {
    this.#closing.abort();
    this.#replica.stop(
      new Refusal({ code: "closed", detail: "The table is closed. Open it again." }),
    );
  }

  /** An official names the seat. */
  checkIn(seat?: number) {
    const send = (entropy: string) => this.#api.post<Outcome<R>>("/check-in", { entropy, seat });
    return this.#shown(
      this.#settle(() => this.#evidence.contribute(this.#replica.view.commitment, send)),
    );
  }

  undo(request: Omit<Body<"POST G/undos">, "expected_version"> & { expected_version?: number }) {
    return this.#change("/undos", {
      expected_version: this.#seen.version,
      entropy: randomHex(),
      ...request,
    });
  }

  /** `request` is the version of the undo's request: by default, the one in the view last seen. */
  async vote(approve: boolean, request = (this.#seen.undo ?? this.#replica.view.undo)?.version) {
    if (request === undefined) {
      throw new Refusal({
        status: 404,
        code: "unknown_undo",
        detail: "No undo is waiting for votes.",
      });
    }
    return this.#change(`/undos/${request}/votes`, { approve, entropy: randomHex() });
  }

  dispute(request: Body<"POST G/disputes">) {
    return this.#change("/disputes", request);
  }

  withdrawDispute(dispute: number) {
    return this.#change(`/disputes/${dispute}/withdrawal`);
  }

  rule(dispute: number, ruling: Body<"POST G/disputes/{version}/ruling">) {
    const entropy = ruling.to_version == null ? undefined : randomHex();
    return this.#change(`/disputes/${dispute}/ruling`, { entropy, ...ruling });
  }

  resign(request: Body<"POST G/resign"> & DrawOptions<R> = {}) {
    return this.#drawing("/resign", request);
  }

  abort(request?: Body<"POST G/abort">) {
    return this.#change("/abort", request);
  }

  forfeit(request: Body<"POST G/forfeits"> & DrawOptions<R>) {
    return this.#drawing("/forfeits", request);
  }

  adjudicate(request: Body<"POST G/adjudication">) {
    return this.#change("/adjudication", request);
  }

  pause(request?: Body<"POST G/pause">) {
    return this.#change("/pause", request);
  }

  resume() {
    return this.#change("/resume");
  }

  giveTime(request: Body<"POST G/time">) {
    return this.#change("/time", request);
  }

  note(request: Body<"POST G/notes">) {
    return this.#change("/notes", request);
  }

  retag(tags: string[]) {
    return this.#change("/tags", { tags });
  }

  replaceToken(request: Body<"POST G/tokens">) {
    return this.#change<Outcome<R> & Pick<Answer<"POST G/tokens">, "token" | "invite">>(
      "/tokens",
      request,
    );
  }

  /** `event` is null if there was nothing left to erase. */
  erase(request?: Body<"POST G/erasures">) {
    type Erasure = { event: GameEvent<R> | null; game: View<R>; not_erasable?: string[] };
    return this.#change<Erasure>("/erasures", request);
  }

  /** Offers or accepts a rematch, with entropy. Open the new game with the token that it gives. */
  async rematch(): Promise<Place<R>> {
    const { game, commitment } = await this.#api.get<Answer<"GET G/rematch">>("/rematch");
    const evidence = new Evidence(this.#options.keep ?? this.#memory, game);
    return evidence.contribute(commitment, (entropy) => this.#api.post("/rematch", { entropy }));
  }

  refuseRematch() {
    return this.#change("/rematch/refusal");
  }

  deviceLink() {
    return this.#api.post<Answer<"POST G/device-links">>("/device-links");
  }

  streamTicket() {
    return this.#api.post<Answer<"POST G/stream-tickets">>("/stream-tickets");
  }

  /** Files a bug report, by default about the view that the caller had last. */
  report(description: string, about: { details?: string; version?: number } = {}) {
    const { details, version = this.#seen.version } = about;
    const client = { ...(this.#options.client ?? LIBRARY), details };
    return this.#api.post<Answer<"POST G/reports">>("/reports", { description, version, client });
  }

  /** A past view, or for an official or a seat of a reported game, any seat's. */
  async viewAt(query: Query<"GET G">) {
    return this.#offer(
      await this.#api.get<View<R>>("", { labels: this.#options.labels, ...query }),
    );
  }

  /** The board as lines of text. */
  board(query?: Query<"GET G/board.txt">) {
    return this.#api.text("/board.txt", query);
  }

  /** The board as SVG. */
  picture(query?: Query<"GET G/board.svg">) {
    return this.#api.text("/board.svg", query);
  }

  async names() {
    return (await this.#api.get<Answer<"GET G/names">>("/names")).names;
  }

  async role() {
    return (await this.#api.get<Answer<"GET G/role">>("/role")).role;
  }

  previewUndo(query: Query<"GET G/undos/preview">) {
    return this.#api.get<UndoPreview<R>>("/undos/preview", query);
  }

  audit(version: number) {
    return this.#api.get<Audit<R>>(`/audit/${version}`);
  }

  async receipt(version?: number) {
    return (await this.#api.get<Answer<"GET G/receipt">>("/receipt", { version })).receipt;
  }

  /** The text of the replay file. */
  replay() {
    return this.#api.text("/replay");
  }

  async *#drain(queue: Update<R>[], stop: () => void): AsyncGenerator<Update<R>, void> {
    const replica = this.#replica;
    try {
      while (!this.#closing.signal.aborted) {
        const update = queue.shift();
        if (update) yield { ...update, view: this.#show(update.view) };
        else if (replica.failure) throw replica.failure;
        else if (!(replica instanceof SteppedReplica)) await replica.until(() => queue.length > 0);
        else if (!replica.step()) return;
      }
    } finally {
      stop();
    }
  }

  #stepped(): SteppedReplica<R> {
    if (this.#replica instanceof SteppedReplica) return this.#replica;
    throw new TypeError("Only a table of Client.replaying can step. A live one follows its game.");
  }

  #offer(view: View<R>) {
    if (!this.#offered.has(view)) {
      for (const part of [view, ...view.actions]) this.#offered.set(part, view.version);
    }
    return view;
  }

  #show(view: View<R>) {
    this.#seen = this.#offer(view);
    return view;
  }

  async #shown<Changed extends { view: View<R> }>(change: Promise<Changed>) {
    const changed = await change;
    this.#deciding = undefined;
    this.#show(changed.view);
    return changed;
  }

  async #act(
    action: Action<R>,
    expected_version: number,
    seat?: number,
    drawing: DrawOptions<R> = {},
  ): Promise<Update<R>> {
    if (this.#replica instanceof SteppedReplica) {
      return this.#stepped().play(action, seat ?? this.seat);
    }
    const { labels, frames } = this.#replica.detail;
    const body = { expected_version, action, seat, labels, frames };
    const { connected, caughtUp } = this.#replica;
    const send = (request: object) =>
      connected && caughtUp
        ? this.#postMinimal(request)
        : this.#api.post<Outcome<R>>("/actions", request);
    return withDraws((draws) => this.#settle(() => send({ ...body, draws })), drawing);
  }

  /** The stream brings the event and the view anyway, so the server is not asked to make them twice. */
  async #postMinimal(request: object): Promise<Outcome<R>> {
    const heard = new Map<string, Update<R>>();
    const stop = this.#replica.updates.add((update) => heard.set(update.event.hash, update));
    try {
      const stored = await this.#api.post<Schemas["Acknowledgement"]>("/actions", {
        ...request,
        minimal: true,
      });
      if (!(await this.#replica.reach(stored))) throw lost();
      const update = heard.get(stored.hash);
      if (update) return { event: update.event, game: update.view };
      const { version } = stored;
      const page = { after: version - 1, limit: 1, frames: this.#replica.detail.frames };
      const { events } = await this.#api.get<{ events: GameEvent<R>[] }>("/events", page);
      return { event: events[0], game: await this.viewAt({ version }) };
    } finally {
      stop();
    }
  }

  #drawing(path: string, { draw, draws: known, ...body }: DrawOptions<R>) {
    return withDraws((draws) => this.#change(path, { ...body, draws }), { draw, draws: known });
  }

  #change<Answered extends Omit<Outcome<R>, "event"> & { event: GameEvent<R> | null } = Outcome<R>>(
    path: string,
    body?: object,
  ) {
    return this.#shown(this.#settle(() => this.#api.post<Answered>(path, body)));
  }

  /** Makes a change, and waits until the table has it. */
  async #settle<Answered extends { event: GameEvent<R> | null; game: View<R> }>(
    send: () => Promise<Answered>,
  ) {
    const replica = this.#replica;
    if (this.#closing.signal.aborted) throw replica.failure;
    this.#changesUnderWay++;
    try {
      const answer = await send();
      if (answer.event && !(await replica.reach(answer.event))) throw lost();
      const { game: view, ...rest } = answer;
      return { ...rest, view };
    } catch (error) {
      const version = error instanceof Refusal ? error.problem.version : null;
      const differs = version != null && version !== replica.view.version;
      if (differs || isRefusal(error, "unreachable", "unknown_version")) replica.reconnect();
      throw error;
    } finally {
      this.#changesUnderWay--;
      replica.changes.tell();
    }
  }

  #isSettled() {
    return this.#replica.caughtUp && !this.#changesUnderWay;
  }

  #mustAct() {
    const { status, to_act, actions } = this.#replica.view;
    return status === "playing" && to_act.some((seat) => seat === this.seat) && actions.length > 0;
  }

  /** Playing at once after an undo would only redo what it took back. */
  #isForced() {
    const { view, events } = this.#replica;
    const undoing = view.undo || events.at(-1)?.type === "rewound";
    const lone = this.#mustAct() && view.actions.length === 1;
    return this.#options.playForced && lone && !undoing && this.#actedAt !== view.head;
  }

  #mustCheckIn() {
    const { status, to_check_in } = this.#replica.view;
    const awaited = status === "waiting" && to_check_in.some((seat) => seat === this.seat);
    return awaited && this.#options.checkIn !== false;
  }

  async #checkInOnce() {
    const send = (entropy: string) => this.#api.post("/check-in", { entropy });
    await this.#evidence.contribute(this.#replica.view.commitment, send).catch((error) => {
      // Another device or an official came first, or the game was called off.
      if (!isRefusal(error, "invite_claimed", "game_finished")) throw error;
    });
  }

  /** What the table does by itself after a change. */
  #react() {
    const { view, failure, caughtUp } = this.#replica;
    // A fail-over may bring back a position at which the table has acted.
    if (this.#actedAt !== view.head || !this.connected) this.#actedAt = undefined;
    if (failure || !caughtUp) return;
    this.#keepReceipt();
    if (this.#changesUnderWay) return;
    const checksIn = this.#mustCheckIn() && this.#actedAt !== view.head;
    if (!checksIn && !this.#isForced()) return;
    this.#actedAt = view.head;
    const done = checksIn ? this.#checkInOnce() : this.#act(view.actions[0], view.version);
    // If the move is refused and still due, `turn` hands it to the caller, who then learns why.
    done.catch((error) => {
      if (isTransient(error)) this.#actedAt = undefined;
    });
  }

  /** At first, now and then as the game goes on, and at the end. */
  #keepReceipt() {
    const { head, result } = this.#replica.view;
    const last = this.#receipt;
    // A spectator keeps nothing, and a first receipt after the end would add nothing to the replay.
    if (!this.#api.token || last?.head === head || (result && !last)) return;
    const restMs = 1000 * (this.#options.receiptSeconds ?? 30);
    if (last && !result && performance.now() - last.at < restMs) return;
    const fetched = this.#evidence.fetchReceipt(this.#api, () => this.events, this.#closing.signal);
    // Play goes on without it, and a later one is asked for.
    const done = Promise.allSettled([last?.done, fetched]).then(() => {});
    this.#receipt = { head, at: performance.now(), done };
  }
}
