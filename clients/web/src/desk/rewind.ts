// Choosing where to go back to, with a preview that is never older than what is sent.

import type { Body, GameEvent, UndoPreview } from "dungeonlog-client";
import { eventsOf, type Game, isReported, officiates, type Seen } from "../client/game";
import { tr } from "../page/language";
import { isRefusal } from "../page/refusals";

/** A press this soon after the preview changed by itself was meant for the one before. */
const READING_MS = 1000;

export type Chance = UndoPreview["chance"];
export type Terms = Omit<Body<"POST G/undos">, "reason">;
export type Preview = UndoPreview & { reopens: boolean };

/** The events that changed the game, latest first. A real table's set-up is entered like a move. */
export const movesOf = (game: Seen): GameEvent[] =>
  eventsOf(
    game,
    "started",
    "played",
    "corrected",
    "resigned",
    "forfeited",
    "aborted",
    "adjudicated",
  )
    .filter(({ type }) => type !== "started" || isReported(game))
    .reverse();

export const standingMoves = (game: Seen) => movesOf(game).filter((move) => !move.undone_by);

/** By version: before a move that stands, or after one that was undone, which is a redo. */
export const destinations = (game: Seen) =>
  new Map(movesOf(game).map((move) => [move.undone_by ? move.version : move.version - 1, move]));

/** A player's own harmless step teaches them nothing, and a real table's seats see all. */
export const isUnfair = (game: Seen, { basis, to_version, suggested_version }: UndoPreview) =>
  basis !== "own" && !isReported(game) && suggested_version !== to_version;

export const movedOn = () =>
  tr("The game has moved on. Read the preview again before you confirm.");

export async function previewOf(game: Game, version: number, chance?: Chance): Promise<Preview> {
  const { table, view } = game;
  const preview = await table.previewUndo({ to_version: version, chance });
  // A redo may lead to another ending.
  const reopens = Boolean(view.result) && !(await table.viewAt({ version })).result;
  return { ...preview, reopens };
}

interface Look {
  /** Null for going nowhere. */
  version: number | null;
  /** The version of the move that it was chosen by. */
  move?: number;
  preview?: Preview;
  refusal?: unknown;
  /** Whether the game changed it, since it was chosen. */
  moved?: boolean;
}

const gist = ({ preview }: Look) => JSON.stringify([preview?.undone, preview?.restored]);

export class Rewind {
  /** The latest answer, or none before the first. */
  shown?: Look;
  version: number | null = null;
  chance?: Chance;
  #insistedOn: number | null = null;
  #looking?: Promise<void>;
  #sent = false;
  #changedAt = -Infinity;

  /** `likely` gives the versions to propose, best first. */
  constructor(
    public game: Game,
    readonly likely: (game: Game) => number[],
    readonly onChange: () => void,
  ) {}

  get mayInsist() {
    const preview = this.shown?.preview;
    return officiates(this.game) && preview !== undefined && isUnfair(this.game, preview);
  }

  get insists() {
    return this.mayInsist && this.#insistedOn === this.version;
  }

  insist(does: boolean) {
    this.#insistedOn = does ? this.version : null;
    this.onChange();
  }

  choose(version: number | null) {
    this.version = version;
    this.#look(() => this.#foresee(version));
    this.onChange();
  }

  setChance(chance?: Chance) {
    this.chance = chance;
    this.choose(this.version);
  }

  /** Call it at first, and after each change of the game. */
  follow(game: Game) {
    this.game = game;
    // The change may be this rewind itself, after which there is nothing to preview.
    if (this.#sent) return;
    this.#look(async (before) => {
      if (!before) return this.#propose();
      const { version, move, refusal, moved } = before;
      // After a rewind, a version that was before a move may be a redo, which nobody chose.
      const kept = version === null ? !refusal : this.#moveAt(version) === move;
      const now = await (kept ? this.#foresee(version) : this.#propose());
      const differs = gist(before) !== gist(now);
      if (differs) this.#changedAt = performance.now();
      return { ...now, moved: differs || moved };
    });
  }

  /** Gives `post` the terms that the preview shows, or null for going nowhere. */
  async send(post: (terms: Terms | null) => Promise<unknown>) {
    for (let awaited: unknown; awaited !== this.#looking; await awaited) awaited = this.#looking;
    const { version = null, preview } = this.shown ?? {};
    if (performance.now() - this.#changedAt < READING_MS) throw new Error(movedOn());
    if (version === null) return post(null);
    if (!preview) {
      // It may have failed only for want of a connection.
      this.choose(version);
      throw new Error(tr("Nothing was changed. The preview says why."));
    }
    this.#sent = true;
    try {
      const { to_version, chance, version: expected_version } = preview;
      return await post({ expected_version, to_version, chance, exact: this.insists || undefined });
    } catch (error) {
      const isStale = isRefusal(error, "stale_version");
      if (isStale && this.shown) this.shown = { ...this.shown, moved: true };
      this.#sent = false;
      this.follow(this.game);
      throw isStale ? new Error(movedOn()) : error;
    }
  }

  #moveAt(version: number) {
    return destinations(this.game).get(version)?.version;
  }

  /** One look at a time, so that a slow answer cannot replace a later one. */
  #look(find: (before?: Look) => Promise<Look>) {
    const turn: Promise<void> = Promise.resolve(this.#looking).then(async () => {
      this.shown = await find(this.shown);
      if (this.#looking !== turn) return;
      this.version = this.shown.version;
      this.onChange();
    });
    this.#looking = turn;
  }

  async #foresee(version: number | null): Promise<Look> {
    if (version === null) return { version };
    const move = this.#moveAt(version);
    try {
      return { version, move, preview: await previewOf(this.game, version, this.chance) };
    } catch (refusal) {
      return { version, move, refusal };
    }
  }

  /** The first that the server would allow, or the fairer one that it suggests. */
  async #propose(): Promise<Look> {
    let refusal: unknown;
    for (const version of new Set(this.likely(this.game))) {
      const found = await this.#foresee(version);
      refusal = found.refusal;
      if (!found.preview) continue;
      if (!isUnfair(this.game, found.preview)) return found;
      const fairer = await this.#foresee(found.preview.suggested_version);
      return fairer.preview ? fairer : found;
    }
    return { version: null, refusal };
  }
}
