// All that the library asks of the network, and a caller's way to it.

import { randomHex } from "./bytes.js";
import { Refusal } from "./refusal.js";

export interface Call {
  method: "GET" | "POST" | "DELETE";
  path: string;
  query?: object;
  body?: object;
  token?: string;
  /** The idempotency key. */
  key?: string;
  signal?: AbortSignal;
}

export interface Transport {
  /** The answer's text, after any retries. Throws a `Refusal`. */
  send(call: Call): Promise<string>;
  /** The data of each server-sent event, until this one connection ends or throws a `Refusal`. */
  stream(call: Call): AsyncIterable<string>;
  /** The server's clock, in milliseconds since 1970. */
  now(): number;
}

export const gamePath = (ruleset: string, id: string) =>
  `/v1/${encodeURIComponent(ruleset)}/games/${encodeURIComponent(id)}`;

export function parseAnswer<Answer>(text: string): Answer {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const detail = "Something other than dungeonlog answered. Check the address.";
    throw new Refusal({ code: "unreachable", detail }, { cause });
  }
}

/** The routes under one path, called with one token. */
export class Api {
  constructor(
    readonly transport: Transport,
    readonly token?: string,
    readonly prefix = "",
  ) {}

  under(prefix: string, token?: string | null) {
    return new Api(this.transport, token ?? this.token, prefix);
  }

  text(path: string, query?: object, signal?: AbortSignal) {
    return this.transport.send(this.#call("GET", path, { query, signal }));
  }

  async get<Answer>(path: string, query?: object, signal?: AbortSignal): Promise<Answer> {
    return parseAnswer(await this.text(path, query, signal));
  }

  async post<Answer>(path: string, body: object = {}, key = randomHex()): Promise<Answer> {
    return parseAnswer(await this.transport.send(this.#call("POST", path, { body, key })));
  }

  async delete<Answer>(path: string, query?: object): Promise<Answer> {
    return parseAnswer(await this.transport.send(this.#call("DELETE", path, { query })));
  }

  async *stream<Message>(
    path: string,
    query: object,
    signal?: AbortSignal,
  ): AsyncGenerator<Message> {
    for await (const data of this.transport.stream(this.#call("GET", path, { query, signal }))) {
      yield parseAnswer<Message>(data);
    }
  }

  /** The rows in the `field` of every page. A page's `next` goes back as the `cursor` parameter. */
  async *rows<Row>(
    path: string,
    field: string,
    query: object,
    cursor = "cursor",
    signal?: AbortSignal,
  ): AsyncGenerator<Row> {
    for (let position = {}; ; ) {
      const page = await this.get<Record<string, Row[]>>(path, { ...query, ...position }, signal);
      yield* page[field];
      if (page.next === null) return;
      position = { [cursor]: page.next };
    }
  }

  #call(method: Call["method"], path: string, rest: Partial<Call>): Call {
    return { method, path: this.prefix + path, token: this.token, ...rest };
  }
}

/** Milliseconds to wait after some failures in a row. It varies, so that clients do not return together. */
export const backoff = (failures: number, last?: Refusal) =>
  1000 * (last?.retryAfter ?? 0) + Math.min(100 * 2 ** failures, 5000) * (0.5 + Math.random() / 2);

/** Ends early if the signal is aborted. */
export function sleep(ms: number, signal?: AbortSignal) {
  return new Promise<void>((resolve) => {
    function wake() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    }
    const timer = setTimeout(wake, signal?.aborted ? 0 : Math.min(ms, 2 ** 31 - 1));
    signal?.addEventListener("abort", wake);
  });
}
