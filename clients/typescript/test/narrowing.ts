// This only has to compile.

import { Client, factsOf } from "../src/index.js";

const client = new Client("http://127.0.0.1:8000");

const noob = await client.open("dungeon-noob", "id");
noob.view.state?.guilds.length satisfies number | undefined;
for await (const { event } of noob.follow()) {
  if (event.type === "rewound") event.to_version satisfies number;
  for (const fact of factsOf(event)) {
    switch (fact.type) {
      case "dice_rolled":
        fact.green satisfies number;
        // @ts-expect-error: only another fact has it
        fact.monster;
    }
  }
}
await noob.play({ type: "roll" });
// @ts-expect-error: there is no such action
await noob.play({ type: "cheat" });
// @ts-expect-error: there is no such option
await client.create("dungeon-noob", { seats: [], options: { cheat: true } });

const quest = await client.open("dungeonquest", "id");
// @ts-expect-error: only another game has it
quest.view.state?.guilds;

const fighter = await client.open("dungeon-fighter", "id");
await fighter.play((await fighter.turn()).actions[0]);
// @ts-expect-error: it is another game's action
await fighter.play(noob.view.actions[0]);

const made = await client.create("chess", { seats: [], options: { blitz: true } });
const chess = await client.open("chess", made.game.id, { token: made.seats[0].token });
await chess.play({ type: "castle", side: "king" });
// @ts-expect-error: its state's fields are unknown
chess.view.state?.board satisfies string | undefined;
