import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { Client } from "../dist/index.js";
import { backoff } from "../dist/transport.js";

const answer = (status, text, headers) => (response) =>
  response.writeHead(status, headers).end(text);
const problem = (status, code = "any", headers = {}) =>
  answer(status, JSON.stringify({ code, detail: "So." }), {
    "Content-Type": "application/problem+json",
    ...headers,
  });
const lost = (response) => response.destroy();

/** A client whose tries get those answers in turn, and then `{"done": true}`. */
async function answered(t, ...answers) {
  const server = createServer((_, response) =>
    (answers.shift() ?? answer(200, '{"done": true}'))(response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return new Client(`http://127.0.0.1:${server.address().port}`, { retrySeconds: 20 });
}

const create = (client) => client.create("chess", { seats: [] });

for (const status of [408, 429, 502, 503, 504]) {
  test(`${status} is retried`, async (t) => {
    assert.deepEqual(await create(await answered(t, problem(status))), { done: true });
  });
}

test("pauses grow, up to 5 seconds", () => {
  assert.ok(backoff(0) <= 100 && backoff(5) >= 1600 && backoff(50) <= 5000);
});

test("a pause that would outlast the retries is not begun", async (t) => {
  const client = await answered(t, problem(503, "any", { "Retry-After": "21" }));
  await assert.rejects(create(client), { code: "unreachable", retryAfter: 21 });
});

test("a removal whose answer was lost has succeeded", async (t) => {
  const client = await answered(t, lost, problem(404));
  assert.deepEqual(await client.removeWebhook("1"), {});
});

test("a removal of what was never there is refused", async (t) => {
  for (const before of [[], [problem(429)]]) {
    const client = await answered(t, ...before, problem(404, "unknown_webhook"));
    await assert.rejects(client.removeWebhook("1"), { code: "unknown_webhook" });
  }
});

const strangers = {
  "a web page": answer(200, "<html>"),
  "a redirect, which would turn a POST into a GET,": answer(301, "", { Location: "/moved" }),
  "a gateway's own problem": answer(403, "{}", { "Content-Type": "application/problem+json" }),
};
for (const [name, stranger] of Object.entries(strangers)) {
  test(`${name} is not taken for dungeonlog's answer`, async (t) => {
    await assert.rejects(create(await answered(t, stranger)), {
      code: "unreachable",
      detail: /Check the address/,
    });
  });
}
