// Several people at one screen: play passes to the one who is awaited.

import type { View } from "dungeonlog-client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { address } from "../client/addresses";
import { viewWith } from "../client/admission";
import { type Game, isReported, seatOf } from "../client/game";
import { heldPlaces, heldSeats, placeName, recall } from "../client/wallet";
import { Field, Select } from "../page/controls";
import { useLoaded } from "../page/hooks";
import { tr } from "../page/language";

/** The one phone that records a real table casts the votes of all its seats together. */
export const speaksFor = (view: View, held: number[], voters: number[]) =>
  isReported({ view }) && voters.every((seat) => held.includes(seat));

/** The held seat that the game waits for, unless it waits for this one too. */
export function nextHere(view: View, held: number[]) {
  const isHere = (seat: number) => held.includes(seat) && !view.seats[seat].bot;
  const awaiting = view.undo?.awaiting ?? [];
  const voters = speaksFor(view, held, awaiting) ? [] : awaiting.filter(isHere);
  // At a real table any seat enters any move, so only a vote needs its own player.
  const movers = isReported({ view }) ? [] : view.to_act.filter(isHere);
  const awaited = voters.length ? voters : movers;
  const seat = seatOf({ view });
  return seat === null || awaited.includes(seat) ? undefined : awaited.at(0);
}

/** A hidden list is null in a view, and an empty one has nothing to hide. */
const known = ({ state }: View) =>
  JSON.stringify(state, (_, value) => (Array.isArray(value) && !value.length ? null : value));

/** Whether that place and this one see different things. Null if its token has been replaced. */
async function differs({ view, table }: Game, place: string) {
  const theirs = await viewWith(view, recall(view.id).tokens[place]);
  if (!theirs) return null;
  const ours = theirs.head === view.head ? view : await table.viewAt({ version: theirs.version });
  return known(theirs) !== known(ours);
}

/** Behind a cover, if either place sees what the other may not. */
export async function addressOf(game: Game, place: string, to = address("game", game.view, place)) {
  const hasSecrets = await differs(game, place);
  if (hasSecrets === null) return null;
  return hasSecrets ? `${to}/covered` : to;
}

/** The place whose player last had the device in this tab. */
const holderKey = ({ view }: Game) => `dungeonlog-holder:${view.id}`;

function passTo(game: Game, place: string, to: string) {
  if (!to.endsWith("/covered")) sessionStorage.setItem(holderKey(game), place);
  location.replace(to);
}

/** Covers a place that was reached by some other way, such as the lobby or a typed address. */
function useArrival(game: Game, isShown: boolean) {
  const holder = sessionStorage.getItem(holderKey(game)) ?? game.place;
  const isNew = isShown && holder !== game.place && holder in recall(game.view.id).tokens;
  const { value, loading } = useLoaded(
    async () => isNew && differs(game, holder).catch(() => true),
    [isNew, game.place],
  );
  const isBarred = isNew && (loading || value === true);
  useLayoutEffect(() => {
    if (isShown && !isBarred) sessionStorage.setItem(holderKey(game), game.place);
    if (isBarred && !loading) location.replace(address("game", game.view, game.place, "covered"));
  }, [isShown, isBarred, loading, game.place]);
  return isBarred;
}

/** `misplaced` is true while a page that has just opened is on its way to the right seat. */
export function useSharing(game: Game, isShown: boolean, isResting: boolean) {
  const { view } = game;
  // A place that was chosen by hand is kept until something happens.
  const [chosenAt, setChosenAt] = useState<string | null>(null);
  const next = chosenAt === view.head ? undefined : nextHere(view, heldSeats(recall(view.id)));
  const passes = isShown && isResting && next !== undefined;
  const there = useLoaded(async () => (passes ? addressOf(game, `${next}`) : null), [passes, game]);
  useLayoutEffect(() => {
    if (there.value && !there.loading) passTo(game, `${next}`, there.value);
  }, [there.value, there.loading]);

  const settled = useRef(false);
  settled.current ||= next === undefined || Boolean(there.error);
  const isBarred = useArrival(game, isShown && settled.current);

  async function switchTo(place: string) {
    setChosenAt(view.head);
    const to = await addressOf(game, place).catch(() => null);
    passTo(game, place, to ?? address("game", view, place, "covered"));
  }
  return { misplaced: !settled.current || isBarred, switchTo };
}

/** For a browser that holds several tokens. */
export function PlaceChooser({
  game,
  onSwitch,
}: {
  game: Game;
  onSwitch: (place: string) => void;
}) {
  const held = heldPlaces(recall(game.view.id));
  if (held.length < 2) return null;
  const choices = held.map((one) => [one, placeName(game.view.names, one)] as const);
  return (
    <Field label={tr("You are")}>
      <Select choices={choices} value={game.place} onChange={onSwitch} />
    </Field>
  );
}

/** Shows nothing of the game until its player has the device. */
export function Cover({ game, place }: { game: Game; place: string }) {
  const name = placeName(game.view.names, place);
  const button = useRef<HTMLButtonElement>(null);
  // Until then, the view is still that of the player before.
  const ready = game.place === place;
  useLayoutEffect(() => button.current?.focus(), [ready]);
  const uncover = () => passTo(game, place, location.hash.replace(/\/covered$/, ""));
  return (
    <section class="card narrow cover">
      <h1>{tr("Pass the device to {name}", { name })}</h1>
      <p>{tr("Some cards are secret, so the others should look away.")}</p>
      {ready && (
        <button ref={button} type="button" class="primary" onClick={uncover}>
          {tr("I am {name}", { name })}
        </button>
      )}
    </section>
  );
}
