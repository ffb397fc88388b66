// How a player reports what happened at a real table, such as a throw: one question at a time.

import type { Action, Schemas } from "dungeonlog-client";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Tick } from "../page/controls";
import { tr } from "../page/language";
import { Answers } from "./answers";

type Question = Schemas["Question"];
type Value = string | boolean | string[];

/** What no question asks comes from the listed action that fits the earliest answers. */
export function reported(actions: readonly Action[], answers: Record<string, Value>): Action {
  let alike = actions;
  for (const [field, answer] of Object.entries(answers)) {
    const agreeing = alike.filter((action) => action[field] === answer);
    if (agreeing.length) alike = agreeing;
  }
  return { ...alike[0], ...answers };
}

function choicesOf({ kind, answers }: Question): { value: string | boolean; label: string }[] {
  if (kind !== "yes_no") return answers;
  return [
    { value: true, label: tr("Yes") },
    { value: false, label: tr("No") },
  ];
}

function inWords(question: Question, given: Value) {
  const chosen = choicesOf(question).filter(({ value }) => [given].flat().includes(value));
  return chosen.map(({ label }) => label).join(", ") || tr("None");
}

interface Props {
  form: Schemas["Form"];
  actions: readonly Action[];
  onReport: (action: Action) => void;
}

export function Report({ form: { type, title, questions }, actions, onReport }: Props) {
  const [given, setGiven] = useState<Value[] | null>(null);
  const answered = given ?? [];
  const question = questions[answered.length];

  function answer(value: Value) {
    const all = [...answered, value];
    if (all.length < questions.length) return setGiven(all);
    const answers = Object.fromEntries(questions.map(({ field }, n) => [field, all[n]]));
    onReport(
      reported(
        actions.filter((action) => action.type === type),
        answers,
      ),
    );
  }

  return (
    <div class="report">
      <p class="note">{title}</p>
      {answered.length > 0 && (
        <div class="buttons given">
          {answered.map((value, n) => (
            <button
              key={questions[n].field}
              type="button"
              class="quiet"
              title={questions[n].label}
              aria-label={tr("Change the answer: {question} {answer}", {
                question: questions[n].label,
                answer: inWords(questions[n], value),
              })}
              onClick={() => setGiven(answered.slice(0, n))}
            >
              ↩ {inWords(questions[n], value)}
            </button>
          ))}
        </div>
      )}
      {question.kind === "some" ? (
        <Some key={question.field} question={question} onAnswer={answer} />
      ) : (
        <Answers
          key={question.field}
          question={question.label}
          answers={choicesOf(question)}
          onAnswer={answer}
          takesFocus={given !== null}
        />
      )}
    </div>
  );
}

function Some({ question, onAnswer }: { question: Question; onAnswer: (some: string[]) => void }) {
  const group = useRef<HTMLFieldSetElement>(null);
  const [ticked, setTicked] = useState<string[]>([]);
  useLayoutEffect(() => group.current?.focus(), []);
  const values = question.answers.map(({ value }) => value);
  const set = (value: string) => (on: boolean) =>
    setTicked(values.filter((one) => (one === value ? on : ticked.includes(one))));
  return (
    <fieldset ref={group} class="question" tabIndex={-1}>
      <legend>{question.label}</legend>
      {question.answers.map(({ value, label }) => (
        <Tick key={value} label={label} value={ticked.includes(value)} onChange={set(value)} />
      ))}
      <Button
        label={ticked.length ? tr("That is all") : tr("None")}
        look="action"
        onPress={() => onAnswer(ticked)}
      />
    </fieldset>
  );
}
