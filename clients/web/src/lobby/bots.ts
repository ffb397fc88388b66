// What a player is told of each kind of bot.

import { N_, tr } from "../page/language";

const BOTS = new Map([
  ["greedy", N_("A bot that plays to win")],
  ["random", N_("A bot that plays at random")],
]);

export function botName(id: string) {
  const known = BOTS.get(id);
  return known ? tr(known) : tr("The bot “{name}”", { name: id });
}
