// Names for the generated types. A ruleset's id chooses its own, and any other id gives open ones.

import type { components } from "./schema.js";

export type Schemas = components["schemas"];
type Routes = Schemas["Routes"];
type GameRoutes = Schemas["GameRoutes"];

export type KnownRuleset = keyof GameRoutes;
/** Any id will do. An editor suggests the known ones. */
export type Ruleset = KnownRuleset | (string & {});

/** Every route. A ruleset's have `R` for its id and `G` for a game's path. */
type AllRoutes = Routes & GameRoutes[KnownRuleset];
type Part<Route, Name extends string> = Route extends { [_ in Name]?: infer Type } ? Type : never;
export type Route = keyof AllRoutes;
export type Query<Name extends Route> = Part<AllRoutes[Name], "query">;
export type Body<Name extends Route> = Part<AllRoutes[Name], "body">;
export type Answer<Name extends Route> = Part<AllRoutes[Name], "answer">;

type Open = { [field: string]: unknown };
type Tagged = Open & { type: string };
type OpenFact = Tagged & { rule: string; text: string; minor?: boolean };
type RulesetsOwn = {
  facts: OpenFact[];
  action: Tagged;
  correction: Tagged;
  options: Open;
  content: Open | string;
};
/** The events are the same in every game, but for the fields that hold a ruleset's own types. */
type Opened<Event> = {
  [Field in keyof Event]: Field extends keyof RulesetsOwn ? RulesetsOwn[Field] : Event[Field];
};

interface OpenParts {
  state: Open;
  action: Tagged;
  event: Opened<EventOf<KnownRuleset>>;
  fact: OpenFact;
  options: Open;
  pack: Open;
}

type EventOf<R extends KnownRuleset> = GameRoutes[R]["GET G/events"]["answer"]["events"][number];
type KnownParts = {
  [R in KnownRuleset]: {
    state: NonNullable<GameRoutes[R]["GET G"]["answer"]["state"]>;
    action: GameRoutes[R]["POST G/actions"]["body"]["action"];
    event: EventOf<R>;
    fact: Extract<EventOf<R>, { type: "played" }>["facts"][number];
    options: NonNullable<GameRoutes[R]["POST /v1/R/games"]["body"]["options"]>;
    pack: GameRoutes[R]["POST /v1/R/packs"]["body"];
  };
};
type Parts<R> = R extends KnownRuleset ? KnownParts[R] : OpenParts;

export type State<R = string> = Parts<R>["state"];
export type Action<R = string> = Parts<R>["action"];
export type GameEvent<R = string> = Parts<R>["event"];
export type Fact<R = string> = Parts<R>["fact"];
export type Options<R = string> = Parts<R>["options"];
export type Pack<R = string> = Parts<R>["pack"];
export type Correction<R = string> = R extends KnownRuleset
  ? Part<Part<Part<GameRoutes[R], "POST G/corrections">, "body">, "correction">
  : Tagged;

export interface View<R = string> extends Omit<Answer<"GET G">, "state" | "actions"> {
  /** The game's state, with null for hidden values. Null before the game starts. */
  state: State<R> | null;
  /** The caller's legal actions, ready to play. */
  actions: Action<R>[];
}

/** An event, and the game just after it. */
export interface Update<R = string> {
  event: GameEvent<R>;
  view: View<R>;
  /** If the table was opened with `pictures`. The last is that of the view. */
  pictures?: Picture[];
}

/** The table after a fact that is not minor. */
export interface Picture {
  /** How many of the event's facts have happened in it. */
  facts: number;
  svg: string;
  /** An SVG of what that fact showed for a moment, such as a roll. */
  illustration: string | null;
}

export interface NewGame<R = string> extends Omit<Body<"POST /v1/R/games">, "options" | "content"> {
  options?: Options<R> | null;
  /** A pack, or the id of a built-in or stored one. */
  content?: Pack<R> | string | null;
}

/** The answer of a ruleset's route: exact for a known ruleset. */
export type AnswerFor<R, Name extends keyof GameRoutes[KnownRuleset]> = R extends KnownRuleset
  ? Part<GameRoutes[R][Name], "answer">
  : Open;

/** What an undo would do. */
export type UndoPreview<R = string> = R extends KnownRuleset
  ? AnswerFor<R, "GET G/undos/preview">
  : Omit<AnyPreview, "steps"> & {
      steps: (Omit<AnyPreview["steps"][number], "event"> & { event: GameEvent })[];
    };
type AnyPreview = AnswerFor<KnownRuleset, "GET G/undos/preview">;

/** One event, with all that there is to know about it. */
export type Audit<R = string> = R extends KnownRuleset
  ? AnswerFor<R, "GET G/audit/{version}">
  : Omit<AnswerFor<KnownRuleset, "GET G/audit/{version}">, keyof OpenAudit> & OpenAudit;
interface OpenAudit {
  event: GameEvent;
  before: State | null;
  after: State | null;
  legal_actions: Action[] | null;
  notes: GameEvent[];
}

/** A ruleset's name, guide, options, default pack and rules. */
export type Reference<R = string> = R extends KnownRuleset
  ? AnswerFor<R, "GET /v1/rulesets/R">
  : Omit<Answer<"GET /v1/rulesets/R">, "options" | "content"> & { options: Open; content: Open };

export type WithGame<R, Name extends Route> = Omit<Answer<Name>, "game"> & { game: View<R> };
export type Place<R = string> = WithGame<R, "POST G/claims">;
export type FeedEntry = Answer<"GET /v1/feed">["entries"][number];
export type PublicKey = Answer<"GET /.well-known/jwks.json">["keys"][number];

/** An event's facts, or none if it is not of a type that has any. */
export function factsOf<Event extends { type: string }>(event: Event) {
  type Facts = NonNullable<
    Event extends unknown ? ("facts" extends keyof Event ? Event["facts"] : never) : never
  >;
  return ("facts" in event ? event.facts : []) as Facts;
}
