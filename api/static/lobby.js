// The first page: lay a new table, or go back to one.

import { GameApi, get, send } from "./api.js";
import { button, field, fill, h, listed, select } from "./dom.js";
import { attempt, dialog, form } from "./forms.js";
import { optionFields } from "./options.js";
import { address, placeOf, remember, rememberedGames } from "./wallet.js";

const CLOCKS = [["", "No clock"], ["30", "30 seconds"], ["120", "2 minutes"], ["86400", "1 day"]];
const VISIBILITIES = [["unlisted", "Anyone with the link"], ["public", "Anyone; listed here"], ["private", "Only its players"]];

export async function lobby({ show }) {
  const { rulesets } = await get("/v1/rulesets");
  const setup = h("div");
  const pick = async (id) => {
    const ruleset = await get(`/v1/rulesets/${id}`);
    if (games.querySelector(":checked").value === id) fill(setup, newGame(ruleset));
  };
  const games = h("div.games", { role: "radiogroup", "aria-label": "Game" }, rulesets.map(({ id, name, seats }, n) => {
    const radio = h("input", { type: "radio", name: "game", value: id, checked: !n, onchange: attempt(() => pick(id)) });
    return h("label", radio, h("strong", name), h("small", `${seats.min} to ${seats.max} players`));
  }));
  await pick(rulesets[0].id);

  const link = (game, names) => {
    const name = rulesets.find(({ id }) => id === game.ruleset)?.name ?? game.ruleset;
    return h("li", h("a", { href: address("game", game) }, name), ` ${listed(names)}`);
  };
  const own = rememberedGames().slice(0, 20).map((game) => link(game, game.names));
  const open = h("section.card", { hidden: true });
  show(h("div.lobby",
    h("section.card", h("h1", "New game"), games, setup),
    h("div.stack",
      h("section.card", h("h2", "Your games"),
        own.length ? h("ul.plain", own) : h("p.note", "The games that you play in this browser will be here."),
        button("Use a token", () => useToken(rulesets))),
      open)));

  // Games play on while the read models are down, and so does this page.
  const listing = await get("/v1/games?limit=20").catch(() => ({ games: [] }));
  const watchable = listing.games.map((game) => link(game, game.seats.map((seat) => seat.name)));
  fill(open, h("h2", "Public games"), h("ul.plain", watchable)).hidden = !watchable.length;
}

function newGame(ruleset) {
  const { min, max } = ruleset.seats;
  const seats = Array.from({ length: max }, (_, seat) => seatFields(seat, ruleset.bots));
  const counts = seats.map((_, n) => String(n + 1)).slice(min - 1).map((n) => [n, n]);
  const rows = h("div");
  const seated = () => seats.slice(0, Number(count.value));
  const lay = () => fill(rows, seated().map((seat) => seat.row));
  const count = select(counts, String(Math.min(max, Math.max(min, 2))), lay);
  lay();

  const options = optionFields(ruleset);
  const referee = select([["", "None"], ["here", "In this browser"], ["invite", "Invited by link"]]);
  const clock = select(CLOCKS);
  const visibility = select(VISIBILITIES);
  const seed = h("input", { maxLength: 256 });
  const key = h("input", { type: "password", autocomplete: "off" });

  async function create() {
    const body = {
      seats: seated().map((seat) => seat.read()),
      options: options.read(),
      visibility: visibility.value,
      referee: referee.value ? { name: "Referee", invite: referee.value === "invite" } : null,
      clock: clock.value ? { seconds: Number(clock.value), on_expiry: "bot" } : null,
      seed: seed.value || null,
    };
    const created = await (await send(`/v1/${ruleset.id}/games`, { body, token: key.value })).json();
    const byPlace = (kind) => Object.fromEntries(
      [...created.seats.map((seat) => [seat.seat, seat[kind]]), ["referee", created[`referee_${kind}`]]].filter(([, held]) => held));
    remember(created.game, { tokens: byPlace("token"), invites: byPlace("invite") });
    location.hash = address("game", created.game);
  }

  const node = form("Start the game", create,
    h("div.row", field("Seats", count), field("Referee", referee)), rows,
    h("details", h("summary", "Game options"), options.fields),
    h("details", h("summary", "Table options"),
      h("div.row", field("Time for a decision", clock, "Then a bot moves."), field("Who may watch", visibility)),
      h("div.row", field("Seed", seed, "Fixes the dice, for tests."), field("Operator's key", key, "Only for a closed server."))));
  node.setAttribute("aria-label", ruleset.name);
  return node;
}

function seatFields(seat, bots) {
  const kinds = [["here", "A person here"], ["invite", "A person invited by link"], ...bots.map((bot) => [`bot:${bot}`, `The ${bot} bot`])];
  const bot = () => kind.value.split("bot:")[1];
  const suggest = () => (name.placeholder = `${bot() ? "Bot" : "Player"} ${seat}`);
  const kind = select(kinds, seat ? kinds.at(-1)[0] : "here", suggest);
  const name = h("input", { maxLength: 80 });
  suggest();
  return {
    row: h("div.row", field(`Seat ${seat}`, kind), field(`Name for seat ${seat}`, name)),
    read: () => ({ name: name.value.trim() || name.placeholder, invite: kind.value === "invite", bot: bot() }),
  };
}

/** For a game that was made elsewhere, or a token that was replaced. */
function useToken(rulesets) {
  const ruleset = select(rulesets.map(({ id, name }) => [id, name]));
  const id = h("input", { required: true });
  const token = h("input", { type: "password", required: true, autocomplete: "off" });
  async function sit() {
    const api = new GameApi(ruleset.value, id.value.trim(), token.value.trim());
    const view = await api.get("");
    remember(view, { tokens: { [placeOf(view)]: api.token } });
    location.hash = address("game", view, placeOf(view));
  }
  dialog("Use a token", "Open the game", sit, field("Game", ruleset), field("Its id", id),
    field("Token", token, "A seat's, the referee's, or the operator's key."));
}
