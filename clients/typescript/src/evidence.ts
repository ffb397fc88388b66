// What a player keeps during a game, to hold the server to it afterwards.

import { randomHex } from "./bytes.js";
import type { Api } from "./transport.js";
import type { Answer } from "./types.js";
import { type Kept, readReceipt } from "./verifier.js";

/** Where a game's commitment, entropy and receipts are kept. A `Map` will do. */
export interface Keep {
  get(key: string): string | null | undefined;
  set(key: string, value: string): unknown;
}

const MOST_RECEIPTS = 16;

export class Evidence {
  constructor(
    readonly keep: Keep,
    readonly game: string,
  ) {}

  get kept(): Kept {
    return {
      accepted: [],
      receipts: [],
      keys: [],
      ...JSON.parse(this.keep.get(this.game) ?? "{}"),
    };
  }

  /** Keeps the commitment before there is any entropy that the server could choose its secret by. */
  async contribute<Answered>(commitment: string, send: (entropy: string) => Promise<Answered>) {
    this.#save({ commitment: this.kept.commitment ?? commitment });
    const entropy = randomHex();
    const answer = await send(entropy);
    this.#save({ accepted: [...this.kept.accepted, entropy] });
    return answer;
  }

  async fetchReceipt(api: Api, events: () => readonly { hash: string }[], signal?: AbortSignal) {
    const query = { version: events().length };
    const { receipt } = await api.get<Answer<"GET G/receipt">>("/receipt", query, signal);
    const isItsKey = ({ kid }: { kid: string }) => kid === readReceipt(receipt).kid;
    // A key is never replaced, or a server could disown its receipts by publishing another.
    if (!this.kept.keys.some(isItsKey)) {
      const { keys } = await api
        .under("")
        .get<Pick<Kept, "keys">>("/.well-known/jwks.json", {}, signal);
      this.#save({ keys: [...this.kept.keys, ...keys.filter(isItsKey)] });
    }
    this.#save({ receipts: thinned([...new Set([...this.kept.receipts, receipt])], events()) });
  }

  #save(changes: Partial<Kept>) {
    this.keep.set(this.game, JSON.stringify({ ...this.kept, ...changes }));
  }
}

/** Drops the receipt that is closest to the next, but never one that the log contradicts. */
function thinned(receipts: string[], events: readonly { hash: string }[]) {
  if (receipts.length <= MOST_RECEIPTS) return receipts;
  const read = receipts.map(readReceipt);
  const gaps = read.map(({ version, hash }, n) => {
    const spare = n > 0 && n < read.length - 1 && events[version - 1]?.hash === hash;
    return spare ? read[n + 1].version - read[n - 1].version : Infinity;
  });
  const least = Math.min(...gaps);
  return least === Infinity ? receipts : receipts.toSpliced(gaps.indexOf(least), 1);
}
