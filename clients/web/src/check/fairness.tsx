// At the table: whether the dice can be trusted.

import type { View } from "dungeonlog-client";
import { eventsOf, type Game } from "../client/game";
import { Opener } from "../page/forms";
import { tr } from "../page/language";
import { CheckDialog } from "./dialog";

export const SeededWarning = ({ view }: { view: View }) =>
  view.seeded ? (
    <p class="banner seeded">
      {tr("These dice come from a seed: whoever set up the game can know every roll in advance.")}
    </p>
  ) : null;

export function CheckButton({ game }: { game: Game }) {
  const wasPlayed = Boolean(game.view.result) && eventsOf(game, "started").length > 0;
  return (
    <Opener label={tr("Check this game")} look="quiet" when={wasPlayed}>
      {(close) => <CheckDialog game={game} onClose={close} />}
    </Opener>
  );
}
