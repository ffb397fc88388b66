// Plays events out, fact by fact, at a pace that can be followed.

import { factsOf, type Update } from "dungeonlog-client";
import { type Game, seatOf } from "../client/game";
import { matters } from "./sentences";

const LEAST_MS = 700;
const MOST_MS = 2400;
const MS_A_LETTER = 22;
const ILLUSTRATION_MS = 700;
const BOOKKEEPING_MS = 250;
/** With more than this left to tell, it speeds up, so that nobody waits long behind the game. */
const BACKLOG_MS = 12_000;

export interface Step {
  /** Its last event has only the facts that have happened so far. */
  game: Game;
  svg: string;
  illustration: string | null;
  ms: number;
}

export function stepsOf({ event, pictures = [] }: Update, game: Game): Step[] {
  const facts = factsOf(event);
  return pictures.map(({ facts: count, svg, illustration }, n) => {
    const told = facts.slice(pictures[n - 1]?.facts ?? 0, count).filter(matters);
    const letters = told.reduce((sum, { text }) => sum + text.length, 0);
    const reading = Math.min(Math.max(letters * MS_A_LETTER, LEAST_MS), MOST_MS);
    const idle = facts.length ? BOOKKEEPING_MS : 0;
    const soFar = "facts" in event ? { ...event, facts: facts.slice(0, count) } : event;
    return {
      game: { ...game, events: game.events.with(-1, soFar) },
      svg,
      illustration,
      ms: told.length ? reading + (illustration ? ILLUSTRATION_MS : 0) : idle,
    };
  });
}

export class PlayOut {
  /** The one that is on the screen. */
  step?: Step;
  /** Whether that one has been there for long enough. */
  resting = true;
  #queue: Step[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly changed: () => void,
    readonly isHurried: (game: Game) => boolean,
  ) {}

  /** Whether the game is ahead of the screen. */
  get behind() {
    return this.#queue.length > 0;
  }

  add = (update: Update, game: Game) => {
    const isOwn = update.event.actor === `seat:${seatOf(game)}`;
    // An undo or an erasure takes back what is still to be told.
    const recalls = ["rewound", "erased"].includes(update.event.type);
    if (isOwn || recalls) this.#queue = [];
    this.#queue.push(...stepsOf(update, game));
    if (this.isHurried(game)) this.skip();
    else if (this.resting || isOwn || recalls) this.#next();
  };

  skip = () => {
    clearTimeout(this.#timer);
    this.step = this.#queue.at(-1) ?? this.step;
    this.#queue = [];
    this.resting = true;
    this.changed();
  };

  #next() {
    clearTimeout(this.#timer);
    const backlog = this.#queue.reduce((sum, { ms }) => sum + ms, 0);
    const step = this.#queue.shift();
    this.resting = !step;
    if (step) {
      this.step = step;
      this.#timer = setTimeout(() => this.#next(), step.ms * Math.min(1, BACKLOG_MS / backlog));
    }
    this.changed();
  }
}
