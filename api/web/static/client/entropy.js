// This browser's share in the dice. It counts only if the server committed itself first.

import { GameApi, randomHex } from "./api.js";
import { heldSeats, recall, remember } from "./wallet.js";

/** The first commitment that this browser saw, and the entropy that the server then accepted. */
export const keptShare = (id) => ({ accepted: [], ...recall(id).share });

/** Keeps the commitment before there is any entropy that the server could choose its secret by. */
export function entropyFor(view) {
  if (view.status !== "waiting") return "";
  remember(view, { share: { commitment: view.commitment, ...keptShare(view.id) } });
  return randomHex();
}

export function keepAccepted(view, entropy) {
  const share = keptShare(view.id);
  if (entropy) remember(view, { share: { ...share, accepted: [...share.accepted, entropy] } });
}

/** As the holder of `api`'s token. An official names the `seat`. */
export async function checkIn(api, view, seat) {
  const entropy = entropyFor(view);
  keepAccepted((await api.post("/check-in", { entropy, seat })).game, entropy);
}

/** Those who have a seat and have yet to check in. */
export const absentSeats = ({ to_check_in = [], open_seats }) =>
  to_check_in.filter((seat) => !open_seats.includes(seat));

/** For every seat that this browser holds. Gives whether there was any. */
export async function checkInHeldSeats(view) {
  const kept = recall(view.id);
  const due = heldSeats(kept).filter((seat) => absentSeats(view).includes(seat));
  for (const seat of due) {
    await checkIn(new GameApi(view.ruleset, view.id, kept.tokens[seat]), view).catch((error) => {
      // The token was replaced, another tab or an official came first, or the game was called off.
      if (!["bad_token", "invite_claimed", "game_finished"].includes(error.code)) throw error;
    });
  }
  return due.length > 0;
}
