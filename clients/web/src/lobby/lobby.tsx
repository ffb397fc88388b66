// The first page: go back to a game, join one, or start one.

import type { Reference, Schemas } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { address } from "../client/addresses";
import { client, referenceOf } from "../client/server";
import { hold, TokenField } from "../client/tokens";
import { recall } from "../client/wallet";
import { Field, Select } from "../page/controls";
import { Failure } from "../page/failure";
import { type Closable, FormDialog, Opener } from "../page/forms";
import { useLoaded } from "../page/hooks";
import { listed, tr, trn } from "../page/language";
import { moment } from "../page/times";
import { PagedCard, Row, type TitleOf, titlesFrom } from "./listing";
import { NewGames } from "./new-games";
import { OwnGames } from "./own-games";
import { hasPlace } from "./summaries";
import { Title } from "./title";

type Listed = Schemas["ListedGame"];

const installed = async () =>
  Promise.all((await client().rulesets()).map(({ id }) => referenceOf(id)));

export function Lobby() {
  const { value: rulesets, error, reload } = useLoaded(installed, []);
  if (error) return <Failure error={error} onRetry={reload} />;
  if (!rulesets) return null;
  const titleOf = titlesFrom(rulesets);
  return (
    <div class="lobby stack">
      <Title />
      <OwnGames titleOf={titleOf} />
      <OpenSeats titleOf={titleOf} />
      <NewGames rulesets={rulesets} />
      <GamesToWatch titleOf={titleOf} />
      <div class="buttons">
        <Opener label={tr("Use a token")} look="quiet">
          {(close) => <TokenDialog rulesets={rulesets} onClose={close} />}
        </Opener>
        <a class="button quiet" href="#/operator">
          {tr("Operator's page")}
        </a>
      </div>
    </div>
  );
}

const isOthers = ({ id }: Listed) => !hasPlace(recall(id));

const freeSeats = ({ seats }: Listed) => seats.filter(({ open }) => open).length;

function OpenSeats({ titleOf }: { titleOf: TitleOf }) {
  return (
    <PagedCard
      title={tr("Open seats")}
      items={() => client().games({ status: "waiting", open: true })}
      // An app's game is joined through that app.
      only={(game) => isOthers(game) && freeSeats(game) > 0 && !game.app}
    >
      {(game) => (
        <Row
          key={game.id}
          deeds={
            <a class="button primary" href={address("join", game)}>
              {tr("Join")}
            </a>
          }
        >
          <strong>{titleOf(game)}</strong>
          <span>{listed(game.names.filter((_, seat) => !game.open_seats.includes(seat)))}</span>
          <small>
            {trn("{n} open seat", "{n} open seats", freeSeats(game))} · {moment(game.created)}
          </small>
        </Row>
      )}
    </PagedCard>
  );
}

function GamesToWatch({ titleOf }: { titleOf: TitleOf }) {
  const playing = () => client().games({ status: "playing" });
  return (
    <PagedCard title={tr("Games to watch")} items={playing} only={isOthers}>
      {(game) => (
        <Row key={game.id}>
          <a href={address("game", game)}>
            <strong>{titleOf(game)}</strong>
          </a>
          <span>{listed(game.names)}</span>
          <small>{moment(game.created)}</small>
        </Row>
      )}
    </PagedCard>
  );
}

/** For a game that was made elsewhere. */
function TokenDialog({ rulesets, onClose }: Closable & { rulesets: Reference[] }) {
  const [ruleset, setRuleset] = useState(rulesets[0].id);
  const [id, setId] = useState("");
  const [token, setToken] = useState("");
  async function sit() {
    const game = { ruleset, id: id.trim() };
    location.hash = address("game", game, await hold(game, token.trim()));
  }
  return (
    <FormDialog
      title={tr("Use a token")}
      label={tr("Open the game")}
      onSubmit={sit}
      onClose={onClose}
    >
      <Field label={tr("Game")}>
        <Select
          choices={rulesets.map((one) => [one.id, one.name] as const)}
          value={ruleset}
          onChange={setRuleset}
        />
      </Field>
      <Field label={tr("Its id")}>
        <input required value={id} onInput={({ currentTarget }) => setId(currentTarget.value)} />
      </Field>
      <TokenField value={token} onChange={setToken} />
    </FormDialog>
  );
}
