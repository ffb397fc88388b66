import type { Schemas } from "./types.js";

/** The server's codes, the library's own, and any that a later server adds. */
export type Code =
  | Schemas["Problem"]["code"]
  | "unreachable"
  | "closed"
  | "bad_signature"
  | "bad_fixture"
  | "not_recorded"
  | "fixture_ended"
  | (string & {});

export interface Problem extends Partial<Omit<Schemas["Problem"], "code">> {
  code: Code;
  detail: string;
}

/** What the server refused, or `unreachable` if it gave no answer in time. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  /** The HTTP status, or 0 if there was none. */
  readonly status: number;
  readonly code: Code;
  readonly detail: string;
  /** The id of the rule that forbids an action. */
  readonly rule: string | null;
  readonly problem: Problem;
  /** The seconds that the server asked the caller to wait. */
  readonly retryAfter: number;

  constructor(problem: Problem, options: { cause?: unknown; retryAfter?: number } = {}) {
    super(`${problem.code}: ${problem.detail}`, options);
    this.status = problem.status ?? 0;
    this.code = problem.code;
    this.detail = problem.detail;
    this.rule = problem.rule ?? null;
    this.problem = problem;
    this.retryAfter = options.retryAfter ?? 0;
  }
}

export const isRefusal = (error: unknown, ...codes: Code[]): error is Refusal =>
  error instanceof Refusal && codes.includes(error.code);

/** Whether the same request may succeed later. */
export const isTransient = (error: unknown): error is Refusal =>
  error instanceof Refusal &&
  [0, 408, 429, 502, 503, 504].includes(error.status) &&
  error.code !== "closed";
