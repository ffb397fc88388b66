// Opens a game's page with a token that works, or else says how to get back in.

import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { DrawsProvider } from "../decision/draws";
import { SituationContext } from "../page/attempts";
import { Heading } from "../page/controls";
import { Failure } from "../page/failure";
import { Form } from "../page/forms";
import { useLoaded } from "../page/hooks";
import { tr } from "../page/language";
import { isRefusal, unlessRefused } from "../page/refusals";
import { address, type GameId } from "./addresses";
import { EraseName } from "./erasure";
import { type Listener, useFollowing } from "./following";
import { eventsOf, type Game } from "./game";
import { client } from "./server";
import { hold, TokenField } from "./tokens";
import { heldPlaces, isOfficials, placeName, recall, retireToken } from "./wallet";

interface Visit {
  page: "game" | "desk";
  game: GameId;
  /** With none, the first that this browser holds. At the desk, an official's comes first. */
  place?: string;
  /** The rest of the address. */
  more: string[];
}

interface Props extends Visit {
  listener?: Listener;
  children: (game: Game) => ComponentChildren;
}

function usualPlace({ page, game }: Visit) {
  const held = heldPlaces(recall(game.id));
  return (page === "desk" && held.find(isOfficials)) || held[0] || "watch";
}

export function Admitted({ listener, children, ...visit }: Props) {
  const place = visit.place ?? usualPlace(visit);
  if (place !== "watch" && !recall(visit.game.id).tokens[place]) return <WayBack {...visit} />;
  return (
    <Followed {...visit} held={place} listener={listener}>
      {children}
    </Followed>
  );
}

function Followed({ listener, children, held, ...visit }: Props & { held: string }) {
  const { game, error, reopen } = useFollowing(visit.game, held, listener);
  const { reachable } = useContext(SituationContext);
  useLayoutEffect(() => {
    if (reachable && isRefusal(error, "unreachable")) reopen();
  }, [reachable]);
  if (isRefusal(error, "bad_token")) return <WayBack {...visit} />;
  if (error) return <Failure error={error} onRetry={reopen} />;
  if (!game) return null;
  return (
    <SituationContext.Provider value={{ reachable, head: game.view.head }}>
      <DrawsProvider>{children(game)}</DrawsProvider>
    </SituationContext.Provider>
  );
}

/** Null where the server refuses the token, or wants one. */
export async function viewWith({ ruleset, id }: GameId, token?: string) {
  const view = await client().view(ruleset, id, { token }).catch(unlessRefused("bad_token"));
  if (!view && token) retireToken(id, token);
  return view;
}

/** What a place that was lost can still learn of the game. */
async function lookAround({ game, place }: Visit) {
  await Promise.all(Object.values(recall(game.id).tokens).map((token) => viewWith(game, token)));
  const [token] = Object.values(recall(game.id).tokens);
  const opening = client().open(game.ruleset, game.id, { token, checkIn: false });
  const table = await opening.catch(unlessRefused("bad_token"));
  table?.close();
  const lost = place ?? Object.keys(recall(game.id).former)[0];
  const last =
    table && eventsOf(table, "left", "token_replaced").findLast(({ seat }) => `${seat}` === lost);
  return { view: table?.view, removed: last?.type === "left" && isOfficials(last.actor) };
}

function WayBack(visit: Visit) {
  const { page, game, place, more } = visit;
  const [token, setToken] = useState("");
  const { value, error, reload } = useLoaded(() => lookAround(visit), [game.id, place]);
  const kept = recall(game.id);
  const others = heldPlaces(kept).filter((one) => one !== "watch");
  const goesOn = value && !place && others.length > 0;
  useLayoutEffect(() => {
    if (goesOn) location.replace(address(page, game, others[0]));
  }, [goesOn]);
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!value || goesOn) return null;
  const { view, removed } = value;

  async function enter() {
    location.hash = address(page, game, await hold(game, token.trim()), ...more);
    // The address may be the same as before.
    location.reload();
  }

  return (
    <section class="card narrow">
      {removed ? (
        <Heading>{tr("An official removed you from this game")}</Heading>
      ) : (
        <Advice refereed={view ? Boolean(view.referee) : kept.refereed} />
      )}
      <div class="buttons">
        {others.map((one) => (
          <a key={one} class="button" href={address(page, game, one, ...more)}>
            {tr("Go on as: {name}", { name: placeName(view?.names ?? kept.names, one) })}
          </a>
        ))}
        {view && view.visibility !== "private" && (
          <a class="button" href={address(page, game, "watch", ...more)}>
            {tr("Watch the game")}
          </a>
        )}
        <EraseName game={game} onErased={reload} />
      </div>
      {!removed && (
        <Form label={tr("Open the game")} onSubmit={enter}>
          <TokenField value={token} onChange={setToken} />
        </Form>
      )}
    </section>
  );
}

function Advice({ refereed }: { refereed?: boolean }) {
  return (
    <>
      <Heading>{tr("This browser does not hold that place")}</Heading>
      <p>{tr("Its token was replaced, or was never here. To get back in:")}</p>
      <ul>
        <li>
          {tr(
            "If you played on another device, open the game there and press “Use another device”.",
          )}
        </li>
        <li>
          {refereed
            ? tr("Ask the referee for a new link.")
            : tr("Ask whoever runs this server for a new link.")}
        </li>
        <li>{tr("If you have the token, paste it below.")}</li>
      </ul>
    </>
  );
}
