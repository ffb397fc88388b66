// The first page: lay a new table, or go back to one.

import { get, send } from "./api.js";
import { button, card, field, fill, folded, h, listed, select } from "./dom.js";
import { attempt, form } from "./forms.js";
import { optionFields } from "./options.js";
import { useToken } from "./tokens.js";
import { address, remember, rememberedGames } from "./wallet.js";

const CLOCKS = [
  ["", "No clock"],
  ["30", "30 seconds"],
  ["120", "2 minutes"],
  ["86400", "1 day"],
];
const REFEREES = [
  ["", "None"],
  ["here", "In this browser"],
  ["invite", "Invited by link"],
];
const VISIBILITIES = [
  ["unlisted", "Anyone with the link"],
  ["public", "Anyone; listed here"],
  ["private", "Only its players"],
];

export async function lobby({ show }) {
  const { rulesets } = await get("v1/rulesets");
  const setup = h("div");
  const pick = async (id) => {
    const ruleset = await get(`v1/rulesets/${id}`);
    if (games.querySelector(":checked").value === id) fill(setup, newGame(ruleset));
  };
  const radios = rulesets.map(({ id, name, seats }, n) => {
    const radio = h("input", { type: "radio", name: "game", value: id, checked: n === 0 });
    radio.onchange = attempt(() => pick(id));
    return h("label", radio, h("strong", name), h("small", `${seats.min} to ${seats.max} players`));
  });
  const games = h("div.games", { role: "radiogroup", "aria-label": "Game" }, radios);
  await pick(rulesets[0].id);

  const link = (game, names) => {
    const name = rulesets.find(({ id }) => id === game.ruleset)?.name ?? game.ruleset;
    return h("li", h("a", { href: address("game", game) }, name), ` ${listed(names)}`);
  };
  const own = rememberedGames()
    .slice(0, 20)
    .map((game) => link(game, game.names));
  const open = h("section.card", { hidden: true });
  const none = h("p.note", "The games that you play in this browser will be here.");
  const byToken = button("Use a token", () => useToken(rulesets));
  const yours = card("Your games", own.length ? h("ul.plain", own) : none, byToken);
  const fresh = h("section.card", h("h1", "New game"), games, setup);
  show(h("div.lobby", fresh, h("div.stack", yours, open)));

  // Games play on while the read models are down, and so does this page.
  const listing = await get("v1/games?limit=20").catch(() => ({ games: [] }));
  const names = (game) => game.names;
  const watchable = listing.games.map((game) => link(game, names(game)));
  fill(open, h("h2", "Public games"), h("ul.plain", watchable));
  open.hidden = !watchable.length;
}

function newGame(ruleset) {
  const { min, max } = ruleset.seats;
  const seats = Array.from({ length: max }, (_, seat) => seatFields(seat, ruleset.bots));
  const counts = seats
    .map((_, n) => String(n + 1))
    .slice(min - 1)
    .map((n) => [n, n]);
  const rows = h("div");
  const seated = () => seats.slice(0, Number(count.value));
  function lay() {
    const taken = seated().map((seat) => seat.row);
    fill(rows, taken);
  }
  const count = select(counts, String(Math.min(max, Math.max(min, 2))), lay);
  lay();

  const options = optionFields(ruleset);
  const referee = select(REFEREES);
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
      erasable: true,
    };
    const response = await send(`v1/${ruleset.id}/games`, { body, token: key.value });
    const created = await response.json();
    const held = { tokens: byPlace(created, "token"), invites: byPlace(created, "invite") };
    remember(created.game, held);
    location.hash = address("game", created.game);
  }

  const node = form(
    "Start the game",
    create,
    h("div.row", field("Seats", count), field("Referee", referee)),
    rows,
    folded("Game options", options.fields),
    folded(
      "Table options",
      h(
        "div.row",
        field("Time for a decision", clock, "Then a bot moves."),
        field("Who may watch", visibility),
      ),
      h(
        "div.row",
        field("Seed", seed, "Fixes the dice, for tests."),
        field("Operator's key", key, "Only for a closed server."),
      ),
    ),
  );
  node.setAttribute("aria-label", ruleset.name);
  return node;
}

/** Each "token", or each "invite", of a game that was just created. */
function byPlace(created, kind) {
  const places = created.seats.map((seat) => [seat.seat, seat[kind]]);
  places.push(["referee", created[`referee_${kind}`]]);
  return Object.fromEntries(places.filter(([, held]) => held));
}

function seatFields(seat, bots) {
  const kinds = [
    ["here", "A person here"],
    ["invite", "A person invited by link"],
    ...bots.map((bot) => [`bot:${bot}`, `The ${bot} bot`]),
  ];
  const bot = () => kind.value.split("bot:")[1];
  function suggest() {
    name.placeholder = `${bot() ? "Bot" : "Player"} ${seat}`;
  }
  const kind = select(kinds, seat ? kinds.at(-1)[0] : "here", suggest);
  const name = h("input", { maxLength: 80 });
  suggest();
  return {
    row: h("div.row", field(`Seat ${seat}`, kind), field(`Name for seat ${seat}`, name)),
    read: () => ({
      name: name.value.trim() || name.placeholder,
      invite: kind.value === "invite",
      bot: bot(),
    }),
  };
}
