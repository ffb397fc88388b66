// Checks a replay as docs/trust.md describes it, with WebCrypto. It shares no code with the server.

import { tr } from "../page/language.js";

/** A check that the replay fails, as opposed to a fault in checking it. */
export class Mismatch extends Error {}

function insist(holds, why) {
  if (!holds) throw new Mismatch(why());
}

const utf8 = (text) => new TextEncoder().encode(text);
const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (text) => Uint8Array.from(text.match(/../g), (pair) => Number.parseInt(pair, 16));
const fromBase64url = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
const sha256 = async (bytes) => hex(await crypto.subtle.digest("SHA-256", bytes));
const hmacKey = (bytes) =>
  crypto.subtle.importKey("raw", bytes, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
const hmac = (key, text) => crypto.subtle.sign("HMAC", key, utf8(text));

const unreadable = () => tr("The server did not send a replay that this page can read.");

/** RFC 8785. With only safe integers for numbers, JSON.stringify spells each scalar as it asks. */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  insist(typeof value !== "number" || Number.isSafeInteger(value), unreadable);
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const member = (key) => `${JSON.stringify(key)}:${canonical(value[key])}`;
  return `{${Object.keys(value).sort().map(member)}}`;
}

/** JSON.parse would keep the last of two equal keys, where another reader might keep the first. */
function repeatsAKey(json) {
  const objects = [];
  for (const [token, text, colon] of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!colon) continue;
    if (objects.at(-1).has(JSON.parse(text))) return true;
    objects.at(-1).add(JSON.parse(text));
  }
  return false;
}

export function readReplay(json) {
  let replay;
  try {
    replay = JSON.parse(json);
  } catch {
    throw new Mismatch(unreadable());
  }
  const created = replay?.events?.[0];
  insist(created?.type === "created" && replay.format === "dungeonlog-replay", unreadable);
  insist(replay.format_version === (created.erasable ? 2 : 1) && !repeatsAKey(json), unreadable);
  return replay;
}

/** `view` is the game as the page shows it, which the replay must be of. */
export async function checkChain({ events, head, game, ruleset }, view) {
  let previous = "";
  for (const [index, { hash, secret: _, ...hashed }] of events.entries()) {
    const version = index + 1;
    const due = await sha256(utf8(previous + canonical(hashed)));
    insist(hashed.version === version && hash === due, () =>
      tr("The log was altered at version {version}.", { version }),
    );
    previous = hash;
  }
  const named = [events[0], { game: view.id, ruleset: view.ruleset }];
  const same = named.every((one) => one.game === game && one.ruleset === ruleset);
  insist(same && head === previous && events[view.version - 1]?.hash === view.head, () =>
    tr("The replay is not of the game that this page shows."),
  );
}

function sealedIn(value) {
  if (value === null || typeof value !== "object") return [];
  if (Object.keys(value).join() === "sealed") return [value.sealed];
  return Object.values(value).flatMap(sealedIn);
}

/** Gives how many texts are erased, and how many withheld. */
export async function checkTexts({ events, texts = {} }) {
  const named = new Set(
    events.flatMap(({ content: _c, options: _o, action: _a, facts: _f, ...own }) => sealedIn(own)),
  );
  for (const [digest, { salt, text }] of Object.entries(texts)) {
    const wellFormed = named.has(digest) && /^[0-9a-f]{32}$/.test(salt) && typeof text === "string";
    insist(wellFormed && digest === (await sha256(utf8(salt + text))), () =>
      tr("A name or a remark is not the one that was recorded."),
    );
  }
  const erasures = new Set(events.flatMap((one) => (one.type === "erased" ? one.digests : [])));
  const missing = [...named].filter((digest) => !Object.hasOwn(texts, digest));
  const erased = missing.filter((digest) => erasures.has(digest)).length;
  return { erased, withheld: missing.length - erased };
}

/** By seat, the claim or check-in whose entropy went into the first dice. */
function firstClaims(events) {
  const start = events.findIndex(({ type }) => type === "started");
  const claims = events.slice(0, start).filter(({ type }) => type === "claimed");
  return events[0].seats.map((_, seat) => claims.findLast((c) => c.seat === seat));
}

const firstEntropy = (events) => firstClaims(events).map((claim) => claim?.entropy ?? "");

/** The log must hold the commitment that this browser saw, and the entropy that it then sent. */
export async function checkShare({ events }, { commitment, accepted }) {
  const [created] = events;
  insist(!commitment || commitment === created.commitment, () =>
    tr("The server has changed its commitment since this browser saw it."),
  );
  const recorded = events.filter(({ type }) => type === "claimed").map(({ entropy }) => entropy);
  for (const sent of accepted) {
    insist(recorded.includes(created.erasable ? await sha256(utf8(sent)) : sent), () =>
      tr("The server has left this browser's randomness out of the dice."),
    );
  }
}

async function secretOf({ secret, version }, commitment) {
  insist(secret, () => tr("The server has not published the secret behind the dice."));
  const bytes = /^[0-9a-f]{64}$/.test(secret) && fromHex(secret);
  insist(bytes && (await sha256(bytes)) === commitment, () =>
    tr("The secret at version {version} is not the one that the server promised.", { version }),
  );
  return hmacKey(bytes);
}

async function newDice(secret, entropy) {
  return { key: await hmacKey(await hmac(secret, canonical(entropy))), counters: new Map() };
}

const isFresh = ({ type, chance }) => type === "rewound" && chance === "fresh";

/** Gives how many draws follow from a secret, and how many a script supplied. */
export async function checkDice({ events }) {
  const [created] = events;
  const scripted = created.chance === "scripted";
  const first = scripted ? null : await secretOf(created, created.commitment);
  const count = { checked: 0, scripted: 0 };
  // By version, the key and the counters just after it. There are none before the start.
  const after = [];
  let promised = created.next_commitment;
  for (const event of events) {
    const { type, version, draws = [] } = event;
    const wrong = () =>
      tr("The dice at version {version} do not follow from the secret.", { version });
    let dice = after[version - 1];
    insist(!event.secret || event === created || isFresh(event), wrong);
    if (type === "started") {
      insist(!dice, wrong);
      dice = scripted ? { key: null } : await newDice(first, firstEntropy(events));
    } else if (type === "rewound") {
      dice = after[event.to_version];
      insist(dice && (isFresh(event) || event.chance === "keep"), wrong);
    }
    if (isFresh(event)) {
      dice = await newDice(await secretOf(event, promised), event.entropy ?? []);
      promised = event.next_commitment;
    }
    insist(dice || !draws.length, wrong);
    count[dice?.key ? "checked" : "scripted"] += draws.length;
    after[version] = dice?.key ? await drawn(dice, draws, wrong) : dice;
  }
  return count;
}

async function drawn({ key, counters: before }, draws, wrong) {
  const counters = new Map(before);
  for (const [stream, outcomes, value] of draws) {
    const index = counters.get(stream) ?? 0;
    const number = BigInt(`0x${hex(await hmac(key, `${stream}:${index}`))}`);
    insist(outcomes > 0 && Number(number % BigInt(outcomes)) === value, wrong);
    counters.set(stream, index + 1);
  }
  return { key, counters };
}

/** What a signed receipt says, unchecked. */
export function readReceipt(receipt) {
  const decoded = (part) => JSON.parse(new TextDecoder().decode(fromBase64url(part)));
  const [header, payload] = receipt.split(".", 2).map(decoded);
  return { ...payload, alg: header.alg, kid: header.kid };
}

/** Gives false if this browser lacks Ed25519, so that only the hashes could be compared. */
export async function checkReceipts({ events, game, ruleset }, receipts, keys) {
  let signed = true;
  for (const receipt of receipts) {
    const { version, ...said } = readReceipt(receipt);
    const key = keys.find(({ kid }) => kid === said.kid);
    const unsigned = () =>
      tr("The receipt for version {version} does not bear the server's signature.", { version });
    insist(said.alg === "EdDSA" && key?.kty === "OKP" && key.crv === "Ed25519", unsigned);
    const valid = await isSigned(receipt, key);
    insist(valid !== false, unsigned);
    signed &&= valid === true;
    const here = said.game === game && said.ruleset === ruleset;
    insist(here && events[version - 1]?.hash === said.hash, () =>
      tr("The server has lost or rewritten events since it signed version {version}.", { version }),
    );
  }
  return signed;
}

async function isSigned(receipt, { x }) {
  const dot = receipt.lastIndexOf(".");
  try {
    const key = await crypto.subtle.importKey("raw", fromBase64url(x), "Ed25519", false, [
      "verify",
    ]);
    const signature = fromBase64url(receipt.slice(dot + 1));
    return await crypto.subtle.verify("Ed25519", key, signature, utf8(receipt.slice(0, dot)));
  } catch (error) {
    return error.name === "NotSupportedError" ? null : false;
  }
}

/** Whether some dice were rolled with no player's entropy. */
export function lacksEntropy({ events }) {
  const lists = events
    .filter(isFresh)
    .map((one) => (one.actor !== "operator" && one.entropy) || []);
  const rolled = events[0].chance !== "scripted" && events.some(({ type }) => type === "started");
  if (rolled)
    lists.push(firstClaims(events).map((one) => one?.actor !== "operator" && one?.entropy));
  return lists.some((list) => !list.some(Boolean));
}

/** The seats whose token passed through other hands. */
export function sharedSeats({ events }) {
  const { seats, app } = events[0];
  const handovers = events.filter(({ type }) => ["claimed", "token_replaced"].includes(type));
  const replaced = (seat) =>
    handovers.findLast((one) => one.seat === seat)?.type === "token_replaced";
  return seats.flatMap(({ bot, invited, player, open }, seat) =>
    !bot && (!invited || replaced(seat) || (app && (player || open))) ? [seat] : [],
  );
}
