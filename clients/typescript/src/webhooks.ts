// Checks a delivery as Standard Webhooks specifies.

import { fromBase64, hmacKey, utf8 } from "./bytes.js";
import { Refusal } from "./refusal.js";
import type { FeedEntry } from "./types.js";

const TOLERANCE_SECONDS = 300;

const forged = (detail: string) => new Refusal({ status: 401, code: "bad_signature", detail });

/** Give the body as it came, before any JSON parser. Throws `bad_signature` unless it is genuine and recent. */
export async function verifyWebhook(
  secret: string,
  headers: Headers | Record<string, string | string[] | undefined>,
  body: string | Uint8Array | ArrayBuffer,
): Promise<FeedEntry[]> {
  const sent = headers instanceof Headers ? [...headers] : Object.entries(headers);
  const [id, at, signatures] = ["id", "timestamp", "signature"].map((part) =>
    String(sent.find(([name]) => name.toLowerCase() === `webhook-${part}`)?.[1] ?? ""),
  );
  if (!(Math.abs(Date.now() / 1000 - Number(at)) <= TOLERANCE_SECONDS)) {
    throw forged("The delivery's timestamp is missing, or more than 5 minutes from this clock.");
  }
  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const key = await hmacKey(fromBase64(secret.replace(/^whsec_/, "")));
  const signed = utf8(`${id}.${at}.${text}`);
  for (const [, signature] of signatures.matchAll(/(?:^| )v1,([A-Za-z0-9+/]{43}=)/g)) {
    if (await crypto.subtle.verify("HMAC", key, fromBase64(signature), signed))
      return [JSON.parse(text)];
  }
  throw forged("The delivery is not signed with this secret. Pass its body exactly as it came.");
}
