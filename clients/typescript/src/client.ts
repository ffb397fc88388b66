// A server, as one caller uses it.

import { Evidence, type Keep } from "./evidence.js";
import { Fixture } from "./fixture.js";
import { type HttpOptions, HttpTransport } from "./http.js";
import { isTransient, type Refusal } from "./refusal.js";
import type { Message } from "./replica.js";
import { Table, type TableOptions } from "./table.js";
import { Api, backoff, gamePath, sleep, type Transport } from "./transport.js";
import type {
  Answer,
  Body,
  FeedEntry,
  GameEvent,
  NewGame,
  Pack,
  Place,
  Query,
  Reference,
  Ruleset,
  View,
  WithGame,
} from "./types.js";

export interface ClientOptions extends HttpOptions {
  /** An app's key, the operator's, a player token or a seat's token. */
  token?: string;
  /** The program that bug reports name. By default, this library. */
  client?: TableOptions["client"];
}

export interface FeedOptions {
  /** The `cursor` of the last entry that was dealt with. By default, the beginning. */
  after?: string;
  types?: FeedEntry["type"][];
  /** Ends the iteration. */
  signal?: AbortSignal;
}

type Seating = Pick<TableOptions, "token" | "keep">;

const segment = encodeURIComponent;

export class Client {
  readonly #api: Api;
  /** The commitment and entropy of each seat that it took, for the table that is opened next. */
  readonly #memory: Keep = new Map();
  readonly #program: ClientOptions["client"];

  /** A client with no network. Its `open` needs no arguments, and gives a table at the fixture's first message. */
  static replaying(fixture: string | readonly Message[]) {
    const client = new Client(new Fixture(fixture));
    return client as Client & { open<R extends Ruleset>(ruleset?: R): Promise<Table<R>> };
  }

  constructor(server: string | URL | Transport, options: ClientOptions = {}) {
    const isAddress = typeof server !== "object" || server instanceof URL;
    this.#api = new Api(isAddress ? new HttpTransport(server, options) : server, options.token);
    this.#program = options.client;
  }

  /** The game waits for each person to check in, unless `check_in` is false or its `chance` is `reported`. A `key` that is given again gives the same game. */
  create<R extends Ruleset>(ruleset: R, request: NewGame<R>, { key }: { key?: string } = {}) {
    const body = request.chance === "reported" ? request : { check_in: true, ...request };
    return this.#api.post<WithGame<R, "POST /v1/R/games">>(
      `/v1/${segment(ruleset)}/games`,
      body,
      key,
    );
  }

  /** A table that follows the game until it is closed. */
  open<R extends Ruleset>(ruleset: R, id: string, options: TableOptions = {}) {
    return Table.open<R>(
      this.#api.under(gamePath(ruleset, id), options.token),
      { client: this.#program, ...options },
      this.#memory,
    );
  }

  /** One view of a game, without following it. */
  view<R extends Ruleset>(
    ruleset: R,
    id: string,
    { token, ...query }: Query<"GET G"> & { token?: string } = {},
  ) {
    return this.#api.under(gamePath(ruleset, id), token).get<View<R>>("", query);
  }

  /** One page of a game's events, without following it. */
  async events<R extends Ruleset>(
    ruleset: R,
    id: string,
    { token, ...query }: Query<"GET G/events"> & { token?: string } = {},
  ) {
    const api = this.#api.under(gamePath(ruleset, id), token);
    return (await api.get<{ events: GameEvent<R>[] }>("/events", query)).events;
  }

  /** Erases the token's own name and words, also if it no longer opens the game. */
  async eraseOwnTexts(ruleset: Ruleset, id: string, { token }: Pick<Seating, "token"> = {}) {
    await this.#api.under(gamePath(ruleset, id), token).post("/erasures");
  }

  /** Takes the place that an invite or a device link is for, with entropy. */
  async claim<R extends Ruleset>(
    ruleset: R,
    id: string,
    request: Omit<Body<"POST G/claims">, "entropy">,
    { token, keep }: Seating = {},
  ): Promise<Place<R>> {
    const api = this.#api.under(gamePath(ruleset, id), token);
    // An invite to a seat reads even a private game. A device link reads nothing, and adds no entropy.
    const view = await api
      .under(api.prefix, request.invite)
      .get<View>("")
      .catch((error) => {
        if (error.code !== "bad_token") throw error;
      });
    const send = (entropy?: string) => api.post<Place<R>>("/claims", { ...request, entropy });
    if (view?.status !== "waiting") return send();
    return new Evidence(keep ?? this.#memory, id).contribute(view.commitment, send);
  }

  /** Takes the first open seat, with entropy. */
  async join<R extends Ruleset>(
    ruleset: R,
    id: string,
    request: Omit<Body<"POST G/join">, "entropy">,
    { token, keep }: Seating = {},
  ): Promise<Place<R>> {
    const api = this.#api.under(gamePath(ruleset, id), token);
    const { commitment } = await api.get<View>("");
    const send = (entropy: string) => api.post<Place<R>>("/join", { ...request, entropy });
    return new Evidence(keep ?? this.#memory, id).contribute(commitment, send);
  }

  /** Every change to the caller's games, without end. Save each entry's `cursor`, to go on `after` it. */
  async *feed({ after, types, signal }: FeedOptions = {}): AsyncGenerator<FeedEntry, void> {
    for (let failures = 0; !signal?.aborted; ) {
      let refusal: Refusal | undefined;
      try {
        for await (const entry of this.#api.stream<FeedEntry>(
          "/v1/feed/stream",
          { after, types },
          signal,
        )) {
          after = entry.cursor;
          failures = 0;
          yield entry;
        }
      } catch (error) {
        if (signal?.aborted) return;
        if (!isTransient(error)) throw error;
        refusal = error;
      }
      await sleep(backoff(failures++, refusal), signal);
    }
  }

  /** One page of the feed. One with no entries means that you have had them all. */
  feedPage(query?: Omit<Query<"GET /v1/feed">, "wait">) {
    return this.#api.get<Answer<"GET /v1/feed">>("/v1/feed", query);
  }

  games(query: Query<"GET /v1/games"> = {}) {
    return this.#api.rows<Answer<"GET /v1/games">["games"][number]>("/v1/games", "games", query);
  }

  results(query: Omit<Query<"GET /v1/results">, "format"> = {}) {
    return this.#api.rows<Answer<"GET /v1/results">["results"][number]>(
      "/v1/results",
      "results",
      query,
    );
  }

  /** All the results, as a file for a spreadsheet. */
  resultsCsv(query?: Omit<Query<"GET /v1/results">, "format" | "cursor" | "limit">) {
    return this.#api.text("/v1/results", { ...query, format: "csv" });
  }

  standings(query: Query<"GET /v1/players"> = {}) {
    return this.#api.rows<Answer<"GET /v1/players">["players"][number]>(
      "/v1/players",
      "players",
      query,
    );
  }

  disputes(query: Query<"GET /v1/disputes"> = {}) {
    return this.#api.rows<Answer<"GET /v1/disputes">["disputes"][number]>(
      "/v1/disputes",
      "disputes",
      query,
    );
  }

  player(player: string, query?: Omit<Query<"GET /v1/player-page">, "player">) {
    return this.#api.get<Answer<"GET /v1/player-page">>("/v1/player-page", { ...query, player });
  }

  erasePlayer(player: string) {
    return this.#api.delete<Answer<"DELETE /v1/players">>("/v1/players", { player });
  }

  playerToken(player: string, request?: Omit<Body<"POST /v1/player-tokens">, "player">) {
    return this.#api.post<Answer<"POST /v1/player-tokens">>("/v1/player-tokens", {
      ...request,
      player,
    });
  }

  revokePlayerTokens(player: string) {
    return this.#api.delete<Answer<"DELETE /v1/player-tokens">>("/v1/player-tokens", { player });
  }

  stats(ruleset: Ruleset, query?: Query<"GET /v1/stats/{ruleset}">) {
    return this.#api.get<Answer<"GET /v1/stats/{ruleset}">>(`/v1/stats/${segment(ruleset)}`, query);
  }

  async rulesets() {
    return (await this.#api.get<Answer<"GET /v1/rulesets">>("/v1/rulesets")).rulesets;
  }

  ruleset<R extends Ruleset>(ruleset: R) {
    return this.#api.get<Reference<R>>(`/v1/rulesets/${segment(ruleset)}`);
  }

  storePack<R extends Ruleset>(ruleset: R, pack: Pack<R>) {
    return this.#api.post<Answer<"POST /v1/R/packs">>(`/v1/${segment(ruleset)}/packs`, pack);
  }

  async packs(ruleset: Ruleset) {
    return (await this.#api.get<Answer<"GET /v1/R/packs">>(`/v1/${segment(ruleset)}/packs`)).packs;
  }

  removePack(ruleset: Ruleset, id: string) {
    return this.#api.delete<Answer<"DELETE /v1/R/packs/{pack}">>(
      `/v1/${segment(ruleset)}/packs/${segment(id)}`,
    );
  }

  addWebhook(request: Body<"POST /v1/webhooks">) {
    return this.#api.post<Answer<"POST /v1/webhooks">>("/v1/webhooks", request);
  }

  async webhooks() {
    return (await this.#api.get<Answer<"GET /v1/webhooks">>("/v1/webhooks")).webhooks;
  }

  resumeWebhook(id: string) {
    return this.#api.post<Answer<"POST /v1/webhooks/{webhook}/resumption">>(
      `/v1/webhooks/${segment(id)}/resumption`,
    );
  }

  replaceWebhookSecret(id: string) {
    return this.#api.post<Answer<"POST /v1/webhooks/{webhook}/secrets">>(
      `/v1/webhooks/${segment(id)}/secrets`,
    );
  }

  removeWebhook(id: string) {
    return this.#api.delete<Answer<"DELETE /v1/webhooks/{webhook}">>(`/v1/webhooks/${segment(id)}`);
  }

  createApp(name: string) {
    return this.#api.post<Answer<"POST /v1/apps">>("/v1/apps", { name });
  }

  async apps() {
    return (await this.#api.get<Answer<"GET /v1/apps">>("/v1/apps")).apps;
  }

  replaceAppKey(id: string) {
    return this.#api.post<Answer<"POST /v1/apps/{app}/keys">>(`/v1/apps/${segment(id)}/keys`);
  }

  removeApp(id: string) {
    return this.#api.delete<Answer<"DELETE /v1/apps/{app}">>(`/v1/apps/${segment(id)}`);
  }

  reports(query: Query<"GET /v1/reports"> = {}) {
    return this.#api.rows<Answer<"GET /v1/reports">["reports"][number]>(
      "/v1/reports",
      "reports",
      query,
      "after",
    );
  }

  closeReport(id: string, resolution: string) {
    return this.#api.post<Answer<"POST /v1/reports/{report}/closing">>(
      `/v1/reports/${segment(id)}/closing`,
      { resolution },
    );
  }

  /** The text of the replay file, up to the report's version. */
  reportReplay(id: string) {
    return this.#api.text(`/v1/reports/${segment(id)}/replay`);
  }

  /** The text of the fixture: what the reporter's stream sent, up to the report's version. */
  reportFixture(id: string, query?: Query<"GET /v1/reports/{report}/fixture">) {
    return this.#api.text(`/v1/reports/${segment(id)}/fixture`, query);
  }

  /** The public keys that check receipts, newest first. */
  async keys() {
    return (await this.#api.get<Answer<"GET /.well-known/jwks.json">>("/.well-known/jwks.json"))
      .keys;
  }

  health() {
    return this.#api.get<Answer<"GET /healthz">>("/healthz");
  }

  ready() {
    return this.#api.get<Answer<"GET /readyz">>("/readyz");
  }

  metrics() {
    return this.#api.text("/metrics");
  }
}
