// Calling for a rematch, accepting it and declining it.

import type { Table, View } from "dungeonlog-client";
import { address } from "../client/addresses";
import { type Game, seatOf } from "../client/game";
import { client } from "../client/server";
import { heldSeats, keep, recall, remember } from "../client/wallet";
import { Attempt } from "../page/attempts";
import { Button } from "../page/controls";
import { tr } from "../page/language";
import { unlessRefused } from "../page/refusals";

async function asSeat<Answer>(
  { ruleset, id }: View,
  seat: number,
  deed: (table: Table) => Promise<Answer>,
) {
  const table = await client().open(ruleset, id, { token: recall(id).tokens[seat], keep });
  return deed(table).finally(() => table.close());
}

/** For every seat that this browser holds. `view` is that of one of them. */
async function callForRematch(view: View) {
  const kept = recall(view.id);
  let next = null;
  for (const seat of heldSeats(kept).filter((one) => !view.seats[one].bot)) {
    const calling = asSeat(view, seat, (table) => table.rematch());
    const taken = await (seat === view.viewer.seat
      ? calling
      : calling.catch(unlessRefused("bad_token")));
    if (!taken) continue;
    next = taken.game;
    // The referee's token holds in the rematch too.
    remember(next, { tokens: { [seat]: taken.token, referee: kept.tokens.referee } });
  }
  if (next) location.hash = address("game", next);
}

/** Whether another player has called for a rematch, which this seat has yet to answer. */
export function isOffered({ rematch, viewer: { seat } }: View) {
  return rematch !== null && seat != null && !recall(rematch).tokens[seat];
}

export function RematchAnswers({ view, onDeclined }: { view: View; onDeclined?: () => void }) {
  async function decline() {
    await asSeat(view, view.viewer.seat ?? 0, (table) => table.refuseRematch());
    onDeclined?.();
  }
  return (
    <>
      <Attempt label={tr("Accept the rematch")} look="primary" deed={() => callForRematch(view)} />
      <Attempt label={tr("Decline the rematch")} deed={decline} />
    </>
  );
}

export function Rematch({ game }: { game: Game }) {
  const { view } = game;
  const { rematch } = view;
  if (!view.state) return null;
  function follow(id: string) {
    const { referee } = recall(view.id).tokens;
    if (referee) remember({ ...view, id }, { tokens: { referee } });
    location.hash = address("game", { ruleset: view.ruleset, id });
  }
  return (
    <div class="buttons">
      {isOffered(view) && <RematchAnswers view={view} />}
      {rematch && !isOffered(view) && (
        <Button label={tr("Go to the rematch")} onPress={() => follow(rematch)} />
      )}
      {!rematch && seatOf(game) !== null && (
        <Attempt label={tr("Rematch")} look="primary" deed={() => callForRematch(view)} />
      )}
      <a class="button" href="#/">
        {tr("To the lobby")}
      </a>
    </div>
  );
}
