import assert from "node:assert/strict";
import { test } from "node:test";
import { whatFollows } from "../src/desk/disputes";
import { Rewind } from "../src/desk/rewind";

function gameOf(view, ...events) {
  const all = [{ type: "created", referee: { invited: view.invited } }, ...events];
  return {
    view: { viewer: { seat: 0 }, referee: { name: "Ref" }, result: null, ...view },
    events: all.map((event, n) => ({ ...event, version: n + 1 })),
  };
}

test("a dispute is promised to stop play only where it does", () => {
  const removed = { type: "forfeited", seat: 0 };
  const cases = [
    [gameOf({}), /^Play stops/],
    [gameOf({ invited: true }, { type: "claimed", seat: null }), /^Play stops/],
    [gameOf({}, { ...removed, undone_by: 3 }), /^Play stops/],
    [gameOf({}, { ...removed, seat: 1 }), /^Play stops/],
    [gameOf({}, removed), /out of the game, so play goes on/],
    [gameOf({ invited: true }, { type: "resigned", seat: 0 }), /out of the game/],
    [gameOf({ invited: true }), /has not arrived yet/],
    [gameOf({ referee: null }), /stops nothing/],
    [gameOf({ result: { winners: [] } }), /^The referee will rule/],
  ];
  for (const [game, said] of cases) assert.match(whatFollows(game), said);
});

test("a press just after the preview changed is refused, and a later one sends it", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const at = (...undone) => ({
    ...gameOf({}, ...undone.map(() => ({ type: "played" }))),
    table: {
      previewUndo: async ({ to_version }) => ({
        version: undone.at(-1),
        to_version,
        suggested_version: to_version,
        undone,
      }),
    },
  });
  const sent = [];
  const post = async (terms) => sent.push([terms.expected_version, terms.to_version]);
  const rewind = new Rewind(
    at(2),
    () => [1],
    () => {},
  );
  rewind.follow(at(2));
  await new Promise(setImmediate);

  rewind.follow(at(2, 3));
  await assert.rejects(rewind.send(post), /moved on/);
  now += 1000;
  await rewind.send(post);

  assert.deepEqual(sent, [[3, 1]]);
});
