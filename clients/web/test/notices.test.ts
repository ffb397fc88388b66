import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "dungeonlog-client";
import { stillHolds } from "../src/page/attempts";
import { hasLapsed, noticesOf } from "../src/table/notices";
import { sentence } from "../src/table/standing";
import { played, seen } from "./games";

const said = (game) => noticesOf(game).map(([, text]) => text);
const late = (seat) => ({ type: "timed_out", seat });
const clock = (on_expiry) => ({ clock: { seconds: 60, on_expiry } });

test("a seat is lost to the clock only until that is undone", () => {
  const resigned = { type: "resigned", seat: 0, facts: [] };

  assert.deepEqual(said(seen(clock("resign"), late(0), resigned)), [
    "You ran out of time, and lost your seat.",
  ]);
  const undone = [late(0), { ...resigned, undone_by: 5 }, { type: "rewound", to_version: 3 }];
  assert.deepEqual(said(seen(clock("resign"), ...undone)), []);
});

test("someone may still move only until they do, get time, or the game stops", () => {
  const bob = { ...clock("nothing"), viewer: { seat: 1 } };

  assert.deepEqual(said(seen(bob, late(0))), ["Ann ran out of time, but may still move."]);
  assert.deepEqual(said(seen(bob, late(0), played(0))), []);
  assert.deepEqual(said(seen({ ...bob, deadlines: [{ seat: 0 }] }, late(0))), []);
  assert.deepEqual(said(seen({ ...bob, to_act: [] }, late(0), { type: "aborted" })), []);
});

test("a bot decided only while its move stands", () => {
  const move = played(0, { actor: "clock" });

  assert.equal(said(seen(clock("bot"), late(0), move)).length, 1);
  assert.deepEqual(said(seen(clock("bot"), late(0), { ...move, undone_by: 5 })), []);
});

test("an undo that the referee made has not lapsed", () => {
  const asked = [played(0), { type: "undo_requested", seat: 0, to_version: 2 }];
  const movedOn = seen({}, ...asked, played(1));
  const granted = seen({}, ...asked, { type: "rewound", to_version: 2, basis: "referee" });

  assert.match(said(movedOn)[0], /Nothing was undone/);
  assert.equal(hasLapsed(movedOn, movedOn.events[3]), true);
  assert.deepEqual(said(granted), []);
  assert.equal(hasLapsed(granted, granted.events[3]), false);
});

test("a removed player is told, and nobody else is told so", () => {
  const removed = { type: "forfeited", seat: 0, reason: "Absent", facts: [] };
  const game = seen({ to_act: [1] }, removed);

  assert.deepEqual(said(game), ["An official removed you from this game: Absent"]);
  assert.equal(sentence(game), "You are out of the game");
  assert.deepEqual(said(seen({ viewer: { seat: 1 } }, removed)), []);
});

test("a refusal holds only while the game and the server are as they were", () => {
  const unreachable = new Refusal({ code: "unreachable", detail: "" });
  const illegal = new Refusal({ code: "illegal_action", detail: "", status: 422 });

  assert.equal(stillHolds(unreachable, "a", { head: "a", reachable: false }), true);
  assert.equal(stillHolds(unreachable, "a", { head: "a", reachable: true }), false);
  assert.equal(stillHolds(illegal, "a", { head: "a", reachable: true }), true);
  assert.equal(stillHolds(illegal, "a", { head: "b", reachable: true }), false);
});
