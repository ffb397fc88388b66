// The referee's desk: the timeline, the rulings that are due, and the evidence for one event.

import type { GameEvent } from "dungeonlog-client";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CheckButton, SeededWarning } from "../check/fairness";
import { address, type GameId } from "../client/addresses";
import { Admitted } from "../client/admission";
import { type Game, officiates } from "../client/game";
import { heldPlaces, heldSeats, placeName, recall } from "../client/wallet";
import { useSingleClicks } from "../page/clicks";
import { Button, Card, classes } from "../page/controls";
import { useLoaded } from "../page/hooks";
import { tr } from "../page/language";
import { inWords } from "../page/refusals";
import { Entry, Log } from "../table/log";
import { addressOf, Cover, PlaceChooser } from "../table/sharing";
import { Standing } from "../table/standing";
import { DisputeBanners } from "./disputes";
import { Account, Particulars, useEvidence } from "./evidence";
import { Powers } from "./powers";
import { Ruling } from "./ruling";

interface Props {
  game: GameId;
  place?: string;
  more: string[];
}

export function DeskPage({ game: id, place, more }: Props) {
  useSingleClicks();
  return (
    <Admitted page="desk" game={id} place={place} more={more}>
      {(game) =>
        more.includes("covered") ? (
          <Cover game={game} place={place ?? game.place} />
        ) : (
          <Desk game={game} named={Number(more[0])} />
        )
      }
    </Admitted>
  );
}

/** `named` is the version in the address. */
function Desk({ game, named }: { game: Game; named: number }) {
  const { view, events, place } = game;
  const [first] = useState(view.dispute?.disputed_version ?? view.version);
  const chosen = events[named - 1]?.version ?? Math.min(first, view.version);
  const desk = address("desk", view, place);
  const choose = (version: number) => location.replace(`${desk}/${version}`);
  const evidence = useEvidence(game, chosen);
  const official = officiates(game);

  const known = useRef(view.dispute?.version);
  useLayoutEffect(() => {
    const { dispute } = view;
    if (official && dispute && dispute.version !== known.current) choose(dispute.disputed_version);
    known.current = dispute?.version;
  }, [view.dispute?.version]);

  return (
    <div class={classes("desk", view.dispute && "disputed")}>
      <div class="head">
        <Standing game={game} />
        <Identity game={game} chosen={chosen} />
        <WayToTable game={game} />
      </div>
      <div class="stack side">
        <SeededWarning view={view} />
        {official && <Powers game={game} />}
        <Card title={tr("Timeline")}>
          <Timeline game={game} desk={desk} chosen={chosen} />
        </Card>
        <div class="buttons">
          <CheckButton game={game} />
        </div>
      </div>
      <Account game={game} version={chosen} evidence={evidence.value} />
      <div class="stack rulings">
        {official ? (
          view.disputes.map((dispute) => (
            <Ruling
              key={dispute.version}
              game={game}
              dispute={dispute}
              onExamine={
                dispute.disputed_version === chosen
                  ? undefined
                  : () => choose(dispute.disputed_version)
              }
            />
          ))
        ) : (
          <DisputeBanners game={game} />
        )}
      </div>
      <div class="stack evidence" aria-busy={evidence.loading}>
        {evidence.value && <Particulars game={game} evidence={evidence.value} />}
        {evidence.error ? (
          <section class="card">
            <p class="refusal">{inWords(evidence.error)}</p>
            <Button label={tr("Try again")} onPress={evidence.reload} />
          </section>
        ) : null}
      </div>
    </div>
  );
}

function Identity({ game, chosen }: { game: Game; chosen: number }) {
  const { view, place } = game;
  const held = heldPlaces(recall(view.id));
  async function switchTo(other: string) {
    const to = address("desk", view, other, chosen);
    location.hash = (await addressOf(game, other, to).catch(() => null)) ?? `${to}/covered`;
  }
  if (held.length > 1 && held.includes(place)) {
    return <PlaceChooser game={game} onSwitch={switchTo} />;
  }
  return (
    <p>{tr("{label}: {value}", { label: tr("You are"), value: placeName(view.names, place) })}</p>
  );
}

/** An official's table shows every hand, so a device that players share goes back to a seat. */
function WayToTable({ game }: { game: Game }) {
  const { view, place } = game;
  const seats = officiates(game) ? heldSeats(recall(view.id)) : [];
  const seat = seats.find((one) => view.to_act.includes(one)) ?? seats.at(0);
  const { value, loading } = useLoaded(
    async () => (seat === undefined ? null : addressOf(game, `${seat}`)),
    [seat, view.head],
  );
  const href =
    seat === undefined
      ? address("game", view, place)
      : (!loading && value) || address("game", view, seat, "covered");
  return (
    <a class="button" href={href}>
      {tr("Back to the table")}
    </a>
  );
}

function Timeline({ game, desk, chosen }: { game: Game; desk: string; chosen: number }) {
  // So that the browser's Back leaves the desk, however many lines were looked at.
  function open(click: MouseEvent) {
    const link = click.target instanceof Element && click.target.closest("a");
    if (!link || click.ctrlKey || click.metaKey) return;
    click.preventDefault();
    location.replace(link.href);
  }
  return (
    <div onClickCapture={open}>
      <Log label={tr("Timeline")} look="timeline" current={chosen}>
        {game.events.map((event) => (
          <Line
            key={event.version}
            event={event}
            names={game.view.names}
            href={`${desk}/${event.version}`}
            current={event.version === chosen}
          />
        ))}
      </Log>
    </div>
  );
}

/** A long game has thousands of lines, and few of them change. */
function Line(props: { event: GameEvent; names: string[]; href: string; current: boolean }) {
  const { event, names, href, current } = props;
  return useMemo(() => <Entry {...props} />, [event, names.join(), href, current]);
}
