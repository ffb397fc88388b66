// Keeps the server's signed receipts as a game goes on, with the keys that check them.

import { get } from "../client/api.js";
import { recall, remember } from "../client/wallet.js";
import { readReceipt } from "./verifier.js";

const EVERY_MS = 30_000;
const MOST = 16;

export const keptReceipts = (id) => recall(id).receipts ?? { signed: [], keys: [] };

/** Gives a function to call after each change. It asks at once, and then every 30 s at most. */
export function receiptKeeper(game) {
  let resting = null;
  let askedAtTheEnd = false;
  function keep() {
    const { id, head, result } = game.view;
    const { signed } = keptReceipts(id);
    // A spectator keeps nothing, and a first receipt after the end would add nothing to the replay.
    if (!game.api.token || (result && !signed.length)) return;
    if (signed.some((receipt) => readReceipt(receipt).hash === head)) return;
    if (resting && (!result || askedAtTheEnd)) return;
    askedAtTheEnd = Boolean(result);
    clearTimeout(resting);
    resting = setTimeout(() => {
      resting = null;
      if (game.view.head !== head) keep();
    }, EVERY_MS);
    // Play goes on without it: a later one is asked for, and the check says how far they reach.
    fetchReceipt(game).catch(() => {});
  }
  return keep;
}

async function fetchReceipt(game) {
  const { id, version } = game.view;
  const { receipt } = await game.api.get("/receipt", { version });
  const itsKey = ({ kid }) => kid === readReceipt(receipt).kid;
  // A key is never replaced, or a server could disown its receipts by publishing another.
  const published = keptReceipts(id).keys.some(itsKey)
    ? []
    : (await get(".well-known/jwks.json")).keys.filter(itsKey);
  const { signed, keys } = keptReceipts(id);
  const receipts = {
    signed: thinned([...new Set([...signed, receipt])], game.events),
    keys: keys.some(itsKey) ? keys : [...keys, ...published],
  };
  remember(game.view, { receipts });
}

/** Drops the receipt that is closest to the next, but never one that the log contradicts. */
function thinned(signed, events) {
  if (signed.length <= MOST) return signed;
  const read = signed.map(readReceipt);
  const gaps = read.map(({ version, hash }, n) => {
    const spare = n > 0 && n < read.length - 1 && events[version - 1]?.hash === hash;
    return spare ? read[n + 1].version - read[n - 1].version : Infinity;
  });
  const least = Math.min(...gaps);
  return least === Infinity ? signed : signed.toSpliced(gaps.indexOf(least), 1);
}
