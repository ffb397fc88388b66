// The page on which an invite or an open seat is taken up.

import type { View } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { SeededWarning } from "../check/fairness";
import { address, type GameId } from "../client/addresses";
import { viewWith } from "../client/admission";
import { creationOf } from "../client/game";
import { client, referenceOf } from "../client/server";
import { Field, Heading, NameBox } from "../page/controls";
import { Failure } from "../page/failure";
import { Form } from "../page/forms";
import { useLoaded } from "../page/hooks";
import { listed, tr } from "../page/language";
import { unlessRefused } from "../page/refusals";
import { placeTaken, takePlace } from "./claims";
import { BoxCover } from "./cover";
import { settingsInWords } from "./settings";
import { type Term, variants } from "./variants";

interface Props {
  game: GameId;
  /** With none, an open seat is taken. */
  invite?: string;
}

/** Gives null, and goes to the table, if this browser has the place already. */
async function viewUnlessSeated({ game, invite }: Props) {
  const view = await viewWith(game, invite);
  const place = await placeTaken(game, view, invite).catch(
    unlessRefused("bad_token", "invite_claimed"),
  );
  if (place !== null) {
    location.replace(address("game", game, place));
    return null;
  }
  if (view) return view;
  throw new Error(tr("This invite has been used or replaced. Ask whoever sent it for a new link."));
}

async function invitation(props: Props) {
  const view = await viewUnlessSeated(props);
  if (!view) return null;
  const [rules, events] = await Promise.all([
    referenceOf(view.ruleset),
    client().events(view.ruleset, view.id, { token: props.invite, limit: 1 }),
  ]);
  return { view, rules, chosen: variants(rules, creationOf({ view, events }).options, view.names) };
}

export function JoinPage(props: Props) {
  const { game, invite } = props;
  const { value, error, loading, reload } = useLoaded(() => invitation(props), [invite]);
  const [name, setName] = useState("");
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!value || loading) return null;
  const { view, rules, chosen } = value;
  const closed = whyClosed(view, invite);
  const title = { game: rules.name };

  async function sit() {
    const now = await viewUnlessSeated(props);
    if (now) location.replace(address("game", game, await takePlace(now, name.trim(), invite)));
  }

  return (
    <section class="card narrow invitation">
      <BoxCover ruleset={rules} />
      <Heading>
        {invite ? tr("You are invited to {game}", title) : tr("Join a game of {game}", title)}
      </Heading>
      <p>{rules.goal}</p>
      <ul class="terms">
        {termsOf(view, chosen).map(({ name, text }) => (
          <li key={name}>
            {name}
            {text && <small>{text}</small>}
          </li>
        ))}
      </ul>
      <SeededWarning view={view} />
      {closed ? (
        <>
          <p class="refusal">{closed}</p>
          <a href={address("game", view)}>{tr("Watch the game")}</a>
        </>
      ) : (
        <>
          <Form label={tr("Take my place")} onSubmit={sit}>
            <Field label={tr("Your name")}>
              <NameBox value={name} onChange={setName} />
            </Field>
          </Form>
          <Commitment view={view} />
        </>
      )}
    </section>
  );
}

function whyClosed({ status, seats, app }: View, invite?: string) {
  if (status === "finished") return tr("This game is over, or was cancelled.");
  if (invite) return null;
  if (app) return tr("This game belongs to an app. Join it through that app.");
  return seats.some(({ open }) => open) ? null : tr("This game has no open seat now.");
}

function termsOf(view: View, chosen: Term[]): Term[] {
  const seated = view.names.filter((_, seat) => !view.open_seats.includes(seat));
  const when = (holds: unknown, name: string) => (holds ? [{ name }] : []);
  return [
    ...when(seated.length, tr("At the table: {names}", { names: listed(seated) })),
    ...when(view.referee, tr("With a referee, who sees every hidden card")),
    ...settingsInWords(view),
    ...when(!view.pack.built_in, tr("With a custom pack, which may change any card")),
    ...when(!chosen.length, tr("No variants")),
    ...chosen,
  ];
}

/** A guest's randomness counts only if it comes before the start, and the server rolls with no seed. */
function Commitment({ view }: { view: View }) {
  if (view.seeded || view.chance !== "committed" || view.status !== "waiting") return null;
  return (
    <p class="note">
      {tr(
        "The server has committed itself to its dice, and each player who joins mixes in randomness from their own browser. You can check the dice after the game. The commitment:",
      )}{" "}
      <code>{view.commitment}</code>
    </p>
  );
}
