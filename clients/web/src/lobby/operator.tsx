// The page of the operator or of an app, and the key that opens it.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { address, type GameId } from "../client/addresses";
import { client } from "../client/server";
import { hold } from "../client/tokens";
import { forgetGame, recall, rememberedGames, retireToken } from "../client/wallet";
import { Button, Field, Heading, TokenBox } from "../page/controls";
import { Failure } from "../page/failure";
import { Form } from "../page/forms";
import { useLoaded, useRerender } from "../page/hooks";
import { tr } from "../page/language";
import { inWords, isRefusal } from "../page/refusals";
import { Apps } from "./apps";
import { titlesFrom } from "./listing";
import { Disputes, Reports } from "./queues";
import { hasNameToErase, hasPlace } from "./summaries";

const KEPT_AS = "dungeonlog-key";

/** Release 0.2.0 kept it in local storage, where it works until it is forgotten. */
const keptKey = () => sessionStorage.getItem(KEPT_AS) ?? localStorage.getItem(KEPT_AS);
const isApp = (key: string) => key.startsWith("dla_");
const tryKey = (key: string) => client(key).reports({ limit: 1 }).next();

function forgetKey(key: string) {
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(KEPT_AS);
  for (const { id, tokens } of rememberedGames()) {
    if (!Object.values(tokens).includes(key)) continue;
    retireToken(id, key);
    if (!hasPlace(recall(id)) && !hasNameToErase(recall(id))) forgetGame(id);
  }
}

export function OperatorPage() {
  const [round, refresh] = useRerender();
  async function load() {
    const key = keptKey();
    if (!key) return null;
    await tryKey(key).catch((error) => {
      if (isRefusal(error, "bad_token")) forgetKey(key);
      throw error;
    });
    return { key, titleOf: titlesFrom(await client().rulesets()) };
  }
  const { value, error } = useLoaded(load, [round]);
  if (!keptKey()) return <SignIn refusal={error} onSignedIn={refresh} />;
  if (error) return <Failure error={error} onRetry={refresh} />;
  if (value?.key !== keptKey()) return null;
  const { key, titleOf } = value;
  const official = client(key);
  function leave() {
    forgetKey(key);
    refresh();
  }
  return (
    <div class="lobby stack">
      <div class="row spread">
        <Heading>{isApp(key) ? tr("Your app's games") : tr("Operator's page")}</Heading>
        <div class="buttons">
          <Button label={tr("Refresh")} onPress={refresh} />
          <Button label={tr("Forget the key")} onPress={leave} />
        </div>
      </div>
      <Fragment key={round}>
        <Disputes official={official} titleOf={titleOf} />
        <Reports official={official} titleOf={titleOf} />
      </Fragment>
      {!isApp(key) && <Apps operator={official} round={round} />}
    </div>
  );
}

/** The page behind each link to a desk. It gives that game the key, which no address holds. */
export function ExaminePage({ game, more }: { game: GameId; more: string[] }) {
  async function enter() {
    const key = keptKey();
    if (key) location.replace(address("desk", game, await hold(game, key), ...more));
  }
  const { error, reload } = useLoaded(enter, more);
  if (!keptKey()) return <SignIn onSignedIn={reload} />;
  return error ? <Failure error={error} onRetry={reload} /> : null;
}

function SignIn({ refusal, onSignedIn }: { refusal?: unknown; onSignedIn: () => void }) {
  const [key, setKey] = useState("");
  async function enter() {
    await tryKey(key.trim()).catch((error) => {
      const isPlayers = isRefusal(error, "forbidden");
      throw isPlayers ? new Error(tr("This is a player's token, not a key.")) : error;
    });
    sessionStorage.setItem(KEPT_AS, key.trim());
    onSignedIn();
  }
  return (
    <section class="card narrow">
      <Heading>{tr("Operator's page")}</Heading>
      <p>{tr("Open disputes, bug reports and apps, for whoever runs this server or an app.")}</p>
      {refusal ? <p class="refusal">{inWords(refusal)}</p> : null}
      <Form label={tr("Open the page")} onSubmit={enter}>
        <Field
          label={tr("Key")}
          hint={tr("The operator's key, or an app's. Only this tab keeps it.")}
        >
          <TokenBox value={key} onChange={setKey} required />
        </Field>
      </Form>
    </section>
  );
}
