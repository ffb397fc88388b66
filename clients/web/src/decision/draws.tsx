// Asks a real table what came up, one draw at a time.

import type { DrawOptions, DrawValue, Fact, Question } from "dungeonlog-client";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "../page/controls";
import { Dialog } from "../page/forms";
import { tr } from "../page/language";
import { matters } from "../table/sentences";
import { Answers } from "./answers";

const LAST_FACTS = 3;

/** Makes a change that may draw. Gives null if the player gave it up, and nothing was stored. */
type WithDraws = <Answer>(
  send: (options: DrawOptions) => Promise<Answer>,
) => Promise<Answer | null>;

class WentBack extends Error {
  constructor(readonly draws: DrawValue[] | null) {
    super();
  }
}

interface Asking {
  question: Question;
  facts: Fact[];
  given: DrawValue[];
  answer: (value: DrawValue) => void;
  goBack: (to: WentBack) => void;
}

const DrawsContext = createContext<WithDraws>((send) => send({}));

export const useDraws = () => useContext(DrawsContext);

export function DrawsProvider({ children }: { children: ComponentChildren }) {
  const [asking, setAsking] = useState<Asking | null>(null);

  async function withDraws<Answer>(
    send: (options: DrawOptions) => Promise<Answer>,
    draws: DrawValue[] = [],
  ): Promise<Answer | null> {
    let given = draws;
    async function draw(question: Question, facts: Fact[]) {
      const value = await new Promise<DrawValue>((answer, goBack) =>
        setAsking({ question, facts, given, answer, goBack }),
      );
      given = [...given, value];
      return value;
    }
    try {
      return await send({ draw, draws });
    } catch (error) {
      if (!(error instanceof WentBack)) throw error;
      return error.draws && (await withDraws(send, error.draws));
    } finally {
      setAsking(null);
    }
  }

  return (
    <DrawsContext.Provider value={withDraws}>
      {children}
      {asking && <DrawDialog {...asking} />}
    </DrawsContext.Provider>
  );
}

function DrawDialog({ question, facts, given, answer, goBack }: Asking) {
  const cancel = () => goBack(new WentBack(null));
  const soFar = facts.filter(matters).slice(-LAST_FACTS);
  return (
    <Dialog title={tr("At the table")} look="sheet" onClose={cancel}>
      <p class="note">{soFar.map(({ text }) => text).join(" ")}</p>
      <Answers
        key={given.length}
        question={question.prompt}
        answers={question.outcomes}
        onAnswer={answer}
      />
      <div class="buttons">
        {given.length > 0 && (
          <Button
            label={tr("Back")}
            look="quiet"
            onPress={() => goBack(new WentBack(given.slice(0, -1)))}
          />
        )}
        <Button label={tr("Cancel")} look="quiet" onPress={cancel} />
      </div>
    </Dialog>
  );
}
