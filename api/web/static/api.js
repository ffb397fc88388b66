// The public HTTP API. A token travels only in the Authorization header.
// Every address is relative to the page, as a proxy may serve it under a path prefix.

import { language } from "./language.js";

const TRIES = 6;
const SILENCE_MS = 45_000;

export class Refusal extends Error {
  constructor(problem) {
    const { detail, rule, report } = problem;
    const parts = [detail, rule && `(${rule})`, report && `It is filed as report ${report}.`];
    super(parts.filter(Boolean).join(" "));
    this.status = problem.status;
    this.code = problem.code;
  }

  get passing() {
    return this.status === 429 || this.status >= 502;
  }
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function send(path, { token, body, key, signal, method } = {}) {
  // Until the catalogue has come, the browser says which language is wanted.
  const headers = path.startsWith("static/") ? {} : { "Accept-Language": language() };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  method ??= body ? "POST" : "GET";
  const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) });
  if (response.ok) return response;
  const { status } = response;
  const unexplained = { status, detail: `The server answered ${status}.` };
  throw new Refusal(await response.json().catch(() => unexplained));
}

/** Sent again through an outage. A change has a key, so that it is carried out only once. */
async function persist(path, request) {
  for (let tries = 1; ; tries++) {
    try {
      return await (await send(path, request)).text();
    } catch (error) {
      if (error instanceof Refusal && (!error.passing || tries === TRIES)) throw error;
      if (tries === TRIES)
        throw new Error("The server cannot be reached. Nothing is lost; try again.");
      await pause(500 * tries);
    }
  }
}

export const get = async (path) => JSON.parse(await persist(path));

/** Any route, with what `send` takes. */
export const call = async (path, request) => JSON.parse(await persist(path, request));

/** One game's routes, as one caller. */
export class GameApi {
  constructor(ruleset, id, token) {
    this.path = `v1/${encodeURIComponent(ruleset)}/games/${encodeURIComponent(id)}`;
    this.token = token;
  }

  url(route, query) {
    const given = Object.entries(query).filter(([, value]) => value != null);
    return `${this.path}${route}?${new URLSearchParams(given)}`;
  }

  text(route, query = {}) {
    return persist(this.url(route, query), { token: this.token });
  }

  async get(route, query) {
    return JSON.parse(await this.text(route, query));
  }

  async post(route, body, key = randomHex()) {
    return JSON.parse(await persist(this.path + route, { token: this.token, body, key }));
  }

  async events() {
    const events = [];
    for (let after = 0; after !== null; ) {
      const page = await this.get("/events", { after, limit: 1000 });
      events.push(...page.events);
      after = page.next;
    }
    return events;
  }

  /** Each `{event, game}` after a version, until the connection ends or falls silent. */
  async *stream(after, signal, opened) {
    const url = this.url("/stream", { after, labels: true });
    const response = await send(url, { token: this.token, signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    opened();
    for (let rest = ""; ; ) {
      const watchdog = setTimeout(() => reader.cancel(), SILENCE_MS);
      const { value, done } = await reader.read().finally(() => clearTimeout(watchdog));
      if (done) return;
      const lines = (rest + value).split("\n");
      rest = lines.pop();
      for (const line of lines) if (line.startsWith("data: ")) yield JSON.parse(line.slice(6));
    }
  }
}
