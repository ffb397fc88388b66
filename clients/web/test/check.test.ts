import assert from "node:assert/strict";
import { test } from "node:test";
import type { Verdict, Warning } from "dungeonlog-client";
import { type Extent, failureOf, reportOf } from "../src/check/report";

const EXTENT: Extent = {
  versions: 9,
  draws: 4,
  receipted: 9,
  missingTexts: { erased: 0, withheld: 0 },
  sharedNames: "",
};

const report = (dice: Verdict["dice"], warnings: Warning[], extent: Partial<Extent> = {}) =>
  reportOf({ ok: true, dice, warnings }, { ...EXTENT, ...extent });

test("each kind of game has a headline of its own", () => {
  const headlines = [
    report("checked", []),
    report("checked", [], { receipted: 0 }),
    report("checked", ["seeded", "no_entropy"]),
    report("checked", ["no_entropy"]),
    report("checked", ["reopened"]),
    report("reported", []),
    failureOf([{ code: "altered", version: 3 }]),
  ].map(({ headline }) => headline);

  assert.equal(new Set(headlines.map(({ text }) => text)).size, headlines.length);
  assert.deepEqual(
    headlines.map(({ outcome }) => outcome),
    ["passed", "passed", "doubtful", "doubtful", "doubtful", "skipped", "failed"],
  );
});

test("a game that its creator sat in passes, with no doubt", () => {
  const { headline, doubts, unproved } = report("checked", ["shared_token"], {
    sharedNames: "Ann",
  });

  assert.equal(headline.text, "This game passes every check.");
  assert.deepEqual(doubts, []);
  assert.match(unproved.join(), /played for Ann/);
});

test("a seeded game is not said to pass, or to have the server's secret", () => {
  const said = JSON.stringify(report("checked", ["seeded"]));

  assert.doesNotMatch(said, /passes every check|server fixed/);
  assert.match(said, /knew the rolls in advance/);
});

test("dice that a tool gave are not proved fair", () => {
  for (const dice of ["scripted", "checked"] as const) {
    assert.match(report(dice, ["derived"]).headline.text, /not proved fair/);
  }
});

test("missing texts are counted", () => {
  const { findings } = report("checked", [], { missingTexts: { erased: 2, withheld: 1 } });

  assert.match(findings[1].text, /erased: 2\. Texts withheld: 1/);
});
