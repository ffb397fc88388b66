import assert from "node:assert/strict";
import { test } from "node:test";
import { PlayOut } from "../src/table/play-out";
import { recentSentences } from "../src/table/recent";
import { played, seen } from "./games";

const FACTS = [
  { text: "Bob rolls." },
  { text: "Bob pays.", minor: true },
  { text: "Bob walks." },
  { text: "Bob falls." },
];

function watching(t, hurried = false) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const playOut = new PlayOut(
    () => {},
    () => hurried,
  );
  function add(event, name) {
    const game = seen({}, event);
    const counts = event.facts ? [1, 3, 4] : [0];
    const pictures = counts.map((facts) => ({ facts, svg: `${name} ${facts}` }));
    playOut.add({ event: game.events[2], pictures }, game);
  }
  add(played(1, { facts: FACTS }), "bob");
  return { playOut, add };
}

const told = ({ step }) => recentSentences(step.game).map(({ text }) => text);

test("another's move is told one notable fact at a time, with nothing given away", (t) => {
  const { playOut } = watching(t);

  assert.deepEqual([playOut.step.svg, told(playOut)], ["bob 1", ["Bob rolls."]]);
  t.mock.timers.tick(700);
  assert.deepEqual([playOut.step.svg, told(playOut)], ["bob 3", ["Bob rolls.", "Bob walks."]]);
  assert.equal(playOut.behind, true);
  t.mock.timers.tick(700);
  assert.deepEqual([playOut.step.svg, playOut.behind, playOut.resting], ["bob 4", false, false]);
  t.mock.timers.tick(700);
  assert.equal(playOut.resting, true);
});

test("a later move waits its turn, and skipping goes to the end of it", (t) => {
  const { playOut, add } = watching(t);

  add(played(1, { facts: FACTS }), "again");
  assert.equal(playOut.step.svg, "bob 1");
  playOut.skip();

  assert.deepEqual([playOut.step.svg, playOut.behind], ["again 4", false]);
});

test("what an undo took back is not told", (t) => {
  const { playOut, add } = watching(t);

  add({ type: "rewound" }, "undone");

  assert.deepEqual([playOut.step.svg, playOut.behind], ["undone 0", false]);
});

test("someone in a hurry gets the end at once", (t) => {
  assert.equal(watching(t, true).playOut.step.svg, "bob 4");
});
