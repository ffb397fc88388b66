// The table: the board, what just happened and the decision, and round them all the rest.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { SeededWarning } from "../check/fairness";
import { type Game, isReported, officiates, seatOf } from "../client/game";
import { Choices } from "../decision/choices";
import { useMoves } from "../decision/moves";
import { DisputeBanners } from "../desk/disputes";
import { UndoButton, VoteBanner } from "../desk/undo";
import { Button, classes, Field, Select } from "../page/controls";
import { useLoaded } from "../page/hooks";
import { tr } from "../page/language";
import { Board, Holdings, Illustration, Meters, useParts } from "../picture/board";
import type { Guide } from "./guide";
import { HowToPlay, Settings } from "./how-to-play";
import { Notices } from "./notices";
import type { PlayOut, Step } from "./play-out";
import { Recent } from "./recent";
import { Rematch } from "./rematch";
import { ScoreScreen } from "./score";
import { Invites, Seating } from "./seating";
import { PlaceChooser } from "./sharing";
import { Standing } from "./standing";
import { Story } from "./story";
import { CorrectButton, mendsAtHand, Tools } from "./tools";

/** The seat whose moves are offered. At a real table that is whichever is awaited. */
function useActingSeat(game: Game) {
  const { view } = game;
  const [chosen, setChosen] = useState<{ seat: number | null; head: string } | null>(null);
  const choose = (seat: number | null) => setChosen({ seat, head: view.head });
  const own = seatOf(game);
  if (!isReported(game) || !view.viewer.sees_all) {
    return [officiates(game) ? (chosen?.seat ?? null) : own, choose] as const;
  }
  const awaited = view.to_act.find((seat) => seat === own) ?? view.to_act.at(0) ?? own;
  return [chosen?.head === view.head ? chosen.seat : awaited, choose] as const;
}

/** The stream brings most pictures. The first, and those of another seat, are fetched. */
function usePicture(game: Game, seat: number | null, step: Step | undefined, behind: boolean) {
  const { table, view } = game;
  const other = seat === seatOf(game) ? undefined : (seat ?? undefined);
  const isOwn = step?.game.table === table;
  const streamed = isOwn && step.game.view.head === view.head && other === undefined;
  const fetches = !streamed && !behind;
  const fetched = useLoaded(
    async () => (fetches ? table.picture({ version: view.version, seat: other }) : undefined),
    [fetches, table, view.head, other, game.connected],
  );
  const exact = fetches ? (fetched.loading ? undefined : fetched.value) : step?.svg;
  const last = useRef({ svg: exact, step });
  if (exact || last.current.step !== step) last.current = { svg: exact ?? step?.svg, step };
  return { svg: last.current.svg, isCurrent: Boolean(exact) && !behind };
}

interface Props {
  game: Game;
  guide: Guide;
  playOut: PlayOut;
  onSwitch: (place: string) => void;
}

export function TableScreen({ game, guide, playOut, onSwitch }: Props) {
  const { view } = game;
  const { step, behind, resting } = playOut;
  const told = behind && step ? step.game : game;
  // So that no button gives the end away before it is told.
  const caughtUp = useRef(game);
  if (!behind) caughtUp.current = game;
  const [seat, actFor] = useActingSeat(game);
  const moves = useMoves(game, seat);
  const picture = usePicture(game, seat, step, behind);
  const parts = useParts(picture.svg);
  const offered = picture.isCurrent && moves.view?.head === view.head;
  const isOver = Boolean(view.result) && resting;

  // When the control that was pressed has gone, the keyboard goes on from the next choices.
  const decision = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) decision.current?.focus({ preventScroll: true });
  }, [moves.subject, moves.narrowed, moves.busy, view.head, behind]);

  const seats = view.names.map((name, n) => [n, name] as const);
  return (
    <div class="play" data-status={told.view.status}>
      <div class="screen">
        <div class="head">
          <Standing game={game} acting={seat} playing={behind ? told.events.at(-1) : undefined} />
          <HowToPlay game={game} guide={guide} />
        </div>
        <div class="stage" onPointerUp={resting ? undefined : playOut.skip}>
          <Board parts={parts} onChoose={offered ? moves.choose : undefined}>
            {!resting && step?.illustration && <Illustration key={step} svg={step.illustration} />}
          </Board>
          {isOver && view.state && <ScoreScreen game={game} ending={parts.caption} />}
        </div>
        <section class="card act" aria-label={tr("Your decision")}>
          <Recent game={told} />
          {/* biome-ignore lint/a11y/useSemanticElements: it holds no form's fields */}
          <div
            ref={decision}
            class={classes("actions", behind && "behind")}
            role="group"
            aria-label={tr("Your actions")}
            tabIndex={-1}
            data-version={offered ? view.version : undefined}
          >
            <VoteBanner game={game} />
            <DisputeBanners game={game} />
            <Notices game={told} />
            <Seating game={game} />
            {isOver && <Rematch game={game} />}
            {behind && <Button label={tr("Skip ahead")} onPress={playOut.skip} />}
            {/* Hidden and not removed, so that a half-made choice outlives others' moves. */}
            <div hidden={behind}>
              <Meters parts={parts} />
              <Choices moves={moves} guide={guide} parts={parts} />
            </div>
          </div>
          {mendsAtHand(game) && (
            <div class="row at-hand">
              <Field label={tr("Act for")}>
                <Select
                  choices={officiates(game) ? [[null, tr("Nobody")], ...seats] : seats}
                  value={seat}
                  onChange={actFor}
                />
              </Field>
              <UndoButton game={game} />
              <CorrectButton game={game} />
            </div>
          )}
        </section>
      </div>
      <div class="about">
        <Settings game={game} guide={guide} />
        <PlaceChooser game={game} onSwitch={onSwitch} />
      </div>
      <div class="aside" tabIndex={0}>
        <SeededWarning view={view} />
        {view.status !== "waiting" && <Invites game={game} />}
        <Holdings parts={parts} />
      </div>
      <Story game={told} guide={guide} />
      <Tools game={caughtUp.current} guide={guide} />
    </div>
  );
}
