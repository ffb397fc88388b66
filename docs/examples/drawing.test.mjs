import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Client, factsOf } from "dungeonlog-client";
import { draw } from "./client.mjs";

test("every fact of the reported game is drawn", async () => {
  const table = await Client.replaying(readFileSync("bug.jsonl", "utf8")).open();
  for await (const { event } of table.follow()) {
    const sentences = factsOf(event).map((fact) => fact.text);
    assert.deepEqual(draw(event), sentences, `at version ${event.version}`);
  }
});
