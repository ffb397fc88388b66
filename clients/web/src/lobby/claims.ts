// Taking a place, so that its token survives a lost answer and a reload.

import { type Call, Client, type Place, Refusal, type View } from "dungeonlog-client";
import type { GameId } from "../client/addresses";
import { server } from "../client/server";
import { amend, type Entry, evidenceOf, heldSeats, keep, recall, remember } from "../client/wallet";

/** The request until it is answered, and then the place that it got. */
interface Claim {
  key?: string;
  body?: { name?: string; entropy?: string };
  place?: string | number;
}

/** By the invite, or by "open". */
type Claiming = Entry & { claims?: Record<string, Claim | undefined> };

function claimOf(id: string, invite?: string) {
  const kept: Claiming = recall(id);
  return kept.claims?.[invite ?? "open"] ?? {};
}

function note(id: string, invite: string | undefined, claim?: Claim) {
  const kept: Claiming = recall(id);
  amend(id, { claims: { ...kept.claims, [invite ?? "open"]: claim } });
}

function settle({ game, seat, token }: Place, invite?: string) {
  const place = seat ?? "referee";
  remember(game, { tokens: { [place]: token } });
  note(game.id, invite, { place });
  return place;
}

/** For a `catch`. Only a request that may have arrived is worth keeping. */
const dropIfRefused = (id: string, invite?: string) => (error: unknown) => {
  if (error instanceof Refusal && error.code !== "unreachable") note(id, invite);
  throw error;
};

/** With no `invite`, it takes an open seat. */
export async function takePlace(view: View, name: string, invite?: string) {
  const transport = server();
  const noting = new Client({
    now: () => transport.now(),
    stream: (call) => transport.stream(call),
    send(call: Call) {
      if (call.key) note(view.id, invite, { key: call.key, body: call.body });
      return transport.send(call);
    },
  });
  const taken = invite
    ? noting.claim(view.ruleset, view.id, { invite, name }, { keep })
    : noting.join(view.ruleset, view.id, { name }, { keep });
  return settle(await taken.catch(dropIfRefused(view.id, invite)), invite);
}

/** The place that an earlier request got, if it did arrive. `view` is null for a used invite. */
export async function placeTaken({ ruleset, id }: GameId, view: View | null, invite?: string) {
  const { key, body, place } = claimOf(id, invite);
  if (place !== undefined && (invite || heldSeats(recall(id)).includes(Number(place))))
    return place;
  const arrived = !view || (!invite && view.seats.some(({ name }) => name === body?.name));
  if (!key || !arrived) return null;
  // The same key gets the same token.
  const path = `/v1/${ruleset}/games/${id}/${invite ? "claims" : "join"}`;
  const again = server().send({ method: "POST", path, body, key });
  const taken: Place = JSON.parse(await again.catch(dropIfRefused(id, invite)));
  if (body?.entropy && taken.seat != null) {
    const kept = evidenceOf(id);
    keep.set(id, JSON.stringify({ ...kept, accepted: [...kept.accepted, body.entropy] }));
  }
  return settle(taken, invite);
}
