// How a game ended: who won, why, and the scores.

import type { Schemas } from "dungeonlog-client";
import { useState } from "preact/hooks";
import type { Game } from "../client/game";
import { Button, classes } from "../page/controls";
import { tr } from "../page/language";
import { outcome } from "./standing";

const CROWN = "M8 46 4 14l16 14L32 6l12 22 16-14-4 32zM8 51h48v7H8z";
const SKULL =
  "M32 5C17 5 8 15 8 28c0 8 4 13 10 16v12h7v-6h4v6h6v-6h4v6h7V44c6-3 10-8 10-16C56 15 47 5 32 5z" +
  "M22 23a6 7 0 1 0 .1 0zm20 0a6 7 0 1 0 .1 0zM32 37l-4 7h8z";

/** The winners first, and then by score. */
export function ranking({ winners, scores }: Schemas["Result"], names: string[]) {
  const rows = names.map((name, seat) => ({
    seat,
    name,
    won: winners.includes(seat),
    score: scores?.[seat],
  }));
  return rows.sort((a, b) => Number(b.won) - Number(a.won) || (b.score ?? 0) - (a.score ?? 0));
}

export function ScoreScreen({ game, ending }: { game: Game; ending: string }) {
  const [shown, setShown] = useState(true);
  const { result, names } = game.view;
  if (!result) return null;
  if (!shown)
    return <Button label={tr("See the scores")} look="primary" onPress={() => setShown(true)} />;
  const isWon = result.winners.length > 0;
  return (
    <section class={classes("score", isWon && "won")} aria-label={tr("The scores")} tabIndex={0}>
      <svg viewBox="0 0 64 64" aria-hidden="true">
        <path d={isWon ? CROWN : SKULL} fill-rule="evenodd" />
      </svg>
      <h2>{outcome(game, result.winners)}</h2>
      <p>{ending}</p>
      <ol hidden={!isWon && !result.scores}>
        {ranking(result, names).map(({ seat, name, won, score }) => (
          <li key={seat} class={classes(won && "winner")}>
            <span>{name}</span>
            {won && <span class="tag">{tr("winner")}</span>}
            <b>{score}</b>
          </li>
        ))}
      </ol>
      <Button label={tr("See the board")} look="quiet" onPress={() => setShown(false)} />
    </section>
  );
}
