// A seat's legal actions: as buttons, as spots on the board, or as a report's questions.

import { Refusal, type View } from "dungeonlog-client";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes, Folded } from "../page/controls";
import { tr } from "../page/language";
import { inWords } from "../page/refusals";
import { focusOf, NO_PARTS, type Parts, placedActions } from "../picture/parts";
import { Citation } from "../table/citation";
import { explanation, type Guide } from "../table/guide";
import type { Moves } from "./moves";
import { Report } from "./report";

// More than a hand of cards: such a list is of cells, which are easier to find on the board.
const MANY_SPOTS = 12;
// On a phone, more buttons than this would leave no room for the map that they are about.
const MANY_ON_A_PHONE = 4;
// Seeing every choice comes first, so past this many, what each does waits for a press.
const MANY_EXPLAINED = 2;
const PATIENCE_MS = 1000;

interface Props {
  moves: Moves;
  guide: Guide;
  /** The picture on whose spots some of the actions are offered too. */
  parts?: Parts;
}

function easierOnTheBoard({ scenes }: Parts) {
  const [placed, mapped] = [placedActions(scenes), placedActions(scenes.filter(focusOf))];
  if (placed.length > MANY_SPOTS) return placed;
  return mapped.length > MANY_ON_A_PHONE && matchMedia("(width < 52rem)").matches ? mapped : [];
}

export function Choices({ moves, guide, parts = NO_PARTS }: Props) {
  const { view, subject, prompt, narrowed, busy, error } = moves;
  if (!view) return <p class="refusal">{error ? inWords(error) : null}</p>;
  const { actions, form } = view;
  const numbers = [...actions.keys()].filter((n) => actions[n].type !== form?.type);
  const tucked = easierOnTheBoard(parts).filter((n) => numbers.includes(n));
  const offer = (some: number[]) => (
    <Offers view={view} numbers={some} moves={moves} guide={guide} />
  );
  return (
    <div class={classes("choices", busy && "sending")}>
      {busy && view.chance !== "reported" && <Progress />}
      <div class="refusal" role="alert">
        {error ? `${inWords(error)} ` : null}
        {error instanceof Refusal && error.rule && <Citation guide={guide} id={error.rule} />}
      </div>
      {narrowed ? (
        <Narrowed onBack={() => moves.choose(null)}>{offer(narrowed)}</Narrowed>
      ) : (
        <div key={subject}>
          {actions.length > 0 && !form && prompt && <h2>{prompt}</h2>}
          {form && <Report form={form} actions={actions} onReport={moves.play} />}
          {tucked.length > 0 && (
            <p class="note tucked">{tr("Press a golden spot on the board.")}</p>
          )}
          {offer(numbers.filter((n) => !tucked.includes(n)))}
          {tucked.length > 0 && (
            <Folded summary={tr("The {n} spots as a list", { n: tucked.length })}>
              {offer(tucked)}
            </Folded>
          )}
        </div>
      )}
    </div>
  );
}

function Progress() {
  const [late, setLate] = useState(!navigator.onLine);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p class="progress" role="status">
      {late && tr("No answer from the server yet. Your move will be sent again.")}
    </p>
  );
}

function Narrowed({ onBack, children }: { onBack: () => void; children: ComponentChildren }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), []);
  return (
    <div ref={list}>
      <h2>{tr("Which of these?")}</h2>
      {children}
      <div class="buttons">
        <Button label={tr("Back")} look="quiet" onPress={onBack} />
      </div>
    </div>
  );
}

function Offers({
  view,
  numbers,
  moves,
  guide,
}: Omit<Props, "parts"> & { view: View; numbers: number[] }) {
  const [asked, setAsked] = useState<number | null>(null);
  const offers = numbers.map((n) => {
    const label = view.labels?.[n] ?? view.actions[n].type;
    return { n, label, does: explanation(guide, view.actions[n], label) };
  });
  const brief = offers.filter(({ does }) => does).length > MANY_EXPLAINED;
  return (
    <div class={classes("buttons offers", brief && "brief", offers.length > 4 && "many")}>
      {offers.map(({ n, label, does }) => (
        <div key={n} class={classes("offer", does && "explained", asked === n && "asked")}>
          <button
            type="button"
            class="action"
            aria-describedby={does ? `does-${n}` : undefined}
            onClick={() => moves.play(view.actions[n])}
          >
            {label}
          </button>
          {does && brief && (
            <button
              type="button"
              class="ask"
              aria-label={tr("What it does: {action}", { action: label })}
              aria-expanded={asked === n}
              onClick={() => setAsked(asked === n ? null : n)}
            >
              ?
            </button>
          )}
          {does && <small id={`does-${n}`}>{does}</small>}
        </div>
      ))}
    </div>
  );
}
