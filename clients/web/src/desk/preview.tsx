// The fields of a rewind, and what it would do.

import type { GameEvent } from "dungeonlog-client";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Game, isReported, namesOf } from "../client/game";
import { heldSeats, recall } from "../client/wallet";
import { Button, Field, Folded, Select, Tick } from "../page/controls";
import { useRerender } from "../page/hooks";
import { N_, tr, trn } from "../page/language";
import { inWords } from "../page/refusals";
import { Entry, Log } from "../table/log";
import { abridged, headline } from "../table/sentences";
import { speaksFor } from "../table/sharing";
import { type Chance, destinations, isUnfair, movedOn, type Preview, Rewind } from "./rewind";

// Of the server alone: a die that a player throws and reports falls as it will.
const CHANCE = {
  keep: N_("What the server rolls or draws will come out the same again."),
  fresh: N_("What the server rolls or draws will be fresh."),
};

export const chanceInWords = (game: Game, chance: Chance) =>
  isReported(game) ? "" : tr(CHANCE[chance]);

export const agreesHere = ({ view }: Game, voters: number[]) =>
  speaksFor(view, heldSeats(recall(view.id)), voters);

export function useRewind(game: Game, likely: (game: Game) => number[]) {
  const [, rerender] = useRerender();
  const rewind = useMemo(() => new Rewind(game, likely, rerender), []);
  useLayoutEffect(() => rewind.follow(game), [game.table, game.view.head, game.connected]);
  return rewind;
}

function destinationInWords({ view, events }: Game, version: number, to?: GameEvent) {
  if (!to) return tr("After {move}", { move: headline(events[version - 1], view.names) });
  const move = headline(to, view.names);
  return to.undone_by ? tr("Redo {move}", { move }) : tr("Before {move}", { move });
}

interface Props {
  game: Game;
  rewind: Rewind;
  /** The words for going nowhere. */
  nowhere: string;
}

export function RewindFields({ game, rewind, nowhere }: Props) {
  const fields = useRef<HTMLDivElement>(null);
  const { version, shown } = rewind;
  const { preview, refusal, moved } = shown ?? {};
  const choices = useMemo(() => {
    const all = new Map<number, GameEvent | undefined>(destinations(game));
    if (version !== null && !all.has(version) && game.events[version - 1]) {
      all.set(version, undefined);
    }
    return [...all].map(([to, move]) => [to, destinationInWords(game, to, move)] as const);
  }, [game.events, version]);

  function goFurther(to: number) {
    rewind.choose(to);
    fields.current?.querySelector("select")?.focus();
  }

  return (
    <div ref={fields}>
      <Field label={tr("Go back to")}>
        <Select
          choices={[[null, nowhere], ...choices]}
          value={version}
          onChange={(to) => rewind.choose(to)}
        />
      </Field>
      <div class="preview" aria-live="polite">
        {moved && (
          <p>
            <strong>{movedOn()}</strong>
          </p>
        )}
        {refusal ? <p class="refusal">{inWords(refusal)}</p> : null}
        {preview && isUnfair(game, preview) && (
          <div class="banner">
            <p>
              {tr(
                "This stops partway through secret choices or a reported throw, so someone would choose again knowing more than before.",
              )}
            </p>
            <Button
              label={tr("Go back to before it instead")}
              onPress={() => goFurther(preview.suggested_version)}
            />
          </div>
        )}
        {preview?.reopens && <p class="banner">{tr("This reopens the finished game.")}</p>}
        {preview && <Consequences game={game} preview={preview} />}
        {preview && <p>{`${chanceInWords(game, preview.chance)} ${whoAgrees(game, preview)}`}</p>}
      </div>
      {rewind.mayInsist && (
        <Tick
          label={tr("Go back exactly there all the same")}
          value={rewind.insists}
          onChange={(does) => rewind.insist(does)}
        />
      )}
      {!isReported(game) && (
        <Field label={tr("The server's dice and cards")}>
          <Select<"fresh" | null>
            choices={[
              [null, tr("The same, if still secret")],
              ["fresh", tr("Fresh ones")],
            ]}
            value={rewind.chance === "fresh" ? "fresh" : null}
            onChange={(chance) => rewind.setChance(chance ?? undefined)}
          />
        </Field>
      )}
    </div>
  );
}

function whoAgrees(game: Game, { consent }: Preview) {
  if (!consent.length) return tr("It applies at once.");
  const names = namesOf(game, consent);
  return agreesHere(game, consent)
    ? tr("It applies at once, as this device also agrees for {names}.", { names })
    : trn("{names} must agree.", "{names} must all agree.", consent.length, { names });
}

export function Consequences({ game, preview }: { game: Game; preview: Preview }) {
  const { undone, restored, steps } = preview;
  const { names } = game.view;
  const lines = (count: string, events: GameEvent[]) => (
    <>
      <p>{count}</p>
      <Log label={count}>
        {events.map((event) => (
          <Entry
            key={event.version}
            event={{ ...abridged(event), undone_by: null }}
            names={names}
          />
        ))}
      </Log>
    </>
  );
  const going = steps.map(({ event }) => event);
  const returning = restored.flatMap((version) => game.events[version - 1] ?? []);
  const seen = steps
    .flatMap(({ revealed }) => revealed)
    .filter(({ to }) => to.length < names.length);
  const isPlayedHere = !isReported(game);
  return (
    <>
      {undone.length > 0 && lines(tr("Events undone: {n}.", { n: undone.length }), going)}
      {undone.length > going.length && (
        <p class="note">{tr("The latest {n} are listed.", { n: going.length })}</p>
      )}
      {restored.length > 0 && lines(tr("Events restored: {n}.", { n: restored.length }), returning)}
      {isPlayedHere && steps.some(({ drew }) => drew) && (
        <p>{tr("Dice were rolled or cards were drawn.")}</p>
      )}
      {isPlayedHere && seen.length > 0 && (
        <Folded summary={tr("Hidden things were seen")}>
          <ul>
            {seen.map(({ what, to }, n) => (
              <li key={n}>{tr("Known to {names}: {what}", { names: namesOf(game, to), what })}</li>
            ))}
          </ul>
        </Folded>
      )}
    </>
  );
}
