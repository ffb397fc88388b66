// A stream's recorded messages, played in place of a server.

import { Refusal } from "./refusal.js";
import { type Message, Replica } from "./replica.js";
import type { Api, Transport } from "./transport.js";

const bad = (why: string, cause?: unknown) =>
  new Refusal(
    { code: "bad_fixture", detail: `${why} Make one with "dungeonlog fixture".` },
    { cause },
  );

function parse(line: string, index: number): Message {
  try {
    return JSON.parse(line);
  } catch (cause) {
    throw bad(`Line ${index + 1} of the fixture is not JSON.`, cause);
  }
}

const isTimed = (one?: { at: string }) => Date.parse(`${one?.at}`) > 0;

/** Whether it has all that a table itself reads. */
function isMessage(message: Message | undefined, version: number) {
  const { event, game } = message ?? {};
  return (
    event?.version === version &&
    game?.version === version &&
    game.viewer &&
    [game.to_act, game.actions, game.deadlines].every(Array.isArray) &&
    game.actions.every((action) => action && typeof action === "object") &&
    [event, ...game.deadlines].every(isTimed)
  );
}

/** The same text for equal values, in whatever order their fields are. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

export class Fixture implements Transport {
  readonly messages: readonly Message[];

  constructor(source: string | readonly Message[]) {
    const isText = typeof source === "string";
    this.messages = isText ? (source.match(/\S[^\r\n]*/g) ?? []).map(parse) : source;
    if (!Array.isArray(this.messages)) throw bad("A fixture is a text or an array of messages.");
    if (!this.messages.length) throw bad("The fixture is empty.");
    const odd = this.messages.findIndex((one, n) => !isMessage(one, n + 1)) + 1;
    if (odd) throw bad(`Line ${odd} is not the whole message of version ${odd}.`);
  }

  async send(): Promise<string> {
    return this.stream();
  }

  stream(): never {
    const detail = 'A fixture has only the stream. For the rest, use "dungeonlog serve --replay".';
    throw new Refusal({ status: 501, code: "not_recorded", detail });
  }

  now() {
    return Date.parse(this.messages[0].event.at);
  }
}

/** A copy that moves on only when it is told to. */
export class SteppedReplica<R> extends Replica<R> {
  readonly #messages: Message<R>[];

  constructor(api: Api, fixture: Fixture) {
    const messages = structuredClone(fixture.messages) as Message<R>[];
    super(api, {}, messages[0].game);
    this.#messages = messages;
    this.events = [messages[0].event];
    this.received = [JSON.stringify(messages[0])];
  }

  override now() {
    return Date.parse(this.events[this.events.length - 1].at);
  }

  step() {
    if (this.failure) throw this.failure;
    const message = this.#messages[this.events.length];
    return message ? this.append(message) : null;
  }

  stepTo(version: number) {
    const [here, end] = [this.view.version, this.#messages.length];
    if (version < here || !this.#messages[version - 1]) {
      const detail = `The fixture can step to versions ${here} to ${end}, and not to ${version}.`;
      throw new Refusal({ status: 404, code: "unknown_version", detail });
    }
    while (this.view.version < version) this.step();
    return { event: this.events[version - 1], view: this.view };
  }

  /** Goes on to the seat's next recorded move, if that is this action. */
  play(action: unknown, seat: number | null) {
    const ahead = this.#messages.slice(this.events.length) as Message[];
    const moves = ahead.flatMap(({ event }) => (event.type === "played" ? [event] : []));
    const move = moves.find((event) => event.seat === seat);
    if (!move) throw this.ended();
    const [recorded, given] = [canonical(move.action), canonical(action)];
    if (recorded === given) return this.stepTo(move.version);
    const detail = `The fixture's move at version ${move.version} is ${recorded}, and not ${given}.`;
    throw new Refusal({ status: 409, code: "not_recorded", detail });
  }

  ended() {
    const detail = `The fixture ends at version ${this.#messages.length}, with no further move of this seat.`;
    return new Refusal({ status: 409, code: "fixture_ended", detail });
  }
}
