// What an official can do to a game, besides ruling on a dispute.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { absentSeats, departureOf, type Game } from "../client/game";
import { ReplaceTokenDialog } from "../client/tokens";
import { Choices } from "../decision/choices";
import { useDraws } from "../decision/draws";
import { useMoves } from "../decision/moves";
import { Attempt, Refused } from "../page/attempts";
import { Button, Card, Field, Select, Tick, Words } from "../page/controls";
import { type Closable, Dialog, Form, FormDialog, Opener } from "../page/forms";
import { tr } from "../page/language";
import { useGuide } from "../table/guide";
import { headline } from "../table/sentences";
import { stoppedClocks, Timers } from "../table/timers";
import { AbortDialog, CorrectButton, SaveReplayButton } from "../table/tools";
import { UndoButton } from "./undo";

type Props = Closable & { game: Game };

export function Powers({ game }: { game: Game }) {
  const { view, table } = game;
  const live = !view.result;
  const underWay = live && view.status !== "waiting";
  const power = (label: string, Opened: (props: Props) => ComponentChildren, when = true) => (
    <Opener label={label} look="quiet" when={when}>
      {(close) => <Opened game={game} onClose={close} />}
    </Opener>
  );
  return (
    <Card title={tr("As an official")}>
      <div class="buttons">
        {power(tr("Check a seat in"), CheckInDialog, absentSeats(view).length > 0)}
        <UndoButton game={game} />
        {power(tr("Play for a seat"), PlayForDialog, view.status === "playing")}
        <CorrectButton game={game} />
        {power(tr("Pause"), PauseDialog, underWay && !view.paused)}
        {live && view.paused && (
          <Attempt label={tr("Resume")} look="primary" deed={() => table.resume()} />
        )}
        {power(tr("Give or take time"), TimeDialog, underWay && Boolean(view.clock))}
        {power(tr("Leave a note"), NoteDialog)}
        {power(tr("Replace a token"), ReplaceTokenDialog)}
        {power(tr("Remove a player"), ForfeitDialog, live)}
        {power(tr("Declare the result"), ResultDialog, live)}
        {power(tr("Abort"), AbortDialog, live)}
        {power(tr("Erase a name"), EraseNameDialog, view.erasable)}
        <SaveReplayButton game={game} />
      </div>
    </Card>
  );
}

const named = ({ view }: Game, seats = [...view.names.keys()]) =>
  seats.map((seat) => [seat, view.names[seat]] as const);

const seatsInPlay = (game: Game) =>
  game.view.seats
    .filter(({ seat, open }) => !open && !departureOf(game, seat))
    .map(({ seat }) => seat);

function CheckInDialog({ game, onClose }: Props) {
  const absent = absentSeats(game.view);
  const [seat, setSeat] = useState(absent[0]);
  return (
    <FormDialog
      title={tr("Check a seat in")}
      label={tr("Check in")}
      onSubmit={() => game.table.checkIn(seat)}
      onClose={onClose}
    >
      <Field label={tr("Player")} hint={tr("The game and its clock start once nobody is missing.")}>
        <Select choices={named(game, absent)} value={seat} onChange={setSeat} required />
      </Field>
    </FormDialog>
  );
}

function PlayForDialog({ game, onClose }: Props) {
  const [seat, setSeat] = useState(game.view.to_act.at(0) ?? 0);
  const moves = useMoves(game, seat, onClose);
  const guide = useGuide(game);
  const theirs = moves.view?.viewer.seat === seat ? moves.view : undefined;
  return (
    <Dialog title={tr("Play for a seat")} look="sheet" onClose={onClose}>
      <Field label={tr("Player")} hint={tr("The log will say that you made it.")}>
        <Select choices={named(game)} value={seat} onChange={setSeat} />
      </Field>
      <Refused error={guide.error} />
      {guide.value && <Choices moves={{ ...moves, view: theirs }} guide={guide.value} />}
      {theirs?.actions.length === 0 && <p>{tr("This seat has no move now")}</p>}
      <div class="buttons">
        <Button label={tr("Cancel")} look="quiet" onPress={onClose} />
      </div>
    </Dialog>
  );
}

function PauseDialog({ game, onClose }: Props) {
  const [reason, setReason] = useState("");
  return (
    <FormDialog
      title={tr("Pause")}
      label={tr("Pause the game")}
      onSubmit={() => game.table.pause({ reason: reason || null })}
      onClose={onClose}
    >
      <Field
        label={tr("Reason, if you like")}
        hint={tr("Play and the clocks stop until you resume.")}
      >
        <Words value={reason} onChange={setReason} />
      </Field>
    </FormDialog>
  );
}

function TimeDialog({ game, onClose }: Props) {
  // While play is stopped nobody is awaited, and the clocks say whose decision it is.
  const [deciding = 0] = [...game.view.to_act, ...stoppedClocks(game).keys()];
  const [seat, setSeat] = useState(deciding);
  const [seconds, setSeconds] = useState("60");
  return (
    <FormDialog
      title={tr("Give or take time")}
      label={tr("Change the clock")}
      onSubmit={() => game.table.giveTime({ seat, seconds: Number(seconds) })}
      onClose={onClose}
    >
      <Timers game={game} />
      <Field label={tr("Player")}>
        <Select choices={named(game)} value={seat} onChange={setSeat} />
      </Field>
      <Field label={tr("Seconds")} hint={tr("A negative number takes time away.")}>
        <input
          type="number"
          required
          value={seconds}
          onInput={({ currentTarget }) => setSeconds(currentTarget.value)}
        />
      </Field>
    </FormDialog>
  );
}

/** On the game, or on the event at the version that it opens with. */
export function NoteDialog({ game, about, onClose }: Props & { about?: number }) {
  const { table, view, events } = game;
  const [version] = useState(about);
  const [text, setText] = useState("");
  return (
    <FormDialog
      title={tr("Leave a note")}
      label={tr("Add the note")}
      onSubmit={() => table.note({ text, version })}
      onClose={onClose}
    >
      {version && <p class="note">{headline(events[version - 1], view.names)}</p>}
      <Field
        label={tr("Note")}
        hint={view.app ? tr("Every player can read it.") : tr("Everyone can read it.")}
      >
        <Words value={text} onChange={setText} required />
      </Field>
    </FormDialog>
  );
}

function ForfeitDialog({ game, onClose }: Props) {
  const withDraws = useDraws();
  const [seat, setSeat] = useState<number | null>(null);
  const [reason, setReason] = useState("");
  async function remove() {
    if (seat === null) return;
    if (await withDraws((drawing) => game.table.forfeit({ seat, reason, ...drawing }))) onClose();
  }
  return (
    <Dialog title={tr("Remove a player")} onClose={onClose}>
      <Form label={tr("Remove from the game")} onSubmit={remove} onCancel={onClose}>
        <Field label={tr("Player")} hint={tr("It counts as their resignation.")}>
          <Select
            choices={[[null, tr("Choose a player")], ...named(game, seatsInPlay(game))]}
            value={seat}
            onChange={setSeat}
            required
          />
        </Field>
        <Field label={tr("Reason")}>
          <Words value={reason} onChange={setReason} required />
        </Field>
      </Form>
    </Dialog>
  );
}

function ResultDialog({ game, onClose }: Props) {
  const [ticked, setTicked] = useState<number[]>([]);
  const [reason, setReason] = useState("");
  const seats = seatsInPlay(game);
  const winners = seats.filter((seat) => ticked.includes(seat));
  const set = (seat: number) => (wins: boolean) =>
    setTicked(wins ? [...ticked, seat] : ticked.filter((one) => one !== seat));
  return (
    <FormDialog
      title={tr("Declare the result")}
      label={tr("End the game")}
      onSubmit={() => game.table.adjudicate({ winners, reason })}
      onClose={onClose}
    >
      <fieldset>
        <legend>{tr("Winners, if any")}</legend>
        {named(game, seats).map(([seat, name]) => (
          <Tick key={seat} label={name} value={winners.includes(seat)} onChange={set(seat)} />
        ))}
      </fieldset>
      <Field
        label={tr("Reason")}
        hint={
          game.view.chance !== "reported" &&
          tr("Ending the game publishes its hidden cards and the secret behind its dice.")
        }
      >
        <Words value={reason} onChange={setReason} required />
      </Field>
    </FormDialog>
  );
}

function EraseNameDialog({ game, onClose }: Props) {
  const [seat, setSeat] = useState<number | "referee" | null>(null);
  const referee = game.view.referee ? [["referee", tr("The referee")] as const] : [];
  return (
    <FormDialog
      title={tr("Erase a name")}
      label={tr("Erase for good")}
      onSubmit={() => seat !== null && game.table.erase({ seat })}
      onClose={onClose}
    >
      <Field
        label={tr("Player")}
        hint={tr("Their name and all that they wrote in this game are erased for good.")}
      >
        <Select
          choices={[[null, tr("Choose a player")], ...named(game), ...referee]}
          value={seat}
          onChange={setSeat}
          required
        />
      </Field>
    </FormDialog>
  );
}

/** Of the event at the version that it opens with. */
export function EraseTextDialog({ game, about, onClose }: Props & { about: number }) {
  const [version] = useState(about);
  return (
    <FormDialog
      title={tr("Erase the quoted words")}
      label={tr("Erase for good")}
      onSubmit={() => game.table.erase({ version })}
      onClose={onClose}
    >
      <p>{game.events[version - 1].text}</p>
    </FormDialog>
  );
}
