// The server that sent the page. Its address is the page's, as a proxy may add a path prefix.

import { type Call, Client, HttpTransport, type Reference } from "dungeonlog-client";
import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../page/language";
import { isRefusal } from "../page/refusals";

const RETRY_SECONDS = 10;
const PROBE_MS = 2000;

let reachable = true;
const listeners = new Set<(reachable: boolean) => void>();

function setReachable(now: boolean) {
  if (now === reachable) return;
  reachable = now;
  for (const listener of listeners) listener(now);
  if (!now) probe();
}

/** So that the page stops saying that the server cannot be reached once it can. */
async function probe() {
  while (!reachable) {
    await new Promise((resolve) => setTimeout(resolve, PROBE_MS));
    await client()
      .ready()
      .catch(() => {});
  }
}

class ObservedTransport extends HttpTransport {
  override async send(call: Call) {
    try {
      const answer = await super.send(call);
      setReachable(true);
      return answer;
    } catch (error) {
      setReachable(!isRefusal(error, "unreachable"));
      throw error;
    }
  }
}

let transport: HttpTransport | undefined;

export function server() {
  transport ??= new ObservedTransport(new URL(".", location.href), {
    lang: language(),
    retrySeconds: RETRY_SECONDS,
  });
  return transport;
}

/** With the key of the operator or an app, or with none. */
export const client = (token?: string) => new Client(server(), { token });

export function useReachable() {
  const [now, setNow] = useState(reachable);
  useLayoutEffect(() => {
    listeners.add(setNow);
    return () => void listeners.delete(setNow);
  }, []);
  return now;
}

const references = new Map<string, Reference>();

/** A ruleset's name, guide, options, bots and rules. */
export async function referenceOf(id: string): Promise<Reference> {
  const reference = references.get(id) ?? (await client().ruleset(id));
  references.set(id, reference);
  return reference;
}
