// The public HTTP API. A token travels only in the Authorization header.
// Every address is relative to the page, as a proxy may serve it under a path prefix.

import { language, N_, tr } from "../page/language.js";

const TRIES = 6;
const SILENCE_MS = 45_000;
const CLOCK_JUMP_MS = 5000;

// These refusals are worded for programmers, so a player is told something else.
const BUSY = N_("The server is busy. Wait a moment, and try again.");
const FAULT = N_("The server has a fault. Nothing was changed.");
const UNREACHABLE = N_("The server cannot be reached. Nothing is lost; try again.");
const NO_SUCH_GAME = N_("This server has no such game. Check that the link is whole.");
const PLAINLY = {
  malformed_request: N_("Something here is blank, too long or not allowed. Check what you typed."),
  body_too_large: N_("That is too large to send."),
  bad_token: N_("That token or key does not work here. It may have been replaced."),
  not_found: NO_SUCH_GAME,
  unknown_ruleset: NO_SUCH_GAME,
  unknown_game: NO_SUCH_GAME,
  stale_version: N_("The game has just moved on. Look again, then choose."),
  rate_limited: BUSY,
  too_many_streams: BUSY,
  request_timeout: UNREACHABLE,
  store_unavailable: UNREACHABLE,
  idempotency_key_reused: FAULT,
  rule_crashed: FAULT,
  damaged_log: FAULT,
  internal_error: FAULT,
};

/** `said` is for a player, and the message adds the `rule`. `detail` is the server's own wording. */
export class Refusal extends Error {
  constructor({ status, code, detail, rule, report }, verbatim = false) {
    const plain = code ? !verbatim && PLAINLY[code] : UNREACHABLE;
    const filed = report && tr("It is filed as report {report}.", { report });
    const said = [plain ? tr(plain) : detail, filed].filter(Boolean).join(" ");
    super(rule ? `${said} (${rule})` : said);
    Object.assign(this, { status, code, detail, rule, said });
  }

  get passing() {
    return this.status === 429 || this.status >= 502;
  }
}

// How far the server's clock is ahead of this device's.
let aheadMs = null;

export const serverNow = () => Date.now() + aheadMs;

/** A `Date` header is cut to the second and arrives late, so the latest that fits is the best. */
function setClock(response) {
  const heard = Date.parse(response.headers.get("Date")) - Date.now();
  if (Number.isNaN(heard)) return;
  if (aheadMs === null || heard > aheadMs || heard < aheadMs - CLOCK_JUMP_MS) aheadMs = heard;
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** With `verbatim`, a refusal keeps the server's wording, which an operator can act on. */
export async function send(path, { token, body, key, signal, method, verbatim } = {}) {
  // Until the catalogue has come, the browser says which language is wanted.
  const headers = path.startsWith("static/") ? {} : { "Accept-Language": language() };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  method ??= body ? "POST" : "GET";
  const request = { method, headers, signal, body: JSON.stringify(body) };
  const response = await fetch(path, request).catch((cause) => {
    throw signal?.aborted ? cause : new Error(tr(UNREACHABLE), { cause });
  });
  if (!path.startsWith("static/")) setClock(response);
  if (response.ok) return response;
  const { status } = response;
  throw new Refusal({ status, ...(await response.json().catch(() => null)) }, verbatim);
}

/** Sent again through an outage. A change has a key, so that it is carried out only once. */
async function persist(path, request) {
  for (let tries = 1; ; tries++) {
    try {
      return await (await send(path, request)).text();
    } catch (error) {
      if (error instanceof Refusal && (!error.passing || tries === TRIES)) throw error;
      if (tries === TRIES) throw new Error(tr(UNREACHABLE));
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

  async events(since = 0) {
    const events = [];
    for (let after = since; after !== null; ) {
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
