// "Your games", under any rematch that is on offer.

import type { View } from "dungeonlog-client";
import { useEffect, useState } from "preact/hooks";
import { address } from "../client/addresses";
import { EraseName } from "../client/erasure";
import { forgetGame } from "../client/wallet";
import { Button, classes } from "../page/controls";
import { FormDialog, Opener } from "../page/forms";
import { useRerender } from "../page/hooks";
import { listed, tr, trn } from "../page/language";
import { isOffered, RematchAnswers } from "../table/rematch";
import { Row, type TitleOf } from "./listing";
import {
  DUE,
  hasNameToErase,
  look,
  type OwnGame,
  ownGames,
  PAST,
  type Standing,
} from "./summaries";

const REFRESH_MS = 20_000;
const AT_ONCE = 4;
const FIRST_PAST_GAMES = 3;
const MORE_PAST_GAMES = 20;

function gamesToShow(mostPast: number) {
  const games = ownGames();
  const past = games.filter((game) => game.rank === PAST && !hasNameToErase(game));
  const earlier = new Set(past.slice(mostPast));
  return { shown: games.filter((game) => !earlier.has(game)), earlier: earlier.size };
}

/** Looks at the games that are shown, now and then, and gives the views that it got. */
function useViews(mostPast: number) {
  const [views, setViews] = useState<View[]>([]);
  const [round, refresh] = useRerender();
  useEffect(() => {
    const left = new AbortController();
    const queue = gamesToShow(mostPast).shown;
    const found: View[] = [];
    async function work() {
      for (let game = queue.shift(); game && !left.signal.aborted; game = queue.shift()) {
        // A game that cannot be read now keeps the line that it had.
        const view = await look(game).catch(() => null);
        if (view) found.push(view);
      }
    }
    const refreshIfSeen = () => document.hidden || refresh();
    let timer: ReturnType<typeof setTimeout> | undefined;
    Promise.all(Array.from({ length: AT_ONCE }, work)).then(() => {
      if (left.signal.aborted) return;
      setViews(found);
      timer = setTimeout(refreshIfSeen, REFRESH_MS);
    });
    document.addEventListener("visibilitychange", refreshIfSeen, { signal: left.signal });
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, [mostPast, round]);
  return { views, refresh };
}

/** Drawn at once from what was last seen, and then from the server's answers. */
export function OwnGames({ titleOf }: { titleOf: TitleOf }) {
  const [mostPast, setMostPast] = useState(FIRST_PAST_GAMES);
  const { views, refresh } = useViews(mostPast);
  const { shown, earlier } = gamesToShow(mostPast);
  const offers = shown.flatMap(({ id }) => views.filter((one) => one.id === id && isOffered(one)));
  return (
    <>
      {offers.length > 0 && (
        <section class="card rematches">
          <h2>{tr("A rematch was offered")}</h2>
          <ul class="listing">
            {offers.map((view) => (
              <Row key={view.id} deeds={<RematchAnswers view={view} onDeclined={refresh} />}>
                <strong>{titleOf(view)}</strong>
                <span>{listed(view.names)}</span>
              </Row>
            ))}
          </ul>
        </section>
      )}
      {shown.length > 0 && (
        <section class="card own-games">
          <h2>{tr("Your games")}</h2>
          <ul class="listing">
            {shown.map((game) => (
              <GameRow key={game.id} game={game} title={titleOf(game)} onChanged={refresh} />
            ))}
          </ul>
          {earlier > 0 && (
            <Button
              label={trn("Show {n} earlier game", "Show earlier games ({n})", earlier)}
              onPress={() => setMostPast(mostPast + MORE_PAST_GAMES)}
            />
          )}
        </section>
      )}
    </>
  );
}

interface RowProps {
  game: OwnGame & Standing;
  title: string;
  onChanged: () => void;
}

function GameRow({ game, title, onChanged }: RowProps) {
  const { rank, words, time, place, names = [] } = game;
  function remove() {
    forgetGame(game.id);
    onChanged();
  }
  const deeds = (
    <>
      <EraseName game={game} onErased={onChanged} />
      <Opener label={tr("Remove")} look="quiet" when={rank === PAST}>
        {(close) => (
          <FormDialog
            title={tr("Remove this game from the list")}
            label={tr("Remove")}
            onSubmit={remove}
            onClose={close}
          >
            <p>{tr("The game stays on the server, but this browser loses its place in it.")}</p>
            {hasNameToErase(game) && <p>{tr("You can then no longer erase your name here.")}</p>}
          </FormDialog>
        )}
      </Opener>
    </>
  );
  return (
    <Row deeds={deeds}>
      <a href={address("game", game, ...(place === undefined ? [] : [place]))}>
        <strong>{title}</strong>
      </a>
      <span>{listed(names)}</span>
      <small>
        <b class={classes(rank === DUE && "due")}>{words}</b>
        {time && ` · ${time}`}
      </small>
    </Row>
  );
}
