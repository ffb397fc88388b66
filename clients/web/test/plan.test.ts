import assert from "node:assert/strict";
import { test } from "node:test";
import { forSeats, type Option } from "../src/lobby/options";
import { asPlanned, atRealTable, FIRST_PLAN, withBot, withSeat } from "../src/lobby/plan";

const RULESET = {
  id: "duel",
  seats: { min: 2, max: 3 },
  bots: ["random", "greedy"],
  options: {},
  options_schema: {},
  names: {},
  content: {},
};

test("an open seat makes a game public only while it is open, and never against a choice", () => {
  const open = withSeat(FIRST_PLAN, 1, { kind: "open" });
  assert.equal(asPlanned(open, RULESET).visibility, "public");
  assert.equal(asPlanned(withSeat(open, 1, { kind: "invite" }), RULESET).visibility, "unlisted");
  assert.equal(asPlanned({ ...open, visibility: "unlisted" }, RULESET).visibility, "unlisted");
  const third = withSeat(FIRST_PLAN, 2, { kind: "open" });
  assert.equal(asPlanned(third, RULESET).visibility, "unlisted");
});

test("a private game has no open seat, and a place for its creator", () => {
  const hidden = { ...FIRST_PLAN, visibility: "private" } as const;
  assert.throws(() => asPlanned(withSeat(hidden, 1, { kind: "open" }), RULESET), /no open seat/);
  const absent = withSeat(hidden, 0, { kind: "invite" });
  assert.throws(() => asPlanned(absent, RULESET), /could not see/);
  assert.equal(asPlanned({ ...absent, referee: "here" }, RULESET).visibility, "private");
});

test("the quick ways take names from the long form, and nothing else", () => {
  const plan = withSeat({ ...FIRST_PLAN, count: 5, seed: "x" }, 0, { kind: "open", typed: " Ann" });
  assert.deepEqual(withBot(plan, RULESET), {
    seats: [
      { name: "Ann", bot: undefined },
      { name: "Bot 2", bot: "greedy" },
    ],
  });
  assert.deepEqual(atRealTable(plan, RULESET), {
    chance: "reported",
    seats: [{ name: "Ann" }, { name: "Player 2" }, { name: "Player 3" }],
  });
});

test("options are fitted to the seats that are left", () => {
  const choices = ["elf", "mage", "thief"].map((value) => ({ value, name: value }));
  const options: Option[] = [
    { id: "first", name: "", usual: null, choices: null, shape: { "x-seat": true } },
    { id: "heroes", name: "", usual: null, choices, shape: { "x-per-seat": true, "x-from": "h" } },
  ];
  const chosen = { first: 2, heroes: ["mage", "elf"] };
  assert.deepEqual(forSeats(options, chosen, 1), { first: undefined, heroes: ["mage"] });
  assert.deepEqual(forSeats(options, chosen, 3), { first: 2, heroes: ["mage", "elf", "thief"] });
});
