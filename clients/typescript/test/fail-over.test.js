import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Client } from "../dist/index.js";

/** A later server, whose events have a type that we do not know. Its log is a list of hashes. */
function transportOf(log) {
  const event = (n) => ({ type: "novel", version: n, hash: log[n - 1] });
  const view = (n) => ({ version: n, head: log[n - 1], actions: [], viewer: { seat: null } });
  let connections = 0;
  return {
    now: Date.now,
    async send({ path, query }) {
      const page = { events: log.map((_, n) => event(n + 1)), next: null };
      return JSON.stringify(path.endsWith("/events") ? page : view(query.version ?? log.length));
    },
    async *stream({ query, signal }) {
      // While the client is away, the server loses "c" and goes on past it.
      if (connections++ === 0) return log.splice(2, 1, "x", "y");
      for (let n = query.after + 1; n <= log.length; n++) {
        yield JSON.stringify({ event: event(n), game: view(n), caught_up: n === log.length });
      }
      await once(signal, "abort");
    },
  };
}

test("events that were replaced while the client was away are noticed", {
  timeout: 10_000,
}, async () => {
  const table = await new Client(transportOf(["a", "b", "c"])).open("chess", "id");
  const heard = [];

  for await (const { event } of table.follow()) {
    heard.push(event.hash);
    if (event.hash === "y") table.close();
  }

  assert.deepEqual(heard, ["x", "y"]);
  assert.deepEqual(
    table.events.map(({ hash }) => hash),
    ["a", "b", "x", "y"],
  );
});
