export { Client, type ClientOptions, type FeedOptions } from "./client.js";
export type { Draw, DrawOptions, DrawValue, Question } from "./draws.js";
export type { Keep } from "./evidence.js";
export { HttpTransport } from "./http.js";
export { type Code, type Problem, Refusal } from "./refusal.js";
export type { Message } from "./replica.js";
export { type PlayOptions, Table, type TableOptions } from "./table.js";
export type { Call, Transport } from "./transport.js";
export type {
  Action,
  Answer,
  Audit,
  Body,
  Correction,
  Fact,
  FeedEntry,
  GameEvent,
  KnownRuleset,
  NewGame,
  Options,
  Pack,
  Picture,
  Place,
  Query,
  Reference,
  Ruleset,
  Schemas,
  State,
  UndoPreview,
  Update,
  View,
} from "./types.js";
export { factsOf } from "./types.js";
export * from "./verifier.js";
export { verifyWebhook } from "./webhooks.js";
