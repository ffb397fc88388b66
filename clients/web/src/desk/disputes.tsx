// Opening a dispute, and showing those that are open.

import type { Schemas } from "dungeonlog-client";
import { useMemo, useState } from "preact/hooks";
import { creationOf, departureOf, eventsOf, type Game, type Seen, seatOf } from "../client/game";
import { heldPlaces, isOfficials, recall } from "../client/wallet";
import { Attempt } from "../page/attempts";
import { Field, Select, Words } from "../page/controls";
import { type Closable, FormDialog, Opener } from "../page/forms";
import { tr } from "../page/language";
import { headline } from "../table/sentences";
import { deskAddress } from "../table/story";
import { standingMoves } from "./rewind";

/** A dispute stops play only if its seat is in the game and the referee is there. */
export function whatFollows(game: Seen) {
  const { referee, result } = game.view;
  if (!referee) {
    return tr(
      "This game has no referee. The dispute stops nothing, and is recorded for whoever runs the server.",
    );
  }
  if (result) return tr("The referee will rule on it.");
  if (departureOf(game, seatOf(game))) {
    return tr("You are out of the game, so play goes on. The referee can still rule on it.");
  }
  const arrived = eventsOf(game, "claimed").some(({ seat }) => seat === null);
  return arrived || !creationOf(game).referee?.invited
    ? tr("Play stops until the referee rules, for 7 days at most.")
    : tr("The referee has not arrived yet, so play goes on until then.");
}

interface Props {
  game: Game;
  /** That of the event. By default, the last move that stands. */
  version?: number;
}

export function DisputeButton({ game, version }: Props) {
  const { status, state, disputes } = game.view;
  const seat = seatOf(game);
  const mayOpen = seat !== null && !disputes.some((open) => open.seat === seat);
  return (
    <Opener
      label={version ? tr("Dispute this") : tr("Dispute")}
      look="quiet"
      when={mayOpen && status !== "waiting" && state !== null}
    >
      {(close) => <DisputeDialog game={game} version={version} onClose={close} />}
    </Opener>
  );
}

function DisputeDialog({ game, version: given, onClose }: Props & Closable) {
  const { table, view, events } = game;
  const [version, setVersion] = useState(
    () => given ?? standingMoves(game).at(0)?.version ?? view.version,
  );
  const [claim, setClaim] = useState("");
  const choices = useMemo(
    () => events.map((one) => [one.version, headline(one, view.names)] as const).reverse(),
    [events],
  );
  return (
    <FormDialog
      title={tr("Dispute a move")}
      label={tr("Open the dispute")}
      onSubmit={() => table.dispute({ version, claim })}
      onClose={onClose}
    >
      <Field label={tr("The move")}>
        <Select choices={choices} value={version} onChange={setVersion} />
      </Field>
      <Field label={tr("What is wrong")}>
        <Words value={claim} onChange={setClaim} required />
      </Field>
      <p class="note">{whatFollows(game)}</p>
    </FormDialog>
  );
}

/** The claim, and the move that it is about. */
export function Claim({ game, dispute }: { game: Seen; dispute: Schemas["Dispute"] }) {
  const { events, view } = game;
  return (
    <>
      <strong>{events[dispute.version - 1].text}</strong>
      <p class="note">{headline(events[dispute.disputed_version - 1], view.names)}</p>
    </>
  );
}

export function DisputeBanners({ game }: { game: Game }) {
  const { table, view } = game;
  const rules = heldPlaces(recall(view.id)).some(isOfficials);
  return view.disputes.map((dispute) => (
    <div key={dispute.version} class="banner quarrel" role="status">
      <Claim game={game} dispute={dispute} />
      <div class="buttons">
        <a class="button" href={deskAddress(game, dispute.disputed_version)}>
          {rules ? tr("Examine and rule") : tr("Examine")}
        </a>
        {dispute.seat === seatOf(game) && (
          <Attempt label={tr("Withdraw")} deed={() => table.withdrawDispute(dispute.version)} />
        )}
      </div>
    </div>
  ));
}
