// Creating a game, and asking for a key if the server turns out to be closed.

import type { NewGame, Reference } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { address } from "../client/addresses";
import { client } from "../client/server";
import { remember } from "../client/wallet";
import { Field, TokenBox } from "../page/controls";
import { type Closable, FormDialog } from "../page/forms";
import { tr } from "../page/language";
import { isRefusal } from "../page/refusals";
import { optionsOf } from "./options";

export type Create = (ruleset: Reference, request: NewGame) => Promise<void>;

/** The same request has the same key until it succeeds, so a lost answer makes no second game. */
const keys = new Map<string, string>();

async function send(ruleset: Reference, request: NewGame, token?: string) {
  const asked = JSON.stringify([ruleset.id, request]);
  const key = keys.get(asked) ?? crypto.getRandomValues(new Uint32Array(6)).join("-");
  keys.set(asked, key);
  const made = await client(token)
    .create(ruleset.id, request, { key })
    .catch((error) => {
      throw isRefusal(error, "invalid_options") ? new BadOptions(ruleset, error.detail) : error;
    });
  keys.delete(asked);
  function byPlace(kind: "token" | "invite") {
    const seats = made.seats.map((seat) => [seat.seat, seat[kind]]);
    const places = [...seats, ["referee", made[`referee_${kind}`]]];
    return Object.fromEntries(places.filter(([, held]) => held));
  }
  const creator = made.creator_token ?? undefined;
  remember(made.game, { tokens: byPlace("token"), invites: byPlace("invite"), creator });
  location.hash = address("game", made.game);
}

/** The server says what is wrong to a programmer, by the option's path. */
export class BadOptions extends Error {
  constructor(ruleset: Reference, detail: string) {
    const faulty = detail.match(/\$\.options\.(\w+)/)?.[1];
    const option = optionsOf(ruleset).find(({ id }) => id === faulty);
    super(
      option
        ? `${tr("Change the option “{name}”.", { name: option.name })} ${option.text ?? ""}`
        : tr("These options do not go together. Change one of them."),
    );
  }
}

/** `keyDialog` is to be rendered. */
export function useCreation() {
  const [refused, setRefused] = useState<Parameters<Create> | null>(null);
  const create: Create = (ruleset, request) =>
    send(ruleset, request).catch((error) => {
      // No token was sent, so only a closed server can miss one.
      if (!isRefusal(error, "bad_token")) throw error;
      setRefused([ruleset, request]);
    });
  const keyDialog = refused && (
    <KeyDialog onKey={(key) => send(...refused, key)} onClose={() => setRefused(null)} />
  );
  return { create, keyDialog };
}

function KeyDialog({ onKey, onClose }: Closable & { onKey: (key: string) => Promise<void> }) {
  const [key, setKey] = useState("");
  return (
    <FormDialog
      title={tr("This server is closed")}
      label={tr("Start the game")}
      onSubmit={() => onKey(key.trim())}
      onClose={onClose}
    >
      <p>{tr("Only its operator and its apps can start a game. Ask them for an invite.")}</p>
      <Field label={tr("Operator's key")}>
        <TokenBox value={key} onChange={setKey} required />
      </Field>
    </FormDialog>
  );
}
