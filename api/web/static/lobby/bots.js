// What a player is told of each kind of bot.

import { N_, tr } from "../page/language.js";

const BOTS = { greedy: N_("A bot that plays to win"), random: N_("A bot that plays at random") };

export const botName = (id) => (BOTS[id] ? tr(BOTS[id]) : tr("The bot “{name}”", { name: id }));
