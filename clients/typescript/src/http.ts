import { createParser } from "eventsource-parser";
import { isTransient, type Problem, Refusal } from "./refusal.js";
import { backoff, type Call, parseAnswer, sleep, type Transport } from "./transport.js";

export interface HttpOptions {
  /** The language of sentences and labels, such as "fr". */
  lang?: string;
  /** A connection that is silent for this long is given up. 45 by default: three heartbeats. */
  silenceSeconds?: number;
  /** For how long one request is retried. 60 by default. */
  retrySeconds?: number;
}

const CLOCK_JUMP_MS = 5000;
const USUAL_AGE_MS = 1000;

export class HttpTransport implements Transport {
  readonly #base: string;
  readonly #options: HttpOptions;
  #aheadMs?: number;

  constructor(url: string | URL, options: HttpOptions = {}) {
    if (!/^https?:\/\//i.test(`${url}`)) {
      throw new TypeError(`Give the server's whole address, with http or https, not "${url}".`);
    }
    this.#base = new URL(url).href.replace(/\/+$/, "");
    this.#options = options;
  }

  now() {
    return Date.now() + (this.#aheadMs ?? 0);
  }

  async send(call: Call) {
    const until = performance.now() + 1000 * (this.#options.retrySeconds ?? 60);
    for (let failures = 0, mayBeDone = false; ; failures++) {
      try {
        let text = "";
        for await (const chunk of this.#exchange(call)) text += chunk;
        return text;
      } catch (error) {
        const isGone = call.method === "DELETE" && error instanceof Refusal && error.status === 404;
        // The try whose answer was lost removed it.
        if (isGone && mayBeDone) return "{}";
        if (!isTransient(error)) throw error;
        mayBeDone ||= error.status !== 429;
        const left = until - performance.now();
        if (left <= 1000 * error.retryAfter) {
          const problem = { ...error.problem, code: "unreachable" };
          throw new Refusal(problem, { cause: error, retryAfter: error.retryAfter });
        }
        await sleep(Math.min(backoff(failures, error), left), call.signal);
      }
    }
  }

  async *stream(call: Call) {
    const messages: string[] = [];
    const parser = createParser({ onEvent: ({ data }) => messages.push(data) });
    for await (const chunk of this.#exchange(call)) {
      parser.feed(chunk);
      yield* messages.splice(0);
    }
  }

  /** One try, which gives the answer's text as it arrives. */
  async *#exchange(call: Call): AsyncGenerator<string> {
    const { signal } = call;
    signal?.throwIfAborted();
    const [url, init] = this.#request(call);
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    const heard = async <Value>(awaited: Promise<Value>) => {
      const watchdog = setTimeout(hangUp, 1000 * (this.#options.silenceSeconds ?? 45));
      try {
        return await awaited;
      } catch (cause) {
        signal?.throwIfAborted();
        const detail = `${this.#base} does not answer. Check the address and the network.`;
        throw new Refusal({ code: "unreachable", detail }, { cause });
      } finally {
        clearTimeout(watchdog);
      }
    };
    signal?.addEventListener("abort", hangUp);
    try {
      const response = await heard(fetch(url, { ...init, signal: connection.signal }));
      this.#setClock(response);
      if (!response.ok) throw this.#refusal(response, await heard(response.text()));
      // A CSV file's byte order mark is part of it.
      const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
      for (const reader = response.body?.getReader(); reader; ) {
        const { done, value } = await heard(reader.read());
        if (done) return;
        yield decoder.decode(value, { stream: true });
      }
    } finally {
      signal?.removeEventListener("abort", hangUp);
      hangUp();
    }
  }

  #request({ method, path, query = {}, body, token, key }: Call): [URL, RequestInit] {
    const url = new URL(this.#base + path);
    for (const [name, value] of Object.entries(query)) {
      if (value != null) url.searchParams.set(name, value);
    }
    const headers = new Headers();
    if (token != null) headers.set("Authorization", `Bearer ${token}`);
    if (key) headers.set("Idempotency-Key", key);
    if (body) headers.set("Content-Type", "application/json");
    if (this.#options.lang) headers.set("Accept-Language", this.#options.lang);
    // A redirect that was followed could turn a POST into a GET, which would seem to succeed.
    return [url, { method, headers, body: JSON.stringify(body), redirect: "manual" }];
  }

  #refusal({ status, headers }: Response, text: string) {
    const asked = headers.get("Retry-After") ?? "0";
    const seconds = /^[\d.]+$/.test(asked)
      ? Number(asked)
      : (Date.parse(asked) - this.now()) / 1000;
    const isProblem = headers.get("Content-Type")?.startsWith("application/problem+json");
    const sent = isProblem ? parseAnswer<Problem | null>(text) : null;
    const detail = `${this.#base} answers ${status}, and not as dungeonlog does. Check the address.`;
    const problem = sent?.code ? sent : { code: "unreachable", detail };
    return new Refusal({ ...problem, status }, { retryAfter: Math.max(seconds || 0, 0) });
  }

  /** A `Date` header is up to two seconds old, so the latest that fits is the best. */
  #setClock({ headers }: Response) {
    const ahead = Date.parse(headers.get("Date") ?? "") + USUAL_AGE_MS - Date.now();
    if (Number.isNaN(ahead)) return;
    const known = this.#aheadMs ?? -Infinity;
    if (ahead > known || ahead < known - CLOCK_JUMP_MS) this.#aheadMs = ahead;
  }
}
