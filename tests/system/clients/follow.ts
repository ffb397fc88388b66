// Follows each game through a client from @hey-api/openapi-ts, with no cast.
import { client } from "./api/client.gen.js";
import * as api from "./api/index.js";

client.setConfig({ baseUrl: process.argv[2] });
const body = { seats: ["Ann", "Bob"].map((name) => ({ name, bot: "greedy" })), seed: "clients" };
const throwOnError = true;

type Message = { event: { version: number }; game: { ruleset: string; version: number } };

/** What `read` finds in the third message. */
async function follow<M extends Message>(
  { stream }: { stream: AsyncIterable<M> },
  read: (message: M) => number,
): Promise<void> {
  for await (const message of stream) {
    if (message.event.version < 3) continue;
    console.log(message.game.ruleset, message.game.version, read(message));
    return;
  }
}

const fighter = await api.dungeonFighterCreateGame({ body, throwOnError });
await follow(
  await api.dungeonFighterFollowGame({ path: { id: fighter.data.game.id } }),
  ({ game }) => game.seats.length,
);
const noob = await api.dungeonNoobCreateGame({ body, throwOnError });
await follow(
  await api.dungeonNoobFollowGame({ path: { id: noob.data.game.id } }),
  ({ game }) => Object.keys(game.state?.legend.grounds ?? {}).length,
);
const quest = await api.dungeonquestCreateGame({ body, throwOnError });
await follow(
  await api.dungeonquestFollowGame({ path: { id: quest.data.game.id } }),
  ({ game }) => game.state?.width ?? 0,
);

// @ts-expect-error: a message is no string.
export const message: api.DungeonquestFollowGameResponse = "data";

// The client leaves a stream's connection open.
process.exit();
