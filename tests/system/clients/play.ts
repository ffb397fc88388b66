// Plays each game against the server's bot, through the generated types and with no cast.
import createClient from "openapi-fetch";
import type { components, paths } from "./dungeonlog.js";

type Schemas = components["schemas"];
type Answer<T> = { data?: T; error?: Schemas["Problem"] };
type Where = { params: { path: { id: string } }; headers: { Authorization: string } };
type View<A> = { status: string; version: number; to_act: number[]; actions: A[] };

const api = createClient<paths>({ baseUrl: process.argv[2] });
const seats = [{ name: "Ann" }, { name: "Bot", bot: "greedy" }];
const seed = "clients";

function sure<T>({ data, error }: Answer<T>): T {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

async function play<A>(
  created: Answer<{ game: { id: string; ruleset: string }; seats: Schemas["SeatKey"][] }>,
  look: (where: Where) => Promise<Answer<View<A>>>,
  act: (where: Where, body: { expected_version: number; action: A }) => Promise<Answer<unknown>>,
): Promise<void> {
  const { game, seats } = sure(created);
  const headers = { Authorization: `Bearer ${seats[0].token}` };
  const where = { params: { path: { id: game.id } }, headers };
  let [played, random] = [0, 1];
  let view = sure(await look(where));
  for (; view.status === "playing"; view = sure(await look(where))) {
    if (!view.to_act.includes(0)) {
      await new Promise((wake) => setTimeout(wake, 10));
      continue;
    }
    random = (random * 48271) % 2147483647;
    const action = view.actions[random % view.actions.length];
    const answer = await act(where, { expected_version: view.version, action });
    // The bot may get its move in first.
    if (answer.error?.code === "stale_version" || answer.error?.code === "game_finished") continue;
    sure(answer);
    played += 1;
  }
  if (played === 0) throw new Error(`Ann never played in ${game.ruleset}`);
  console.log(game.ruleset, view.status, "after", played, "actions");
}

await play<Schemas["DungeonFighterAction"]>(
  await api.POST("/v1/dungeon-fighter/games", { body: { seats, seed } }),
  (where) => api.GET("/v1/dungeon-fighter/games/{id}", where),
  (where, body) => api.POST("/v1/dungeon-fighter/games/{id}/actions", { ...where, body }),
);
await play<Schemas["DungeonNoobAction"]>(
  await api.POST("/v1/dungeon-noob/games", { body: { seats, seed, options: { max_rounds: 8 } } }),
  (where) => api.GET("/v1/dungeon-noob/games/{id}", where),
  (where, body) => api.POST("/v1/dungeon-noob/games/{id}/actions", { ...where, body }),
);
await play<Schemas["DungeonquestAction"]>(
  await api.POST("/v1/dungeonquest/games", { body: { seats, seed } }),
  (where) => api.GET("/v1/dungeonquest/games/{id}", where),
  (where, body) => api.POST("/v1/dungeonquest/games/{id}/actions", { ...where, body }),
);

// The types must narrow by their tag, and refuse what the server would.
export function heroOf(action: Schemas["DungeonNoobAction"]): string | undefined {
  return action.type === "choose_hero" ? action.hero : undefined;
}
// @ts-expect-error: the hero is missing.
heroOf({ type: "choose_hero" });
// @ts-expect-error: that action is another game's.
heroOf({ type: "buy_die" });
// @ts-expect-error: a draw has three parts.
export const draw: Schemas["DungeonNoobPlayedEvent"]["draws"][number] = ["dice", 6];
