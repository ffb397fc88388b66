// Tokens that come by another way than an invite: typed in, or in a link.

import { useState } from "preact/hooks";
import { absolute, Field, Select, TextToCopy, TokenBox } from "../page/controls";
import { Failure } from "../page/failure";
import { type Closable, Dialog, Form, Notice } from "../page/forms";
import { useLoaded } from "../page/hooks";
import { tr } from "../page/language";
import { address, type GameId } from "./addresses";
import { creationOf, type Game } from "./game";
import { client } from "./server";
import { remember } from "./wallet";

/** Keeps a token under its own place, and gives that place. */
export async function hold({ ruleset, id }: GameId, token: string) {
  const table = await client().open(ruleset, id, { token, checkIn: false });
  const role = await table.role().finally(() => table.close());
  const place = role === "spectator" ? "watch" : role.replace("seat:", "");
  remember(table.view, { tokens: { [place]: token } });
  return place;
}

/** The page that a replaced token's link opens. It takes the token out of the address bar. */
export function TokenPage({ game, token }: { game: GameId; token: string }) {
  const take = async () => location.replace(address("game", game, await hold(game, token)));
  const { error, reload } = useLoaded(take, [token]);
  return error ? <Failure error={error} onRetry={reload} /> : null;
}

export function TokenField(props: { value: string; onChange: (token: string) => void }) {
  const hint = tr("A seat's, the referee's, or the key of the operator or an app.");
  return (
    <Field label={tr("Token")} hint={hint}>
      <TokenBox {...props} required />
    </Field>
  );
}

export function ReplaceTokenDialog({ game, onClose }: Closable & { game: Game }) {
  const { view, table } = game;
  // A bot that took a seat over can be replaced by a person again; one that began there cannot.
  const places = view.seats
    .filter(({ seat, open }) => !open && !creationOf(game).seats[seat].bot)
    .map(({ seat }): [number | "referee", string] => [seat, view.names[seat]]);
  if (view.referee) places.push(["referee", tr("The referee")]);
  const [seat, setSeat] = useState(places.at(0)?.[0] ?? "referee");
  const [link, setLink] = useState<string | null>(null);

  async function replace() {
    const { event, token, invite } = await table.replaceToken({ seat });
    if (event.actor !== seat) {
      return setLink(invite ? address("join", view, invite) : address("token", view, token ?? ""));
    }
    // A referee who replaced their own has just lost the one that this page uses.
    remember(view, { tokens: { [game.place]: token ?? undefined } });
    location.reload();
  }

  if (link) {
    return (
      <Notice title={tr("Pass this link on")} onClose={onClose}>
        <TextToCopy label={tr("The new link")} value={absolute(link)} />
        <p class="note">{tr("It is shown only now, and whoever opens it holds the place.")}</p>
      </Notice>
    );
  }
  return (
    <Dialog title={tr("Replace a token")} onClose={onClose}>
      <Form label={tr("Replace it")} onSubmit={replace} onCancel={onClose}>
        <Field label={tr("Whose")} hint={tr("The old token or invite stops working at once.")}>
          <Select choices={places} value={seat} onChange={setSeat} required />
        </Field>
      </Form>
    </Dialog>
  );
}
