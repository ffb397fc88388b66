// The page of one game.

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameId } from "../client/addresses";
import { Admitted } from "../client/admission";
import { type Game, seatOf } from "../client/game";
import { useSingleClicks } from "../page/clicks";
import { Failure } from "../page/failure";
import { prefersStillness, useRerender } from "../page/hooks";
import { useGuide } from "./guide";
import { PlayOut } from "./play-out";
import { Cover, useSharing } from "./sharing";
import { TableScreen } from "./table";

/** A player with less time than this is not kept waiting. */
const HURRY_SECONDS = 30;

function isHurried(game: Game) {
  const left = seatOf(game) === null ? null : game.table.secondsLeft();
  return prefersStillness() || (left !== null && left < HURRY_SECONDS);
}

interface Props {
  game: GameId;
  place?: string;
  more: string[];
}

export function TablePage({ game: id, place, more }: Props) {
  const [, rerender] = useRerender();
  const playOut = useMemo(() => new PlayOut(rerender, isHurried), []);
  useLayoutEffect(() => playOut.skip, [place]);
  useSingleClicks();
  return (
    <Admitted page="game" game={id} place={place} more={more} listener={playOut.add}>
      {(game) => (
        <SharedTable
          game={game}
          playOut={playOut}
          place={place ?? game.place}
          covered={more[0] === "covered"}
        />
      )}
    </Admitted>
  );
}

function SharedTable(props: { game: Game; playOut: PlayOut; place: string; covered: boolean }) {
  const { game, playOut, place, covered } = props;
  const guide = useGuide(game);
  const { misplaced, switchTo } = useSharing(
    game,
    !covered && place === game.place,
    playOut.resting,
  );
  if (guide.error) return <Failure error={guide.error} onRetry={guide.reload} />;
  if (covered) return <Cover game={game} place={place} />;
  if (!guide.value || misplaced) return null;
  return <TableScreen game={game} guide={guide.value} playOut={playOut} onSwitch={switchTo} />;
}
