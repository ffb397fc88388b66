// Asking for an undo, and voting on it.

import type { Schemas, View } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { type Game, isReported, namesOf, officiates, seatOf } from "../client/game";
import { client } from "../client/server";
import { recall } from "../client/wallet";
import { Refused, useAttempt } from "../page/attempts";
import { Button, Field, Words } from "../page/controls";
import { type Closable, FormDialog, Notice, Opener } from "../page/forms";
import { useLoaded } from "../page/hooks";
import { tr } from "../page/language";
import { headline } from "../table/sentences";
import { agreesHere, Consequences, chanceInWords, RewindFields, useRewind } from "./preview";
import { movesOf, previewOf, standingMoves, type Terms } from "./rewind";

function mayUndo(game: Game) {
  const { status, state, policy } = game.view;
  if (status === "waiting" || !state) return false;
  if (officiates(game)) return true;
  if (seatOf(game) === null || policy.undo === "officials") return false;
  return status === "playing" || (status === "finished" && policy.reopen !== "officials");
}

/** A player means their own last move. Whoever records a real table means the last entry. */
function likely(game: Game) {
  const standing = standingMoves(game);
  const own = standing.filter((move) => "seat" in move && move.seat === seatOf(game)).slice(0, 1);
  return [...(isReported(game) ? [] : own), ...standing.slice(0, 1)].map(
    ({ version }) => version - 1,
  );
}

/** Each vote goes with its own seat's token. */
async function agreeForAll({ ruleset, id }: View, { version, awaiting }: Schemas["PendingUndo"]) {
  for (const seat of awaiting) {
    const token = recall(id).tokens[seat];
    const theirs = await client().open(ruleset, id, { token, checkIn: false });
    await theirs.vote(true, version).finally(() => theirs.close());
  }
}

export function UndoButton({ game }: { game: Game }) {
  return (
    <Opener label={tr("Undo")} look="quiet" when={mayUndo(game)}>
      {(close) =>
        movesOf(game).length ? (
          <UndoDialog game={game} onClose={close} />
        ) : (
          <Notice title={tr("Undo")} onClose={close}>
            <p>{tr("Nothing has been played yet, so there is nothing to undo.")}</p>
          </Notice>
        )
      }
    </Opener>
  );
}

function UndoDialog({ game, onClose }: Closable & { game: Game }) {
  const rewind = useRewind(game, likely);
  const [reason, setReason] = useState("");
  async function ask(terms: Terms | null) {
    if (!terms) throw new Error(tr("Choose where to go back to."));
    const { event, view } = await game.table.undo({ ...terms, reason: reason || null });
    const request = view.undo?.version === event.version && view.undo;
    if (request && agreesHere(game, request.awaiting)) await agreeForAll(view, request);
  }
  return (
    <FormDialog
      title={tr("Undo")}
      label={tr("Undo")}
      onSubmit={() => rewind.send(ask)}
      onClose={onClose}
    >
      <RewindFields game={game} rewind={rewind} nowhere={tr("Choose a move")} />
      <Field label={tr("Reason, if you like")}>
        <Words value={reason} onChange={setReason} />
      </Field>
    </FormDialog>
  );
}

export function VoteBanner({ game }: { game: Game }) {
  const { undo } = game.view;
  return undo && <Vote key={undo.version} game={game} undo={undo} />;
}

function Vote({ game, undo }: { game: Game; undo: Schemas["PendingUndo"] }) {
  const { table, view, events } = game;
  const seat = seatOf(game);
  const forAll = seat !== null && agreesHere(game, undo.awaiting);
  const votes = forAll || undo.awaiting.some((one) => one === seat);
  const isAsker = undo.seat === seat;
  // A preview is of the caller's own undo, which may be refused where the asker's was not.
  const { value: preview } = useLoaded(
    async () => (votes && !isAsker ? previewOf(game, undo.to_version) : undefined),
    [table, votes],
  );
  const { run, error } = useAttempt();
  const vote = (approve: boolean) => () =>
    run(() => (approve && forAll ? agreeForAll(view, undo) : table.vote(approve, undo.version)));
  const first = preview && !preview.restored.length && events[preview.undone[0] - 1];
  const asked = first
    ? tr("{name} asks to undo from this move on: {move}", {
        name: view.names[undo.seat],
        move: headline(first, view.names),
      })
    : events[undo.version - 1].text;
  return (
    <div class="banner quarrel" role="status">
      <strong>
        {isAsker
          ? tr("Your undo waits for {names}.", { names: namesOf(game, undo.awaiting) })
          : asked}
      </strong>
      {first && undo.reason && <q>{undo.reason}</q>}
      {(preview ? preview.reopens : view.result) && <p>{tr("This reopens the finished game.")}</p>}
      {first && undo.chance === "fresh" && <p>{chanceInWords(game, undo.chance)}</p>}
      <div class="buttons">
        {votes && <Button label={tr("Agree")} look="primary" onPress={vote(true)} />}
        {votes && !isAsker && <Button label={tr("Refuse")} onPress={vote(false)} />}
        {isAsker && <Button label={tr("Call it off")} onPress={vote(false)} />}
        {preview && (
          <Opener label={tr("What it undoes")} look="quiet">
            {(close) => (
              <Notice title={tr("What it undoes")} onClose={close}>
                <div class="preview">
                  <Consequences game={game} preview={preview} />
                  <p>{chanceInWords(game, undo.chance)}</p>
                </div>
              </Notice>
            )}
          </Opener>
        )}
      </div>
      <Refused error={error} />
    </div>
  );
}
