// One question, answered with one tap, or with a few letters where there is much to choose from.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes, Search } from "../page/controls";
import { matches, tr } from "../page/language";

const MANY = 12;
const SHORT_LABEL = 3;

interface Props<Value> {
  question: string;
  answers: readonly { value: Value; label: string }[];
  onAnswer: (value: Value) => void;
  /** With false it leaves the keyboard where it is, as nothing that the player did brought it up. */
  takesFocus?: boolean;
}

/** Nothing is chosen beforehand, so nothing is recorded that nobody said. Give each a `key`. */
export function Answers<Value>({ question, answers, onAnswer, takesFocus = true }: Props<Value>) {
  const group = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState("");
  const brief = answers.every(({ label }) => label.length <= SHORT_LABEL);
  const found = answers.filter(({ label }) => matches(label, typed));
  useLayoutEffect(() => {
    const first = group.current?.querySelector("input") ?? group.current;
    if (!takesFocus || !first) return;
    // A dialog opens after its content is there, and then looks for this.
    first.autofocus = true;
    first.focus();
  }, []);
  function pickTheOnlyOne(event: Event) {
    event.preventDefault();
    if (found.length === 1) onAnswer(found[0].value);
  }
  return (
    <form
      ref={group}
      class="question"
      tabIndex={-1}
      aria-label={question}
      onSubmit={pickTheOnlyOne}
    >
      <h3>{question}</h3>
      {answers.length > MANY && !brief && (
        <Search label={tr("Type a few letters")} value={typed} onChange={setTyped} />
      )}
      <div class={classes("buttons answers", brief && "brief")}>
        {found.map(({ value, label }) => (
          <Button key={`${value}`} label={label} look="action" onPress={() => onAnswer(value)} />
        ))}
      </div>
      {!found.length && <p class="note">{tr("Nothing that could come up has that name.")}</p>}
    </form>
  );
}
