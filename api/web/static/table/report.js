// The form by which a player reports what happened at a real table.

import { field, h, select, tick } from "../page/dom.js";
import { form } from "../page/forms.js";
import { tr } from "../page/language.js";

export function reportForm({ type, title, questions }, actions, post) {
  const plain = actions.filter((action) => action.type === type);
  const touched = new Set();
  const inputs = new Map(questions.map((question) => [question.field, input(question)]));
  const answer = (name) => inputs.get(name).read();
  const agreement = (action) => [...touched].filter((name) => action[name] === answer(name)).length;
  let nearest;

  // An answer that was not touched follows the listed report that is most like those that were.
  function follow() {
    nearest = plain.reduce((best, action) => (agreement(action) > agreement(best) ? action : best));
    for (const [name, { write }] of inputs) if (!touched.has(name)) write(nearest[name]);
  }
  for (const [name, { node }] of inputs) {
    node.onchange = () => {
      touched.add(name);
      follow();
    };
  }
  follow();
  function report() {
    const answers = questions.map(({ field }) => [field, answer(field)]);
    return post({ ...nearest, ...Object.fromEntries(answers) });
  }
  const fields = Array.from(inputs.values(), ({ node }) => node);
  return form(tr("Report it"), report, h("h2", title), fields);
}

function input({ label, kind, answers }) {
  if (kind === "yes_no") {
    const box = h("input", { type: "checkbox" });
    return {
      node: tick(label, box),
      read: () => box.checked,
      write: (value) => (box.checked = value),
    };
  }
  if (kind === "one") {
    const choice = select(answers.map((answer) => [answer.value, answer.label]));
    return {
      node: field(label, choice),
      read: () => choice.value,
      write: (value) => (choice.value = value),
    };
  }
  const boxes = answers.map(({ value }) => h("input", { type: "checkbox", value }));
  return {
    node: h(
      "fieldset",
      h("legend", label),
      boxes.map((box, n) => tick(answers[n].label, box)),
    ),
    read: () => boxes.filter((box) => box.checked).map((box) => box.value),
    write(values) {
      for (const box of boxes) box.checked = values.includes(box.value);
    },
  };
}
