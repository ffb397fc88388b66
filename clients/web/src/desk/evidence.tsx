// All that there is to know about one event, as far as the caller may see it.

import { type Action, type Audit, factsOf, type GameEvent } from "dungeonlog-client";
import { Fragment } from "preact";
import { eventsOf, type Game, isReported, officiates } from "../client/game";
import { Card, Folded } from "../page/controls";
import { Opener } from "../page/forms";
import { useLoaded } from "../page/hooks";
import { N_, tr } from "../page/language";
import { moment } from "../page/times";
import { Board, Holdings, useParts } from "../picture/board";
import { RuleText } from "../table/citation";
import { UndoneTag } from "../table/log";
import { DisputeButton } from "./disputes";
import { EraseTextDialog, NoteDialog } from "./powers";

const ACTORS: Record<string, string | undefined> = {
  referee: N_("The referee"),
  operator: N_("The operator"),
  app: N_("The app"),
  bot: N_("A bot"),
  clock: N_("The clock"),
  anonymous: N_("Whoever set up the game"),
};

interface Evidence {
  audit: Audit;
  before: string;
  after: string;
  /** The words that stood on an action's button, for a caller who may see that seat's. */
  labelOf: (action: Action) => string | undefined;
}

async function gather(game: Game, version: number): Promise<Evidence> {
  const { table, view } = game;
  const [audit, before, after] = await Promise.all([
    table.audit(version),
    table.picture({ version: Math.max(version - 1, 1) }),
    table.picture({ version }),
  ]);
  const { event, legal_actions: legal } = audit;
  const seat = view.viewer.sees_all && event.type === "played" ? event.seat : undefined;
  const then = legal && (await table.viewAt({ version: version - 1, seat }));
  const labels = new Map(then?.actions.map((one, n) => [JSON.stringify(one), then.labels?.[n]]));
  return { audit, before, after, labelOf: (action) => labels.get(JSON.stringify(action)) };
}

export function useEvidence(game: Game, version: number) {
  const { table, view, connected } = game;
  const amended = eventsOf(game, "noted", "erased").at(-1)?.version;
  const inputs = [table, version, amended, Boolean(view.result), connected];
  return useLoaded(() => gather(game, version), inputs);
}

function actorOf({ view }: Game, { actor }: GameEvent) {
  const [, seat] = actor.match(/^seat:(\d+)$/) ?? [];
  return seat ? view.names[Number(seat)] : tr(ACTORS[actor] ?? actor);
}

const quotes = (event: GameEvent) =>
  Boolean("reason" in event && event.reason) || "claim" in event || "note" in event;

interface AccountProps {
  game: Game;
  version: number;
  evidence?: Evidence;
}

/** Who did what, and what came of it. */
export function Account({ game, version, evidence }: AccountProps) {
  const { view, events } = game;
  const event = events[version - 1];
  const { audit, labelOf } = (evidence?.audit.event.version === version && evidence) || {};
  const move = audit?.event.type === "played" && labelOf?.(audit.event.action);
  const official = officiates(game);
  return (
    <section class="card account">
      <h2>
        {tr("Line {n} of the log", { n: version })}
        <UndoneTag event={event} />
      </h2>
      {audit?.rules_changed && (
        <p class="banner">
          {tr(
            "Older rules decided this event, so only what was recorded is shown. The rules quoted here are today's.",
          )}
        </p>
      )}
      {audit?.fault && <p class="refusal">{audit.fault}</p>}
      {move && event.type === "played" && (
        <strong>{tr("{name}: {move}", { name: view.names[event.seat], move })}</strong>
      )}
      <p class="note">
        {actorOf(game, event)} · {moment(event.at, "medium")}
      </p>
      {event.text && <p>{event.text}</p>}
      <ul class="plain facts">
        {factsOf(event).map(({ rule, text }, n) => (
          <li key={n}>
            <span class="tag">{rule}</span>
            {text}
          </li>
        ))}
      </ul>
      {audit?.notes.map((note) => (
        <p key={note.version} class="remark">
          {note.text}
        </p>
      ))}
      <div class="buttons">
        <DisputeButton game={game} version={version} />
        <Opener label={tr("Add a note here")} look="quiet" when={official}>
          {(close) => <NoteDialog game={game} about={version} onClose={close} />}
        </Opener>
        <Opener
          label={tr("Erase the quoted words")}
          look="quiet"
          when={official && view.erasable && quotes(event)}
        >
          {(close) => <EraseTextDialog game={game} about={version} onClose={close} />}
        </Opener>
      </div>
    </section>
  );
}

/** The boards, the dice, the rules and the fields. */
export function Particulars({ game, evidence }: { game: Game; evidence: Evidence }) {
  const { audit, before, after, labelOf } = evidence;
  const { event, changes, legal_actions: legal } = audit;
  return (
    <>
      <div class="pair" key={event.version}>
        <Position title={tr("Before")} svg={before} />
        <Position title={tr("After")} svg={after} />
      </div>
      <Card title={tr("Dice and draws")}>
        <Draws game={game} audit={audit} />
      </Card>
      {Object.keys(audit.rules).length > 0 && (
        <Card title={tr("Rules applied")}>
          <Rules rules={audit.rules} />
          <Folded summary={tr("Related rules")}>
            <Rules rules={audit.related_rules} />
          </Folded>
        </Card>
      )}
      <section class="card">
        <Folded summary={tr("Changes, field by field ({n})", { n: changes.length })}>
          <Grid
            headings={[tr("Field"), tr("Before"), tr("After")]}
            rows={changes.map((one) => [
              one.path,
              JSON.stringify(one.before),
              JSON.stringify(one.after),
            ])}
          />
        </Folded>
        {legal && (
          <Folded summary={tr("Actions that were legal ({n})", { n: legal.length })}>
            <ul>
              {legal.map((action, n) => (
                <li key={n}>{labelOf(action) ?? <code>{JSON.stringify(action)}</code>}</li>
              ))}
            </ul>
          </Folded>
        )}
        {event.type === "played" && (
          <Folded summary={tr("The action as it was sent")}>
            <code>{JSON.stringify(event.action)}</code>
          </Folded>
        )}
      </section>
    </>
  );
}

function Position({ title, svg }: { title: string; svg: string }) {
  const parts = useParts(svg);
  return (
    <div class="position">
      <h2>{title}</h2>
      <Board parts={parts} label={title} />
      <Folded summary={tr("What the players hold")}>
        <Holdings parts={parts} label={`${title} · ${tr("What the players hold")}`} />
      </Folded>
    </div>
  );
}

function Draws({ game, audit: { dice, event } }: { game: Game; audit: Audit }) {
  if (isReported(game)) {
    return (
      <p class="note">{tr("They are made at a real table. The facts say what was entered.")}</p>
    );
  }
  if (!dice) return <p class="note">{tr("These are shown once the game is over.")}</p>;
  if (!dice.length) {
    const none =
      event.type === "played" && event.attested
        ? tr("The server rolled and drew nothing. The facts say what the player reported.")
        : tr("Nothing was rolled or drawn.");
    return <p class="note">{none}</p>;
  }
  return (
    <>
      <Grid
        headings={[tr("Die or deck"), tr("Its draw"), tr("Came up")]}
        rows={dice.map(({ stream, index, value, outcomes }) => [
          stream,
          tr("no. {n}", { n: index + 1 }),
          tr("{value} of {outcomes}", { value: value + 1, outcomes }),
        ])}
      />
      <p class="note">
        {tr("For a deck, that is the card's place among those left. The facts name the card.")}
      </p>
    </>
  );
}

function Rules({ rules }: Pick<Audit, "rules">) {
  return (
    <dl>
      {Object.values(rules).map(({ id, section, sources }) => (
        <Fragment key={id}>
          <dt>
            {id} · {section}
            {sources.map((source) => (
              <span key={source} class="tag">
                {source}
              </span>
            ))}
          </dt>
          <dd>
            <RuleText guide={{ rules }} id={id} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Grid({ headings, rows }: { headings: string[]; rows: string[][] }) {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, n) => (
              <td key={n}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
