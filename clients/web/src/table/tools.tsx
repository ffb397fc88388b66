// All that can be done at the table besides playing.

import { useState } from "preact/hooks";
import { CheckButton } from "../check/fairness";
import { DeviceLinkDialog } from "../client/devices";
import { EraseName } from "../client/erasure";
import { departureOf, type Game, officiates, seatOf } from "../client/game";
import { ReplaceTokenDialog } from "../client/tokens";
import { isPersons, recall } from "../client/wallet";
import { CorrectionDialog } from "../decision/corrections";
import { useDraws } from "../decision/draws";
import { DisputeButton } from "../desk/disputes";
import { UndoButton } from "../desk/undo";
import { botName } from "../lobby/bots";
import { Attempt } from "../page/attempts";
import { Field, Select, Words } from "../page/controls";
import { download } from "../page/downloads";
import { type Closable, Dialog, Form, FormDialog, Notice, Opener } from "../page/forms";
import { tr } from "../page/language";
import type { Guide } from "./guide";

type Props = Closable & { game: Game };

export function CorrectButton({ game }: { game: Game }) {
  return (
    <Opener label={tr("Correct")} look="quiet" when={game.view.corrections.length > 0}>
      {(close) => <CorrectionDialog game={game} onClose={close} />}
    </Opener>
  );
}

export function SaveReplayButton({ game: { view, table } }: { game: Game }) {
  const save = async () => download(`${view.ruleset}-${view.id}.json`, await table.replay());
  return <Attempt label={tr("Save the replay")} look="quiet" deed={save} />;
}

/** Whoever enters moves for others has Undo and Correct beside the buttons. */
export const mendsAtHand = ({ view }: Game) =>
  Boolean(view.viewer.sees_all) && view.status !== "waiting" && !view.result;

export function Tools({ game, guide }: { game: Game; guide: Guide }) {
  const { view, place } = game;
  const seat = seatOf(game);
  const official = officiates(game);
  const plays = seat !== null && view.status === "playing" && !departureOf(game, seat);
  const hasPlace = seat !== null || place === "referee";
  return (
    <div class="buttons tools">
      {!mendsAtHand(game) && <UndoButton game={game} />}
      <DisputeButton game={game} />
      <CheckButton game={game} />
      <Opener label={tr("Use another device")} look="quiet" when={hasPlace}>
        {(close) => <DeviceLinkDialog game={game} onClose={close} />}
      </Opener>
      <Opener label={tr("Report a bug")} look="quiet" when={seat !== null || official}>
        {(close) => <BugReportDialog game={game} onClose={close} />}
      </Opener>
      <Opener label={tr("Leave")} look="quiet" when={plays}>
        {(close) => <LeaveDialog game={game} bots={guide.bots} onClose={close} />}
      </Opener>
      <Opener label={tr("Replace a token")} look="quiet" when={official}>
        {(close) => <ReplaceTokenDialog game={game} onClose={close} />}
      </Opener>
      <Opener label={tr("Abort")} look="quiet" when={official && !view.result}>
        {(close) => <AbortDialog game={game} onClose={close} />}
      </Opener>
      {(official || view.result) && <SaveReplayButton game={game} />}
      {view.erasable && (
        <EraseName
          game={view}
          token={isPersons(place) ? recall(view.id).tokens[place] : undefined}
        />
      )}
    </div>
  );
}

function BugReportDialog({ game, onClose }: Props) {
  const [description, setDescription] = useState("");
  const [id, setId] = useState<string | null>(null);
  const file = async () => setId((await game.table.report(description)).id);
  if (id) {
    return (
      <Notice title={tr("Report a bug")} onClose={onClose}>
        <p>{tr("Thank you. Report {id} is filed, and no other player can read it.", { id })}</p>
      </Notice>
    );
  }
  return (
    <Dialog title={tr("Report a bug")} onClose={onClose}>
      <Form label={tr("File the report")} onSubmit={file} onCancel={onClose}>
        <Field label={tr("What went wrong, and what you expected")}>
          <Words value={description} onChange={setDescription} required />
        </Field>
      </Form>
    </Dialog>
  );
}

function LeaveDialog({ game, bots, onClose }: Props & { bots: string[] }) {
  const withDraws = useDraws();
  const [bot, setBot] = useState<string | null>(null);
  const { policy, chance } = game.view;
  const allowed = policy.hand_over && chance !== "reported" ? bots : [];
  const choices = [
    [null, tr("Nobody: I resign")] as const,
    ...allowed.map((id) => [id, botName(id)] as const),
  ];
  const resign = () => withDraws((drawing) => game.table.resign({ bot, ...drawing }));
  return (
    <FormDialog
      title={tr("Leave the game")}
      label={tr("Leave")}
      onSubmit={resign}
      onClose={onClose}
    >
      <Field label={tr("Who takes my seat")}>
        <Select choices={choices} value={bot} onChange={setBot} />
      </Field>
    </FormDialog>
  );
}

export function AbortDialog({ game, onClose }: Props) {
  const [reason, setReason] = useState("");
  const abort = () => game.table.abort({ reason: reason || null });
  return (
    <FormDialog
      title={tr("End the game with no winner")}
      label={tr("Abort")}
      onSubmit={abort}
      onClose={onClose}
    >
      <Field label={tr("Reason, if you like")}>
        <Words value={reason} onChange={setReason} />
      </Field>
    </FormDialog>
  );
}
