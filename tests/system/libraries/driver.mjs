// Runs the calls of remote.py on the TypeScript library.
import { createInterface } from "node:readline";
import { Client, Refusal, verifyWebhook } from "dungeonlog-client";

const held = [];
const heard = new Map();
const realNow = Date.now;
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
// These take the library's own options. The others' are the server's fields.
const withOptions = new Set(["client", "open"]);

const own = {
  client: (url, options) => new Client(url, options),
  verifyWebhook,
  heard: (table) => heard.get(held[table]),
  async take(iterator, most) {
    const taken = [];
    while (taken.length < most) {
      const { done, value } = await held[iterator].next();
      if (done) break;
      taken.push(value);
    }
    return taken;
  },
  setClockAhead(seconds) {
    Date.now = () => realNow() + seconds * 1000;
  },
  reset() {
    for (const table of heard.keys()) table.close();
    heard.clear();
    Date.now = realNow;
  },
};

function listen(table) {
  const record = { updates: [], statuses: [] };
  heard.set(table, record);
  table.subscribe(({ event, view }) => record.updates.push([event.version, event.hash, view.head]));
  table.onStatus((connected) => record.statuses.push(connected));
}

async function run({ target, name, args, options }) {
  const owner = target === null ? own : held[target];
  if (!(camel(name) in owner)) throw new Error(`There is no ${camel(name)}`);
  const member = owner[camel(name)];
  const { draw: answers } = options;
  if (answers) options.draw = async () => answers.shift();
  const named = Object.entries(options).map(([k, v]) => [withOptions.has(name) ? camel(k) : k, v]);
  if (named.length) args.push(Object.fromEntries(named));
  const value = typeof member === "function" ? await member.apply(owner, args) : member;
  if (name === "open") listen(value);
  if (withOptions.has(name)) return { handle: held.push(value) - 1 };
  if (value?.[Symbol.asyncIterator]) return { handle: held.push(value[Symbol.asyncIterator]()) - 1 };
  return { value };
}

function failure(error) {
  if (!(error instanceof Refusal)) return { crash: String(error?.stack ?? error) };
  const { status, code, detail, rule = null } = error;
  return { refusal: { status, code, detail, rule } };
}

createInterface({ input: process.stdin }).on("line", async (line) => {
  const call = JSON.parse(line);
  console.log(JSON.stringify({ id: call.id, ...(await run(call).catch(failure)) }));
});
