// Before the start: invitations, open seats, a real table's set-up, and backing out.

import { address } from "../client/addresses";
import { creationOf, eventsOf, type Game, isReported, officiates, seatOf } from "../client/game";
import { client } from "../client/server";
import { heldPlaces, isPersons, recall, retireToken } from "../client/wallet";
import { useDraws } from "../decision/draws";
import { Attempt } from "../page/attempts";
import { absolute, TextToCopy } from "../page/controls";
import { FormDialog, Opener } from "../page/forms";
import { tr } from "../page/language";

/** Those that this browser made, and that still work. */
function unusedInvites(game: Game) {
  const spent = eventsOf(game, "claimed", "token_replaced").map(
    ({ seat }) => `${seat ?? "referee"}`,
  );
  const made = game.view.result ? [] : Object.entries(recall(game.view.id).invites);
  return made.filter(([place]) => !spent.includes(place));
}

export function Invites({ game }: { game: Game }) {
  const invites = unusedInvites(game);
  if (!invites.length) return null;
  return (
    <div class="banner">
      <strong>{tr("Send each link to one person")}</strong>
      {invites.map(([place, invite = ""]) => (
        <TextToCopy
          key={place}
          label={
            place === "referee"
              ? tr("Invite for the referee")
              : tr("Invite for seat {n}", { n: Number(place) + 1 })
          }
          value={absolute(address("join", game.view, invite))}
        />
      ))}
    </div>
  );
}

export function Seating({ game }: { game: Game }) {
  const { view, table } = game;
  const withDraws = useDraws();
  if (view.status !== "waiting") return null;
  const belongs = seatOf(game) !== null || officiates(game);
  const isOpen = view.seats.some(({ open }) => open) && !view.app;
  const isReady =
    isReported(game) && belongs && !view.open_seats.length && !view.to_check_in.length;
  const offer =
    view.visibility === "public"
      ? tr("Anyone can join from the lobby, or by this link")
      : tr("Anyone can join by this link");
  return (
    <div class="seating">
      <Invites game={game} />
      {isOpen && belongs && (
        <div class="banner">
          <strong>{offer}</strong>
          <TextToCopy label={tr("Link to the open seat")} value={absolute(address("join", view))} />
        </div>
      )}
      {isReady && (
        <p>{tr("Lay out the real game. You will be asked what each die and card shows.")}</p>
      )}
      <div class="buttons">
        {isReady && (
          <Attempt
            label={tr("Enter the set-up")}
            look="primary"
            deed={() => withDraws((drawing) => table.start(drawing))}
          />
        )}
        {isOpen && seatOf(game) === null && (
          <a class="button primary" href={address("join", view)}>
            {tr("Take an open seat")}
          </a>
        )}
        <BackOut game={game} />
      </div>
    </div>
  );
}

function BackOut({ game }: { game: Game }) {
  const { view, table } = game;
  const seat = seatOf(game);
  const kept = recall(view.id);
  if (seat === null && !officiates(game) && !kept.creator) return null;
  const others = view.seats.filter(
    (one) => one.seat !== seat && !one.bot && !view.open_seats.includes(one.seat),
  );
  const reopens = seat !== null && creationOf(game).seats[seat].open && others.length > 0;

  async function leave() {
    if (seat !== null) await table.resign();
    else if (officiates(game)) await table.abort();
    else {
      const creators = await client().open(view.ruleset, view.id, { token: kept.creator });
      await creators.abort().finally(() => creators.close());
    }
    // The lobby then lists the game for as long as a name is left to erase.
    const places = reopens ? [game.place] : heldPlaces(kept).filter(isPersons);
    for (const place of places) retireToken(view.id, kept.tokens[place] ?? "");
    location.hash = "#/";
  }

  const [label, outcome] = reopens
    ? [tr("Give up my seat"), tr("The seat opens again for someone else.")]
    : [tr("Call the game off"), tr("The game ends for everyone, and counts in nobody's record.")];
  return (
    <Opener label={label}>
      {(close) => (
        <FormDialog title={label} label={label} onSubmit={leave} onClose={close}>
          <p>{outcome}</p>
        </FormDialog>
      )}
    </Opener>
  );
}
