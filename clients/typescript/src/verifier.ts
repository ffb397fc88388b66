// Checks a replay as docs/design/trust.md says, with WebCrypto and none of the server's code.

import { fromBase64, fromHex, hex, hmacKey, sha256, utf8 } from "./bytes.js";
import type { PublicKey, View } from "./types.js";

export type MismatchCode =
  | "unreadable"
  | "altered"
  | "other_game"
  | "wrong_text"
  | "commitment_changed"
  | "entropy_left_out"
  | "secret_missing"
  | "wrong_secret"
  | "wrong_dice"
  | "bad_signature"
  | "rewritten";

/** A check that the replay fails, as opposed to a fault in checking it. */
export class Mismatch extends Error {
  constructor(
    readonly code: MismatchCode,
    readonly version?: number,
  ) {
    super(version ? `${code} at version ${version}` : code);
  }
}

/** The fields that the checks read, each in the types of event that have it. */
export interface LoggedEvent {
  type: string;
  version: number;
  hash: string;
  actor: string;
  game?: string;
  ruleset?: string;
  seats?: { bot?: string; invited?: boolean; player?: unknown; open?: boolean }[];
  seat?: number | null;
  entropy?: string | string[] | null;
  commitment?: string;
  next_commitment?: string;
  secret?: string;
  chance?: string;
  to_version?: number;
  draws?: [stream: string, outcomes: number, value: number][];
  digests?: string[];
  [field: string]: unknown;
}

export interface Replay {
  format: string;
  format_version: number;
  game: string;
  ruleset: string;
  head: string;
  events: LoggedEvent[];
  texts?: Record<string, { salt: string; text: string }>;
}

/** What a player kept during the game. */
export interface Kept {
  /** The first commitment that they saw, and the entropy that the server then accepted. */
  commitment?: string;
  accepted: string[];
  receipts: string[];
  keys: PublicKey[];
}

/** Those of docs/design/trust.md, and `no_ed25519` where signatures could not be checked. */
export type Warning =
  "seeded" | "derived" | "no_entropy" | "shared_token" | "reopened" | "no_ed25519";

export interface Verdict {
  ok: boolean;
  dice: "checked" | "scripted" | "reported" | "unchecked";
  /** Why a game that passes may still have been unfair. */
  warnings: Warning[];
  problem?: { code: MismatchCode; version?: number };
}

type Shown = Pick<View, "id" | "ruleset" | "version" | "head">;

/** Every check, on the text of a finished game's replay. */
export async function verifyReplay(
  json: string,
  view: Shown & Pick<View, "exposed">,
  kept: Kept,
): Promise<Verdict> {
  if (!crypto.subtle) throw new Error("Checking a game needs WebCrypto. In a browser, use https.");
  try {
    const replay = readReplay(json);
    await checkChain(replay, view);
    await checkTexts(replay);
    await checkShare(replay, kept);
    const { scripted } = await checkDice(replay);
    const signed = await checkReceipts(replay, kept.receipts, kept.keys);
    const [created] = replay.events;
    const doubts: [Warning, unknown][] = [
      ["seeded", created.seeded],
      ["derived", created.derived_from || created.chance === "scripted"],
      ["no_entropy", lacksEntropy(replay)],
      ["shared_token", sharedSeats(replay).length],
      ["reopened", view.exposed],
      ["no_ed25519", !signed],
    ];
    const warnings = doubts.flatMap(([warning, applies]) => (applies ? [warning] : []));
    if (isReported(replay)) return { ok: true, dice: "reported", warnings };
    return { ok: true, dice: scripted ? "scripted" : "checked", warnings };
  } catch (error) {
    // Any other error comes of a field of the wrong type.
    const { code, version } = error instanceof Mismatch ? error : new Mismatch("unreadable");
    return { ok: false, dice: "unchecked", warnings: [], problem: { code, version } };
  }
}

function insist(holds: unknown, code: MismatchCode, version?: number): asserts holds {
  if (!holds) throw new Mismatch(code, version);
}

const hmac = (key: CryptoKey, text: string) => crypto.subtle.sign("HMAC", key, utf8(text));

/** RFC 8785. With only safe integers for numbers, JSON.stringify spells each scalar as it asks. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  insist(typeof value !== "number" || Number.isSafeInteger(value), "unreadable");
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${members.map(([key, inner]) => `${JSON.stringify(key)}:${canonical(inner)}`)}}`;
}

/** JSON.parse would keep the last of two equal keys, where another reader might keep the first. */
function repeatsAKey(json: string) {
  const objects: Set<string>[] = [];
  for (const [token, text, colon] of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!colon) continue;
    const keys = objects[objects.length - 1];
    if (keys.has(JSON.parse(text))) return true;
    keys.add(JSON.parse(text));
  }
  return false;
}

export function readReplay(json: string): Replay {
  let replay: Replay | null;
  try {
    replay = JSON.parse(json);
  } catch {
    throw new Mismatch("unreadable");
  }
  const created = replay?.events?.[0];
  insist(created?.type === "created" && replay?.format === "dungeonlog-replay", "unreadable");
  insist(replay.format_version === (created.erasable ? 2 : 1) && !repeatsAKey(json), "unreadable");
  return replay;
}

/** `view` is the game as the caller saw it, which the replay must be of. */
export async function checkChain({ events, head, game, ruleset }: Replay, view: Shown) {
  let previous = "";
  for (const [index, { hash, secret: _, ...hashed }] of events.entries()) {
    const version = index + 1;
    const due = await sha256(utf8(previous + canonical(hashed)));
    insist(hashed.version === version && hash === due, "altered", version);
    previous = hash;
  }
  const named = [events[0], { game: view.id, ruleset: view.ruleset }];
  const same = named.every((one) => one.game === game && one.ruleset === ruleset);
  insist(same && head === previous && events[view.version - 1]?.hash === view.head, "other_game");
}

function sealedIn(value: unknown): string[] {
  if (value === null || typeof value !== "object") return [];
  if (Object.keys(value).join() === "sealed") return Object.values(value);
  return Object.values(value).flatMap(sealedIn);
}

/** Gives how many texts are erased, and how many withheld. */
export async function checkTexts({ events, texts = {} }: Replay) {
  const named = new Set(
    events.flatMap(({ content: _c, options: _o, action: _a, facts: _f, ...own }) => sealedIn(own)),
  );
  for (const [digest, { salt, text }] of Object.entries(texts)) {
    const wellFormed = named.has(digest) && /^[0-9a-f]{32}$/.test(salt) && typeof text === "string";
    insist(wellFormed && digest === (await sha256(utf8(salt + text))), "wrong_text");
  }
  const erasures = new Set(events.flatMap((one) => (one.type === "erased" ? one.digests : [])));
  const missing = [...named].filter((digest) => !Object.hasOwn(texts, digest));
  const erased = missing.filter((digest) => erasures.has(digest)).length;
  return { erased, withheld: missing.length - erased };
}

/** By seat, the claim or check-in whose entropy went into the first dice. */
function firstClaims(events: LoggedEvent[]) {
  const start = events.findIndex(({ type }) => type === "started");
  const claims = events.slice(0, start).filter(({ type }) => type === "claimed");
  const { seats } = events[0];
  insist(seats, "unreadable");
  return seats.map((_, seat) => claims.findLast((claim) => claim.seat === seat));
}

const firstEntropy = (events: LoggedEvent[]) =>
  firstClaims(events).map((claim) => claim?.entropy ?? "");

/** The log must hold the commitment that the player saw, and the entropy that they then sent. */
export async function checkShare(
  { events }: Replay,
  { commitment, accepted }: Pick<Kept, "commitment" | "accepted">,
) {
  const [created] = events;
  insist(!commitment || commitment === created.commitment, "commitment_changed");
  const recorded = events.filter(({ type }) => type === "claimed").map(({ entropy }) => entropy);
  for (const sent of accepted) {
    insist(
      recorded.includes(created.erasable ? await sha256(utf8(sent)) : sent),
      "entropy_left_out",
    );
  }
}

async function secretOf({ secret, version }: LoggedEvent, commitment?: string) {
  insist(secret, "secret_missing");
  const bytes = /^[0-9a-f]{64}$/.test(secret) && fromHex(secret);
  insist(bytes && (await sha256(bytes)) === commitment, "wrong_secret", version);
  return hmacKey(bytes);
}

/** Scripted dice have no key. */
interface Dice {
  key?: CryptoKey;
  counters?: Map<string, number>;
}

async function newDice(secret: CryptoKey, entropy: unknown): Promise<Dice> {
  return { key: await hmacKey(await hmac(secret, canonical(entropy))) };
}

const isFresh = ({ type, chance }: LoggedEvent) => type === "rewound" && chance === "fresh";

/** Whether a real table made the draws, which then follow from no secret. */
export const isReported = ({ events }: Pick<Replay, "events">) => events[0].chance === "reported";

/** Gives how many draws follow from a secret, and how many a script supplied. */
export async function checkDice({ events }: Replay) {
  const count = { checked: 0, scripted: 0 };
  if (isReported({ events })) return count;
  const [created] = events;
  const first = created.chance === "scripted" ? null : await secretOf(created, created.commitment);
  // By version, the dice just after it. There are none before the start.
  const after: (Dice | undefined)[] = [];
  let promised = created.next_commitment;
  for (const event of events) {
    const { type, version, draws = [] } = event;
    let dice = after[version - 1];
    insist(!event.secret || event === created || isFresh(event), "wrong_dice", version);
    if (type === "started") {
      insist(!dice, "wrong_dice", version);
      dice = first ? await newDice(first, firstEntropy(events)) : {};
    } else if (type === "rewound") {
      dice = after[event.to_version ?? 0];
      insist(dice && (isFresh(event) || event.chance === "keep"), "wrong_dice", version);
    }
    if (isFresh(event)) {
      dice = await newDice(await secretOf(event, promised), event.entropy ?? []);
      promised = event.next_commitment;
    }
    insist(dice || !draws.length, "wrong_dice", version);
    count[dice?.key ? "checked" : "scripted"] += draws.length;
    after[version] = dice?.key ? await drawn(dice.key, new Map(dice.counters), event) : dice;
  }
  return count;
}

async function drawn(
  key: CryptoKey,
  counters: Map<string, number>,
  { draws = [], version }: LoggedEvent,
) {
  for (const [stream, outcomes, value] of draws) {
    const index = counters.get(stream) ?? 0;
    const number = BigInt(`0x${hex(await hmac(key, `${stream}:${index}`))}`);
    insist(outcomes > 0 && Number(number % BigInt(outcomes)) === value, "wrong_dice", version);
    counters.set(stream, index + 1);
  }
  return { key, counters };
}

export interface Receipt {
  game: string;
  ruleset: string;
  version: number;
  hash: string;
  alg: string;
  kid: string;
}

/** What a signed receipt says, unchecked. */
export function readReceipt(receipt: string): Receipt {
  const decoded = (part: string) => JSON.parse(new TextDecoder().decode(fromBase64(part)));
  const [header, payload] = receipt.split(".", 2).map(decoded);
  return { ...payload, alg: header.alg, kid: header.kid };
}

/** Gives false if WebCrypto lacks Ed25519 here, so that only the hashes could be compared. */
export async function checkReceipts(
  { events, game, ruleset }: Replay,
  receipts: string[],
  keys: PublicKey[],
) {
  let signed = true;
  for (const receipt of receipts) {
    const { version, ...said } = readReceipt(receipt);
    const key = keys.find(({ kid }) => kid === said.kid);
    insist(
      said.alg === "EdDSA" && key?.kty === "OKP" && key.crv === "Ed25519",
      "bad_signature",
      version,
    );
    const valid = await isSigned(receipt, key);
    insist(valid !== false, "bad_signature", version);
    signed &&= valid === true;
    const here = said.game === game && said.ruleset === ruleset;
    insist(here && events[version - 1]?.hash === said.hash, "rewritten", version);
  }
  return signed;
}

async function isSigned(receipt: string, { x }: PublicKey) {
  const dot = receipt.lastIndexOf(".");
  try {
    const key = await crypto.subtle.importKey("raw", fromBase64(x), "Ed25519", false, ["verify"]);
    const signature = fromBase64(receipt.slice(dot + 1));
    return await crypto.subtle.verify("Ed25519", key, signature, utf8(receipt.slice(0, dot)));
  } catch (error) {
    return error instanceof Error && error.name === "NotSupportedError" ? null : false;
  }
}

/** Whether some dice were rolled with no player's entropy. */
export function lacksEntropy({ events }: Replay) {
  if (isReported({ events })) return false;
  const byPlayers = (event?: LoggedEvent) => event?.actor !== "operator" && event?.entropy;
  const lists = events.filter(isFresh).map((one) => [byPlayers(one)].flat());
  const rolled = events[0].chance !== "scripted" && events.some(({ type }) => type === "started");
  if (rolled) lists.push(firstClaims(events).flatMap(byPlayers));
  return lists.some((list) => !list.some(Boolean));
}

/** The seats whose token passed through other hands. */
export function sharedSeats({ events }: Replay) {
  const { seats = [], app } = events[0];
  const handovers = events.filter(({ type }) => ["claimed", "token_replaced"].includes(type));
  const replaced = (seat: number) =>
    handovers.findLast((one) => one.seat === seat)?.type === "token_replaced";
  return seats.flatMap(({ bot, invited, player, open }, seat) =>
    !bot && (!invited || replaced(seat) || (app && (player || open))) ? [seat] : [],
  );
}
