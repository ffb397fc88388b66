// Plays recorded moves through the TypeScript library, for `load.play_through_the_library`.

import { createInterface } from "node:readline";
import { Client } from "../../clients/typescript/dist/index.js";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const { url, options, tables } = JSON.parse((await lines.next()).value);
const client = new Client(url);

for (const game of tables.flat()) {
  const open = (token) => client.open(game.ruleset, game.id, { token, ...options });
  game.seats = await Promise.all(game.tokens.map(open));
}
console.log("ready");
await lines.next();

const waits = [];
async function play(games) {
  for (const { seats, moves } of games) {
    for (const [n, [seat, action]] of moves.entries()) {
      const sent = performance.now();
      await seats[seat].play(action, { version: n + 2 });
      waits.push(performance.now() - sent);
    }
    for (const table of seats) {
      if (table.view.version < moves.length + 2) {
        for await (const { view } of table.follow()) if (view.version === moves.length + 2) break;
      }
      table.close();
    }
  }
}
await Promise.all(tables.map(play));
process.stdout.write(`${JSON.stringify(waits)}\n`, () => process.exit());
