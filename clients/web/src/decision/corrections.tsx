// Putting something right by hand, with the forms that the view lists.

import type { Schemas } from "dungeonlog-client";
import { useState } from "preact/hooks";
import { type Game, isReported } from "../client/game";
import { Button, Field, Words } from "../page/controls";
import { type Closable, Dialog, Form } from "../page/forms";
import { tr } from "../page/language";
import { Answers } from "./answers";
import { useDraws } from "./draws";

const MOST_NUMBERS = 31;

type Question = Schemas["CorrectionQuestion"];
type Answer = Schemas["Choice"];

export function CorrectionDialog({ game, onClose }: Closable & { game: Game }) {
  const withDraws = useDraws();
  const [type, setType] = useState<string | null>(null);
  const [given, setGiven] = useState<Answer[]>([]);
  const [reason, setReason] = useState(isReported(game) ? tr("As it is on the table.") : "");
  const { corrections: forms, version } = game.view;
  const form = forms.find((one) => one.type === type);
  const question = form?.questions[given.length];
  const back = () => (given.length ? setGiven(given.slice(0, -1)) : setType(null));

  async function correct() {
    if (!form) return;
    const fields = form.questions.map(({ field }, n) => [field, given[n].value]);
    const correction = { type: form.type, ...Object.fromEntries(fields) };
    const send = (drawing: object) =>
      game.table.correct(correction, reason, { version, ...drawing });
    if (await withDraws(send)) onClose();
  }

  return (
    <Dialog title={tr("Correct something")} look="sheet" onClose={onClose}>
      {form ? (
        <p class="note">{[form.title, ...given.map(({ label }) => label)].join(" · ")}</p>
      ) : (
        <Answers
          question={tr("What is to be put right?")}
          answers={forms.map((one) => ({ value: one.type, label: one.title }))}
          onAnswer={(chosen) => {
            setType(chosen);
            setGiven([]);
          }}
        />
      )}
      {question && (
        <Ask
          key={question.field}
          question={question}
          onAnswer={(one) => setGiven([...given, one])}
        />
      )}
      {form && !question && (
        <Form label={tr("Correct it")} onSubmit={correct}>
          <Field label={tr("Reason")} hint={tr("Only an official can undo a correction.")}>
            <Words value={reason} onChange={setReason} required />
          </Field>
        </Form>
      )}
      <div class="buttons">
        {form && <Button label={tr("Back")} look="quiet" onPress={back} />}
        <Button label={tr("Cancel")} look="quiet" onPress={onClose} />
      </div>
    </Dialog>
  );
}

function Ask({ question, onAnswer }: { question: Question; onAnswer: (answer: Answer) => void }) {
  const [least, most] = [question.least ?? 0, question.most ?? 0];
  const [typed, setTyped] = useState("");
  const numbered = (value: number) => ({ value, label: String(value) });
  if (question.kind === "number" && most - least >= MOST_NUMBERS) {
    return (
      <Form label={tr("Next")} onSubmit={() => onAnswer(numbered(Number(typed)))}>
        <Field label={question.label}>
          <input
            type="number"
            min={least}
            max={most}
            required
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </Field>
      </Form>
    );
  }
  const choices: Answer[] =
    question.kind === "one"
      ? question.answers
      : Array.from({ length: most - least + 1 }, (_, n) => numbered(least + n));
  const pick = (value: Answer["value"]) =>
    choices.filter((one) => one.value === value).forEach(onAnswer);
  return <Answers question={question.label} answers={choices} onAnswer={pick} />;
}
