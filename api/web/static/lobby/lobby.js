// The first page: go back to a game, start one, or join one.

import { get } from "../client/api.js";
import { useToken } from "../client/tokens.js";
import { address, isRemembered } from "../client/wallet.js";
import { button, h, listed } from "../page/dom.js";
import { attempt } from "../page/forms.js";
import { tr, trn } from "../page/language.js";
import { listItem, pagedCard } from "../page/paging.js";
import { moment } from "../page/times.js";
import { NewGame } from "./creation.js";
import { ownGames } from "./own-games.js";

export async function lobby({ show, left }) {
  const { rulesets: installed } = await get("v1/rulesets");
  const rulesets = await Promise.all(installed.map(({ id }) => get(`v1/rulesets/${id}`)));
  if (left.aborted) return;
  const title = (game) => rulesets.find(({ id }) => id === game.ruleset)?.name ?? game.ruleset;
  const newGame = new NewGame();
  newGame.turnTo(rulesets[0]);
  const games = h(
    "div.games",
    { role: "radiogroup", "aria-label": tr("Game") },
    rulesets.map((ruleset, n) => gameCard(ruleset, n === 0, newGame)),
  );
  const elsewhere = h(
    "div.buttons",
    button(tr("Use a token"), () => useToken(rulesets), ".quiet"),
    h("a.button.quiet", { href: "#/operator" }, tr("Operator's page")),
  );
  show(
    h(
      "div.lobby.stack",
      h("h1.spoken-only", tr("Lobby")),
      ownGames(title, left),
      h("section.card", h("h2", tr("New game")), games, newGame.node),
      openSeats(title),
      publicGames(title),
      elsewhere,
    ),
  );
}

function gameCard(ruleset, checked, newGame) {
  const { id, name, goal, bots, seats } = ruleset;
  const onchange = () => newGame.turnTo(ruleset);
  const radio = h("input", { type: "radio", name: "game", value: id, checked, onchange });
  const players =
    seats.min === seats.max
      ? trn("{n} player", "{n} players", seats.max)
      : tr("{min} to {max} players", seats);
  const start = attempt(() => newGame.startWithBot(ruleset));
  const quick = button(tr("Play with a bot"), start, ".primary");
  quick.setAttribute("aria-describedby", `name-${id}`);
  return h(
    "div.game",
    h("label", radio, h("strong", { id: `name-${id}` }, name), h("small", players)),
    h("p", goal),
    bots.length > 0 && seats.max > 1 && quick,
  );
}

function listing(heading, filter, row) {
  return pagedCard(heading, async (cursor) => {
    const from = cursor ? `&cursor=${encodeURIComponent(cursor)}` : "";
    const { games, next } = await get(`v1/games?limit=8&${filter}${from}`);
    const others = games.filter(({ id }) => !isRemembered(id));
    return { rows: others.map(row).filter(Boolean), next };
  });
}

function openSeats(title) {
  return listing(tr("Open seats"), "status=waiting&open=true", (game) => {
    const free = game.seats.filter(({ open }) => open).length;
    const seated = game.names.filter((_, seat) => !game.open_seats.includes(seat));
    const seats = trn("{n} open seat", "{n} open seats", free);
    const about = [
      h("strong", title(game)),
      h("span", listed(seated)),
      h("small", `${seats} · ${moment(game.created)}`),
    ];
    const join = h("a.button", { href: address("join", game) }, tr("Join"));
    // An app's game is joined through that app.
    return free > 0 && !game.app && listItem(about, join);
  });
}

function publicGames(title) {
  return listing(tr("Games to watch"), "status=playing", (game) =>
    listItem([
      h("a", { href: address("game", game) }, h("strong", title(game))),
      h("span", listed(game.names)),
      h("small", moment(game.created)),
    ]),
  );
}
