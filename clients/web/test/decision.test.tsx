import assert from "node:assert/strict";
import { test } from "node:test";
import { render } from "preact-render-to-string";
import { Answers } from "../src/decision/answers";
import { reported } from "../src/decision/report";
import { matches } from "../src/page/language";
import { scaleOf } from "../src/picture/framing";
import { ranking } from "../src/table/score";
import { nextHere } from "../src/table/sharing";
import { seen } from "./games";

test("a report's unasked fields follow its first answer, and its answers all stand", () => {
  const listed = [
    { type: "report", zone: "off", bounced: false, face: "blank", contact: "table" },
    { type: "report", zone: "ring", bounced: true, face: "hero", contact: "target" },
  ];
  const answers = { zone: "ring", bounced: false, face: "blank" };

  assert.deepEqual(reported(listed, answers), { type: "report", contact: "target", ...answers });
});

test("many names can be searched, and many numbers are only tapped", () => {
  const asked = (label) => {
    const answers = Array.from({ length: 20 }, (_, value) => ({ value, label: label(value) }));
    return render(<Answers question="Which?" answers={answers} onAnswer={() => {}} />);
  };

  assert.match(
    asked((n) => `Card number ${n}`),
    /type="search"/,
  );
  assert.doesNotMatch(asked(String), /type="search"|checked|selected/);
  assert.ok(matches("Épée de feu", "feu epe"));
  assert.ok(!matches("Épée de feu", "glace"));
});

test("a shared screen passes to a voter first, and at a real table only to a voter", () => {
  const next = (view, held = [0, 1]) => nextHere(seen(view).view, held);

  assert.equal(next({ to_act: [1] }), 1);
  assert.equal(next({ to_act: [0, 1] }), undefined);
  assert.equal(next({ to_act: [1] }, [0]), undefined);
  assert.equal(next({ to_act: [0], undo: { awaiting: [1] } }), 1);
  assert.equal(next({ to_act: [1], chance: "reported" }), undefined);
});

test("a winner stands first, whatever the scores", () => {
  const rows = ranking({ winners: [2], scores: [5, 9, 1] }, ["Ann", "Bob", "Cy"]);

  assert.deepEqual(
    rows.map(({ name }) => name),
    ["Cy", "Bob", "Ann"],
  );
});

test("a phone is shown a large scene's focus, and a desktop all of it", () => {
  const [frame, focus] = [
    { width: 1000, height: 1000 },
    { width: 400, height: 400 },
  ];

  assert.equal(scaleOf(frame, focus, { width: 300, height: 300 }, 0), 280 / 400);
  assert.equal(scaleOf(frame, focus, { width: 300, height: 300 }, -1), 300 / 1000);
  assert.equal(scaleOf(frame, focus, { width: 800, height: 800 }, 0), 800 / 1000);
});
