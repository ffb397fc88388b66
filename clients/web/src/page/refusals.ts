// Why something failed, in a player's words.

import { type Code, Refusal } from "dungeonlog-client";
import { N_, tr } from "./language";

// These refusals are worded for programmers, so a player is told something else.
const BUSY = N_("The server is busy. Wait a moment, and try again.");
const FAULT = N_("The server has a fault. Nothing was changed.");
const UNREACHABLE = N_("The server cannot be reached. Nothing is lost; try again.");
const NO_SUCH_GAME = N_("This server has no such game. Check that the link is whole.");
const MOVED_ON = N_("The game has just moved on. Look again, then choose.");
const PLAINLY: Partial<Record<Code, string>> = {
  malformed_request: N_("Something here is blank, too long or not allowed. Check what you typed."),
  body_too_large: N_("That is too large to send."),
  bad_token: N_("That token or key does not work here. It may have been replaced."),
  not_found: NO_SUCH_GAME,
  unknown_ruleset: NO_SUCH_GAME,
  unknown_game: NO_SUCH_GAME,
  stale_version: MOVED_ON,
  closed: MOVED_ON,
  rate_limited: BUSY,
  too_many_streams: BUSY,
  unreachable: UNREACHABLE,
  request_timeout: UNREACHABLE,
  store_unavailable: UNREACHABLE,
  idempotency_key_reused: FAULT,
  rule_crashed: FAULT,
  damaged_log: FAULT,
  internal_error: FAULT,
};

export const isRefusal = (error: unknown, ...codes: Code[]): error is Refusal =>
  error instanceof Refusal && codes.includes(error.code);

/** For a `catch`: gives null for these refusals, and throws any other error again. */
export const unlessRefused =
  (...codes: Code[]) =>
  (error: unknown) => {
    if (!isRefusal(error, ...codes)) throw error;
    return null;
  };

/** With `verbatim`, a refusal keeps the server's wording, which an operator can act on. */
export function inWords(error: unknown, verbatim = false): string {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : String(error);
  const code = error.status === 429 ? "rate_limited" : error.code;
  const plain = (!verbatim || code === "unreachable") && PLAINLY[code];
  const { report } = error.problem;
  const filed = report && tr("It is filed as report {report}.", { report });
  return [plain ? tr(plain) : error.detail, filed].filter(Boolean).join(" ");
}
