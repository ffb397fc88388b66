import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, Refusal } from "../dist/index.js";

const AT = "2030-01-01T00:00:00.000Z";
const CHEER = { type: "cheer" };
const messages = [1, 2, 3].map((version) => ({
  event: { version, at: AT, type: "played", seat: 0, action: CHEER, text: "Zoë\u2028" },
  game: {
    version,
    status: "playing",
    viewer: { seat: 0 },
    to_act: version > 1 ? [0] : [],
    actions: [CHEER],
    deadlines: [{ seat: 0, at: AT }],
  },
}));
const textOf = (lines, end = "\n") => lines.map((one) => JSON.stringify(one) + end).join("");

async function played(fixture) {
  const table = await Client.replaying(fixture).open();
  await table.turn();
  await table.play(CHEER);
  table.secondsLeft();
  table.now().toISOString();
  return table.events;
}

test("a fixture reads the same however it was saved", async () => {
  for (const end of ["\n", "\r\n", "\r", "\n \n"]) {
    const events = await played(`\ufeff${textOf(messages, end)}`);
    assert.deepEqual(
      events,
      messages.map(({ event }) => event),
    );
  }
});

test("with any one member changed, a fixture is played or refused", async () => {
  const places = function* (value, path = []) {
    for (const [key, inner] of Object.entries(value)) {
      yield [path, key];
      if (typeof inner === "object") yield* places(inner, [...path, key]);
    }
  };
  for (const [path, key] of places(messages)) {
    for (const odd of [undefined, null, true, 7, "x", [], [null], {}]) {
      const changed = JSON.parse(JSON.stringify(messages));
      path.reduce((holder, step) => holder[step], changed)[key] = odd;
      await played(textOf(changed)).catch((error) =>
        assert.ok(error instanceof Refusal, `${[...path, key].join(".")} = ${odd}: ${error}`),
      );
    }
  }
});

test("what is no fixture is refused with the remedy", () => {
  for (const given of ["", "bug.jsonl", "[]", Buffer.from("{}"), messages[0], undefined]) {
    assert.throws(() => Client.replaying(given), {
      code: "bad_fixture",
      detail: /dungeonlog fixture/,
    });
  }
});
