// Play any installed game against a bot, in a terminal. This client knows no rule.
import { randomInt } from "node:crypto";
import { realpathSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Client, factsOf, type GameEvent, Refusal } from "dungeonlog-client";

// Players' names end up in the text, and must not be able to steer the terminal.
const say = (text: string) =>
  console.log(text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "?"));

/** The lines that show an event. It prints nothing, so a test can call it. */
export function draw(event: GameEvent): string[] {
  return factsOf(event).map((fact) => fact.text);
}

function tell(event: GameEvent) {
  for (const line of draw(event)) say(line);
}

async function ask(typed: AsyncIterator<string>, labels: string[]): Promise<number> {
  for (const [index, label] of labels.entries()) say(`  ${index + 1}. ${label}`);
  for (;;) {
    process.stdout.write("Your choice: ");
    const { value, done } = await typed.next();
    if (done) throw new Error("The input ended.");
    if (Number(value) - 1 in labels) return Number(value) - 1;
    say(`Type a number from 1 to ${labels.length}.`);
  }
}

async function play(typed: AsyncIterator<string>) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { name: { type: "string" }, auto: { type: "boolean" } },
  });
  const [url, ruleset, options = "{}"] = positionals;
  if (!ruleset) throw new Error("Give URL RULESET [OPTIONS] [--name NAME] [--auto].");
  const client = new Client(url);
  const seats = [{ name: values.name ?? "Ann" }, { name: "Bot", bot: "greedy" }];
  const made = await client.create(ruleset, { seats, options: JSON.parse(options) });
  const table = await client.open(ruleset, made.game.id, {
    token: made.seats[0].token,
    labels: true,
  });
  try {
    say(`Game: ${url.replace(/\/$/, "")}/v1/${ruleset}/games/${made.game.id}`);
    table.events.forEach(tell);
    table.subscribe(({ event }) => tell(event));
    for (let view = await table.turn(); !view.result; view = await table.turn()) {
      const choice = values.auto
        ? randomInt(view.actions.length)
        : await ask(typed, view.labels ?? []);
      await table.play(view.actions[choice]).catch((error) => {
        // If the game has moved on meanwhile, the next turn shows the new choices.
        if (!(error instanceof Refusal && ["stale_version", "game_finished"].includes(error.code)))
          throw error;
      });
    }
    say(`Result: ${JSON.stringify(table.view.result)}`);
  } finally {
    table.close();
  }
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const keyboard = createInterface({ input: process.stdin });
  await play(keyboard[Symbol.asyncIterator]()).catch((error: Error) => {
    say(`Stopped: ${error.message}`);
    process.exitCode = 1;
  });
  keyboard.close();
}
