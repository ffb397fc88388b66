// A chat room's bot, with a game for each member. The room is the terminal: type "ann: !play dungeon-noob".
import { createInterface } from "node:readline";
import { Client, factsOf, type GameEvent, Refusal, type Table, type View } from "dungeonlog-client";

const client = new Client(process.argv[2] ?? "http://127.0.0.1:8000");
const games = new Map<string, { table: Table; offered: View }>();

/** In a real room, send this as plain text in a private message: it may name the member's hidden cards. */
const reply = (member: string, text: string) =>
  console.log(`@${member} ${text}`.replace(/\p{Cc}/gu, "?"));

async function offerMoves(member: string, table: Table) {
  const offered = await table.turn();
  games.set(member, { table, offered });
  for (const [n, label] of (offered.labels ?? []).entries()) reply(member, `!${n + 1} ${label}`);
  if (!offered.result) return;
  games.delete(member);
  const { ok } = await table.verify().finally(() => table.close());
  reply(member, ok ? "The game is over, and passes its checks." : "The game fails its checks!");
}

async function start(member: string, ruleset: string) {
  const made = await client.create(ruleset, {
    seats: [{ name: member }, { name: "Bot", bot: "greedy" }],
  });
  const table = await client.open(ruleset, made.game.id, {
    token: made.seats[0].token,
    labels: true,
    playForced: true,
  });
  function tell(event: GameEvent) {
    for (const fact of factsOf(event)) if (!fact.minor) reply(member, fact.text);
  }
  table.events.forEach(tell);
  table.subscribe(({ event }) => tell(event));
  await offerMoves(member, table);
}

async function obey(member: string, command: string, ruleset = "dungeon-noob") {
  const game = games.get(member);
  if (!game)
    return command === "play" ? start(member, ruleset) : reply(member, "Say !play to begin.");
  const action = game.offered.actions[Number(command) - 1];
  if (!action && command !== "resign") return reply(member, "Say a move's number, or !resign.");
  try {
    await (action ? game.table.play(action) : game.table.resign());
  } finally {
    await offerMoves(member, game.table);
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const [, member, command, argument] = line.match(/^(\S+): !(\S+)(?: (\S+))?/) ?? [];
  if (!member) continue;
  await obey(member, command, argument).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    reply(member, error.detail);
  });
}
for (const { table } of games.values()) table.close();
