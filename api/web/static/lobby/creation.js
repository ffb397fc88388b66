// A new game: the form, and the request that it sends.

import { call, randomHex } from "../client/api.js";
import { address, remember } from "../client/wallet.js";
import { field, fill, folded, h, select } from "../page/dom.js";
import { choice, form, tokenBox } from "../page/forms.js";
import { N_, tr } from "../page/language.js";
import { botName } from "./bots.js";
import { optionFields } from "./options.js";
import { clockFields, policyFields } from "./settings.js";

const REFEREES = [
  ["", N_("No referee")],
  ["here", N_("In this browser")],
  ["invite", N_("Invited by link")],
];
const VISIBILITIES = [
  ["unlisted", N_("Anyone with the link")],
  ["public", N_("Anyone; listed here")],
  ["private", N_("Only its players")],
];
const PEOPLE = [
  ["here", N_("A person here")],
  ["invite", N_("A person invited by link")],
  ["open", N_("Open to anyone")],
];

const within = ({ min, max }, n) => Math.min(max, Math.max(min, n));
const usualName = (seat, bot) =>
  bot ? tr("Bot {n}", { n: seat + 1 }) : tr("Player {n}", { n: seat + 1 });

/** One form for all games, so that what was typed stays when `turnTo` changes the game. */
export class NewGame {
  seats = [];
  wanted = 2;
  optionsByGame = new Map();
  keysByRequest = new Map();

  count = select([], "", () => {
    this.wanted = Number(this.count.value);
    this.laySeats();
  });
  referee = choice(REFEREES, () => {
    this.policy.node.hidden = !this.referee.value;
  });
  policy = policyFields();
  clock = clockFields();
  visibility = choice(VISIBILITIES);
  seed = h("input", { maxLength: 256 });
  key = tokenBox(false);
  rows = h("div", { onchange: () => this.nameSeats() });
  optionRows = h("div.columns");
  gameOptions = folded(tr("Game options"), this.optionRows);
  title = h("h3");

  node = form(
    tr("Start the game"),
    () => this.submit(),
    this.title,
    h("div.row", field(tr("Seats"), this.count), field(tr("Referee"), this.referee)),
    this.policy.node,
    this.rows,
    this.gameOptions,
    folded(
      tr("Table options"),
      h("div.columns", this.clock.first, field(tr("Who may watch"), this.visibility)),
      this.clock.rest,
      h(
        "div.columns",
        field(tr("Seed"), this.seed, tr("Fixes the dice, for tests. Guests are warned.")),
        field(tr("Operator's key"), this.key, tr("Only for a closed server.")),
      ),
    ),
  );

  turnTo(ruleset) {
    const { id, name, seats } = ruleset;
    this.ruleset = ruleset;
    if (!this.optionsByGame.has(id)) this.optionsByGame.set(id, optionFields(ruleset));
    this.options = this.optionsByGame.get(id);
    fill(this.optionRows, this.options.fields);
    this.gameOptions.hidden = !this.options.fields.length;
    const counts = Array.from({ length: seats.max - seats.min + 1 }, (_, n) => seats.min + n);
    const option = (n) => h("option", { selected: n === within(seats, this.wanted) }, String(n));
    fill(this.count, counts.map(option));
    this.laySeats();
    fill(this.title, tr("Or set up {game} your way", { game: name }));
    this.node.setAttribute("aria-label", name);
  }

  get seated() {
    return this.seats.slice(0, Number(this.count.value));
  }

  laySeats() {
    // An open seat is found in the list of public games.
    const opened = () => {
      if (this.visibility.value === "unlisted") this.visibility.value = "public";
    };
    while (this.seats.length < Number(this.count.value)) {
      this.seats.push(seatFields(this.seats.length, opened));
    }
    for (const seat of this.seated) seat.offer(this.ruleset.bots);
    fill(this.rows, ...this.seated.map(({ row }) => row));
    this.nameSeats();
  }

  nameSeats() {
    this.options.seat(this.seated.map((seat) => seat.name()));
  }

  async submit() {
    const seats = this.seated.map((seat) => seat.read());
    const referee = this.referee.value;
    if (this.visibility.value === "private") checkPrivate(seats, referee);
    try {
      await this.create(this.ruleset, {
        seats,
        options: this.options.read(),
        visibility: this.visibility.value,
        referee: referee ? { name: tr("Referee"), invite: referee === "invite" } : null,
        policy: referee ? this.policy.read() : undefined,
        clock: this.clock.read(),
        seed: this.seed.value || null,
      });
    } catch (error) {
      if (error.code !== "invalid_options") throw error;
      this.gameOptions.open = true;
      throw new Error(this.options.explain(error));
    }
  }

  /** With the game's defaults, and the first seat's name if one was typed. */
  startWithBot(ruleset) {
    const bot = ruleset.bots.at(-1);
    const seats = Array.from({ length: within(ruleset.seats, 2) }, (_, seat) =>
      seat ? { name: usualName(seat, bot), bot } : { name: this.seats[0].typed() || usualName(0) },
    );
    return this.create(ruleset, { seats });
  }

  /** The same request has the same key, so a second click or a lost answer makes no second game. */
  async create(ruleset, plan) {
    const body = { ...plan, check_in: true };
    const request = JSON.stringify([ruleset.id, body]);
    if (!this.keysByRequest.has(request)) this.keysByRequest.set(request, randomHex());
    const [key, token] = [this.keysByRequest.get(request), this.key.value.trim()];
    const created = await call(`v1/${ruleset.id}/games`, { body, key, token });
    const held = { tokens: byPlace(created, "token"), invites: byPlace(created, "invite") };
    remember(created.game, { ...held, creator: created.creator_token });
    location.hash = address("game", created.game);
  }
}

function checkPrivate(seats, referee) {
  if (seats.some(({ open }) => open)) {
    throw new Error(tr("A private game has no open seat. Invite that player by link."));
  }
  if (referee !== "here" && seats.every(({ invite, bot }) => invite || bot)) {
    throw new Error(tr("You could not see this private game. Take a seat, or be its referee."));
  }
}

/** Each "token", or each "invite", of a game that was just created. */
function byPlace(created, kind) {
  const places = created.seats.map((seat) => [seat.seat, seat[kind]]);
  places.push(["referee", created[`referee_${kind}`]]);
  return Object.fromEntries(places.filter(([, held]) => held));
}

function seatFields(seat, opened) {
  const n = seat + 1;
  let wanted = seat ? null : "here";
  const bot = () => kind.value.split("bot:")[1];
  const isOpen = () => kind.value === "open";
  function suggest() {
    box.placeholder = usualName(seat, bot());
    box.disabled = isOpen();
  }
  const kind = select([], "", () => {
    wanted = kind.value;
    if (isOpen()) opened();
    suggest();
  });
  function offer(bots) {
    const kinds = [
      ...PEOPLE.map(([value, words]) => [value, tr(words)]),
      ...bots.map((id) => [`bot:${id}`, botName(id)]),
    ];
    const [chosen] = kinds.find(([value]) => value === wanted) ?? kinds.at(-1);
    fill(kind, [...select(kinds).options]).value = chosen;
    suggest();
  }
  const box = h("input", { maxLength: 80 });
  const typed = () => box.value.trim();
  const name = () => (!isOpen() && typed()) || box.placeholder;
  const fields = [field(tr("Seat {n}", { n }), kind), field(tr("Name for seat {n}", { n }), box)];
  const read = () =>
    isOpen() ? { open: true } : { name: name(), invite: kind.value === "invite", bot: bot() };
  return { row: h("div.row.seat-row", fields), offer, typed, name, read };
}
