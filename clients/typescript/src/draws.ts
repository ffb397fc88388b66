// Asks the caller for a real table's draws, one at a time.

import { isRefusal } from "./refusal.js";
import type { Fact, Schemas } from "./types.js";

export type DrawValue = string | number;

export type Question = Schemas["DrawQuestion"] & {
  /** If it is asked again, why the last answer cannot have come up. */
  detail?: string;
};

/** Gives the `value` of the outcome that came up. `facts` is what has happened up to this draw. */
export type Draw<R = string> = (
  question: Question,
  facts: Fact<R>[],
) => DrawValue | Promise<DrawValue>;

export interface DrawOptions<R = string> {
  /** In a reported game, is asked for each draw. Without it, `draw_needed` is thrown. */
  draw?: Draw<R>;
  /** The first draws, if they are known already. */
  draws?: DrawValue[];
}

/** Sends with one more answer each time, until the rules need none. */
export async function withDraws<R, Answer>(
  send: (draws?: DrawValue[]) => Promise<Answer>,
  { draw, draws: known = [] }: DrawOptions<R>,
): Promise<Answer> {
  const draws = [...known];
  let detail: string | undefined;
  for (;;) {
    try {
      return await send(draws.length ? [...draws] : undefined);
    } catch (error) {
      if (!draw || !isRefusal(error, "draw_needed", "impossible_draw")) throw error;
      const { draw: question, facts } = error.problem;
      if (question) {
        draws.push(await draw(detail ? { ...question, detail } : question, facts as Fact<R>[]));
        detail = undefined;
      } else if (draws.length > known.length && !detail) {
        draws.pop();
        detail = error.detail;
      } else throw error;
    }
  }
}
