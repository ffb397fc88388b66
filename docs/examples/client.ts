// Play any installed game against a bot. This client knows no rule.
import { randomInt, randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

type Game = { id: string; version: number; to_act: number[]; actions: unknown[]; labels: string[]; result: object | null };
type Outcome = { event: { facts?: { text: string }[] }; game: Game };
type Headers = Record<string, string>;

const typed = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

// Players' names end up in the text, and must not be able to steer the terminal.
const say = (text: string) => console.log(text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "?"));

/** Each try bears the same headers and body. */
async function send(url: string, headers: Headers, body?: object): Promise<Response> {
  const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), headers: { "Content-Type": "application/json", ...headers } };
  for (let attempt = 0; attempt < 5; attempt++) {
    const response = await fetch(url, request).catch(() => null);
    if (response && ![429, 502, 503, 504].includes(response.status)) return response;
    await sleep(1000 * Number(response?.headers.get("Retry-After") ?? 2 ** attempt));
  }
  return fetch(url, request);
}

async function accepted(response: Response): Promise<Response> {
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** Gives each message once and in order, across broken connections. */
async function* follow(url: string, auth: Headers): AsyncGenerator<Outcome> {
  for (let seen = 0; ; await sleep(1000)) {
    const stream = await accepted(await send(`${url}/stream?labels=true&after=${seen}`, auth));
    const reader = stream.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", chunk; (chunk = await reader.read().catch(() => null))?.value !== undefined; ) {
      const lines = (rest + chunk?.value).split("\n");
      rest = lines.pop()!;
      for (const line of lines.filter((line) => line.startsWith("data:"))) {
        const message: Outcome = JSON.parse(line.slice(5));
        seen = message.game.version;
        yield message;
      }
    }
  }
}

async function ask(labels: string[]): Promise<number> {
  labels.forEach((label, index) => say(`  ${index + 1}. ${label}`));
  for (;;) {
    process.stdout.write("Your choice: ");
    const { value, done } = await typed.next();
    if (done) throw new Error("The input ended.");
    if (Number(value) - 1 in labels) return Number(value) - 1;
    say(`Type a number from 1 to ${labels.length}.`);
  }
}

/** Gives the version that the game has reached. */
async function act(url: string, auth: Headers, version: number, action: unknown): Promise<number> {
  const headers = { ...auth, "Idempotency-Key": randomUUID() };
  const response = await send(`${url}/actions`, headers, { expected_version: version, action });
  if (response.status !== 409) return ((await (await accepted(response)).json()) as Outcome).game.version;
  const problem = (await response.json()) as { detail: string; version?: number };
  if (!problem.version || problem.version <= version) throw new Error(problem.detail);
  say(problem.detail);
  return problem.version;
}

async function play(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { name: { type: "string" }, auto: { type: "boolean" } } });
  const [server, ruleset, options = "{}"] = positionals;
  if (!ruleset) throw new Error("Give URL RULESET [OPTIONS] [--name NAME] [--auto].");
  const games = `${server.replace(/\/$/, "")}/v1/${ruleset}/games`;
  const seats = [{ name: values.name ?? "Ann" }, { name: "Bot", bot: "greedy" }];
  const once = { "Idempotency-Key": randomUUID() };
  const response = await accepted(await send(games, once, { seats, options: JSON.parse(options), check_in: true }));
  const created = (await response.json()) as { game: Game; seats: { token: string }[] };
  const url = `${games}/${created.game.id}`;
  const auth = { Authorization: `Bearer ${created.seats[0].token}` };
  // The answer had the server's commitment, so with this entropy it cannot choose the dice.
  await accepted(await send(`${url}/check-in`, { ...auth, ...once }, { entropy: randomUUID() }));
  let reached = created.game.version;
  say(`Game: ${url}`);
  for await (const { event, game } of follow(url, auth)) {
    event.facts?.forEach((fact) => say(fact.text));
    if (game.result) return say(`Result: ${JSON.stringify(game.result)}`);
    if (game.version >= reached && game.to_act.includes(0) && game.actions.length) {
      const choice = values.auto ? randomInt(game.actions.length) : await ask(game.labels);
      reached = await act(url, auth, game.version, game.actions[choice]);
    }
  }
}

const status = await play().then(() => 0, (error: Error) => (say(`Stopped: ${error.message}`), 1));
// The stream and the keyboard are still open, so leave as soon as the output is written.
process.stdout.write("", () => process.exit(status));
