# Written by clients/python/generate.py. Do not edit.
# ruff: noqa

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, Union


class Acknowledgement(TypedDict):
    """
    The action is stored. Its event comes on the stream.
    """

    version: int
    """
    That of the event.
    """
    hash: str
    """
    That of the event, which tells it from one that took its place after a fail-over.
    """


class ActionOutline(TypedDict):
    """
    An action of any ruleset, which may have further fields.
    """

    type: str


class AddedWebhook(TypedDict):
    """
    A webhook, and the secret that signs its deliveries, which is shown this once.
    """

    id: str
    secret: str


Winner: TypeAlias = int


Score: TypeAlias = int


class Adjudication(TypedDict):
    """
    The seats that win, which may be none, and why. `scores` has one for each seat.
    """

    winners: list[Winner]
    reason: str
    scores: NotRequired[list[Score]]


class Answer(TypedDict):
    """
    One answer to a question. `value` is what the action takes.
    """

    value: str
    """
    What goes into the action's field.
    """
    label: str
    """
    The words to show the player.
    """


class App(TypedDict):
    """
    A third-party client's backend, which is the operator of its own games.
    """

    id: str
    """
    The id that the server gave the app.
    """
    name: str
    """
    What the operator called it.
    """


class AppList(TypedDict):
    """
    The server's apps, oldest first.
    """

    apps: list[App]


class AuditedDraw(TypedDict):
    """
    Draw number `index` of a stream, under the secret behind `commitment`.

    `value` counts from 0, so a die's face is one more.
    """

    stream: str
    index: int
    outcomes: int
    value: int
    commitment: str


class AwaitedSeat(TypedDict):
    """
    A seat that is to act or vote. Its `player` is null if it has none, or that was erased.
    """

    seat: int
    player: str | None


class CallersRole(TypedDict):
    """
    `seat:N`, `referee`, `operator`, `app` or `spectator`, as an event's `actor` has it.
    """

    role: str


class Change(TypedDict):
    """
    One field that differs. `path` is a JSON Pointer; a side that lacks the field is left out.
    """

    path: str
    before: NotRequired[Any]
    """
    Any JSON value.
    """
    after: NotRequired[Any]
    """
    Any JSON value.
    """


class CheckIn(TypedDict):
    """
    `entropy` is any text, and is mixed into the dice. An official adds `seat`.
    """

    entropy: NotRequired[str]
    seat: NotRequired[int | None]


class Choice(TypedDict):
    """
    One thing that can be entered.
    """

    value: str | int
    """
    What to send.
    """
    label: str
    """
    What to show.
    """


class Claim(TypedDict):
    """
    An invite to take up, or a device link's code.

    A seat's `entropy` is any text, and is mixed into the dice.
    """

    invite: str
    name: NotRequired[str | None]
    entropy: NotRequired[str]


class Clock(TypedDict):
    """
    The time for each decision, up to 30 days, and what happens to a seat that runs out of it.

    `bank` is each seat's seconds for the whole game, used once a decision's `seconds` are spent.
    A bot makes one decision with `bot`, and plays until the seat is no longer awaited with
    `bot_turn`. With `nothing`, the time-out is only recorded.
    """

    seconds: int
    """
    For each decision.
    """
    on_expiry: Literal["bot", "bot_turn", "nothing", "resign"]
    """
    A `bot` decides once, a `bot_turn` plays on, the seat must `resign`, or `nothing`.
    """
    bank: NotRequired[int]
    """
    Each seat's spare seconds for the whole game.
    """


class Closing(TypedDict):
    """
    How a report was settled, when, and by the `operator` or the game's `app`.
    """

    resolution: str
    at: str
    by: str


Code: TypeAlias = Literal[
    "already_seated",
    "bad_token",
    "body_too_large",
    "cannot_rematch",
    "cannot_undo",
    "damaged_log",
    "dispute_closed",
    "dispute_pending",
    "draw_needed",
    "forbidden",
    "game_finished",
    "game_frozen",
    "game_too_long",
    "game_unfinished",
    "game_waiting",
    "idempotency_key_reused",
    "illegal_action",
    "impossible_draw",
    "internal_error",
    "invalid_content",
    "invalid_options",
    "invalid_seats",
    "invite_claimed",
    "malformed_request",
    "method_not_allowed",
    "no_clock",
    "no_open_seat",
    "not_erasable",
    "not_found",
    "not_paused",
    "projection_unavailable",
    "rate_limited",
    "read_only",
    "request_timeout",
    "rule_crashed",
    "secret_published",
    "splits_secret_round",
    "stale_version",
    "store_unavailable",
    "too_many_devices",
    "too_many_disputes",
    "too_many_reports",
    "too_many_streams",
    "too_many_undos",
    "too_many_webhooks",
    "undo_closed",
    "undo_pending",
    "unknown_app",
    "unknown_cursor",
    "unknown_dispute",
    "unknown_game",
    "unknown_pack",
    "unknown_report",
    "unknown_ruleset",
    "unknown_seat",
    "unknown_undo",
    "unknown_version",
    "unknown_webhook",
]
"""
The stable name of a refusal.

- `malformed_request`: The body, query or a header is not what the route takes.
- `invalid_seats`: The game cannot be played by these seats.
- `invalid_options`: An option is unknown, or its value cannot be used.
- `invalid_content`: The content pack is unknown, or cannot be played.
- `unknown_cursor`: The feed's cursor is not from this log.
- `bad_token`: The key or token is wrong, expired or revoked, or a private game got none.
- `forbidden`: The caller's role may not do this.
- `not_found`: There is no such route.
- `unknown_ruleset`: No such ruleset is installed.
- `unknown_game`: The ruleset has no game with this id.
- `unknown_version`: The game has no such version.
- `unknown_seat`: The game has no such seat.
- `unknown_undo`: No undo was asked for at this version.
- `unknown_dispute`: No dispute was opened at this version.
- `unknown_report`: No bug report has this id.
- `unknown_app`: No app has this id.
- `unknown_webhook`: The caller has no webhook with this id.
- `method_not_allowed`: The route does not take this method.
- `request_timeout`: The request arrived too slowly.
- `stale_version`: The game has moved on since `expected_version`.
- `illegal_action`: The rules do not allow this now; `rule` says which.
- `game_waiting`: The game has not started, as a seat is unclaimed or has not checked in.
- `game_frozen`: The game is paused, or a dispute is waiting for the referee.
- `game_finished`: The game is over.
- `game_too_long`: The game has reached its limit of events or bytes.
- `invite_claimed`: The invite has been claimed, or the seat has checked in.
- `cannot_undo`: That version is before the start, or is where the game stands.
- `secret_published`: `keep` would return to dice that anyone can foresee.
- `splits_secret_round`: The target lies between the secret picks of a round; `suggested_version` does not.
- `undo_pending`: Another undo is waiting for votes.
- `undo_closed`: The undo lapsed, was turned down or was carried out.
- `too_many_undos`: The seat has tried too many undos, or sent too much text.
- `dispute_pending`: The seat has a dispute open already.
- `dispute_closed`: The dispute was ruled on or withdrawn.
- `too_many_disputes`: Too many of the seat's disputes have failed.
- `too_many_reports`: The caller has filed too many reports of this game.
- `too_many_webhooks`: The caller has its limit of webhooks.
- `not_erasable`: An older release created the game with its text in its events.
- `no_open_seat`: The game has no open seat, or none is left.
- `already_seated`: The player has a seat in this game already.
- `game_unfinished`: A rematch needs a game that was played to an end.
- `cannot_rematch`: Someone cannot play again, or no rematch is on offer.
- `too_many_devices`: The place has its limit of tokens.
- `read_only`: The server shows a backup, or the game is an imported one.
- `unknown_pack`: You have stored no pack with that id.
- `draw_needed`: The rules need one more of the `draws`. Nothing was stored.
- `impossible_draw`: One of the `draws` cannot have come up, or is one too many.
- `not_paused`: The game is not paused.
- `no_clock`: The game has no clock.
- `body_too_large`: The body is larger than 1 MiB.
- `idempotency_key_reused`: The `Idempotency-Key` was used for another request.
- `rate_limited`: The caller sends too many requests, or games with no key have stored too much. Wait for `Retry-After`.
- `too_many_streams`: The server or the address has its limit of open streams. Wait for `Retry-After`.
- `rule_crashed`: The rules have a fault. Nothing was changed.
- `damaged_log`: A stored event cannot be read.
- `internal_error`: The server has a fault.
- `store_unavailable`: The log cannot be reached. Retry with the same key.
- `projection_unavailable`: The read models are down or being built. Games play on.
"""


class CorrectionQuestion(TypedDict):
    """
    It asks for one field of a correction.
    """

    field: str
    """
    The field's name.
    """
    label: str
    """
    What to ask.
    """
    kind: Literal["number", "one"]
    """
    `one` of the `answers`, or a whole `number`.
    """
    answers: list[Choice]
    """
    What there is to choose from.
    """
    least: int | None
    """
    The lowest number.
    """
    most: int | None
    """
    The highest number.
    """


class Count(TypedDict):
    """
    How often something happened.
    """

    name: str
    count: int


class Deadline(TypedDict):
    """
    When an awaited seat's time runs out, its bank included.
    """

    seat: int
    """
    The awaited seat, from 0.
    """
    at: str
    """
    When its time runs out, in UTC by the server's clock.
    """


class DeviceLink(TypedDict):
    """
    Send the `code` as the `invite` of a claim, once, before it `expires`.
    """

    code: str
    expires: str
    """
    In UTC, as 2026-12-25T10:00:00.123Z.
    """


class DieCounts(TypedDict):
    """
    How often each face came up, from the first on.

    `p_value` is how often a fair die would look at least this uneven, or null with too few throws.
    A fair die falls below 0.05 one time in twenty.
    """

    die: str
    counts: list[int]
    p_value: float | None


class Dispute(TypedDict):
    """
    An open dispute. Its `version` names it.
    """

    version: int
    """
    That of its `disputed` event, which a ruling's or withdrawal's path names.
    """
    seat: int
    """
    The seat that opened it.
    """
    disputed_version: int
    """
    That of the contested event.
    """
    claim: str
    """
    What is wrong, in the player's words.
    """


class DrawQuestion(TypedDict):
    """
    What the rules need to know next.
    """

    stream: str
    """
    The die or deck.
    """
    prompt: str
    """
    The question, for a person at the table.
    """
    outcomes: list[Choice]
    """
    All that can have come up, each once.
    """


class DungeonFighterAssignAction(TypedDict):
    """
    Give a hero a card from another `holder`, or else from the pool.
    """

    type: Literal["assign"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The equipment card's id.
    """
    hero: int
    """
    The seat of the hero who gets it.
    """
    holder: NotRequired[int | None]
    """
    The seat of the hero who has it now. Null for a card in the pool.
    """


class DungeonFighterBuyCardAction(TypedDict):
    """
    Buy an equipment card on offer.
    """

    type: Literal["buy_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    An id in the state's `offer`. The card goes to the `pool`.
    """


class DungeonFighterBuyDieAction(TypedDict):
    """
    Buy a white die for 2 gold.
    """

    type: Literal["buy_die"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonFighterBuyHealingAction(TypedDict):
    """
    Heal every hero by 1, for 1 gold.
    """

    type: Literal["buy_healing"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonFighterBuyPowerAction(TypedDict):
    """
    Buy a power card for a hero, for 1 XP.
    """

    type: Literal["buy_power"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    An id in the state's `power_offer`.
    """
    hero: int
    """
    The seat of the hero who gets it.
    """


class DungeonFighterCapacity(TypedDict):
    """
    How many cards of each kind a hero may keep.
    """

    weapon: int
    """
    How many weapons he may keep.
    """
    armour: int
    """
    How many pieces of armour he may keep.
    """
    item: int
    """
    How many items he may keep.
    """


class DungeonFighterChooseHeroAction(TypedDict):
    """
    Take a hero whom no other seat has.
    """

    type: Literal["choose_hero"]
    """
    Says which kind this is, and so which fields it has.
    """
    hero: str
    """
    The id of a hero's sheet in the pack.
    """


class DungeonFighterChooseRoomAction(TypedDict):
    """
    As leader, take the party along a corridor.
    """

    type: Literal["choose_room"]
    """
    Says which kind this is, and so which fields it has.
    """
    room: str
    """
    The next room, which after a map's last is on the next map.
    """


class DungeonFighterConcedeAction(TypedDict):
    """
    Give up against the boss, with no die left to throw.
    """

    type: Literal["concede"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonFighterDamagePart(TypedDict):
    """
    So much damage from a zone, an effect or a card.
    """

    source: str
    """
    What dealt it, such as a zone, an effect or a card's id.
    """
    damage: int
    """
    Its share of the whole.
    """


Pile: TypeAlias = int


class DungeonFighterDeal(TypedDict):
    """
    A row of the difficulty table.
    """

    piles: list[Pile]
    """
    How many monsters of levels 1 to 4 are dealt.
    """
    bonus: int
    """
    What a win adds to the score.
    """


class DungeonFighterDecisionView(TypedDict):
    """
    What the game waits for, and the tile if it is a toss.
    """

    type: str
    """
    An id for the decision, such as `choose_room` or `resolve_throw`.
    """
    seat: int
    """
    Whose hero decides: the leader, for the party. `to_act` says who must answer.
    """
    rule: str
    """
    The id of the rule that asks for it.
    """
    prompt: str
    """
    What is asked, in words to show.
    """
    tile: Literal["explosion", "fireball"] | None
    """
    The one whose toss is to be reported, or null.
    """


class DungeonFighterDeclared(TypedDict):
    """
    A throw as its hero announced it, with the styles that it requires.
    """

    die: Literal["blue", "green", "red", "fire", "white"]
    """
    The one to be thrown.
    """
    weapons: list[str]
    """
    The ids of those whose bonus a hit will add.
    """
    aim: Literal["explosion", "fireball"] | None
    """
    The tile that is aimed at in simulated mode, or null.
    """
    styles: list[str]
    """
    The ids of all that it must respect: the room's, the monster's and the weapons'.
    """


class DungeonFighterDice(TypedDict):
    """
    The faces of each die (DF-5, DF-100).
    """

    red: NotRequired[list[Literal["blank", "hero"]]]
    """
    The red die's six. By default three have the hero symbol.
    """
    green: NotRequired[list[Literal["blank", "hero"]]]
    """
    The green die's six. By default three have the hero symbol.
    """
    blue: NotRequired[list[Literal["blank", "hero"]]]
    """
    The blue die's six. By default three have the hero symbol.
    """
    white: NotRequired[list[Literal["blank", "hero"]]]
    """
    A white die's six. By default three have the hero symbol.
    """
    fire: NotRequired[list[Literal["blank", "hero", "plus1", "plus2", "plus3"]]]
    """
    The fire die's eight. By default each of its four symbols is on two.
    """


class DungeonFighterDifficulties(TypedDict):
    """
    The difficulty table (DF-23).
    """

    easy: NotRequired[DungeonFighterDeal]
    """
    For the difficulty `easy`.
    """
    normal: NotRequired[DungeonFighterDeal]
    """
    For the difficulty `normal`.
    """
    hellish: NotRequired[DungeonFighterDeal]
    """
    For the difficulty `hellish`.
    """


class DungeonFighterDiscardCardAction(TypedDict):
    """
    Discard a card of a `holder`, or else of the pool.
    """

    type: Literal["discard_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The equipment card's id.
    """
    holder: NotRequired[int | None]
    """
    The seat of the hero who has it now. Null for a card in the pool.
    """


class DungeonFighterDiscardEquipmentAction(TypedDict):
    """
    Give up the card that the monster broke.
    """

    type: Literal["discard_equipment"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    An id in the hero's `equipment`.
    """


class DungeonFighterDiscardPowerAction(TypedDict):
    """
    Give up an older power card, to make room for the fourth.
    """

    type: Literal["discard_power"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The id of one of the three that the hero already had.
    """


class DungeonFighterDoneAction(TypedDict):
    """
    Finish shopping or arranging.
    """

    type: Literal["done"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonFighterEffect(TypedDict):
    """
    An effect of DF-7 or DF-9, with its number `n`, or for `sworn` the type it is `against`.
    """

    effect: Literal[
        "beer",
        "bonus",
        "burn",
        "burst",
        "charm",
        "divine",
        "douse",
        "extra",
        "fire_die",
        "fire_throw",
        "fireball",
        "focus",
        "fury",
        "heal_all",
        "heal_one",
        "no_damage",
        "peek_boss",
        "peek_monster",
        "pickpocket",
        "reduce",
        "reroll",
        "riposte",
        "sacrifice",
        "song",
        "strike",
        "sworn",
        "text",
        "theft",
        "toad",
        "track",
    ]
    """
    What it does (DF-7, DF-9).
    """
    n: NotRequired[int]
    """
    How much, for an effect that takes a number, such as `extra` or `heal_one`.
    """
    against: NotRequired[str | None]
    """
    For `sworn`, the `type` of the monsters that take 4 more damage.
    """
    words: NotRequired[str]
    """
    For `text`, what is read out for the table to apply (DF-135).
    """


class DungeonFighterEquipment(TypedDict):
    """
    A weapon has a `style` and a `bonus`; anything else `does` something, perhaps only `once`.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    kind: Literal["armour", "item", "weapon"]
    """
    Which of a hero's `slots` it takes.
    """
    price: int
    """
    In gold, at a shop.
    """
    copies: NotRequired[int]
    """
    How many the deck has at the start.
    """
    style: NotRequired[str | None]
    """
    The id of the style that a throw with this weapon must respect.
    """
    bonus: NotRequired[int]
    """
    The damage that this weapon adds to a hit.
    """
    does: NotRequired[DungeonFighterEffect | None]
    """
    The effect of an armour or item.
    """
    once: NotRequired[bool]
    """
    It is discarded when used.
    """
    fire: NotRequired[bool]
    """
    It is in the game only with the option `fire`.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonFighterGiveEquipmentCorrection(TypedDict):
    """
    Give a hero an equipment card from the discards, or else from the deck.
    """

    type: Literal["give_equipment"]
    """
    Says which kind this is, and so which fields it has.
    """
    hero: int
    """
    The seat of a hero who has a free slot for it.
    """
    card: str
    """
    The card's id.
    """


class DungeonFighterHeroSheet(TypedDict):
    """
    A hero, with an ability of each colour.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    red: DungeonFighterEffect
    """
    The ability for a hero symbol on the red die.
    """
    green: DungeonFighterEffect
    """
    The ability for a hero symbol on the green die.
    """
    blue: DungeonFighterEffect
    """
    The ability for a hero symbol on the blue die.
    """
    slots: DungeonFighterCapacity
    """
    How much equipment he may carry.
    """
    fire: NotRequired[bool]
    """
    It is in the game only with the option `fire`.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonFighterListedPack(TypedDict):
    """
    `id` is what to give as `content`, and `sha256` is as in a game's view.
    """

    id: str
    sha256: str


class DungeonFighterMovePartyCorrection(TypedDict):
    """
    Put the party in another room that it could have chosen at its last move.
    """

    type: Literal["move_party"]
    """
    Says which kind this is, and so which fields it has.
    """
    room: str
    """
    The room's name on the map.
    """


Tag: TypeAlias = str


class DungeonFighterObservation(TypedDict):
    """
    What happened to a thrown die.
    """

    bounced: bool
    """
    It bounced on the table before it reached the target or a tile, as a hit must.
    """
    zone: Literal[
        "bone", "bullseye", "hole", "off", "ring1", "ring2", "ring3", "ring4", "ring5", "ring6"
    ]
    """
    What lies under the die. A ring is worth its number, and the bullseye 10.
    """
    contact: Literal["table", "target", "tile"]
    """
    `table` if it touches that at all, `tile` if only tiles, and otherwise `target`.
    """
    tiles: list[Literal["explosion", "fireball_inner", "fireball_outer"]]
    """
    Those that it rests on, even partly.
    """
    face: Literal["blank", "hero", "plus1", "plus2", "plus3"]
    """
    The one that is up. `hero` allows an ability, and `plus1` to `plus3` add damage.
    """
    failed_styles: list[str]
    """
    The ids of the required styles that were not respected. Any makes it a miss.
    """
    wall_touched: bool
    """
    It touched the Wall of Fire, which costs the thrower 1 life.
    """


SkillItem: TypeAlias = int


class DungeonFighterOptions(TypedDict):
    """
    In `reported` mode players throw real dice; in `simulated` mode `skill` is by seat.
    """

    mode: NotRequired[Literal["reported", "simulated"]]
    """
    Whether real dice are thrown and reported, or the server simulates the throws.
    """
    difficulty: NotRequired[Literal["easy", "hellish", "normal"]]
    """
    How many monsters of each level are dealt, and the bonus to the score (DF-23).
    """
    fire: NotRequired[bool]
    """
    Play with the Fire at Will expansion.
    """
    showcase: NotRequired[bool]
    """
    Put the expansion's cards on top of their decks. It needs `fire` (DF-69).
    """
    step_down: NotRequired[bool]
    """
    The party may replace a monster whose fight requires a style (DF-31).
    """
    leader: NotRequired[int | None]
    """
    The seat that leads the party. By default chance decides (DF-19).
    """
    skill: NotRequired[list[SkillItem] | None]
    """
    How well each seat throws in `simulated` mode. By default 3 (DF-19).
    """


ToItem: TypeAlias = str


class DungeonFighterPlaceScarAction(TypedDict):
    """
    Cover an ability for good.
    """

    type: Literal["place_scar"]
    """
    Says which kind this is, and so which fields it has.
    """
    colour: Literal["blue", "green", "red"]
    """
    That of the ability to give up.
    """


class DungeonFighterRecallAction(TypedDict):
    """
    Take the coloured dice back, at the price of the monster's damage to every hero.
    """

    type: Literal["recall"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonFighterRematchTerms(TypedDict):
    """
    The id of the `game` that a call would take you to, and the `commitment` to its dice.
    """

    game: str
    commitment: str


FailedStyle: TypeAlias = str


class DungeonFighterReportThrowAction(TypedDict):
    """
    Say what the real die did. Only plain reports are listed; any possible one is taken.
    """

    type: Literal["report_throw"]
    """
    Says which kind this is, and so which fields it has.
    """
    bounced: bool
    """
    It bounced on the table before it reached the target or a tile.
    """
    zone: Literal[
        "bone", "bullseye", "hole", "off", "ring1", "ring2", "ring3", "ring4", "ring5", "ring6"
    ]
    """
    What lies under the die. `ring1` is the outermost ring.
    """
    contact: Literal["table", "target", "tile"]
    """
    `table` if it touches that at all, `tile` if only tiles, and otherwise `target`.
    """
    face: Literal["blank", "hero", "plus1", "plus2", "plus3"]
    """
    The one that is up. Only the fire die has `plus1` to `plus3`.
    """
    tiles: NotRequired[list[Literal["explosion", "fireball_inner", "fireball_outer"]]]
    """
    Those that it rests on, even partly.
    """
    failed_styles: NotRequired[list[FailedStyle]]
    """
    The ids of the required styles that were not respected. Any makes it a miss.
    """
    wall_touched: NotRequired[bool]
    """
    It touched the Wall of Fire, which costs the thrower 1 life.
    """


class DungeonFighterReportTossAction(TypedDict):
    """
    Say what the real tile did.
    """

    type: Literal["report_toss"]
    """
    Says which kind this is, and so which fields it has.
    """
    flipped: bool
    """
    It turned at least 90° in the air, as it must.
    """
    touches_table: bool
    """
    It lies beside or partly off the target, which costs the tosser 1 life.
    """


class DungeonFighterResolveThrowAction(TypedDict):
    """
    Use the hero symbol, as an ability of some `colour` or for XP, and any cards.
    """

    type: Literal["resolve_throw"]
    """
    Says which kind this is, and so which fields it has.
    """
    symbol: NotRequired[Literal["ability", "none", "xp"]]
    """
    What to take for a hero symbol: an `ability`, 2 `xp` with the expansion, or `none`.
    """
    colour: NotRequired[Literal["blue", "green", "red"] | None]
    """
    Which ability. It is the die's colour, or any for a white or fire die.
    """
    target: NotRequired[int | None]
    """
    The seat of the hero whom it is for, if the effect needs one.
    """
    cards: NotRequired[list[str]]
    """
    The ids of the equipment and charmed monsters to use with this throw.
    """


class DungeonFighterRoom(TypedDict):
    """
    A `dangerous` room has a `style`; `gold` and `train` give `n`.
    """

    kind: Literal["altar", "card", "dangerous", "die", "gold", "plain", "shop", "train", "well"]
    """
    What it adds to its fight. A `well` heals; `gold`, `die`, `card` and `train` reward.
    """
    style: NotRequired[str | None]
    """
    In a `dangerous` room, the id of the style that every throw must respect.
    """
    n: NotRequired[int]
    """
    The gold of a `gold` room, or the XP of a `train` room.
    """


class DungeonFighterSetLifeCorrection(TypedDict):
    """
    Set the life of a conscious hero.
    """

    type: Literal["set_life"]
    """
    Says which kind this is, and so which fields it has.
    """
    hero: int
    """
    The hero's seat.
    """
    life: int
    """
    From 1 to the most that his scars allow.
    """


class DungeonFighterSetTreasuryCorrection(TypedDict):
    """
    Set the party's gold, white dice or XP.
    """

    type: Literal["set_treasury"]
    """
    Says which kind this is, and so which fields it has.
    """
    what: Literal["gold", "white_dice", "xp"]
    """
    Which of them. There is `xp` only with the option `fire`.
    """
    total: int
    """
    How much the party is to have, up to all that there is (DF-2).
    """


class DungeonFighterSpecials(TypedDict):
    """
    What a monster has beyond its numbers (DF-14, DF-107, DF-115).
    """

    style: NotRequired[str | None]
    """
    The id of a style that every throw against it must respect.
    """
    small: NotRequired[bool]
    """
    `ring1` is a miss.
    """
    ban: NotRequired[Literal["blue", "green", "red"] | None]
    """
    The coloured die that cannot be thrown against it.
    """
    breaks: NotRequired[bool]
    """
    After a miss, the thrower discards an equipment card.
    """
    regen: NotRequired[int]
    """
    The life that it regains after a miss.
    """
    steal: NotRequired[bool]
    """
    After a miss, the treasury loses 1 gold.
    """
    critical: NotRequired[bool]
    """
    A miss hurts every hero, and not only the thrower.
    """
    burning: NotRequired[int]
    """
    The burn tokens that a hero gets for hitting it.
    """
    explosive: NotRequired[bool]
    """
    The Explosion is tossed as the fight begins.
    """
    fire_first: NotRequired[bool]
    """
    The fight's first throw is with the fire die.
    """


class DungeonFighterSpell(TypedDict):
    """
    One way to use a power card, and its cost in XP.
    """

    cost: int
    """
    The XP that the treasury pays for each use.
    """
    does: DungeonFighterEffect
    """
    What the XP buys.
    """


class DungeonFighterStepDownAction(TypedDict):
    """
    As leader, say whether the party pays 1 life each to face another monster.
    """

    type: Literal["step_down"]
    """
    Says which kind this is, and so which fields it has.
    """
    accept: bool
    """
    True to pay and draw another monster, and false to fight this one.
    """


class DungeonFighterStyle(TypedDict):
    """
    A way of throwing. `words` tell a player what to do.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    difficulty: int
    """
    The higher, the worse a simulated throw in this style goes.
    """
    words: str
    """
    How to throw, to show the player.
    """
    name: NotRequired[str]
    """
    The name to show players.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonFighterTakeEquipmentCorrection(TypedDict):
    """
    Put one of a hero's equipment cards on the discards.
    """

    type: Literal["take_equipment"]
    """
    Says which kind this is, and so which fields it has.
    """
    hero: int
    """
    The hero's seat.
    """
    card: str
    """
    The card's id.
    """


class DungeonFighterThrowAction(TypedDict):
    """
    Declare a throw. In simulated mode `aim` may name a tile on the target.
    """

    type: Literal["throw"]
    """
    Says which kind this is, and so which fields it has.
    """
    die: Literal["blue", "green", "red", "fire", "white"]
    """
    One of the fight's `dice`, a white die once those are used, or the fire die.
    """
    weapons: NotRequired[list[str]]
    """
    The ids of those to use. Each adds its bonus to a hit, and its style to the throw.
    """
    aim: NotRequired[Literal["explosion", "fireball"] | None]
    """
    In simulated mode, a tile on the target to aim at, which makes the throw harder.
    """


class DungeonFighterThrowView(TypedDict):
    """
    The declared throw. `styles` are all that it requires, with words to show its player.
    """

    die: Literal["blue", "green", "red", "fire", "white"]
    """
    The one to be thrown.
    """
    weapons: list[str]
    """
    The ids of those whose bonus a hit will add.
    """
    aim: Literal["explosion", "fireball"] | None
    """
    The tile that is aimed at in simulated mode, or null.
    """
    styles: list[DungeonFighterStyle]
    """
    All that the throw must respect: the room's, the monster's and the weapons'.
    """
    faces: list[Literal["blank", "hero", "plus1", "plus2", "plus3"]]
    """
    Those of the die.
    """


class DungeonFighterTreasury(TypedDict):
    """
    What the party owns together, XP included (DF-72).
    """

    gold: int
    """
    Buys equipment, white dice and healing in a shop.
    """
    white_dice: int
    """
    Each is one more throw, once the coloured dice are used.
    """
    xp: int
    """
    Buys power cards, and pays for their use.
    """


class DungeonFighterUseItemAction(TypedDict):
    """
    Use a healing item, in or out of turn. `holder` names a resigned seat's hero.
    """

    type: Literal["use_item"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The equipment card's id.
    """
    target: NotRequired[int | None]
    """
    The seat of the hero whom it is for, if the effect needs one.
    """
    holder: NotRequired[int | None]
    """
    The resigned seat whose hero carries it. Null for your own hero.
    """


class DungeonFighterUsePowerAction(TypedDict):
    """
    Pay for one option of a power card. `target` is the hero whom it heals.
    """

    type: Literal["use_power"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The id of one of the hero's `powers`.
    """
    option: NotRequired[int]
    """
    An index into that card's `options`, from 0.
    """
    target: NotRequired[int | None]
    """
    The seat of the hero whom it is for, if the effect needs one.
    """


class DungeonFighterUseTomeAction(TypedDict):
    """
    Discard a card to toss the Fireball.
    """

    type: Literal["use_tome"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    An id in the hero's `equipment`.
    """


class DungeonNoobBuyHeartAction(TypedDict):
    """
    Buy a heart. These pips pay what AP bonuses do not.
    """

    type: Literal["buy_heart"]
    """
    Says which kind this is, and so which fields it has.
    """
    green: int
    """
    How many green pips to pay.
    """
    black: int
    """
    How many black pips to pay.
    """


class DungeonNoobCard(TypedDict):
    """
    A chest card. A permanent one stays in play; any other is played once from the hand.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    effect: Literal["ap", "atk", "draw", "heal", "lottery", "mov", "purple_key", "roll", "text"]
    """
    A bonus as a hero's, the `lottery` that refills a chest, the `purple_key`, `heal` to gain
    hearts, or `text` for a card that is only read out.
    """
    amount: NotRequired[int]
    """
    The size of the bonus, or the hearts gained.
    """
    permanent: NotRequired[bool]
    """
    It goes into play when drawn, and always acts.
    """
    copies: NotRequired[int]
    """
    How many the deck has at the start.
    """
    text: NotRequired[str]
    """
    Shown as written, in place of the words that say what the entry does.
    """


class DungeonNoobCell(TypedDict):
    """
    One cell of the dungeon: x grows to the east, and y to the south.
    """

    x: int
    """
    Grows to the east, and may be below zero. A tile is 5 cells wide.
    """
    y: int
    """
    Grows to the south, and may be below zero.
    """


class DungeonNoobChest(TypedDict):
    """
    A chest, and how many cards it can still give.
    """

    at: DungeonNoobCell
    """
    Its cell.
    """
    counter: int
    """
    How many cards it can still give. At 0 it is empty.
    """


class DungeonNoobChooseHeroAction(TypedDict):
    """
    Choose the hero who plays the guild's first turn.
    """

    type: Literal["choose_hero"]
    """
    Says which kind this is, and so which fields it has.
    """
    hero: str
    """
    An id among the state's `heroes`.
    """


class DungeonNoobEndTurnAction(TypedDict):
    """
    Pass the turn to the next guild.
    """

    type: Literal["end_turn"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonNoobExploreAction(TypedDict):
    """
    Reveal the face-down tile that the hero faces.
    """

    type: Literal["explore"]
    """
    Says which kind this is, and so which fields it has.
    """
    direction: Literal["east", "north", "south", "west"]
    """
    Where the face-down tile lies, seen from the hero's cell.
    """


class DungeonNoobGiveCardCorrection(TypedDict):
    """
    Give a guild a card from the deck or the discards.
    """

    type: Literal["give_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild that is corrected.
    """
    card: str
    """
    Its id among the state's `cards`.
    """
    pile: Literal["deck", "discards"]
    """
    The pile that it comes from, or goes to.
    """


class DungeonNoobGiveItemCorrection(TypedDict):
    """
    Give a guild a unique item that no guild holds.
    """

    type: Literal["give_item"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild that is corrected.
    """
    item: str
    """
    Its id among the state's `items`.
    """


class DungeonNoobGiveKeyCorrection(TypedDict):
    """
    Give a guild a key that it lacks.
    """

    type: Literal["give_key"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild that is corrected.
    """
    key: Literal["blue", "green", "red", "yellow"]
    """
    Its colour.
    """


class DungeonNoobGuildView(TypedDict):
    """
    A seat's guild. `hand` is null for the others, and `at` once it has resigned.
    """

    hero: str | None
    """
    The id of its current hero, among `heroes`. Null until it has chosen one.
    """
    at: DungeonNoobCell | None
    """
    Its pawn's cell. Null once it has resigned.
    """
    hearts: int
    """
    A lost fight costs one, and the guild dies with the last.
    """
    heart_price: int
    """
    What its next heart costs in pips and AP. It rises with each one bought, up to 6.
    """
    keys: list[Literal["blue", "green", "red", "yellow"]]
    """
    The colours of the doors that it can open.
    """
    opened_doors: list[DungeonNoobCell]
    """
    Under `spend_keys`, the doors that it gave a key for, which stay open to it.
    """
    items: list[str]
    """
    The ids of its unique items, among the state's `items`.
    """
    in_play: list[str]
    """
    The ids of its permanent cards, which always act.
    """
    hand: list[str] | None
    """
    The ids of its one-shot cards. Null for other seats and for spectators.
    """
    hand_size: int
    """
    How many one-shot cards it holds, which everyone knows.
    """
    has_thief: bool
    """
    The thief lets it `steal` from a neighbouring guild.
    """
    searched_chests: list[DungeonNoobCell]
    """
    Those that it cannot draw from again until it has left their tile.
    """
    resigned: bool
    """
    It has left the game, and has no more turns.
    """


class DungeonNoobLegend(TypedDict):
    """
    What a cell's two characters stand for. The words are ids, and do not change.
    """

    grounds: dict[str, str]
    """
    By the first character.
    """
    features: dict[str, str]
    """
    By the second character. The tile says which `key`, `item` and `monsters` they are.
    """


class DungeonNoobMonster(TypedDict):
    """
    The monster on every cell that bears its mark. N is Noob.
    """

    mark: Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "N"]
    """
    The character that stands for it in the tiles' rows.
    """
    name: str
    """
    The name to show players.
    """
    resistance: int
    """
    What a fight's total is measured against.
    """
    text: NotRequired[str]
    """
    Shown as written, in place of the words that say what the entry does.
    """


class DungeonNoobMoveAction(TypedDict):
    """
    Walk to a cell by a shortest path. Entering a monster's cell starts the fight.
    """

    type: Literal["move"]
    """
    Says which kind this is, and so which fields it has.
    """
    to: DungeonNoobCell
    """
    The last cell of the walk. The server finds the path.
    """


class DungeonNoobPlacePawnCorrection(TypedDict):
    """
    Put a guild's pawn on a free cell of a face-up tile.
    """

    type: Literal["place_pawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild that is corrected.
    """
    x: int
    """
    The cell's column, which grows to the east.
    """
    y: int
    """
    The cell's row, which grows to the south.
    """


class DungeonNoobPlaceTileAction(TypedDict):
    """
    Lay the revealed tile, turned clockwise by so many degrees, and step onto it if one can.
    """

    type: Literal["place_tile"]
    """
    Says which kind this is, and so which fields it has.
    """
    rotation: Literal[0, 90, 180, 270]
    """
    That of one of the `placements` in the turn's `discovery`.
    """


class DungeonNoobPlacedMonster(TypedDict):
    """
    A monster on its cell. A fight is won by a total of `needs` or more.
    """

    at: DungeonNoobCell
    """
    Its cell. A hero who enters it must fight.
    """
    name: str
    """
    As the pack writes it.
    """
    resistance: int
    """
    Its printed strength. Compare a total with `needs`.
    """
    needs: int
    """
    The lowest total that beats it, under this game's options.
    """
    is_noob: bool
    """
    Beating Noob wins the game.
    """


class DungeonNoobPlayCardAction(TypedDict):
    """
    Play a one-shot card from the hand.
    """

    type: Literal["play_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    An id in the guild's `hand`.
    """


class DungeonNoobPlot(TypedDict):
    """
    The place of one tile, whose north-west cell is at 5x, 5y.
    """

    x: int
    """
    In tiles, growing to the east.
    """
    y: int
    """
    In tiles, growing to the south.
    """


class DungeonNoobPower(TypedDict):
    """
    A hero or a unique item, and the bonus that it gives.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    effect: Literal["ap", "atk", "draw", "mov", "roll"]
    """
    `ap` pays for hearts, `atk` fights, `mov` walks, `roll` rerolls, `draw` takes cards.
    """
    amount: NotRequired[int]
    """
    The size of the bonus.
    """
    text: NotRequired[str]
    """
    Shown as written, in place of the words that say what the entry does.
    """


class DungeonNoobRerollAction(TypedDict):
    """
    Use a Roll +1 to throw one die again.
    """

    type: Literal["reroll"]
    """
    Says which kind this is, and so which fields it has.
    """
    die: Literal["black", "green", "red"]
    """
    Green or black before any pip is spent, or red in a fight.
    """


class DungeonNoobRollAction(TypedDict):
    """
    Roll the green die and the black die.
    """

    type: Literal["roll"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonNoobSetHeartsCorrection(TypedDict):
    """
    Say how many hearts a guild has.
    """

    type: Literal["set_hearts"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild that is corrected.
    """
    hearts: int
    """
    From 1 to 12, as far as the supply allows.
    """


class DungeonNoobSettleFightAction(TypedDict):
    """
    Accept the fight's total as it stands.
    """

    type: Literal["settle_fight"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonNoobShownGiveCardCorrection(TypedDict):
    """
    Give a guild a card from the deck or the discards.
    """

    type: Literal["give_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: NotRequired[int]
    """
    The guild that is corrected.
    """
    card: NotRequired[str]
    """
    Its id among the state's `cards`.
    """
    pile: NotRequired[Literal["deck", "discards"]]
    """
    The pile that it comes from, or goes to.
    """


class DungeonNoobShownTakeCardCorrection(TypedDict):
    """
    Take a card from a guild, and put it in the deck or the discards.
    """

    type: Literal["take_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: NotRequired[int]
    """
    The guild that is corrected.
    """
    card: NotRequired[str]
    """
    Its id among the state's `cards`.
    """
    pile: NotRequired[Literal["deck", "discards"]]
    """
    The pile that it comes from, or goes to.
    """


class DungeonNoobStealAction(TypedDict):
    """
    Send the thief to take a card from a neighbouring guild's hand.
    """

    type: Literal["steal"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild to rob. Chance picks the card.
    """


class DungeonNoobStopAction(TypedDict):
    """
    End the movement and resolve the cell.
    """

    type: Literal["stop"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonNoobSupply(TypedDict):
    """
    How many heart cards and key cards the box has. What is left out never runs out.
    """

    hearts: NotRequired[int]
    """
    For all guilds together. Four guilds start with 12.
    """
    keys: NotRequired[int]
    """
    Of each colour.
    """


class DungeonNoobTakeCardCorrection(TypedDict):
    """
    Take a card from a guild, and put it in the deck or the discards.
    """

    type: Literal["take_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild that is corrected.
    """
    card: str
    """
    Its id among the state's `cards`.
    """
    pile: Literal["deck", "discards"]
    """
    The pile that it comes from, or goes to.
    """


class DungeonNoobTakeItemCorrection(TypedDict):
    """
    Send a guild's unique item back to its room.
    """

    type: Literal["take_item"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild that is corrected.
    """
    item: str
    """
    Its id among the state's `items`.
    """


class DungeonNoobTakeKeyCorrection(TypedDict):
    """
    Take a key from a guild.
    """

    type: Literal["take_key"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    The guild that is corrected.
    """
    key: Literal["blue", "green", "red", "yellow"]
    """
    Its colour.
    """


Row: TypeAlias = str


class DungeonNoobTile(TypedDict):
    """
    Five rows of five cells, north first. `key` and `item` say what its K and U stand for.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    rows: list[Row]
    """
    North first. A cell is two characters, ground and feature, with a space between cells.
    """
    key: NotRequired[Literal["blue", "green", "red", "yellow"] | None]
    """
    The colour of the key on its `K` cell.
    """
    item: NotRequired[str | None]
    """
    The id of the unique item on its `U` cell.
    """
    text: NotRequired[str]
    """
    Shown as written, in place of the words that say what the entry does.
    """


class DungeonquestAcceptAction(TypedDict):
    """
    Do what the card offers.
    """

    type: Literal["accept"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestAttackAction(TypedDict):
    """
    Fight, or fight on.
    """

    type: Literal["attack"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestCancel(TypedDict):
    """
    What the item's moment names is stopped.
    """

    effect: Literal["cancel"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestCell(TypedDict):
    """
    `x` runs from 0 to 12 eastward, and `y` from 0 to 9 southward.
    """

    x: int
    """
    The column, from 0 in the west to 12 in the east.
    """
    y: int
    """
    The row, from 0 in the north to 9 in the south.
    """


class DungeonquestChamber(TypedDict):
    """
    An explored cell.
    """

    cell: DungeonquestCell
    """
    Where it lies. The treasure chamber has two cells, each with its own entry.
    """
    kind: Literal[
        "bridge",
        "cave_in",
        "chasm_left",
        "chasm_right",
        "corridor",
        "darkness",
        "pit",
        "room",
        "rotating",
        "stairs",
        "trap_room",
        "web",
        "tower",
        "treasure",
    ]
    """
    It decides what a hero who enters must face.
    """
    sides: str
    """
    North, east, south, west: `o` open, `-` wall, `d` door, `p` portcullis.
    """
    facing: Literal["east", "north", "south", "west"]
    """
    Where the tile's front points. `sides` are already turned.
    """
    entrance: bool
    """
    A marker shows a way into the catacombs. `stairs` need none.
    """


class DungeonquestChooseSideAction(TypedDict):
    """
    Stand on this side of a chasm or bridge.
    """

    type: Literal["choose_side"]
    """
    Says which kind this is, and so which fields it has.
    """
    side: Literal["east", "north", "south", "west"]
    """
    It decides which passages you can reach without crossing.
    """


class DungeonquestChooseTowerAction(TypedDict):
    """
    Put your hero in a free tower room.
    """

    type: Literal["choose_tower"]
    """
    Says which kind this is, and so which fields it has.
    """
    cell: DungeonquestCell
    """
    One of the board's four corners.
    """


class DungeonquestCombatCard(TypedDict):
    """
    A combat or power card. `counters` is its counter icon; `against` is for its power.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    attack: Literal["magic", "melee", "ranged"]
    """
    Its type, which counter icons, powers and deathblows look at.
    """
    value: int
    """
    What it adds to its side's total.
    """
    counters: Literal["magic", "melee", "ranged"] | None
    """
    Its counter icon: the type of card that it can counterattack, if any.
    """
    power: Literal["block", "edge", "pierce"] | None
    """
    `edge` raises its value, `block` cancels the other card, and `pierce` adds damage.
    """
    against: Literal["magic", "melee", "ranged"] | None
    """
    The type that the other card must have for the power to act. `pierce` needs none.
    """
    next_round: NotRequired[bool]
    """
    If true, the power acts in the round after the one in which the card is played.
    """


class DungeonquestCounterAction(TypedDict):
    """
    Add a card to a counterattack.
    """

    type: Literal["counter"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The id of a card in your `hand` with the right counter icon.
    """


class DungeonquestDecisionView(TypedDict):
    """
    What the game waits for: whose hero it concerns, and an item's moment or a tile's cell.
    """

    type: str
    """
    An id for the kind of decision.
    """
    seat: int
    """
    Whose hero it concerns. The view's `to_act` says who must answer.
    """
    rule: str
    """
    The id of the rule that asks for it.
    """
    prompt: str
    """
    What is asked, in words to show.
    """
    moment: Literal["door", "monster", "rage", "test", "trap", "turn"] | None
    """
    If items may be used, the moment that they must be for. Otherwise null.
    """
    tile: str | None
    """
    If a tile is to be turned, that tile, as `kind:sides`. Otherwise null.
    """
    cell: DungeonquestCell | None
    """
    Where that `tile` will lie, or null.
    """


class DungeonquestDeckCombatCard(TypedDict):
    """
    A card of the shared combat deck.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    attack: Literal["magic", "melee", "ranged"]
    """
    Its type, which counter icons, powers and deathblows look at.
    """
    value: int
    """
    What it adds to its side's total.
    """
    counters: NotRequired[Literal["magic", "melee", "ranged"] | None]
    """
    Its counter icon: the type of card that it can counterattack, if any.
    """
    power: NotRequired[Literal["block", "edge", "pierce"] | None]
    """
    `edge` raises its value, `block` cancels the other card, and `pierce` adds damage.
    """
    against: NotRequired[Literal["magic", "melee", "ranged"] | None]
    """
    The type that the other card must have for the power to act. `pierce` needs none.
    """
    next_round: NotRequired[bool]
    """
    If true, the power acts in the round after the one in which the card is played.
    """
    copies: int
    """
    How many the deck has at the start.
    """
    name: NotRequired[str]
    """
    The name to show players.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonquestDeckView(TypedDict):
    """
    How many cards a deck has left, and its discards.
    """

    deck: Literal[
        "catacomb",
        "corpse",
        "crypt",
        "door",
        "dragon",
        "dungeon",
        "rune",
        "search",
        "trap",
        "treasure",
    ]
    """
    Its name, with which the ids of its cards begin.
    """
    size: int
    """
    How many cards are left to draw.
    """
    discards: list[str]
    """
    The ids of its discarded cards, sorted.
    """


class DungeonquestDeclineAction(TypedDict):
    """
    Pass over a card's offer, an item's moment or a counterattack.
    """

    type: Literal["decline"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestDescendAction(TypedDict):
    """
    Enter the catacombs, heading this way.
    """

    type: Literal["descend"]
    """
    Says which kind this is, and so which fields it has.
    """
    direction: Literal["east", "north", "south", "west"]
    """
    The way that your travel marker points. It cannot be changed below.
    """


class DungeonquestDie(TypedDict):
    """
    The hero is killed.
    """

    effect: Literal["die"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestDraw(TypedDict):
    """
    A card is drawn and resolved.
    """

    effect: Literal["draw"]
    """
    Says which kind this is, and so which fields it has.
    """
    deck: Literal[
        "catacomb",
        "corpse",
        "crypt",
        "door",
        "dragon",
        "dungeon",
        "rune",
        "search",
        "trap",
        "treasure",
    ]
    """
    The one to draw from.
    """


class DungeonquestDropAction(TypedDict):
    """
    Discard a loot card.
    """

    type: Literal["drop"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The id of a card in your `loot`.
    """


Face: TypeAlias = int


class DungeonquestEntry(TypedDict):
    """
    So many copies of a card.
    """

    card: str
    """
    An id among the pack's `cards`.
    """
    copies: int
    """
    How many the deck has at the start.
    """


class DungeonquestEscapeAction(TypedDict):
    """
    Try to get away from the monster.
    """

    type: Literal["escape"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestExit(TypedDict):
    """
    The hero leaves the catacombs.
    """

    effect: Literal["exit"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestExtraMove(TypedDict):
    """
    The hero moves once more, when the rest of his turn is over.
    """

    effect: Literal["extra_move"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestFall(TypedDict):
    """
    The hero must descend at once.
    """

    effect: Literal["fall"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestFighterView(TypedDict):
    """
    One corner of a fight. `hand`, `pick` and `pick_face` are null for all but its player.
    """

    seat: int | None
    """
    Who plays this side. Null for a monster that nobody plays.
    """
    hand: list[DungeonquestCombatCard] | None
    """
    The cards that it may play. Null for all but its player.
    """
    hand_size: int
    """
    How many cards it holds, which everyone knows.
    """
    pick: str | None
    """
    The id of its face-down card. Null if it has none, and for all but its player.
    """
    pick_face: DungeonquestCombatCard | None
    """
    That card in full, whenever `pick` is shown.
    """
    has_picked: bool
    """
    It has laid a card face down, which everyone knows.
    """
    played: list[DungeonquestCombatCard]
    """
    Its face-up cards of this round: the pick, and then any counterattack.
    """
    total: int
    """
    The value of `played`, with powers. The higher total wins the round.
    """
    damage: list[str]
    """
    The ids of the cards in its damage stack. Each is one wound.
    """
    readied: list[DungeonquestCombatCard]
    """
    Its `next_round` cards whose power acts in this round or the next.
    """


class DungeonquestGiveCardCorrection(TypedDict):
    """
    A hero gets a loot card or an item, and its other effects are not resolved.
    """

    type: Literal["give_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    Whose hero.
    """
    card: str
    """
    Its id in play, as `deck/id`. Gold is a loot card.
    """
    source: Literal["box", "deck", "discards"]
    """
    Where it is taken from. The runes that nobody drew are in the `box`.
    """


class DungeonquestGoAction(TypedDict):
    """
    Be put on a cell, by something other than an ordinary move.
    """

    type: Literal["go"]
    """
    Says which kind this is, and so which fields it has.
    """
    to: DungeonquestCell
    """
    One of the cells that the pending decision offers.
    """


class DungeonquestHeal(TypedDict):
    """
    The hero removes up to `n` wounds.
    """

    effect: Literal["heal"]
    """
    Says which kind this is, and so which fields it has.
    """
    n: int | str
    """
    How many wounds: a number, or dice to roll.
    """


class DungeonquestKept(TypedDict):
    """
    A card that a hero keeps. A potion is both loot and an item.
    """

    card: str
    """
    Its id in play, as `deck/id`.
    """
    loot: bool
    """
    It is worth gold if the hero gets out.
    """
    item: bool
    """
    It can be used, and is then discarded.
    """


class DungeonquestLeaveAction(TypedDict):
    """
    Leave the dungeon for good, with your loot.
    """

    type: Literal["leave"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestLoot(TypedDict):
    """
    The card is kept as loot worth `n` gold. Dice are rolled at scoring.
    """

    effect: Literal["loot"]
    """
    Says which kind this is, and so which fields it has.
    """
    n: int | str
    """
    Its worth in gold: a number, or dice to roll.
    """


class DungeonquestLootView(TypedDict):
    """
    A loot card, and its worth in gold: a number, or dice.
    """

    card: str
    """
    Its id in play, as `deck/id`.
    """
    gold: int | str
    """
    A number, or dice that are rolled at the scoring.
    """


class DungeonquestLoseLoot(TypedDict):
    """
    One loot card, picked by chance, is discarded.
    """

    effect: Literal["lose_loot"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestLoseTurn(TypedDict):
    """
    The hero loses one more turn.
    """

    effect: Literal["lose_turn"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestMonster(TypedDict):
    """
    The hero meets a monster.
    """

    effect: Literal["monster"]
    """
    Says which kind this is, and so which fields it has.
    """
    kind: str
    """
    An id among the pack's `monsters`.
    """


Token: TypeAlias = int


class DungeonquestMonsterView(TypedDict):
    """
    A monster token. `life` is null for all but the one who plays it in a meeting.
    """

    cell: DungeonquestCell
    """
    Where the token stands.
    """
    kind: str
    """
    The id of its kind among the pack's `monsters`.
    """
    life: int | None
    """
    The damage that kills it. Null while the viewer may not read the token.
    """


class DungeonquestMoveAction(TypedDict):
    """
    Go through a passage to a neighbouring cell.
    """

    type: Literal["move"]
    """
    Says which kind this is, and so which fields it has.
    """
    to: DungeonquestCell
    """
    If it is unexplored, a tile is drawn for it.
    """


class DungeonquestMoveHeroCorrection(TypedDict):
    """
    A hero is put in an explored chamber, with no encounter and no way back.
    """

    type: Literal["move_hero"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    Whose hero.
    """
    x: int
    """
    The column, from 0 in the west to 12 in the east.
    """
    y: int
    """
    The row, from 0 in the north to 9 in the south.
    """


DungeonquestMoveMonsterAction = TypedDict(
    "DungeonquestMoveMonsterAction",
    {
        "type": Literal["move_monster"],
        "from": DungeonquestCell,
        "to": DungeonquestCell,
    },
)


class DungeonquestOpen(TypedDict):
    """
    The door opens.
    """

    effect: Literal["open"]
    """
    Says which kind this is, and so which fields it has.
    """


Hero: TypeAlias = str


class DungeonquestOptions(TypedDict):
    """
    Who plays whom, who begins, and the variants of DQ-76 to DQ-91.
    """

    heroes: NotRequired[list[Hero] | None]
    """
    A different hero for each seat. By default they are dealt (DQ-2).
    """
    first_seat: NotRequired[int | None]
    """
    The seat that begins. By default a die decides (DQ-3).
    """
    hero_vs_hero: NotRequired[bool]
    """
    A hero may enter another's chamber, and must then attack (DQ-77).
    """
    servants: NotRequired[bool]
    """
    A dead hero's player moves or adds monsters (DQ-79).
    """
    determination_kept: NotRequired[bool]
    """
    Determination tokens are kept for any later test (DQ-82).
    """
    death_can_wait: NotRequired[bool]
    """
    A hero who would be killed discards loot and half the wounds instead (DQ-83).
    """
    tower_power: NotRequired[bool]
    """
    A hero who enters a tower room and stays inside is put on another (DQ-85).
    """
    camouflage: NotRequired[bool]
    """
    Loot is kept face down (DQ-86).
    """
    magic_power: NotRequired[int]
    """
    How many runes each hero draws (DQ-87).
    """
    live_to_fight: NotRequired[bool]
    """
    A hero who wins a round of combat may declare an escape (DQ-88).
    """
    no_guts_no_glory: NotRequired[bool]
    """
    Leaving the dungeon needs a treasure card (DQ-89).
    """
    monsters_treasure: NotRequired[bool]
    """
    Killing a monster may win a treasure card (DQ-90).
    """
    time_is_short: NotRequired[bool]
    """
    The sun starts 1d6 spaces further on (DQ-91).
    """


class DungeonquestPassageDown(TypedDict):
    """
    The hero finds a way into the catacombs.
    """

    effect: Literal["passage_down"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestPlaceTileAction(TypedDict):
    """
    Lay the tile with its front this way.
    """

    type: Literal["place_tile"]
    """
    Says which kind this is, and so which fields it has.
    """
    facing: Literal["east", "north", "south", "west"]
    """
    Where the front of the decision's `tile` will point.
    """


class DungeonquestPlayCardAction(TypedDict):
    """
    Pick this round's combat card, face down.
    """

    type: Literal["play_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The id of a card in your `hand`. The pick is final.
    """


class DungeonquestPlunderAction(TypedDict):
    """
    Draw another dragon card.
    """

    type: Literal["plunder"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestPowerCard(TypedDict):
    """
    A hero's or monster's own card. `damage` is what a monster deals to one who fails to flee.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    attack: Literal["magic", "melee", "ranged"]
    """
    Its type, which counter icons, powers and deathblows look at.
    """
    value: int
    """
    What it adds to its side's total.
    """
    counters: NotRequired[Literal["magic", "melee", "ranged"] | None]
    """
    Its counter icon: the type of card that it can counterattack, if any.
    """
    power: NotRequired[Literal["block", "edge", "pierce"] | None]
    """
    `edge` raises its value, `block` cancels the other card, and `pierce` adds damage.
    """
    against: NotRequired[Literal["magic", "melee", "ranged"] | None]
    """
    The type that the other card must have for the power to act. `pierce` needs none.
    """
    next_round: NotRequired[bool]
    """
    If true, the power acts in the round after the one in which the card is played.
    """
    escape: int
    """
    A hero gets away unless his card's is lower than the monster's.
    """
    damage: NotRequired[int]
    """
    On a monster's card, the wounds of a hero who fails to escape.
    """
    name: NotRequired[str]
    """
    The name to show players.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonquestProceedAction(TypedDict):
    """
    Begin a turn that holds no choice.
    """

    type: Literal["proceed"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestRage(TypedDict):
    """
    The dragon wakes.
    """

    effect: Literal["rage"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestReadOut(TypedDict):
    """
    The card's `text` is read out, for the players to apply. It is the card's only effect.
    """

    effect: Literal["read_out"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestRotate(TypedDict):
    """
    The hero's chamber turns, with all who are in it.
    """

    effect: Literal["rotate"]
    """
    Says which kind this is, and so which fields it has.
    """
    quarters: int
    """
    How many quarter turns it makes, clockwise.
    """


class DungeonquestSearchAction(TypedDict):
    """
    Search the chamber.
    """

    type: Literal["search"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestSecretDoor(TypedDict):
    """
    The hero steps through a wall.
    """

    effect: Literal["secret_door"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestSetLifeCorrection(TypedDict):
    """
    A hero takes or heals wounds, so that he has this much life left.
    """

    type: Literal["set_life"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    Whose hero.
    """
    life: int
    """
    From 1 to the life on his sheet.
    """


class DungeonquestShownGiveCardCorrection(TypedDict):
    """
    A hero gets a loot card or an item, and its other effects are not resolved.
    """

    type: Literal["give_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: NotRequired[int]
    """
    Whose hero.
    """
    card: NotRequired[str]
    """
    Its id in play, as `deck/id`. Gold is a loot card.
    """
    source: NotRequired[Literal["box", "deck", "discards"]]
    """
    Where it is taken from. The runes that nobody drew are in the `box`.
    """


class DungeonquestShownPlayCardAction(TypedDict):
    """
    Pick this round's combat card, face down.
    """

    type: Literal["play_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: NotRequired[str]
    """
    The id of a card in your `hand`. The pick is final.
    """


class DungeonquestShownTakeLootAction(TypedDict):
    """
    Take a loot card from the hero whom you beat.
    """

    type: Literal["take_loot"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: NotRequired[str]
    """
    The id of a card in the loser's loot.
    """


class DungeonquestShuffle(TypedDict):
    """
    The deck's discards go back, another card is resolved, and then this one goes back too.
    """

    effect: Literal["shuffle"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestStrike(TypedDict):
    """
    The monster has `n` less life for this meeting.
    """

    effect: Literal["strike"]
    """
    Says which kind this is, and so which fields it has.
    """
    n: int | str
    """
    The life that it loses: a number, or dice to roll.
    """


Number: TypeAlias = int


class DungeonquestSunTrack(TypedDict):
    """
    The spaces that the sun moves along: first the safe ones, then the numbered ones.
    """

    safe: int
    """
    How many spaces bear no number.
    """
    numbers: list[Number]
    """
    On each later space, the highest roll of a die that brings the night.
    """


class DungeonquestSurfaceAction(TypedDict):
    """
    Come up from the catacombs, to this side of your heading.
    """

    type: Literal["surface"]
    """
    Says which kind this is, and so which fields it has.
    """
    shift: Literal["left", "right"]
    """
    A die says how many cells that way you come up.
    """


class DungeonquestTakeCardCorrection(TypedDict):
    """
    A hero discards a loot card or an item, which everyone then sees.
    """

    type: Literal["take_card"]
    """
    Says which kind this is, and so which fields it has.
    """
    seat: int
    """
    Whose hero.
    """
    card: str
    """
    Its id in play, as `deck/id`.
    """


class DungeonquestTakeLootAction(TypedDict):
    """
    Take a loot card from the hero whom you beat.
    """

    type: Literal["take_loot"]
    """
    Says which kind this is, and so which fields it has.
    """
    card: str
    """
    The id of a card in the loser's loot.
    """


class DungeonquestTakeTokenAction(TypedDict):
    """
    Take the monster token from this cell, as the pool has none of its kind.
    """

    type: Literal["take_token"]
    """
    Says which kind this is, and so which fields it has.
    """
    cell: DungeonquestCell
    """
    That of one of the state's `monsters`.
    """


class DungeonquestTile(TypedDict):
    """
    `sides` are back, left, front, right: `o` open, `-` wall, `d` door, `p` portcullis.
    """

    kind: Literal[
        "bridge",
        "cave_in",
        "chasm_left",
        "chasm_right",
        "corridor",
        "darkness",
        "pit",
        "room",
        "rotating",
        "stairs",
        "trap_room",
        "web",
    ]
    """
    It decides what a hero who enters must face.
    """
    sides: str
    """
    Back, left, front, right: `o` open, `-` wall, `d` door, `p` portcullis.
    """
    copies: int
    """
    How many the bag has at the start.
    """
    name: NotRequired[str]
    """
    The name to show players.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonquestUseAction(TypedDict):
    """
    Use an item: a card's id, or `ability`.
    """

    type: Literal["use"]
    """
    Says which kind this is, and so which fields it has.
    """
    item: str
    """
    The id of a card that your hero keeps, or `ability` for his own.
    """


class DungeonquestWaitAction(TypedDict):
    """
    End the turn where you are.
    """

    type: Literal["wait"]
    """
    Says which kind this is, and so which fields it has.
    """


class DungeonquestWounds(TypedDict):
    """
    The hero takes `n` wounds.
    """

    effect: Literal["wounds"]
    """
    Says which kind this is, and so which fields it has.
    """
    n: int | str
    """
    How many wounds: a number, or dice to roll.
    """
    less: NotRequired[Literal["agility", "armor", "luck", "strength"] | None]
    """
    The hero's value in this attribute is taken off them.
    """


class ErasedPlayer(TypedDict):
    """
    How many `games` the player was erased from now, and which games keep their text.
    """

    games: int
    not_erasable: list[str]


class ErasureRequest(TypedDict):
    """
    With no field, your own name and all that you wrote in this game.

    An official may instead name a `seat`, or the `version` of one event, whose names then stay.
    """

    seat: NotRequired[int | Literal["referee"] | None]
    version: NotRequired[int | None]


class EventOutline(TypedDict):
    """
    What the stored events of every ruleset share. Each has further fields.
    """

    version: int
    type: str
    at: str
    actor: str
    hash: str


class EventPicture(TypedDict):
    """
    The table partway through an event, or after it.
    """

    facts: int
    """
    How many of the event's `facts` have happened in it.
    """
    lines: list[str | tuple[int, int]]
    """
    The lines of its SVG. `[start, end]` stands for that slice of the stream's last picture.
    """
    illustration: str | None
    """
    An SVG of what the last notable fact showed for a moment, such as a roll.
    """


class FactSoFar(TypedDict):
    """
    A fact of any ruleset. It has that ruleset's further fields too.
    """

    type: str
    rule: str
    text: str


class FiledReport(TypedDict):
    """
    The report's id, and the version of the game that it is pinned to.
    """

    id: str
    version: int


class Forfeit(TypedDict):
    """
    The seat to remove, and why. Everyone who may see the game can read the `reason`.
    """

    seat: int
    reason: str
    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """


class Health(TypedDict):
    """
    The check passed.
    """

    status: Literal["ok"]


class HeroWins(TypedDict):
    """
    How a hero fares.
    """

    games: int
    wins: int
    rate: float
    hero: str


class Joining(TypedDict):
    """
    The name to play under. `entropy` is any text, and is mixed into the dice.
    """

    name: str
    entropy: NotRequired[str]


class KeyedApp(TypedDict):
    """
    An app with its key, which is shown this once.
    """

    id: str
    name: str
    key: str


class Leaving(TypedDict):
    """
    Why the game is left or ended. Everyone who may see the game can read it.
    """

    reason: NotRequired[str | None]


class Named(TypedDict):
    """
    What a card, hero, option or the like is called, and what it does.
    """

    name: str
    text: str


class NewApp(TypedDict):
    """
    An app to admit. Everyone who sees one of its games sees its `name`.
    """

    name: str


class NewDispute(TypedDict):
    """
    The event that you contest, and why. Everyone who may see the game can read the `claim`.
    """

    version: int
    claim: str


class NewPlayerToken(TypedDict):
    """
    Whose token it is, and for how many `seconds`: 30 days by default, and a year at most.
    """

    player: str
    seconds: NotRequired[int]


class NewReferee(TypedDict):
    """
    A referee to appoint. Every view names the referee, who sees all hidden cards.
    """

    name: str
    invite: NotRequired[bool]


class NewSeat(TypedDict):
    """
    A seat. `player` is a label for a record, which takes an app's key or the operator's.

    With `invite` you get an invite to pass on, and never see the seat's token. With `bot` the
    server plays it. An `open` seat has no other field, and every other seat has a `name`.
    """

    name: NotRequired[str | None]
    player: NotRequired[str | None]
    bot: NotRequired[str | None]
    invite: NotRequired[bool]
    open: NotRequired[bool]


class NewWebhook(TypedDict):
    """
    Where to post the feed's entries from now on: all of them, or those of these `types`.
    """

    url: str
    types: NotRequired[
        list[
            Literal[
                "changed", "created", "dispute", "erased", "finished", "timed_out", "turn", "undo"
            ]
        ]
        | None
    ]


class Note(TypedDict):
    """
    A remark that all can read, on the game or on the event at `version`.
    """

    text: str
    version: NotRequired[int | None]


class Nothing(TypedDict):
    """
    Nothing needs to be sent.
    """


class PackList(TypedDict):
    """
    Your stored packs of this ruleset, by id.
    """

    packs: list[DungeonFighterListedPack]


class PackNames(TypedDict):
    """
    By each id of the game's pack, and by `option/NAME`.
    """

    names: dict[str, Named]


class PackSummary(TypedDict):
    """
    The game's content. Only if it is `built_in` does its `id` say which pack it is.

    `sha256` is that of the pack's JSON, in the canonical form of RFC 8785.
    """

    id: str
    """
    What its author calls the pack.
    """
    sha256: str
    """
    In hex. Games with the same hash have the same content.
    """
    built_in: bool
    """
    Whether it comes with the ruleset.
    """


class PatchOperation(TypedDict):
    """
    One step of a JSON Patch (RFC 6902) of the view's `state`.
    """

    op: Literal["add", "remove", "replace"]
    """
    What to do at `path`.
    """
    path: str
    """
    A JSON Pointer into `state`. The empty one stands for all of it.
    """
    value: NotRequired[Any]
    """
    The new value, unless it is a removal.
    """


class Pause(TypedDict):
    """
    Why play stops. Everyone who may see the game can read it.
    """

    reason: NotRequired[str | None]


class PendingOutline(TypedDict):
    """
    The action that made the rules raise, after the last event. Null is a resignation.
    """

    seat: int
    action: ActionOutline | None
    draws: list[tuple[str, int, int]]
    error: str


class PendingUndo(TypedDict):
    """
    An undo that waits for the votes of the seats in `awaiting`. Its `version` names it.
    """

    version: int
    """
    That of its `undo_requested` event, which a vote's path names.
    """
    seat: int
    """
    The seat that asked for it.
    """
    to_version: int
    """
    The game would again be as it was after this version.
    """
    chance: Literal["fresh", "keep"]
    """
    With `keep` the same dice would come again, and with `fresh` new ones.
    """
    reason: str | None
    """
    Why, in the asking player's words.
    """
    awaiting: list[int]
    """
    The seats that have yet to vote.
    """
    approved: list[int]
    """
    The seats that have agreed so far.
    """
    entropy: list[str]
    """
    What the seats have given so far, to be mixed into `fresh` dice.
    """


class PersonalText(TypedDict):
    """
    The text behind a digest, which is the SHA-256 of `salt` and then `text`.
    """

    salt: str
    text: str


class PlayerToken(TypedDict):
    """
    It acts as that player's seat in each of the app's games. It is shown this once.
    """

    token: str
    expires: str
    """
    In UTC, as 2026-12-25T10:00:00.123Z.
    """


class Policy(TypedDict):
    """
    What the players may do without an official: `undo`, `hand_over` a seat to a bot, and
    `reopen` a finished game, which is an undo too.

    Unless it is given, `reopen` is `officials` in a game with an app or a referee.
    """

    undo: NotRequired[Literal["consent", "officials"]]
    """
    Whether players may undo by `consent`, or only `officials` may.
    """
    hand_over: NotRequired[bool]
    """
    Whether a player may leave their seat to a bot.
    """
    reopen: NotRequired[Literal["consent", "officials"]]
    """
    Whether players may undo a finished game by `consent`, or only `officials` may.
    """


class Problem(TypedDict):
    """
    Why a request was refused. Branch on `code`, and show `detail` to a person.
    """

    title: str
    status: int
    code: Code
    detail: str
    rule: NotRequired[str | None]
    version: NotRequired[int | None]
    suggested_version: NotRequired[int | None]
    """
    With `splits_secret_round`, a version to go back to instead.
    """
    report: NotRequired[str | None]
    """
    With `rule_crashed`, the id of the bug report that the server has filed.
    """
    draw: NotRequired[DrawQuestion | None]
    """
    With `draw_needed`, what to ask. Add the answer's `value` to `draws`, and send it again.
    """
    facts: NotRequired[list[FactSoFar] | None]
    """
    With `draw_needed`, what has happened up to that draw.
    """


class Progress(TypedDict):
    """
    How far an answer has read the log, and by about how many events it is behind.
    """

    position: int
    behind: int
    stopped: bool


class PublicKey(TypedDict):
    """
    A JSON Web Key (RFC 8037).
    """

    kid: str
    x: str
    kty: Literal["OKP"]
    crv: Literal["Ed25519"]
    alg: Literal["EdDSA"]
    use: Literal["sig"]


class PublicKeys(TypedDict):
    """
    A JSON Web Key Set, with the newest key first. Retired keys stay.
    """

    keys: list[PublicKey]


class Question(TypedDict):
    """
    It asks for the action's `field`: yes or no, `one` of the `answers`, or a list of `some`.
    """

    field: str
    """
    The name of the action's field that the answer fills.
    """
    label: str
    """
    The question, in words to show the player.
    """
    kind: Literal["one", "some", "yes_no"]
    """
    The field takes a boolean for `yes_no`, a value for `one`, and a list for `some`.
    """
    answers: list[Answer]
    """
    What the player may choose from. Empty for `yes_no`.
    """


class Record(TypedDict):
    """
    A player's games, listed or not. `to_act` counts those of `live` that await them.

    A caller with no credential is not told of private ones.

    `left_out` are finished games that were seeded or derived, or in which a player undid a draw
    with nobody to ask.
    """

    live: int
    to_act: int
    won: int
    not_won: int
    aborted: int
    left_out: int


class Referee(TypedDict):
    """
    The person who may see every hidden card, and put the game right.
    """

    name: str
    """
    As it was sent.
    """
    invited: bool
    """
    False if someone else has seen the referee's token.
    """


class RematchCall(TypedDict):
    """
    `entropy` is any text, and is mixed into the new game's dice.
    """

    entropy: NotRequired[str]


class RemovedWebhook(TypedDict):
    """
    The webhook that gets nothing more.
    """

    id: str


class Replacement(TypedDict):
    """
    Whose token or invite to revoke: a seat's, or the referee's.
    """

    seat: int | Literal["referee"]
    reason: NotRequired[str | None]


class ReplayReport(TypedDict):
    """
    The bug report that a replay was downloaded for. No hash covers it.
    """

    reporter: str
    """
    Whose view it is about: `seat:N`, or an official's.
    """
    lang: str
    """
    The language in which it was filed.
    """
    description: NotRequired[str | None]
    """
    The reporter's words.
    """
    client: NotRequired[str | None]
    """
    The name and version of the program that it came from.
    """


class ReportingClient(TypedDict):
    """
    The program that a report came from.
    """

    name: str
    """
    What it is called.
    """
    version: str
    """
    Its own version.
    """
    details: NotRequired[str | None]
    """
    Anything else that may help, such as the device. It is personal text, and can be erased.
    """


class Resignation(TypedDict):
    """
    With `bot`, the seat plays on in that bot's hands, and your token can only watch.
    """

    reason: NotRequired[str | None]
    bot: NotRequired[str | None]
    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """


class Resolution(TypedDict):
    """
    What came of the report. Only the operator and the game's app can read it.
    """

    resolution: str


class Result(TypedDict):
    """
    How a game ended. `scores` is by seat, in games that have them.
    """

    winners: list[int]
    """
    The seats that won. It may be several, or none.
    """
    reason: str
    """
    Why it ended, as an id that is not translated, such as `aborted`.
    """
    scores: NotRequired[list[int] | None]
    """
    By seat. Absent if this ending has no scores.
    """


class ResumedWebhook(TypedDict):
    """
    The webhook, which now gets the entries after `cursor`.
    """

    id: str
    cursor: str


class Retag(TypedDict):
    """
    The game's `tags` from now on.
    """

    tags: list[Tag]


class Revelation(TypedDict):
    """
    Something that seats came to know: a fact's sentence, or that something hidden was seen.
    """

    what: str
    to: list[int]


class RevokedPlayer(TypedDict):
    """
    The player whose tokens no longer work.
    """

    player: str


class Rule(TypedDict):
    """
    One numbered rule. `sources` holds `ruling` where some of it is our own decision.
    """

    id: str
    section: str
    text: str
    sources: list[str]


class Ruling(TypedDict):
    """
    A verdict. An upheld dispute may rewind the game to `to_version`, as an undo does.
    """

    verdict: Literal["rejected", "upheld"]
    reason: str
    to_version: NotRequired[int | None]
    chance: NotRequired[Literal["fresh", "keep"] | None]
    entropy: NotRequired[str | None]
    expected_version: NotRequired[int]
    """
    The version that you ruled from. If the game has moved on since, the ruling is refused.
    """
    exact: NotRequired[bool]
    """
    Insist on a target between the secret picks of a round that was revealed.
    """


class Seat(TypedDict):
    """
    A place at the table.
    """

    seat: int
    """
    Its number, from 0, which is also its index in every list that is by seat.
    """
    name: str
    """
    As it was sent. The view's `names` are safe to show.
    """
    invited: bool
    """
    False if someone other than its player has seen the seat's token.
    """
    player: NotRequired[str | None]
    """
    The app's own label for the person. Strangers to the app do not get it.
    """
    bot: NotRequired[str | None]
    """
    The name of the bot that plays here. Absent for a person.
    """
    open: NotRequired[bool]
    """
    Anyone may join here. Until then, `name` only numbers the seat.
    """


class SeatClock(TypedDict):
    """
    A seat's time as its event happened, in milliseconds.
    """

    seat: int
    """
    Whose time it is.
    """
    left: NotRequired[int | None]
    """
    Milliseconds for the seat's decision. Absent if it has none to make.
    """
    bank: NotRequired[int]
    """
    Spare milliseconds. Below zero if its next decision owes time.
    """
    expired: NotRequired[bool]
    """
    Its time for this decision has run out.
    """
    given: NotRequired[int]
    """
    Milliseconds that officials added to this decision, or below zero took from it.
    """
    lapsed: NotRequired[int]
    """
    What was `given` for a decision since made, kept in case an undo brings it back.
    """


class SeatKey(TypedDict):
    """
    What to hand to a seat's player: its token, or the invite to claim one with.
    """

    seat: int
    token: NotRequired[str | None]
    invite: NotRequired[str | None]


class SeatRange(TypedDict):
    """
    How many seats a game takes.
    """

    min: int
    max: int


class SeatResult(TypedDict):
    """
    How one player fared. `game` is null for a player token that may not list that game.

    `how` is how the game ended for this seat. It is `disputed` while a dispute is open in it.
    """

    game: str | None
    ruleset: str
    finished: str
    """
    In UTC, as 2026-12-25T10:00:00.123Z.
    """
    tags: list[str]
    seat: int
    player: str
    outcome: Literal["lost", "shared", "won"]
    place: int
    score: int | None
    how: Literal["adjudicated", "forfeited", "handed_over", "played", "resigned", "timed_out"]
    disputed: bool
    app: str | None
    """
    The id of the app that `player` belongs to.
    """


class SeatWins(TypedDict):
    """
    How one seat fares in games of so many `seats`.
    """

    games: int
    wins: int
    rate: float
    seats: int
    seat: int


class SignedReceipt(TypedDict):
    """
    A compact JWS, signed with Ed25519, over `{game, ruleset, version, hash}`.
    """

    receipt: str


class Standing(TypedDict):
    """
    A player's results, in the finished games that count.

    `shared` are those of `won` that were shared, `score` is the sum of their scores, and
    `disputed` are the games with an open dispute.
    """

    player: str
    won: int
    not_won: int
    shared: int
    score: int
    disputed: int


class Standings(TypedDict):
    """
    Players by most wins, then by label. `next` is the following `cursor`, or null.
    """

    players: list[Standing]
    next: str | None
    read: Progress


class Start(TypedDict):
    """
    What came up as the real table was set up. Send none at first, and the rules will ask.
    """

    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """


class Stats(TypedDict):
    """
    A ruleset's finished games. `games` and all but `endings` and `dice` leave out aborted ones.

    `heroes` and `deaths` leave out custom packs, and `dice` seeded and derived games.
    """

    ruleset: str
    games: int
    mean_actions: float | None
    endings: list[Count]
    seats: list[SeatWins]
    heroes: list[HeroWins]
    deaths: list[Count]
    dice: list[DieCounts]
    read: Progress


class StoredPack(TypedDict):
    """
    What to give as `content`. It is the pack's own id, unless that names another pack.
    """

    id: str


class StreamTicket(TypedDict):
    """
    It opens this game's stream as its caller until `expires`, and can do nothing else.
    """

    ticket: str
    expires: str


class TimeGift(TypedDict):
    """
    The `seconds` to give to a seat, or to take if they are below zero.
    """

    seat: int
    seconds: int


class UndoRequest(TypedDict):
    """
    Return the game to how it was after `to_version`, which may lie on an undone branch.

    With `keep` the same dice fall again, and with `fresh` new ones, mixed with `entropy`. The
    default is `keep`, unless that secret has been published.
    """

    expected_version: int
    to_version: int
    reason: NotRequired[str | None]
    chance: NotRequired[Literal["fresh", "keep"] | None]
    entropy: NotRequired[str | None]
    exact: NotRequired[bool]
    """
    An official insists on a target between the secret picks of a round that was revealed.
    """


class Viewer(TypedDict):
    """
    Whose view it is: a seat's, an official's who `sees_all`, or else a spectator's.
    """

    seat: int | None
    """
    The caller's own seat, from 0. Null for a spectator or an official.
    """
    sees_all: bool
    """
    Nothing on the table is hidden from this viewer.
    """
    in_app: bool
    """
    A spectator who belongs to the game's app.
    """


class Vote(TypedDict):
    """
    Consent to an undo, or turn it down. `entropy` is mixed into fresh dice.
    """

    approve: bool
    entropy: NotRequired[str | None]


class WebhookFailure(TypedDict):
    """
    When a delivery failed, and why.
    """

    at: str
    """
    In UTC, as 2026-12-25T10:00:00.123Z.
    """
    reason: str


class WebhookState(TypedDict):
    """
    A webhook, which has had its entries up to `cursor`.

    `lag` counts those that wait, among the next 1,000 changes. The oldest is `lag_seconds` old.
    """

    id: str
    url: str
    types: list[str] | None
    status: Literal["active", "failing", "suspended"]
    cursor: str
    lag: int
    lag_seconds: float
    last_failure: WebhookFailure | None
    next_try: str | None


class CorrectionForm(TypedDict):
    """
    Questions whose answers, with the `type`, make a correction.
    """

    type: str
    """
    The correction's.
    """
    title: str
    """
    What it does, in a few words.
    """
    questions: list[CorrectionQuestion]
    """
    One for each of its fields.
    """


DungeonFighterAction: TypeAlias = (
    DungeonFighterChooseHeroAction
    | DungeonFighterChooseRoomAction
    | DungeonFighterStepDownAction
    | DungeonFighterUsePowerAction
    | DungeonFighterUseTomeAction
    | DungeonFighterRecallAction
    | DungeonFighterThrowAction
    | DungeonFighterConcedeAction
    | DungeonFighterReportThrowAction
    | DungeonFighterReportTossAction
    | DungeonFighterResolveThrowAction
    | DungeonFighterDiscardEquipmentAction
    | DungeonFighterPlaceScarAction
    | DungeonFighterBuyCardAction
    | DungeonFighterBuyDieAction
    | DungeonFighterBuyHealingAction
    | DungeonFighterDoneAction
    | DungeonFighterAssignAction
    | DungeonFighterDiscardCardAction
    | DungeonFighterBuyPowerAction
    | DungeonFighterDiscardPowerAction
    | DungeonFighterUseItemAction
)
"""
Something that a seat asks to do. Its `type` says which.
"""


class DungeonFighterActionRequest(TypedDict):
    """
    One of the view's `actions`, with the `version` of that view.

    An official adds `seat` to act for one, and so may any seat of a reported game.
    """

    expected_version: int
    seat: NotRequired[int | None]
    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """
    labels: NotRequired[bool]
    """
    Whether the view is to have a label for each action.
    """
    state: NotRequired[bool]
    """
    With false, the answer's view has a null `state`, for a client that keeps its own.
    """
    frames: NotRequired[bool]
    """
    Whether each fact is to have a `patch` of the state.
    """
    minimal: NotRequired[bool]
    """
    With true, the answer is 201 with only `version` and `hash`, for a follower of the stream.
    """
    action: DungeonFighterAction


DungeonFighterCorrection: TypeAlias = (
    DungeonFighterSetLifeCorrection
    | DungeonFighterSetTreasuryCorrection
    | DungeonFighterGiveEquipmentCorrection
    | DungeonFighterTakeEquipmentCorrection
    | DungeonFighterMovePartyCorrection
)
"""
Something to put right by hand. Its `type` says which.
"""


class DungeonFighterLastThrow(TypedDict):
    """
    The last throw that was observed.
    """

    seat: int
    """
    The hero who threw.
    """
    die: Literal["blue", "green", "red", "fire", "white"]
    """
    The one that was thrown.
    """
    observation: DungeonFighterObservation
    """
    Where and how it came to rest.
    """
    hit: bool
    """
    On a miss the monster strikes back.
    """


class DungeonFighterMapView(TypedDict):
    """
    A level of the dungeon.
    """

    id: str
    """
    Its id in the pack.
    """
    rooms: dict[str, DungeonFighterRoom]
    """
    By name.
    """
    corridors: dict[str, list[str]]
    """
    The rooms that each leads to. The entrance is led to by none, and the exit leads to none.
    """


class DungeonFighterMonster(TypedDict):
    """
    A monster of level 1 to 4, or a boss.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    level: Literal[1, 2, 3, 4] | Literal["boss"]
    """
    The pile that it belongs to, or `boss`.
    """
    type: str
    """
    Its kind, such as `goblin`, which a `sworn` effect may be against.
    """
    life: int
    """
    The damage that it takes to beat it.
    """
    damage: int
    """
    What it deals to a hero who misses, and to every hero on a recall.
    """
    gold: NotRequired[int]
    """
    What the treasury gains when it is beaten.
    """
    specials: NotRequired[DungeonFighterSpecials]
    """
    What it has beyond its numbers.
    """
    fire: NotRequired[bool]
    """
    It is in the game only with the option `fire`.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonFighterPileView(TypedDict):
    """
    A level's monster pile. `top` is null but for the seats that peeked at it.
    """

    size: int
    """
    How many monsters it holds.
    """
    top: DungeonFighterMonster | None
    """
    The next monster, for a viewer who has peeked at it. Otherwise null.
    """
    peeked_by: list[int]
    """
    The seats that know the top card.
    """
    bottom: list[str]
    """
    The ids of the monsters put under it after a step down, uppermost first.
    """


class DungeonFighterPlace(TypedDict):
    """
    A room of a map's `layout`, and the corridors that leave it.
    """

    name: str
    """
    What `choose_room` calls it: a capital letter and up to two digits.
    """
    room: DungeonFighterRoom
    """
    What is there.
    """
    to: NotRequired[list[ToItem]]
    """
    The rooms that it leads to, all later in the layout. Only the last room has none.
    """


class DungeonFighterPower(TypedDict):
    """
    A power card.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    options: list[DungeonFighterSpell]
    """
    The ways to use it. `use_power` names one by its index.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonFighterShownAbilityUsedFact(TypedDict):
    """
    A hero activated the hero symbol.
    """

    type: Literal["ability_used"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    colour: Literal["blue", "green", "red"]
    """
    Which of his three abilities he used.
    """
    effect: Literal[
        "beer",
        "bonus",
        "burn",
        "burst",
        "charm",
        "divine",
        "douse",
        "extra",
        "fire_die",
        "fire_throw",
        "fireball",
        "focus",
        "fury",
        "heal_all",
        "heal_one",
        "no_damage",
        "peek_boss",
        "peek_monster",
        "pickpocket",
        "reduce",
        "reroll",
        "riposte",
        "sacrifice",
        "song",
        "strike",
        "sworn",
        "text",
        "theft",
        "toad",
        "track",
    ]
    """
    What that ability does (DF-7, DF-9).
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownAbortedEvent(TypedDict):
    """
    An official ended the game, with no winner.
    """

    type: Literal["aborted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownAdjudicatedEvent(TypedDict):
    """
    An official ended the game, and named its winners.
    """

    type: Literal["adjudicated"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    winners: list[int]
    """
    The seats that were declared to have won.
    """
    reason: str
    """
    Why, in a person's own words.
    """
    scores: list[int] | None
    """
    By seat, if the official gave any.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownAwaitedFact(TypedDict):
    """
    The game waits for these seats to make a decision.
    """

    type: Literal["awaited"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seats: list[int]
    """
    Those that must answer, in any order.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownBurnChangedFact(TypedDict):
    """
    A hero, or with no seat the monster, now has so many burn tokens.
    """

    type: Literal["burn_changed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int | None
    """
    The burning hero. Null for the monster.
    """
    tokens: int
    """
    How many there are now. Each turn one is removed, and deals 1 damage.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownCalledOffEvent(TypedDict):
    """
    The game's creator, who has no seat, cancelled it before its start.
    """

    type: Literal["called_off"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownCardDrawnFact(TypedDict):
    """
    A card was turned up, into the party's pool or a shop's offer.
    """

    type: Literal["card_drawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    deck: Literal["equipment", "power"]
    """
    Where it came from.
    """
    card: str
    """
    The id of the equipment or power card.
    """
    to: Literal["offer", "pool"]
    """
    The `pool` is the party's own. A card on `offer` must be bought.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownCharmedReleasedFact(TypedDict):
    """
    A hero discarded a charmed monster, to add its damage.
    """

    type: Literal["charmed_released"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    monster: str
    """
    The id of the monster, whose printed damage is added to the throw.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownClaimedEvent(TypedDict):
    """
    A seat was claimed, joined or checked in, with `entropy`. With no `seat`, the referee's.
    """

    type: Literal["claimed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    name: str
    """
    The name that its holder goes by from now on.
    """
    entropy: str
    """
    The holder's own text, mixed into the dice so that the server cannot choose them.
    """
    player: str | None
    """
    The app's own label for the person. Strangers to the app do not get it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownDeadlineExtendedEvent(TypedDict):
    """
    A seat's deadline passed while no server could take its move, so it has `seconds` more.
    """

    type: Literal["deadline_extended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    seconds: int
    """
    How much later the seat's time runs out. Below zero, how much sooner.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownDeckRemadeFact(TypedDict):
    """
    An empty deck was made anew from its discards.
    """

    type: Literal["deck_remade"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    deck: Literal["equipment", "power"]
    """
    Which of the two had run out.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownDeviceLinkedEvent(TypedDict):
    """
    A seat, or else the referee, got one more token.
    """

    type: Literal["device_linked"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownDiceRecalledFact(TypedDict):
    """
    The three coloured dice are available again.
    """

    type: Literal["dice_recalled"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownDisputeWithdrawnEvent(TypedDict):
    """
    The claimant dropped the dispute that was opened at version `dispute`.
    """

    type: Literal["dispute_withdrawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownDisputedEvent(TypedDict):
    """
    A seat contested the event at `disputed_version`.
    """

    type: Literal["disputed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    disputed_version: int
    """
    That of the contested event. This event's own `version` names the dispute.
    """
    claim: str
    """
    What is wrong, in the player's words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownEffectNotedFact(TypedDict):
    """
    An effect that counts for the rest of the turn or fight, and the hero whom it is for.
    """

    type: Literal["effect_noted"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The hero whom it is for.
    """
    effect: Literal["beer", "burst", "charm", "reroll", "song", "theft", "toad", "track"]
    """
    `reroll` and `burst` are spent for this turn. The others last for the fight.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownEquipmentMovedFact(TypedDict):
    """
    Equipment was bought, handed over, used up or discarded.
    """

    type: Literal["equipment_moved"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    cards: list[str]
    """
    Their ids, once for each copy.
    """
    origin: int | Literal["discards", "offer", "pool"]
    """
    The seat of the hero who had them, or the face-up place where they lay.
    """
    to: int | Literal["discards", "offer", "pool"]
    """
    The seat of the hero who has them now, or the face-up place where they lie.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownErasedEvent(TypedDict):
    """
    The personal texts with these `digests` were deleted. It is never rewound.

    Those in `deferred` are evidence in an open dispute. When that closes, another `erased` event
    names them, with this one's version as its `request`.
    """

    type: Literal["erased"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    digests: list[str]
    """
    Of the deleted texts. Read the game again, and drop any copy of those texts.
    """
    deferred: list[str]
    """
    Of texts that stay until an open dispute closes.
    """
    request: int | None
    """
    The version of the earlier `erased` event that deferred these texts.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownExpiredEvent(TypedDict):
    """
    The game was cancelled, as it had waited 7 days for its players.
    """

    type: Literal["expired"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownFightWonFact(TypedDict):
    """
    The monster is beaten, and the tiles and its tokens left. Its `charmer` keeps its card.
    """

    type: Literal["fight_won"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    monster: str
    """
    Its id in the pack.
    """
    charmer: int | None
    """
    The seat of the hero who keeps the monster's card, or null.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownFreezeEndedEvent(TypedDict):
    """
    Nobody ruled on the dispute at version `dispute` in 7 days. It stays open; play goes on.
    """

    type: Literal["freeze_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownGameEndedFact(TypedDict):
    """
    The game is over.
    """

    type: Literal["game_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    result: Result
    """
    Who won and why, as in the view's `result`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownHandedOverEvent(TypedDict):
    """
    A player left their seat to a bot. Only an official can give it back.
    """

    type: Literal["handed_over"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    bot: str
    """
    The name of the bot that plays the seat from now on.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownHeroChosenFact(TypedDict):
    """
    A seat took a hero.
    """

    type: Literal["hero_chosen"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    hero: str
    """
    The id of the hero's sheet.
    """
    name: str
    """
    The hero's name, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownHeroEliminatedFact(TypedDict):
    """
    A hero is out. His equipment went to the pool, and his other cards were discarded.
    """

    type: Literal["hero_eliminated"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownHeroFaintedFact(TypedDict):
    """
    A hero fainted, and lost his burn tokens.
    """

    type: Literal["hero_fainted"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownHeroHealedFact(TypedDict):
    """
    A hero regained life.
    """

    type: Literal["hero_healed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    healed: int
    """
    How much life he regained.
    """
    life: int
    """
    What he has now.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownHeroHurtFact(TypedDict):
    """
    A hero lost life. `damage` counts in full, even beyond the life that he had.
    """

    type: Literal["hero_hurt"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    damage: int
    """
    In full, even beyond the life that he had.
    """
    life: int
    """
    What he has left. At 0 he faints.
    """
    cause: str
    """
    An id for what hurt him, such as `miss`, `critical`, `burn` or `explosion`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownHeroScarredFact(TypedDict):
    """
    A hero revived, with one ability covered for good.
    """

    type: Literal["hero_scarred"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    colour: Literal["blue", "green", "red"]
    """
    That of the ability which he can no longer use.
    """
    life: int
    """
    His new maximum, at which he revives.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownKilledOutrightFact(TypedDict):
    """
    A bullseye with the hero symbol killed the monster.
    """

    type: Literal["killed_outright"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownLeaderNamedFact(TypedDict):
    """
    This seat makes the party's decisions.
    """

    type: Literal["leader_named"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownLeftEvent(TypedDict):
    """
    A seat was given up or forfeited before the start. It opens again, or that `cancels` all.
    """

    type: Literal["left"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    cancels: bool
    """
    True if the game is cancelled, and false if the seat is open again.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownMapsLaidFact(TypedDict):
    """
    The three levels of the dungeon.
    """

    type: Literal["maps_laid"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    maps: list[str]
    """
    Their ids, in the order in which the party crosses them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownMonsterHealedFact(TypedDict):
    """
    The monster regained life.
    """

    type: Literal["monster_healed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    healed: int
    """
    How much life it regained.
    """
    life: int
    """
    What it has now.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownMonsterHurtFact(TypedDict):
    """
    The monster lost life. `parts` are what the damage was made of.
    """

    type: Literal["monster_hurt"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    damage: int
    """
    In full, even beyond the life that it had.
    """
    life: int
    """
    What it has left. At 0 it is beaten.
    """
    parts: list[DungeonFighterDamagePart]
    """
    Where the damage came from.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownMonsterPutBackFact(TypedDict):
    """
    The monster that the party stepped down from went under its pile.
    """

    type: Literal["monster_put_back"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    level: int
    """
    That of the pile, from 1 to 4.
    """
    monster: str
    """
    Its id in the pack.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownMonsterRevealedFact(TypedDict):
    """
    A fight began, with the top card of a level's pile or, with no level, the boss.
    """

    type: Literal["monster_revealed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    level: int | None
    """
    That of the pile, from 1 to 4. Null for the boss.
    """
    monster: str
    """
    Its id in the pack.
    """
    name: str
    """
    The monster's name, as the pack writes it.
    """
    life: int
    """
    What it starts with, and can never heal beyond.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownNotedEvent(TypedDict):
    """
    An official's remark on the game, or on the event at version `about`.
    """

    type: Literal["noted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    note: str
    """
    The official's own words.
    """
    about: int | None
    """
    The version of the event that it remarks on, if not on the whole game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownPartyMovedFact(TypedDict):
    """
    A correction put the party in another room, in place of the last that it entered.
    """

    type: Literal["party_moved"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    room: str
    """
    Its name on the same map.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownPausedEvent(TypedDict):
    """
    An official stopped play and the clocks.
    """

    type: Literal["paused"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownPeekedFact(TypedDict):
    """
    A seat looked at the top card of a level's pile or, with no level, at the boss.
    """

    type: Literal["peeked"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    level: int | None
    """
    That of the pile, from 1 to 4. Null for the boss.
    """
    monster: NotRequired[str]
    """
    Its id in the pack.
    """
    name: NotRequired[str]
    """
    The monster's name, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownPowerLearntFact(TypedDict):
    """
    A hero got a power card from the shop.
    """

    type: Literal["power_learnt"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    The power card's id.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownPowerUsedFact(TypedDict):
    """
    A hero activated a power card, which he keeps.
    """

    type: Literal["power_used"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    The power card's id.
    """
    effect: Literal[
        "beer",
        "bonus",
        "burn",
        "burst",
        "charm",
        "divine",
        "douse",
        "extra",
        "fire_die",
        "fire_throw",
        "fireball",
        "focus",
        "fury",
        "heal_all",
        "heal_one",
        "no_damage",
        "peek_boss",
        "peek_monster",
        "pickpocket",
        "reduce",
        "reroll",
        "riposte",
        "sacrifice",
        "song",
        "strike",
        "sworn",
        "text",
        "theft",
        "toad",
        "track",
    ]
    """
    What the chosen option does (DF-7, DF-9).
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownPowersDiscardedFact(TypedDict):
    """
    Power cards were discarded by a hero or, with no seat, left unsold.
    """

    type: Literal["powers_discarded"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int | None
    """
    The hero who gave them up. Null for cards left in the shop.
    """
    cards: list[str]
    """
    The power cards' ids.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownRematchEndedEvent(TypedDict):
    """
    The rematch with this id was declined, withdrawn or cancelled. Another may be offered.
    """

    type: Literal["rematch_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rematch: str
    """
    The id of the new game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownRematchOfferedEvent(TypedDict):
    """
    A seat called for a rematch, which is the game with the id `rematch`.
    """

    type: Literal["rematch_offered"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    rematch: str
    """
    The id of the new game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownResumedEvent(TypedDict):
    """
    An official ended the pause.
    """

    type: Literal["resumed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownRetaggedEvent(TypedDict):
    """
    An official gave the game these `tags`, in place of those that it had.
    """

    type: Literal["retagged"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    tags: list[str]
    """
    All of the game's tags from now on.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownRewoundEvent(TypedDict):
    """
    The game is again as it was after `to_version`. A `fresh` one brings in the next secret.
    """

    type: Literal["rewound"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    to_version: int
    """
    Play after this version is undone. Its events stay in the log, with `undone_by`.
    """
    chance: Literal["fresh", "keep"]
    """
    With `keep` the same dice come again, and with `fresh` new ones.
    """
    basis: Literal["consent", "own", "referee", "ruling", "unopposed"]
    """
    What allowed it. It is `unopposed` if there was no other person to ask.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    entropy: list[str] | None
    """
    If `fresh`, the texts that were given for the new dice.
    """
    next_commitment: str | None
    """
    If `fresh`, the hash of the secret that the next such undo brings in.
    """
    secret: NotRequired[str | None]
    """
    If `fresh`, the secret behind the new dice. Shown once the game is over.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownRoomEnteredFact(TypedDict):
    """
    The party moved on.
    """

    type: Literal["room_entered"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    level: int
    """
    Which of the three maps, from 1.
    """
    room: str
    """
    Its name on that map.
    """
    kind: str
    """
    That of the room, such as `dangerous`, `well` or `shop`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownRuledEvent(TypedDict):
    """
    A dispute was settled. With a `to_version`, the next event is its rewind.
    """

    type: Literal["ruled"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    verdict: Literal["rejected", "upheld"]
    """
    `upheld` if the claimant was right.
    """
    reason: str
    """
    Why, in the official's words.
    """
    to_version: int | None
    """
    The version that the game goes back to, if the ruling rewinds it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownScoredFact(TypedDict):
    """
    The parts of a winning party's score, and its rank from 1 to 10.
    """

    type: Literal["scored"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    difficulty: int
    """
    The bonus in the pack's difficulty table (DF-23).
    """
    players: int
    """
    1 for each seat.
    """
    white_dice: int
    """
    2 for each one in the treasury.
    """
    gold: int
    """
    1 for each full 2 gold.
    """
    never_fainted: int
    """
    5 if no hero ever fainted, and otherwise 0.
    """
    scars: int
    """
    -1 for each scar of a hero who is still in the party.
    """
    eliminated: int
    """
    -5 for each eliminated hero.
    """
    total: int
    """
    The sum of the parts, which is each winner's score.
    """
    rank: int
    """
    From 1, for a total of 0 or less, to 10, for 40 or more.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownSeatResignedFact(TypedDict):
    """
    A seat gave up. Its hero stays, in the next seat's hands.
    """

    type: Literal["seat_resigned"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownStarterNamedFact(TypedDict):
    """
    This seat has the first turn of the next fight.
    """

    type: Literal["starter_named"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownTextReadFact(TypedDict):
    """
    A card or ability that is only text was used. The table applies it, and the engine not.
    """

    type: Literal["text_read"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    words: str
    """
    The text, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownThrowDeclaredFact(TypedDict):
    """
    A hero picked his die, weapons and aim.
    """

    type: Literal["throw_declared"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    declared: DungeonFighterDeclared
    """
    What he will throw, and how he must throw it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownThrowObservedFact(TypedDict):
    """
    How a die fell. An `attested` throw was reported from a real table, and was not verified.
    """

    type: Literal["throw_observed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    die: Literal["blue", "green", "red", "fire", "white"]
    """
    The one that was thrown.
    """
    observation: DungeonFighterObservation
    """
    Where and how it came to rest.
    """
    hit: bool
    """
    On a miss the monster strikes back.
    """
    attested: bool
    """
    A player reported it from a real table. Otherwise the server simulated it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownTileTossedFact(TypedDict):
    """
    How a tile fell. It is on the target if it `landed`.
    """

    type: Literal["tile_tossed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    tile: Literal["explosion", "fireball"]
    """
    The one that was tossed.
    """
    flipped: bool
    """
    It turned at least 90° in the air, as it must.
    """
    touches_table: bool
    """
    It lies beside or partly off the target, which costs the tosser 1 life.
    """
    landed: bool
    """
    It stays on the target until the fight ends.
    """
    attested: bool
    """
    A player reported it from a real table. Otherwise the server simulated it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownTimeGivenEvent(TypedDict):
    """
    An official gave a seat time, or took it if `seconds` is below zero.
    """

    type: Literal["time_given"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    seconds: int
    """
    How much later the seat's time runs out. Below zero, how much sooner.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownTimedOutEvent(TypedDict):
    """
    A seat's time ran out. The game's `clock` says what follows.
    """

    type: Literal["timed_out"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownTokenReplacedEvent(TypedDict):
    """
    A seat's token or invite, or else the referee's, was revoked and a new one issued.

    A seat that a bot had taken over is a person's again.
    """

    type: Literal["token_replaced"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownTreasuryChangedFact(TypedDict):
    """
    The party gained or spent gold, white dice or XP, and now has `total`.
    """

    type: Literal["treasury_changed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    what: Literal["gold", "white_dice", "xp"]
    """
    The field of the state's `treasury` that changed.
    """
    change: int
    """
    Below zero if it was spent or lost.
    """
    total: int
    """
    How much of it the party has now.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownTurnBeganFact(TypedDict):
    """
    A hero's turn began.
    """

    type: Literal["turn_began"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownUndoRequestedEvent(TypedDict):
    """
    A seat asked for an undo that needs the consent of the seats in `awaiting`.
    """

    type: Literal["undo_requested"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    to_version: int
    """
    The game would again be as it was after this version.
    """
    chance: Literal["fresh", "keep"]
    """
    With `keep` the same dice would come again, and with `fresh` new ones.
    """
    awaiting: list[int]
    """
    The seats that are asked to vote.
    """
    entropy: str | None
    """
    The seat's own text, to be mixed into `fresh` dice.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownVotedEvent(TypedDict):
    """
    A seat answered the undo that was asked for at version `request`.
    """

    type: Literal["voted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    request: int
    """
    The version of the `undo_requested` event.
    """
    approve: bool
    """
    True for consent. One refusal ends the request.
    """
    entropy: str | None
    """
    The seat's own text, to be mixed into `fresh` dice.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


DungeonNoobAction: TypeAlias = (
    DungeonNoobChooseHeroAction
    | DungeonNoobRollAction
    | DungeonNoobRerollAction
    | DungeonNoobPlayCardAction
    | DungeonNoobBuyHeartAction
    | DungeonNoobMoveAction
    | DungeonNoobExploreAction
    | DungeonNoobPlaceTileAction
    | DungeonNoobStopAction
    | DungeonNoobSettleFightAction
    | DungeonNoobStealAction
    | DungeonNoobEndTurnAction
)
"""
Something that a seat asks to do. Its `type` says which.
"""


class DungeonNoobActionRequest(TypedDict):
    """
    One of the view's `actions`, with the `version` of that view.

    An official adds `seat` to act for one, and so may any seat of a reported game.
    """

    expected_version: int
    seat: NotRequired[int | None]
    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """
    labels: NotRequired[bool]
    """
    Whether the view is to have a label for each action.
    """
    state: NotRequired[bool]
    """
    With false, the answer's view has a null `state`, for a client that keeps its own.
    """
    frames: NotRequired[bool]
    """
    Whether each fact is to have a `patch` of the state.
    """
    minimal: NotRequired[bool]
    """
    With true, the answer is 201 with only `version` and `hash`, for a follower of the stream.
    """
    action: DungeonNoobAction


DungeonNoobCorrection: TypeAlias = (
    DungeonNoobSetHeartsCorrection
    | DungeonNoobPlacePawnCorrection
    | DungeonNoobGiveCardCorrection
    | DungeonNoobTakeCardCorrection
    | DungeonNoobGiveItemCorrection
    | DungeonNoobTakeItemCorrection
    | DungeonNoobGiveKeyCorrection
    | DungeonNoobTakeKeyCorrection
)
"""
Something to put right by hand. Its `type` says which.
"""


class DungeonNoobFightView(TypedDict):
    """
    The fight under way, and the total with which it would be settled now.
    """

    monster: DungeonNoobPlacedMonster
    """
    The one on the hero's cell.
    """
    total: int
    """
    The red die, the black pips kept and all Atk. It wins if it reaches the monster's `needs`.
    """


class DungeonNoobOptions(TypedDict):
    """
    The dungeon's shape (DN-2), who begins (DN-4), the variants, and a limit.
    """

    layout: NotRequired[list[DungeonNoobPlot] | None]
    """
    The tiles' positions, the start tile first. By default chance grows a shape (DN-2).
    """
    first_seat: NotRequired[int | None]
    """
    The seat that begins. By default chance decides (DN-4).
    """
    spend_keys: NotRequired[bool]
    """
    Entering a door discards the key (DN-21).
    """
    ties_lose: NotRequired[bool]
    """
    A total equal to the resistance loses, except against Noob (DN-38).
    """
    max_rounds: NotRequired[int]
    """
    After this many rounds the game ends with no winner (DN-46).
    """
    exact_moves: NotRequired[bool]
    """
    A die is walked in full, and a tile may be turned any way (DN-47, DN-48). Off if absent.
    """


DungeonNoobPack = TypedDict(
    "DungeonNoobPack",
    {
        "id": str,
        "tiles": list[DungeonNoobTile],
        "monsters": list[DungeonNoobMonster],
        "heroes": list[DungeonNoobPower],
        "items": list[DungeonNoobPower],
        "cards": list[DungeonNoobCard],
        "supply": NotRequired[DungeonNoobSupply],
        "$schema": NotRequired[str],
    },
)


class DungeonNoobPlacedTile(TypedDict):
    """
    A face-up tile. Its rows are written as in the pack, and are already turned.
    """

    id: str
    """
    Its id in the pack.
    """
    name: str
    """
    As the pack writes it.
    """
    plot: DungeonNoobPlot
    """
    Where it lies. Its north-west cell is at five times these numbers.
    """
    rotation: Literal[0, 90, 180, 270]
    """
    The degrees by which it was turned clockwise.
    """
    rows: list[str]
    """
    North first. Each has five cells, west first, with a space between; see the `legend`.
    """
    key: Literal["blue", "green", "red", "yellow"] | None
    """
    The colour of the key on its `K` cell, or null.
    """
    item: str | None
    """
    The id of the unique item that belongs on its `U` cell, or null.
    """
    monsters: list[DungeonNoobPlacedMonster]
    """
    One for each cell that bears a monster's mark.
    """


class DungeonNoobRulesetReference(TypedDict):
    """
    A game's default options with their JSON Schema, its default pack, and its rules by id.

    `names` is by each id of that pack, and by `option/NAME`.
    """

    id: str
    name: str
    seats: SeatRange
    rules_version: int
    bots: list[str]
    packs: list[str]
    options_schema: dict[str, Any]
    rules: dict[str, Rule]
    goal: str
    how_to_play: list[str]
    glossary: dict[str, str]
    names: dict[str, Named]
    cover: str | None
    """
    An SVG picture by which to show the game in a list, if it has one.
    """
    options: DungeonNoobOptions
    content: DungeonNoobPack


class DungeonNoobShownAbortedEvent(TypedDict):
    """
    An official ended the game, with no winner.
    """

    type: Literal["aborted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownAdjudicatedEvent(TypedDict):
    """
    An official ended the game, and named its winners.
    """

    type: Literal["adjudicated"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    winners: list[int]
    """
    The seats that were declared to have won.
    """
    reason: str
    """
    Why, in a person's own words.
    """
    scores: list[int] | None
    """
    By seat, if the official gave any.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownBelongingsLostFact(TypedDict):
    """
    A guild's cards went to the discards, its items to their rooms, its thief to the jail.
    """

    type: Literal["belongings_lost"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    cards: list[str]
    """
    The ids of the cards that it had in hand and in play.
    """
    keys: list[Literal["blue", "green", "red", "yellow"]]
    """
    The colours of the keys that it held.
    """
    items: list[str]
    """
    The ids of its unique items, which can be taken again.
    """
    thief: bool
    """
    Whether it had the thief.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownCalledOffEvent(TypedDict):
    """
    The game's creator, who has no seat, cancelled it before its start.
    """

    type: Literal["called_off"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownCardDrawnFact(TypedDict):
    """
    A one-shot card went from the deck to a hand. Only that guild sees which.
    """

    type: Literal["card_drawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: NotRequired[str]
    """
    Its id among the state's `cards`.
    """
    name: NotRequired[str]
    """
    The card's name, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownCardGivenFact(TypedDict):
    """
    A correction gave a guild a card. Only that guild sees a one-shot card from the deck.
    """

    type: Literal["card_given"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: NotRequired[str]
    """
    Its id among the state's `cards`.
    """
    pile: NotRequired[Literal["deck", "discards"]]
    """
    Where it came from.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownCardPlayedFact(TypedDict):
    """
    A one-shot card was discarded, and acts for the rest of the turn.
    """

    type: Literal["card_played"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    Its id among the state's `cards`.
    """
    name: str
    """
    The card's name, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownCardReturnedFact(TypedDict):
    """
    A correction took a guild's card. Only that guild sees a one-shot card go to the deck.
    """

    type: Literal["card_returned"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: NotRequired[str]
    """
    Its id among the state's `cards`.
    """
    pile: NotRequired[Literal["deck", "discards"]]
    """
    Where it went.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownCardStolenFact(TypedDict):
    """
    The thief took a card from the victim's hand. Only the two guilds see which.
    """

    type: Literal["card_stolen"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The guild that has the thief, and now the card.
    """
    victim: int
    """
    The seat that lost the card.
    """
    card: NotRequired[str]
    """
    Its id among the state's `cards`.
    """
    name: NotRequired[str]
    """
    The card's name, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownChestRefilledFact(TypedDict):
    """
    The lottery's die set an empty chest's counter anew.
    """

    type: Literal["chest_refilled"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    chest: DungeonNoobChest
    """
    With its new counter.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownChestSearchedFact(TypedDict):
    """
    A guild finished drawing from a chest, which is closed to it until it leaves the tile.
    """

    type: Literal["chest_searched"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    chest: DungeonNoobChest
    """
    With its counter after the draws.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownChestTileLeftFact(TypedDict):
    """
    A guild left the tile on which it had drawn, so it may draw there again.
    """

    type: Literal["chest_tile_left"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownClaimedEvent(TypedDict):
    """
    A seat was claimed, joined or checked in, with `entropy`. With no `seat`, the referee's.
    """

    type: Literal["claimed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    name: str
    """
    The name that its holder goes by from now on.
    """
    entropy: str
    """
    The holder's own text, mixed into the dice so that the server cannot choose them.
    """
    player: str | None
    """
    The app's own label for the person. Strangers to the app do not get it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


DungeonNoobShownCorrection: TypeAlias = (
    DungeonNoobSetHeartsCorrection
    | DungeonNoobPlacePawnCorrection
    | DungeonNoobShownGiveCardCorrection
    | DungeonNoobShownTakeCardCorrection
    | DungeonNoobGiveItemCorrection
    | DungeonNoobTakeItemCorrection
    | DungeonNoobGiveKeyCorrection
    | DungeonNoobTakeKeyCorrection
)
"""
A correction. Of a secret one, players get only the `type`. Its `type` says which.
"""


class DungeonNoobShownCreatedEvent(TypedDict):
    """
    The table was laid, and the server committed itself to its dice.
    """

    type: Literal["created"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    game: str
    """
    The game's id.
    """
    ruleset: str
    """
    The id of the game that is played, as in `/v1/rulesets`.
    """
    options: DungeonNoobOptions
    """
    The variants and set-up that were chosen.
    """
    content: str | DungeonNoobPack
    """
    The id of a built-in pack, or else the whole pack.
    """
    seats: list[Seat]
    """
    As they were at first, from seat 0. Later events fill or change them.
    """
    referee: Referee | None
    """
    Null if the game has none.
    """
    visibility: Literal["private", "public", "unlisted"]
    """
    Anyone with the id may watch an `unlisted` game. A `private` one needs a token.
    """
    seeded: bool
    """
    The secret came from a seed, so whoever chose it can foresee the dice.
    """
    commitment: str
    """
    The hash of `secret`, which binds the server to its dice before anyone plays.
    """
    next_commitment: str
    """
    The hash of the secret that the first undo with `fresh` dice brings in.
    """
    clock: Clock | None
    """
    The time allowed, if the game is timed.
    """
    secret: NotRequired[str | None]
    """
    The 32 bytes, in hex, behind the dice. Shown once the game is over.
    """
    chance: Literal["committed", "reported", "scripted"]
    """
    `reported` if a real table made the draws, and `scripted` if a test or tool gave them.
    """
    derived_from: str | None
    """
    The `head` of the replay that this was forked, shrunk or anonymised from.
    """
    erasable: bool
    """
    Personal texts are kept outside the hashed events, so that they can be erased.
    """
    app: App | None
    """
    The app that runs the game, if any.
    """
    tags: list[str]
    """
    Labels by which to find the game in lists, until a `retagged` event.
    """
    rematch_of: str | None
    """
    The id of the game whose rematch this is.
    """
    policy: Policy | None
    """
    What the players may do without an official. With none, they may do it all.
    """
    check_in: bool
    """
    The game starts only when its people have checked in.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDeadlineExtendedEvent(TypedDict):
    """
    A seat's deadline passed while no server could take its move, so it has `seconds` more.
    """

    type: Literal["deadline_extended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    seconds: int
    """
    How much later the seat's time runs out. Below zero, how much sooner.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDeckRemadeFact(TypedDict):
    """
    The discards became the deck.
    """

    type: Literal["deck_remade"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDeviceLinkedEvent(TypedDict):
    """
    A seat, or else the referee, got one more token.
    """

    type: Literal["device_linked"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDiceRolledFact(TypedDict):
    """
    The green die and the black die were rolled, and the movement began.
    """

    type: Literal["dice_rolled"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    green: int
    """
    Its face: pips for steps or for a heart.
    """
    black: int
    """
    Its face: pips for steps, for a heart or for a fight.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDieRerolledFact(TypedDict):
    """
    One die was thrown again. `by_card` says that this used up a one-shot card's reroll.
    """

    type: Literal["die_rerolled"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    die: Literal["black", "green", "red"]
    """
    Which was thrown again.
    """
    face: int
    """
    The new face, which replaces the old.
    """
    by_card: bool
    """
    The reroll came from a one-shot card, and not from a lasting bonus.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDisputeWithdrawnEvent(TypedDict):
    """
    The claimant dropped the dispute that was opened at version `dispute`.
    """

    type: Literal["dispute_withdrawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDisputedEvent(TypedDict):
    """
    A seat contested the event at `disputed_version`.
    """

    type: Literal["disputed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    disputed_version: int
    """
    That of the contested event. This event's own `version` names the dispute.
    """
    claim: str
    """
    What is wrong, in the player's words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDoorOpenedFact(TypedDict):
    """
    A guild gave up a key, and this door stays open for it.
    """

    type: Literal["door_opened"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    at: DungeonNoobCell
    """
    The door's cell.
    """
    key: Literal["blue", "green", "red", "yellow"]
    """
    The colour of the key that was spent, under the option `spend_keys`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownDungeonLaidOutFact(TypedDict):
    """
    The dungeon took its shape. The first plot is the start tile's.
    """

    type: Literal["dungeon_laid_out"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    plots: list[DungeonNoobPlot]
    """
    Where the tiles lie, all still face down.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownErasedEvent(TypedDict):
    """
    The personal texts with these `digests` were deleted. It is never rewound.

    Those in `deferred` are evidence in an open dispute. When that closes, another `erased` event
    names them, with this one's version as its `request`.
    """

    type: Literal["erased"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    digests: list[str]
    """
    Of the deleted texts. Read the game again, and drop any copy of those texts.
    """
    deferred: list[str]
    """
    Of texts that stay until an open dispute closes.
    """
    request: int | None
    """
    The version of the earlier `erased` event that deferred these texts.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownExpiredEvent(TypedDict):
    """
    The game was cancelled, as it had waited 7 days for its players.
    """

    type: Literal["expired"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownFightBeganFact(TypedDict):
    """
    A hero met a monster and rolled the red die, which is a new throw for rerolls.
    """

    type: Literal["fight_began"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    monster: str
    """
    Its mark on the tile: `1` to `9`, or `N` for Noob.
    """
    name: str
    """
    The monster's name, as the pack writes it.
    """
    red: int
    """
    The red die's face, before any reroll.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownFightSettledFact(TypedDict):
    """
    A fight was won or lost. `total` is the red die, the black pips kept and all Atk.
    """

    type: Literal["fight_settled"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    monster: str
    """
    Its mark on the tile: `1` to `9`, or `N` for Noob.
    """
    name: str
    """
    The monster's name, as the pack writes it.
    """
    red: int
    """
    The red die's face, after any rerolls.
    """
    black: int
    """
    The black pips kept for the fight. None are if one paid for a step.
    """
    atk: int
    """
    The Atk bonuses, with one for each heart against Noob.
    """
    total: int
    """
    The sum of `red`, `black` and `atk`.
    """
    needs: int
    """
    The lowest total that wins.
    """
    won: bool
    """
    If not, the guild loses a heart. Beating Noob wins the game.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownFirstSeatNamedFact(TypedDict):
    """
    The seat that opens every round was settled.
    """

    type: Literal["first_seat_named"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownFreezeEndedEvent(TypedDict):
    """
    Nobody ruled on the dispute at version `dispute` in 7 days. It stays open; play goes on.
    """

    type: Literal["freeze_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownGameEndedFact(TypedDict):
    """
    The game is over.
    """

    type: Literal["game_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    result: Result
    """
    Who won and why, as in the view's `result`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownGuildArrivedFact(TypedDict):
    """
    A guild came in on the start stone, at the start of the game or after its death.
    """

    type: Literal["guild_arrived"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    at: DungeonNoobCell
    """
    The start stone's cell.
    """
    hearts: int
    """
    How many it starts with.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownGuildDiedFact(TypedDict):
    """
    A guild has no heart left.
    """

    type: Literal["guild_died"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownGuildResignedFact(TypedDict):
    """
    A guild left the game, and its pawn the dungeon.
    """

    type: Literal["guild_resigned"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownHandedOverEvent(TypedDict):
    """
    A player left their seat to a bot. Only an official can give it back.
    """

    type: Literal["handed_over"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    bot: str
    """
    The name of the bot that plays the seat from now on.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownHealedFact(TypedDict):
    """
    A card gave a guild hearts, and it now holds `hearts`.
    """

    type: Literal["healed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    gained: int
    """
    The card's amount, or fewer if the supply or the guild's limit allows no more.
    """
    hearts: int
    """
    How many it has, with the new ones.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownHeartBoughtFact(TypedDict):
    """
    A guild paid for a heart with AP bonuses and pips, and now holds `hearts`.
    """

    type: Literal["heart_bought"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    ap: int
    """
    The part of the price that AP bonuses paid.
    """
    green: int
    """
    The green pips paid.
    """
    black: int
    """
    The black pips paid.
    """
    hearts: int
    """
    How many it has, with the new one.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownHeartLostFact(TypedDict):
    """
    A guild lost a heart, and now holds `hearts`.
    """

    type: Literal["heart_lost"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    hearts: int
    """
    How many are left. At 0 the guild dies.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownHeartsSetFact(TypedDict):
    """
    A correction changed a guild's hearts.
    """

    type: Literal["hearts_set"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    hearts: int
    """
    How many it now has.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownHeroAwaitedFact(TypedDict):
    """
    It is a guild's turn to choose its first hero.
    """

    type: Literal["hero_awaited"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownHeroChosenFact(TypedDict):
    """
    A guild chose the hero of its first turn.
    """

    type: Literal["hero_chosen"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    hero: str
    """
    Its id among the state's `heroes`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownItemReturnedFact(TypedDict):
    """
    A correction sent a guild's unique item back to its room.
    """

    type: Literal["item_returned"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    item: str
    """
    Its id among the state's `items`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownItemTakenFact(TypedDict):
    """
    A guild took a unique item.
    """

    type: Literal["item_taken"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    item: str
    """
    Its id among the state's `items`.
    """
    name: str
    """
    The item's name, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownKeyMissedFact(TypedDict):
    """
    A guild stopped on a key, but other guilds hold every card of it.
    """

    type: Literal["key_missed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    key: Literal["blue", "green", "red", "yellow"]
    """
    The colour that has run out.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownKeyReturnedFact(TypedDict):
    """
    A correction took a guild's key.
    """

    type: Literal["key_returned"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    key: Literal["blue", "green", "red", "yellow"]
    """
    Its colour.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownKeyTakenFact(TypedDict):
    """
    A guild took a key.
    """

    type: Literal["key_taken"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    key: Literal["blue", "green", "red", "yellow"]
    """
    Its colour, which is that of the doors that it opens.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownLeftEvent(TypedDict):
    """
    A seat was given up or forfeited before the start. It opens again, or that `cancels` all.
    """

    type: Literal["left"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    cancels: bool
    """
    True if the game is cancelled, and false if the seat is open again.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownMovedFact(TypedDict):
    """
    A hero entered these cells, paying with green pips, Mov bonuses and black pips.
    """

    type: Literal["moved"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    path: list[DungeonNoobCell]
    """
    The cells entered, in order, without the one that the hero started from.
    """
    green: int
    """
    The steps paid with green pips, which go first.
    """
    mov: int
    """
    The steps paid with Mov bonuses.
    """
    black: int
    """
    The steps paid with black pips. After one, none is left for a fight.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownMovementEndedFact(TypedDict):
    """
    A hero's movement ended. One who `rested` took no step, and resolves nothing.
    """

    type: Literal["movement_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    at: DungeonNoobCell
    """
    The cell on which the hero stopped.
    """
    rested: bool
    """
    The hero took no step, so the cell gives nothing.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownNotedEvent(TypedDict):
    """
    An official's remark on the game, or on the event at version `about`.
    """

    type: Literal["noted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    note: str
    """
    The official's own words.
    """
    about: int | None
    """
    The version of the event that it remarks on, if not on the whole game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownPausedEvent(TypedDict):
    """
    An official stopped play and the clocks.
    """

    type: Literal["paused"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownPawnPlacedFact(TypedDict):
    """
    A correction put a pawn on a cell, with no step taken.
    """

    type: Literal["pawn_placed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    at: DungeonNoobCell
    """
    Where the hero now stands.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownPermanentDrawnFact(TypedDict):
    """
    A permanent card went from the deck into play.
    """

    type: Literal["permanent_drawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    Its id among the state's `cards`.
    """
    name: str
    """
    The card's name, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownRematchEndedEvent(TypedDict):
    """
    The rematch with this id was declined, withdrawn or cancelled. Another may be offered.
    """

    type: Literal["rematch_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rematch: str
    """
    The id of the new game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownRematchOfferedEvent(TypedDict):
    """
    A seat called for a rematch, which is the game with the id `rematch`.
    """

    type: Literal["rematch_offered"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    rematch: str
    """
    The id of the new game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownResumedEvent(TypedDict):
    """
    An official ended the pause.
    """

    type: Literal["resumed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownRetaggedEvent(TypedDict):
    """
    An official gave the game these `tags`, in place of those that it had.
    """

    type: Literal["retagged"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    tags: list[str]
    """
    All of the game's tags from now on.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownRetreatedFact(TypedDict):
    """
    A hero who lost to Noob fell back.
    """

    type: Literal["retreated"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    to: DungeonNoobCell
    """
    Where the hero now stands.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownRewoundEvent(TypedDict):
    """
    The game is again as it was after `to_version`. A `fresh` one brings in the next secret.
    """

    type: Literal["rewound"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    to_version: int
    """
    Play after this version is undone. Its events stay in the log, with `undone_by`.
    """
    chance: Literal["fresh", "keep"]
    """
    With `keep` the same dice come again, and with `fresh` new ones.
    """
    basis: Literal["consent", "own", "referee", "ruling", "unopposed"]
    """
    What allowed it. It is `unopposed` if there was no other person to ask.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    entropy: list[str] | None
    """
    If `fresh`, the texts that were given for the new dice.
    """
    next_commitment: str | None
    """
    If `fresh`, the hash of the secret that the next such undo brings in.
    """
    secret: NotRequired[str | None]
    """
    If `fresh`, the secret behind the new dice. Shown once the game is over.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownRuledEvent(TypedDict):
    """
    A dispute was settled. With a `to_version`, the next event is its rewind.
    """

    type: Literal["ruled"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    verdict: Literal["rejected", "upheld"]
    """
    `upheld` if the claimant was right.
    """
    reason: str
    """
    Why, in the official's words.
    """
    to_version: int | None
    """
    The version that the game goes back to, if the ruling rewinds it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownThiefFreedFact(TypedDict):
    """
    The thief left the jail and joined a guild.
    """

    type: Literal["thief_freed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownTilePlacedFact(TypedDict):
    """
    A tile was laid face up, with its chests.
    """

    type: Literal["tile_placed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    tile: DungeonNoobPlacedTile
    """
    As it now lies among the state's `tiles`.
    """
    chests: list[DungeonNoobChest]
    """
    Those on this tile, with their first counters.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownTileRevealedFact(TypedDict):
    """
    A face-down tile was turned over. The hero will step onto it at `entrance`.
    """

    type: Literal["tile_revealed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    tile: str
    """
    Its id in the pack. The turn's `discovery` shows how it may be laid.
    """
    name: str
    """
    The tile's name, as the pack writes it.
    """
    entrance: DungeonNoobCell
    """
    The cell of the new tile that the hero faces.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownTimeGivenEvent(TypedDict):
    """
    An official gave a seat time, or took it if `seconds` is below zero.
    """

    type: Literal["time_given"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    seconds: int
    """
    How much later the seat's time runs out. Below zero, how much sooner.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownTimedOutEvent(TypedDict):
    """
    A seat's time ran out. The game's `clock` says what follows.
    """

    type: Literal["timed_out"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownTokenReplacedEvent(TypedDict):
    """
    A seat's token or invite, or else the referee's, was revoked and a new one issued.

    A seat that a bot had taken over is a person's again.
    """

    type: Literal["token_replaced"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownTurnBeganFact(TypedDict):
    """
    A guild's turn began. Whatever the last turn left unused is lost.
    """

    type: Literal["turn_began"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    round: int
    """
    From 1. Each guild has one turn in a round.
    """
    hero: str
    """
    The id of the hero who plays this turn. A guild's heroes take turns.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownUndoRequestedEvent(TypedDict):
    """
    A seat asked for an undo that needs the consent of the seats in `awaiting`.
    """

    type: Literal["undo_requested"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    to_version: int
    """
    The game would again be as it was after this version.
    """
    chance: Literal["fresh", "keep"]
    """
    With `keep` the same dice would come again, and with `fresh` new ones.
    """
    awaiting: list[int]
    """
    The seats that are asked to vote.
    """
    entropy: str | None
    """
    The seat's own text, to be mixed into `fresh` dice.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownVotedEvent(TypedDict):
    """
    A seat answered the undo that was asked for at version `request`.
    """

    type: Literal["voted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    request: int
    """
    The version of the `undo_requested` event.
    """
    approve: bool
    """
    True for consent. One refusal ends the request.
    """
    entropy: str | None
    """
    The seat's own text, to be mixed into `fresh` dice.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestAddMonsterAction(TypedDict):
    """
    As a servant, add a monster token next to a tower room.
    """

    type: Literal["add_monster"]
    """
    Says which kind this is, and so which fields it has.
    """
    cell: DungeonquestCell
    """
    Where the token goes. Dungeon cards decide its kind.
    """


DungeonquestCorrection: TypeAlias = (
    DungeonquestSetLifeCorrection
    | DungeonquestGiveCardCorrection
    | DungeonquestTakeCardCorrection
    | DungeonquestMoveHeroCorrection
)
"""
Something to put right by hand. Its `type` says which.
"""


class DungeonquestDeck(TypedDict):
    """
    One of the ten decks.
    """

    id: Literal[
        "catacomb",
        "corpse",
        "crypt",
        "door",
        "dragon",
        "dungeon",
        "rune",
        "search",
        "trap",
        "treasure",
    ]
    """
    Which of the ten it is.
    """
    cards: list[DungeonquestEntry]
    """
    What it holds at the start.
    """
    name: NotRequired[str]
    """
    The name to show players.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonquestFightView(TypedDict):
    """
    A meeting with a monster, or a duel. `hurt` is the monster's damage beside its stack.
    """

    monster: DungeonquestMonsterView | None
    """
    The token that is fought. Null in a duel.
    """
    hurt: int
    """
    The life that the monster has lost to strikes and dice, beside its damage stack.
    """
    round: int
    """
    Of the combat, from 1. It is 0 until the combat begins.
    """
    fleeing: bool
    """
    The hero has declared an escape, and gets away if he wins this round.
    """
    hero: DungeonquestFighterView
    """
    The hero who met the monster, or a duel's attacker.
    """
    foe: DungeonquestFighterView
    """
    The monster, or a duel's defender.
    """
    deck_size: int
    """
    How many combat cards are left to draw.
    """
    stack: list[DungeonquestCombatCard]
    """
    The combat stack. Its cards of a winning card's type deal a deathblow.
    """
    discards: list[str]
    """
    The ids of the cards that were discarded in this combat.
    """


class DungeonquestMonsterKind(TypedDict):
    """
    A kind of monster, with the life printed on each of its tokens.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    tokens: list[Token]
    """
    The life on each of its tokens.
    """
    powers: list[DungeonquestPowerCard]
    """
    The cards from which one is drawn for an escape or a combat.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonquestShownAbilityUsedFact(TypedDict):
    """
    A hero used his ability.
    """

    type: Literal["ability_used"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    uses: int
    """
    How many uses he has left.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownAbortedEvent(TypedDict):
    """
    An official ended the game, with no winner.
    """

    type: Literal["aborted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


DungeonquestShownAction: TypeAlias = (
    DungeonquestChooseTowerAction
    | DungeonquestMoveAction
    | DungeonquestProceedAction
    | DungeonquestSearchAction
    | DungeonquestPlunderAction
    | DungeonquestDescendAction
    | DungeonquestLeaveAction
    | DungeonquestWaitAction
    | DungeonquestGoAction
    | DungeonquestDropAction
    | DungeonquestUseAction
    | DungeonquestAcceptAction
    | DungeonquestDeclineAction
    | DungeonquestSurfaceAction
    | DungeonquestPlaceTileAction
    | DungeonquestChooseSideAction
    | DungeonquestTakeTokenAction
    | DungeonquestAttackAction
    | DungeonquestEscapeAction
    | DungeonquestShownPlayCardAction
    | DungeonquestCounterAction
    | DungeonquestShownTakeLootAction
    | DungeonquestMoveMonsterAction
    | DungeonquestAddMonsterAction
)
"""
A played action. Other seats get only the `type` of a secret one. Its `type` says which.
"""


class DungeonquestShownAdjudicatedEvent(TypedDict):
    """
    An official ended the game, and named its winners.
    """

    type: Literal["adjudicated"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    winners: list[int]
    """
    The seats that were declared to have won.
    """
    reason: str
    """
    Why, in a person's own words.
    """
    scores: list[int] | None
    """
    By seat, if the official gave any.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownAwaitedFact(TypedDict):
    """
    The game waits for these seats to make a decision.
    """

    type: Literal["awaited"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seats: list[int]
    """
    Those that must answer, in any order.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCalledOffEvent(TypedDict):
    """
    The game's creator, who has no seat, cancelled it before its start.
    """

    type: Literal["called_off"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardBlockedFact(TypedDict):
    """
    This side's card was cancelled by the other's power.
    """

    type: Literal["card_blocked"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    The side whose card now has no value, power or counter icon.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardDrawnFact(TypedDict):
    """
    A card was drawn, to be resolved.
    """

    type: Literal["card_drawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    deck: Literal[
        "catacomb",
        "corpse",
        "crypt",
        "door",
        "dragon",
        "dungeon",
        "rune",
        "search",
        "trap",
        "treasure",
    ]
    """
    The one that the card is from, which everyone sees.
    """
    card: NotRequired[str]
    """
    Its id in play, as `deck/id`.
    """
    name: NotRequired[str]
    """
    The card's name, as the pack writes it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardGivenFact(TypedDict):
    """
    A correction gave a hero a loot card or an item.
    """

    type: Literal["card_given"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    deck: Literal[
        "catacomb",
        "corpse",
        "crypt",
        "door",
        "dragon",
        "dungeon",
        "rune",
        "search",
        "trap",
        "treasure",
    ]
    """
    The one that the card belongs to, which everyone sees.
    """
    kept: NotRequired[DungeonquestKept]
    """
    The card, and whether it counts as loot or as an item.
    """
    source: Literal["box", "deck", "discards"]
    """
    Where it was taken from.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardKeptFact(TypedDict):
    """
    A hero kept a card, as loot, as an item or as both.
    """

    type: Literal["card_kept"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    kept: NotRequired[DungeonquestKept]
    """
    The card, and whether it counts as loot or as an item.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardPickedFact(TypedDict):
    """
    A side laid a card face down.
    """

    type: Literal["card_picked"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    Which side of the state's `fight`. In a duel the `foe` is the defender.
    """
    card: NotRequired[str]
    """
    The id of the combat or power card.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardReadOutFact(TypedDict):
    """
    A card that is only text was read out. The players apply it.
    """

    type: Literal["card_read_out"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    Its id in play, as `deck/id`. The pack has its `text`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardResolvedFact(TypedDict):
    """
    A card went to its `discards`, back to its `deck`, or onto the hero's catacomb `trail`.
    """

    type: Literal["card_resolved"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    Its id in play, as `deck/id`.
    """
    to: Literal["deck", "discards", "trail"]
    """
    Where it went. A `trail` is discarded when the hero's trip below ends.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardsDiscardedFact(TypedDict):
    """
    A hero lost loot or items, which everyone then sees.
    """

    type: Literal["cards_discarded"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    cards: list[DungeonquestKept]
    """
    Each went to its own deck's discards.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardsPutAwayFact(TypedDict):
    """
    Under rules version 1, all cards went back and the fight went on with a die.
    """

    type: Literal["cards_put_away"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    hurt: int
    """
    The life that the monster had lost so far.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardsSetAsideFact(TypedDict):
    """
    A side's played cards dealt no damage, and went to the combat stack or the discards.
    """

    type: Literal["cards_set_aside"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    Which side of the state's `fight`. In a duel the `foe` is the defender.
    """
    to: Literal["discards", "stack"]
    """
    Cards on the `stack` may come back as a deathblow.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCardsTurnedUpFact(TypedDict):
    """
    Cards of the combat deck were shown, for the counterattack of a monster that nobody plays.
    """

    type: Literal["cards_turned_up"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    cards: list[str]
    """
    The ids of the cards.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownChamberRotatedFact(TypedDict):
    """
    A tile turned round with a hero on it.
    """

    type: Literal["chamber_rotated"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    chamber: DungeonquestChamber
    """
    As it lies after its half turn.
    """
    side: Literal["east", "north", "south", "west"] | None
    """
    The side of the chamber on which he now stands, if any.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownChamberTurnedFact(TypedDict):
    """
    A card turned a hero's chamber. All who are in it turn too, and have no way back.
    """

    type: Literal["chamber_turned"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    chamber: DungeonquestChamber
    """
    As it now lies.
    """
    quarters: int
    """
    How many quarter turns it made, clockwise.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownClaimedEvent(TypedDict):
    """
    A seat was claimed, joined or checked in, with `entropy`. With no `seat`, the referee's.
    """

    type: Literal["claimed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    name: str
    """
    The name that its holder goes by from now on.
    """
    entropy: str
    """
    The holder's own text, mixed into the dice so that the server cannot choose them.
    """
    player: str | None
    """
    The app's own label for the person. Strangers to the app do not get it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCombatDeckRemadeFact(TypedDict):
    """
    Combat cards went back into their deck, from the discards and the combat stack.
    """

    type: Literal["combat_deck_remade"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    from_discards: list[str]
    """
    The ids of the cards that came from the discards.
    """
    from_stack: list[str]
    """
    The ids of the cards that came from the combat stack.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownCombatRoundBeganFact(TypedDict):
    """
    A round of combat began.
    """

    type: Literal["combat_round_began"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    round: int
    """
    Of this combat, from 1.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


DungeonquestShownCorrection: TypeAlias = (
    DungeonquestSetLifeCorrection
    | DungeonquestShownGiveCardCorrection
    | DungeonquestTakeCardCorrection
    | DungeonquestMoveHeroCorrection
)
"""
A correction. Of a secret one, players get only the `type`. Its `type` says which.
"""


class DungeonquestShownCounteredFact(TypedDict):
    """
    A side added a card to its counterattack.
    """

    type: Literal["countered"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    Which side of the state's `fight`. In a duel the `foe` is the defender.
    """
    card: str
    """
    The id of the combat or power card.
    """
    total: int
    """
    The side's value for the round, with this card.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDamageDealtFact(TypedDict):
    """
    Cards went to this side's damage stack: those that beat it, a deathblow, or a pierce.
    """

    type: Literal["damage_dealt"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    The side that is hurt. Each card is one wound.
    """
    source: Literal["deathblow", "pierce", "played"]
    """
    The winner's `played` cards, the stack's for a `deathblow`, the deck's for a `pierce`.
    """
    cards: list[str]
    """
    The ids of the cards.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDeadlineExtendedEvent(TypedDict):
    """
    A seat's deadline passed while no server could take its move, so it has `seconds` more.
    """

    type: Literal["deadline_extended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    seconds: int
    """
    How much later the seat's time runs out. Below zero, how much sooner.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDeathPutOffFact(TypedDict):
    """
    A hero who would have been killed lives on, with fewer wounds.
    """

    type: Literal["death_put_off"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    cause: str
    """
    What would have killed him.
    """
    wounds: int
    """
    Those that he still has.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDeckRemadeFact(TypedDict):
    """
    A deck's discards went back into it.
    """

    type: Literal["deck_remade"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    deck: Literal[
        "catacomb",
        "corpse",
        "crypt",
        "door",
        "dragon",
        "dungeon",
        "rune",
        "search",
        "trap",
        "treasure",
    ]
    """
    The one that is whole again, but for cards still in play.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDelayedFact(TypedDict):
    """
    A hero will lose one more turn.
    """

    type: Literal["delayed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    turns_to_lose: int
    """
    How many he will lose in all, with this one.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDescendedFact(TypedDict):
    """
    A hero entered the catacombs.
    """

    type: Literal["descended"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    heading: Literal["east", "north", "south", "west"]
    """
    The way that his travel marker points for the whole trip.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDeterminationSetFact(TypedDict):
    """
    A hero gained or discarded determination tokens.
    """

    type: Literal["determination_set"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    tokens: int
    """
    How many he has now.
    """
    obstacle: str | None
    """
    What they were gained against, if it can be tried again. Otherwise null.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDeviceLinkedEvent(TypedDict):
    """
    A seat, or else the referee, got one more token.
    """

    type: Literal["device_linked"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDiceRolledFact(TypedDict):
    """
    Dice were rolled for something other than a test.
    """

    type: Literal["dice_rolled"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    purpose: str
    """
    An id for what they decide, such as `sun`, `wounds` or `surfacing`.
    """
    faces: list[int]
    """
    One for each die, from 1 to 6.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDisputeWithdrawnEvent(TypedDict):
    """
    The claimant dropped the dispute that was opened at version `dispute`.
    """

    type: Literal["dispute_withdrawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDisputedEvent(TypedDict):
    """
    A seat contested the event at `disputed_version`.
    """

    type: Literal["disputed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    disputed_version: int
    """
    That of the contested event. This event's own `version` names the dispute.
    """
    claim: str
    """
    What is wrong, in the player's words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDoorOpenedFact(TypedDict):
    """
    A door let a hero through.
    """

    type: Literal["door_opened"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDragonWokeFact(TypedDict):
    """
    The dragon turned on every hero in the treasure chamber.
    """

    type: Literal["dragon_woke"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seats: list[int]
    """
    Those whose heroes are in the treasure chamber.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownDuelBeganFact(TypedDict):
    """
    A hero attacked another.
    """

    type: Literal["duel_began"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The attacker, who is the fight's `hero`.
    """
    defender: int
    """
    The seat that is the fight's `foe`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownEdgeGainedFact(TypedDict):
    """
    A power card met the type that it has an edge against.
    """

    type: Literal["edge_gained"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    Which side of the state's `fight`. In a duel the `foe` is the defender.
    """
    total: int
    """
    The side's value for the round, with the edge.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownEncounterFacedFact(TypedDict):
    """
    A hero faced the encounter that he owed.
    """

    type: Literal["encounter_faced"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownEnteredFact(TypedDict):
    """
    A hero came into a chamber.
    """

    type: Literal["entered"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    cell: DungeonquestCell
    """
    Where he now is.
    """
    side: Literal["east", "north", "south", "west"] | None
    """
    The side of the chamber on which he now stands, if any.
    """
    way_back: DungeonquestCell | None
    """
    The cell that an escape would take him to. Null if he has none.
    """
    owes_encounter: bool
    """
    He faces this chamber on his next turn, and not now.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownErasedEvent(TypedDict):
    """
    The personal texts with these `digests` were deleted. It is never rewound.

    Those in `deferred` are evidence in an open dispute. When that closes, another `erased` event
    names them, with this one's version as its `request`.
    """

    type: Literal["erased"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    digests: list[str]
    """
    Of the deleted texts. Read the game again, and drop any copy of those texts.
    """
    deferred: list[str]
    """
    Of texts that stay until an open dispute closes.
    """
    request: int | None
    """
    The version of the earlier `erased` event that deferred these texts.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownEscapeCardDrawnFact(TypedDict):
    """
    A side showed a power card for an escape, and cannot use it in the combat.
    """

    type: Literal["escape_card_drawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    Which side of the state's `fight` drew it.
    """
    card: str
    """
    The power card's id.
    """
    escape: int
    """
    Its escape value. The hero gets away unless his is the lower.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownExpiredEvent(TypedDict):
    """
    The game was cancelled, as it had waited 7 days for its players.
    """

    type: Literal["expired"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownExtraMoveGainedFact(TypedDict):
    """
    A hero will move once more when the rest of his turn is over.
    """

    type: Literal["extra_move_gained"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownFightEndedFact(TypedDict):
    """
    All combat cards went back. The token `stays` in the chamber, or returned to the pool.
    """

    type: Literal["fight_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    outcome: Literal["broken_off", "cancelled", "escaped", "lost", "won"]
    """
    How it went for the fight's `hero`.
    """
    stays: bool
    """
    The monster's token remains in the chamber, with its full life.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownFirstSeatNamedFact(TypedDict):
    """
    This seat begins each round.
    """

    type: Literal["first_seat_named"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownFleeingChangedFact(TypedDict):
    """
    The hero declared an escape after a won round, or failed to win the next.
    """

    type: Literal["fleeing_changed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    fleeing: bool
    """
    If true, he escapes by winning the next round too.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownFreezeEndedEvent(TypedDict):
    """
    Nobody ruled on the dispute at version `dispute` in 7 days. It stays open; play goes on.
    """

    type: Literal["freeze_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownGameEndedFact(TypedDict):
    """
    The game is over.
    """

    type: Literal["game_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    result: Result
    """
    Who won and why, as in the view's `result`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHandDiscardedFact(TypedDict):
    """
    A monster that nobody plays keeps no hand, so these cards of its were discarded.
    """

    type: Literal["hand_discarded"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    cards: list[str]
    """
    The ids of the cards.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHandDrawnFact(TypedDict):
    """
    A side drew from the combat deck, or from its own power cards.
    """

    type: Literal["hand_drawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    Which side of the state's `fight`. In a duel the `foe` is the defender.
    """
    source: Literal["combat", "power"]
    """
    The shared `combat` deck, or the side's own `power` cards.
    """
    count: int
    """
    How many were drawn, which everyone sees.
    """
    cards: NotRequired[list[str]]
    """
    Their ids, which only the side's player sees.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHandedOverEvent(TypedDict):
    """
    A player left their seat to a bot. Only an official can give it back.
    """

    type: Literal["handed_over"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    bot: str
    """
    The name of the bot that plays the seat from now on.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHealedFact(TypedDict):
    """
    A hero removed wounds, and now has `total`.
    """

    type: Literal["healed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    wounds: int
    """
    How many he removed.
    """
    total: int
    """
    The wounds that he still has.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHeroDealtFact(TypedDict):
    """
    A seat got its hero.
    """

    type: Literal["hero_dealt"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    hero: str
    """
    The id of the hero's sheet in the pack.
    """
    name: str
    """
    The hero's name, as the pack writes it.
    """
    uses: int
    """
    How many times he may use his ability in the game.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHeroHeldFact(TypedDict):
    """
    A card holds a hero until he passes its test.
    """

    type: Literal["hero_held"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    Its id in play, as `deck/id`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHeroKilledFact(TypedDict):
    """
    A hero died.
    """

    type: Literal["hero_killed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    cause: str
    """
    What killed him, such as `nightfall`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHeroLeftFact(TypedDict):
    """
    A hero left the dungeon with his loot.
    """

    type: Literal["hero_left"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHeroReleasedFact(TypedDict):
    """
    A card let go of a hero.
    """

    type: Literal["hero_released"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    Its id in play, as `deck/id`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownHeroResignedFact(TypedDict):
    """
    A seat gave up, and its hero was removed.
    """

    type: Literal["hero_resigned"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownItemUsedFact(TypedDict):
    """
    A hero used a card, and discarded it.
    """

    type: Literal["item_used"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    kept: DungeonquestKept
    """
    The card, and whether it counts as loot or as an item.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownKeeperChangedFact(TypedDict):
    """
    Another seat, or none, took over the monster, and saw its life and cards.
    """

    type: Literal["keeper_changed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    keeper: int | None
    """
    The seat that plays the monster from now on. Null if nobody does.
    """
    life: NotRequired[int]
    """
    The number on the token: the damage that kills the monster.
    """
    hand: NotRequired[list[str]]
    """
    The ids of the monster's cards.
    """
    pick: NotRequired[str | None]
    """
    The id of the card that it has laid face down, or null.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownLeftEvent(TypedDict):
    """
    A seat was given up or forfeited before the start. It opens again, or that `cancels` all.
    """

    type: Literal["left"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    cancels: bool
    """
    True if the game is cancelled, and false if the seat is open again.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownLootScoredFact(TypedDict):
    """
    A loot card was shown and valued.
    """

    type: Literal["loot_scored"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    card: str
    """
    Its id in play, as `deck/id`.
    """
    gold: int
    """
    What it adds to the hero's score, after any dice for its worth.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownLootShownFact(TypedDict):
    """
    The loser of a duel showed the winner his face-down loot.
    """

    type: Literal["loot_shown"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The loser, whose loot it is.
    """
    to: int
    """
    The winner's seat.
    """
    cards: NotRequired[list[str]]
    """
    Their ids, as `deck/id`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownLootTakenFact(TypedDict):
    """
    The winner of a duel took a loot card from the loser.
    """

    type: Literal["loot_taken"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The winner, who now has the card.
    """
    loser: int
    """
    The seat that had it.
    """
    deck: Literal[
        "catacomb",
        "corpse",
        "crypt",
        "door",
        "dragon",
        "dungeon",
        "rune",
        "search",
        "trap",
        "treasure",
    ]
    """
    The one that the card is from, which everyone sees.
    """
    kept: NotRequired[DungeonquestKept]
    """
    The card, and whether it counts as loot or as an item.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownMarkerMovedFact(TypedDict):
    """
    A hero's travel marker moved toward the place where he comes up.
    """

    type: Literal["marker_moved"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    cell: DungeonquestCell
    """
    Where the marker now is.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownMonsterHurtFact(TypedDict):
    """
    A strike or a die took life from the monster, for this meeting.
    """

    type: Literal["monster_hurt"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    damage: int
    """
    What is added to the fight's `hurt`.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownMonsterKilledFact(TypedDict):
    """
    The monster died, and everyone read its life.
    """

    type: Literal["monster_killed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    kind: str
    """
    The id of its kind among the pack's `monsters`.
    """
    life: int
    """
    The number on the token: the damage that kills the monster.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownMonsterMetFact(TypedDict):
    """
    A hero met a token, from `origin` or the pool. Only its `keeper` reads its life.
    """

    type: Literal["monster_met"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    keeper: int | None
    """
    The seat that plays the monster. Null if nobody does.
    """
    kind: str
    """
    The id of its kind among the pack's `monsters`.
    """
    life: NotRequired[int]
    """
    The number on the token: the damage that kills the monster.
    """
    origin: DungeonquestCell | None
    """
    The cell that the token was taken from. Null for the pool.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownNightFellFact(TypedDict):
    """
    The dungeon closed.
    """

    type: Literal["night_fell"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownNotedEvent(TypedDict):
    """
    An official's remark on the game, or on the event at version `about`.
    """

    type: Literal["noted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    note: str
    """
    The official's own words.
    """
    about: int | None
    """
    The version of the event that it remarks on, if not on the whole game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownPassiveAppliedFact(TypedDict):
    """
    The moment of a hero's passive ability came, and it acts.
    """

    type: Literal["passive_applied"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownPausedEvent(TypedDict):
    """
    An official stopped play and the clocks.
    """

    type: Literal["paused"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownPickShownFact(TypedDict):
    """
    A side's card was turned over.
    """

    type: Literal["pick_shown"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    Which side of the state's `fight`. In a duel the `foe` is the defender.
    """
    card: str
    """
    The id of the combat or power card.
    """
    total: int
    """
    The side's value for the round, before powers and counterattacks.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownPowerReadiedFact(TypedDict):
    """
    A side played a card whose power acts in the next round of this combat.
    """

    type: Literal["power_readied"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    corner: Literal["foe", "hero"]
    """
    Which side of the state's `fight`. In a duel the `foe` is the defender.
    """
    card: str
    """
    The id of the combat or power card.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownRematchEndedEvent(TypedDict):
    """
    The rematch with this id was declined, withdrawn or cancelled. Another may be offered.
    """

    type: Literal["rematch_ended"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rematch: str
    """
    The id of the new game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownRematchOfferedEvent(TypedDict):
    """
    A seat called for a rematch, which is the game with the id `rematch`.
    """

    type: Literal["rematch_offered"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    rematch: str
    """
    The id of the new game.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownResumedEvent(TypedDict):
    """
    An official ended the pause.
    """

    type: Literal["resumed"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownRetaggedEvent(TypedDict):
    """
    An official gave the game these `tags`, in place of those that it had.
    """

    type: Literal["retagged"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    tags: list[str]
    """
    All of the game's tags from now on.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownRewoundEvent(TypedDict):
    """
    The game is again as it was after `to_version`. A `fresh` one brings in the next secret.
    """

    type: Literal["rewound"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    to_version: int
    """
    Play after this version is undone. Its events stay in the log, with `undone_by`.
    """
    chance: Literal["fresh", "keep"]
    """
    With `keep` the same dice come again, and with `fresh` new ones.
    """
    basis: Literal["consent", "own", "referee", "ruling", "unopposed"]
    """
    What allowed it. It is `unopposed` if there was no other person to ask.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    entropy: list[str] | None
    """
    If `fresh`, the texts that were given for the new dice.
    """
    next_commitment: str | None
    """
    If `fresh`, the hash of the secret that the next such undo brings in.
    """
    secret: NotRequired[str | None]
    """
    If `fresh`, the secret behind the new dice. Shown once the game is over.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownRuledEvent(TypedDict):
    """
    A dispute was settled. With a `to_version`, the next event is its rewind.
    """

    type: Literal["ruled"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    dispute: int
    """
    The version of the `disputed` event that opened it.
    """
    verdict: Literal["rejected", "upheld"]
    """
    `upheld` if the claimant was right.
    """
    reason: str
    """
    Why, in the official's words.
    """
    to_version: int | None
    """
    The version that the game goes back to, if the ruling rewinds it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownRunesPutAwayFact(TypedDict):
    """
    The runes that nobody drew left the game.
    """

    type: Literal["runes_put_away"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownSearchedFact(TypedDict):
    """
    A hero searched his chamber.
    """

    type: Literal["searched"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    searches: int
    """
    How many times he has searched it since he came in.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownServantActedFact(TypedDict):
    """
    A dead hero's player took a turn, which freed the token that was moved last.
    """

    type: Literal["servant_acted"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownSideTakenFact(TypedDict):
    """
    A hero crossed to a side of his chamber, or chose one.
    """

    type: Literal["side_taken"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    side: Literal["east", "north", "south", "west"]
    """
    Where he now stands in it.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownStoppedFact(TypedDict):
    """
    A move failed. A hero whom a web stops is `stuck`.
    """

    type: Literal["stopped"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    by: str
    """
    What stopped him: `door`, `portcullis`, `darkness`, `cave_in` or `web`.
    """
    stuck: bool
    """
    A web holds him in its chamber.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownSunMovedFact(TypedDict):
    """
    A round began, with the sun on this space.
    """

    type: Literal["sun_moved"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    round: int
    """
    From 1.
    """
    sun: int
    """
    Its space on the pack's sun track, from 1.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTestedFact(TypedDict):
    """
    A test, in which the dice plus `load` must not exceed `score` plus `determination`.
    """

    type: Literal["tested"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    attribute: Literal["agility", "armor", "luck", "strength"]
    """
    The one that was tested.
    """
    faces: list[int]
    """
    Of the two dice. Low is good.
    """
    load: int
    """
    What was added to the dice, against the hero.
    """
    score: int
    """
    The hero's value in that attribute.
    """
    determination: int
    """
    The tokens that he had, each of which adds 1 to `score`.
    """
    passed: bool
    """
    By the dice alone. An item may still turn a failure into a pass.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTileDrawnFact(TypedDict):
    """
    A tile was drawn, for its player to turn. It leaves the bag when it is laid.
    """

    type: Literal["tile_drawn"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    tile: str
    """
    As `kind:sides`, with the sides in the order back, left, front, right.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTilePlacedFact(TypedDict):
    """
    A cell was explored. `tile` is null if the bag was empty.
    """

    type: Literal["tile_placed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    chamber: DungeonquestChamber
    """
    As it now lies among the state's `chambers`.
    """
    tile: str | None
    """
    The one that left the bag, as `kind:sides`. Null if the bag was empty.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTimeGivenEvent(TypedDict):
    """
    An official gave a seat time, or took it if `seconds` is below zero.
    """

    type: Literal["time_given"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    seconds: int
    """
    How much later the seat's time runs out. Below zero, how much sooner.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTimedOutEvent(TypedDict):
    """
    A seat's time ran out. The game's `clock` says what follows.
    """

    type: Literal["timed_out"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTokenPlacedFact(TypedDict):
    """
    A servant put a token on a cell, from `origin` or the pool, without reading its life.
    """

    type: Literal["token_placed"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    kind: str
    """
    The id of its kind among the pack's `monsters`.
    """
    life: NotRequired[int]
    """
    The number on the token: the damage that kills the monster.
    """
    origin: DungeonquestCell | None
    """
    The cell that the token was taken from. Null for the pool.
    """
    cell: DungeonquestCell
    """
    Where the token now stands.
    """
    moved: bool
    """
    It is marked as the token that was moved last (DQ-79).
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTokenReplacedEvent(TypedDict):
    """
    A seat's token or invite, or else the referee's, was revoked and a new one issued.

    A seat that a bot had taken over is a person's again.
    """

    type: Literal["token_replaced"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int | None
    """
    From 0, or null for the referee.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTopCardPlayedFact(TypedDict):
    """
    A monster that nobody plays played the top card of the combat deck.
    """

    type: Literal["top_card_played"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    card: str
    """
    The id of the combat or power card.
    """
    total: int
    """
    The side's value for the round, before powers and counterattacks.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTowerChosenFact(TypedDict):
    """
    A hero took his place in a tower room.
    """

    type: Literal["tower_chosen"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    cell: DungeonquestCell
    """
    One of the board's four corners.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTrailDiscardedFact(TypedDict):
    """
    A hero's trip below ended, and its catacomb cards were discarded.
    """

    type: Literal["trail_discarded"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTravelledFact(TypedDict):
    """
    A hero went one card further through the catacombs.
    """

    type: Literal["travelled"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    depth: int
    """
    The cards drawn on this trip. An exit takes him as many cells forward.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTurnBeganFact(TypedDict):
    """
    A seat's turn began.
    """

    type: Literal["turn_began"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownTurnLostFact(TypedDict):
    """
    A hero lost this turn.
    """

    type: Literal["turn_lost"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    turns_to_lose: int
    """
    How many more he will lose after this one.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownUndoRequestedEvent(TypedDict):
    """
    A seat asked for an undo that needs the consent of the seats in `awaiting`.
    """

    type: Literal["undo_requested"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    to_version: int
    """
    The game would again be as it was after this version.
    """
    chance: Literal["fresh", "keep"]
    """
    With `keep` the same dice would come again, and with `fresh` new ones.
    """
    awaiting: list[int]
    """
    The seats that are asked to vote.
    """
    entropy: str | None
    """
    The seat's own text, to be mixed into `fresh` dice.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownVotedEvent(TypedDict):
    """
    A seat answered the undo that was asked for at version `request`.
    """

    type: Literal["voted"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    request: int
    """
    The version of the `undo_requested` event.
    """
    approve: bool
    """
    True for consent. One refusal ends the request.
    """
    entropy: str | None
    """
    The seat's own text, to be mixed into `fresh` dice.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownWaitedFact(TypedDict):
    """
    A seat ended its turn by doing nothing.
    """

    type: Literal["waited"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownWayDownFoundFact(TypedDict):
    """
    A hero found a way into the catacombs. One with no `marker` serves his next turn only.
    """

    type: Literal["way_down_found"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    marker: bool
    """
    The chamber gets a lasting `entrance`, for any hero.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownWoundedFact(TypedDict):
    """
    A hero took wounds, and now has `total`.
    """

    type: Literal["wounded"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    wounds: int
    """
    How many he took, counting none beyond his life.
    """
    total: int
    """
    All his wounds. He is killed when they reach his life.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownWoundsLessenedFact(TypedDict):
    """
    An attribute was taken off the wounds that a card deals.
    """

    type: Literal["wounds_lessened"]
    """
    Says which kind this is, and so which fields it has.
    """
    rule: str
    """
    The id of the rule that made it so, among the `rules` of the ruleset's description.
    """
    seat: int
    """
    The seat, from 0, whose hero or player did this or had it happen to them.
    """
    attribute: Literal["agility", "armor", "luck", "strength"]
    """
    The one that the card names.
    """
    score: int
    """
    The hero's value in that attribute.
    """
    wounds: int
    """
    Those that are left for him to take.
    """
    seen_by: NotRequired[list[int] | None]
    """
    The only seats that see the whole fact, besides officials. Absent if everyone does.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    minor: NotRequired[bool]
    """
    Mere bookkeeping: the other facts tell the whole story without it.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class FeedEntry(TypedDict):
    """
    One change to a game, and how the game stood after its last event, which is `version`.
    """

    cursor: str
    game: str
    ruleset: str
    version: int
    at: str
    """
    In UTC, as 2026-12-25T10:00:00.123Z.
    """
    type: Literal[
        "changed", "created", "dispute", "erased", "finished", "timed_out", "turn", "undo"
    ]
    status: Literal["finished", "frozen", "playing", "waiting"]
    to_act: list[AwaitedSeat]
    to_vote: list[AwaitedSeat]
    deadline: str | None
    result: Result | None
    tags: list[str]


class FeedPage(TypedDict):
    """
    Entries, oldest first, and the cursor to go on from. With none, you have had them all.
    """

    entries: list[FeedEntry]
    next: str


class Form(TypedDict):
    """
    Questions whose answers make an action of this `type`. The nearest listed gives the rest.
    """

    type: str
    """
    That of the action which the answers make.
    """
    title: str
    """
    A heading to show above the questions.
    """
    questions: list[Question]
    """
    In the order in which to ask them.
    """


class ListedGame(TypedDict):
    """
    What a spectator could see of a game. An app's `player`s and tags are not for strangers.
    """

    id: str
    ruleset: str
    created: str
    """
    In UTC, as 2026-12-25T10:00:00.123Z.
    """
    visibility: Literal["private", "public", "unlisted"]
    status: Literal["finished", "frozen", "playing", "waiting"]
    seats: list[Seat]
    names: list[str]
    """
    By seat, the name to show, as in the game's view.
    """
    open_seats: list[int]
    referee: Referee | None
    to_act: list[int]
    to_vote: list[int]
    to_check_in: list[int]
    deadline: str | None
    result: Result | None
    app: App | None
    tags: list[str]


class NewReport(TypedDict):
    """
    What went wrong, and what you expected. Only the operator and the game's app can read it.
    """

    description: str
    version: NotRequired[int]
    """
    The version that it is about. By default, the latest.
    """
    client: NotRequired[ReportingClient]
    """
    The program that you played with.
    """


class PlayerPage(TypedDict):
    """
    A label's record, with the latest 50 of its listed games, and of those that await it.
    """

    player: str
    record: Record
    games: list[ListedGame]
    to_act: list[ListedGame]
    read: Progress


class QueuedDispute(TypedDict):
    """
    An open dispute. In a game with no `referee`, only its app or the operator can rule on it.
    """

    game: str
    ruleset: str
    opened: str
    """
    In UTC, as 2026-12-25T10:00:00.123Z.
    """
    referee: Referee | None
    dispute: Dispute


class ReplayOutline(TypedDict):
    """
    A replay file of any ruleset. That ruleset's `ReplayDocument` is its exact type.
    """

    format: Literal["dungeonlog-replay"]
    format_version: Literal[1, 2]
    game: str
    ruleset: str
    head: str
    events: list[EventOutline]
    pending: NotRequired[PendingOutline | None]
    texts: NotRequired[dict[str, PersonalText] | None]
    report: NotRequired[ReplayReport | None]


class Report(TypedDict):
    """
    A bug report, pinned to a version of a game, and whether it has been dealt with.
    """

    id: str
    at: str
    game: str
    ruleset: str
    version: int
    reporter: str
    """
    `seat:N`, `referee` or `operator`, or `server` for a crash.
    """
    description: str
    """
    The reporter's words, or the error that the rules raised.
    """
    fault: str | None
    """
    Where the rules raised: the same for the same crash in any game. Null if a person filed.
    """
    lang: str
    """
    The language in which it was filed.
    """
    client: ReportingClient | None
    """
    The program that it came from, if that said so.
    """
    status: Literal["closed", "open"]
    closing: Closing | None


class ReportPage(TypedDict):
    """
    Reports, oldest first. `next` is the `after` of the following page, or null on the last.
    """

    reports: list[Report]
    next: int | None


class Results(TypedDict):
    """
    Results, oldest first. `next` is the `cursor` of the following page, or null on the last.
    """

    results: list[SeatResult]
    next: str | None
    read: Progress


class RulesetSummary(TypedDict):
    """
    An installed game.
    """

    id: str
    name: str
    seats: SeatRange
    rules_version: int
    bots: list[str]
    packs: list[str]


class Rulesets(TypedDict):
    """
    The games that this server plays.
    """

    rulesets: list[RulesetSummary]


class WebhookList(TypedDict):
    """
    The caller's webhooks, oldest first.
    """

    webhooks: list[WebhookState]


class DisputeQueue(TypedDict):
    """
    Open disputes, game by game, the longest wait first. `next` is the following `cursor`.
    """

    disputes: list[QueuedDispute]
    next: str | None
    read: Progress


class DungeonFighterCorrect(TypedDict):
    """
    The answers to one of the view's `corrections`, with that view's version, and why.
    """

    expected_version: int
    reason: str
    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """
    correction: DungeonFighterCorrection


class DungeonFighterFightView(TypedDict):
    """
    A fight. Every throw requires `styles`, and each declared weapon adds its `weapon_styles`.
    """

    monster: DungeonFighterMonster
    """
    Its card, with the printed numbers.
    """
    life: int
    """
    What the monster has left.
    """
    burn: int
    """
    The monster's burn tokens. Each turn one is removed, and deals it 1 damage.
    """
    active: int | None
    """
    The seat of the hero whose turn it is. Null before the first turn.
    """
    styles: list[DungeonFighterStyle]
    """
    Those that the room and the monster require of every throw.
    """
    weapon_styles: list[DungeonFighterStyle]
    """
    Those of the weapons that the active hero carries.
    """
    dice: list[Literal["blue", "green", "red"]]
    """
    The coloured dice that can still be thrown before a recall.
    """
    recalled: bool
    """
    The party took its dice back, so unused ones earn no white dice.
    """
    tiles: list[Literal["explosion", "fireball"]]
    """
    Those that lie on the target.
    """
    track: bool
    """
    Each hit deals 1 more damage.
    """
    toad: bool
    """
    The monster's damage is 2 lower.
    """
    song: bool
    """
    The monster has lost its specials.
    """
    beer: int | None
    """
    The seat of the hero who takes no damage but a recall's, or null.
    """
    charmer: int | None
    """
    The seat of the hero who will keep the monster's card, or null.
    """
    thefts: int
    """
    How many equipment cards the party will draw for `theft` after the fight.
    """
    throw: DungeonFighterThrowView | None
    """
    The one declared in this turn, or null.
    """


class DungeonFighterHeroView(TypedDict):
    """
    A hero. `sheet` is null until he is chosen, and `player` is the seat that decides for him.
    """

    sheet: DungeonFighterHeroSheet | None
    """
    His abilities and slots. Null until he is chosen.
    """
    player: int | None
    """
    The seat that decides for him: his own, or the next if it resigned. Null if all did.
    """
    life: int
    """
    At 0 he has fainted, and takes no more turns in this fight.
    """
    max_life: int
    """
    9, less 3 for each scar.
    """
    scars: list[Literal["blue", "green", "red"]]
    """
    The colours of the abilities that he has lost.
    """
    eliminated: bool
    """
    He was due a third scar, and is out of the game.
    """
    burn: int
    """
    His burn tokens. Each turn one is removed, and deals him 1 damage.
    """
    equipment: list[DungeonFighterEquipment]
    """
    The weapons, armour and items that he carries.
    """
    powers: list[DungeonFighterPower]
    """
    His power cards, oldest first.
    """
    charmed: list[DungeonFighterMonster]
    """
    The monsters that he may discard after a throw, to add their damage.
    """


class DungeonFighterMap(TypedDict):
    """
    One side of a board: a `layout`, or `b1` to `c3` between a plain room A and a shop D.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    b1: NotRequired[DungeonFighterRoom]
    """
    The room after A that leads to C1 and C2.
    """
    b2: NotRequired[DungeonFighterRoom]
    """
    The room after A that leads to C2 and C3.
    """
    c1: NotRequired[DungeonFighterRoom]
    """
    The room between B1 and the shop.
    """
    c2: NotRequired[DungeonFighterRoom]
    """
    The room between either B and the shop.
    """
    c3: NotRequired[DungeonFighterRoom]
    """
    The room between B2 and the shop.
    """
    boss: NotRequired[bool]
    """
    This side serves only as the last level.
    """
    name: NotRequired[str]
    """
    The name to show players.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """
    layout: NotRequired[list[DungeonFighterPlace]]
    """
    The rooms of a map of any shape, from its entrance to its exit (DF-17).
    """


DungeonFighterShownFact: TypeAlias = (
    DungeonFighterShownDeckRemadeFact
    | DungeonFighterShownCardDrawnFact
    | DungeonFighterShownEquipmentMovedFact
    | DungeonFighterShownPowerLearntFact
    | DungeonFighterShownPowersDiscardedFact
    | DungeonFighterShownCharmedReleasedFact
    | DungeonFighterShownMonsterRevealedFact
    | DungeonFighterShownMonsterPutBackFact
    | DungeonFighterShownPeekedFact
    | DungeonFighterShownMonsterHurtFact
    | DungeonFighterShownKilledOutrightFact
    | DungeonFighterShownMonsterHealedFact
    | DungeonFighterShownBurnChangedFact
    | DungeonFighterShownFightWonFact
    | DungeonFighterShownHeroChosenFact
    | DungeonFighterShownMapsLaidFact
    | DungeonFighterShownLeaderNamedFact
    | DungeonFighterShownStarterNamedFact
    | DungeonFighterShownRoomEnteredFact
    | DungeonFighterShownPartyMovedFact
    | DungeonFighterShownTreasuryChangedFact
    | DungeonFighterShownHeroHurtFact
    | DungeonFighterShownHeroHealedFact
    | DungeonFighterShownHeroFaintedFact
    | DungeonFighterShownHeroScarredFact
    | DungeonFighterShownHeroEliminatedFact
    | DungeonFighterShownSeatResignedFact
    | DungeonFighterShownScoredFact
    | DungeonFighterShownTurnBeganFact
    | DungeonFighterShownDiceRecalledFact
    | DungeonFighterShownThrowDeclaredFact
    | DungeonFighterShownThrowObservedFact
    | DungeonFighterShownTileTossedFact
    | DungeonFighterShownAbilityUsedFact
    | DungeonFighterShownPowerUsedFact
    | DungeonFighterShownTextReadFact
    | DungeonFighterShownEffectNotedFact
    | DungeonFighterShownGameEndedFact
    | DungeonFighterShownAwaitedFact
)
"""
One thing that happened under a `rule`, as far as the caller may know it. Its `type` says which.
"""


class DungeonFighterShownForfeitedEvent(TypedDict):
    """
    An official removed a seat from the game.
    """

    type: Literal["forfeited"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonFighterShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownPlayedEvent(TypedDict):
    """
    A seat's action was carried out. An `attested` one rests on its actor's word.
    """

    type: Literal["played"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonFighterShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    action: DungeonFighterAction
    """
    What the seat did. Other seats get only the `type` of a secret one.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownResignedEvent(TypedDict):
    """
    A seat left the game.
    """

    type: Literal["resigned"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonFighterShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownStartedEvent(TypedDict):
    """
    Every seat was taken, and the game was set up.
    """

    type: Literal["started"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonFighterShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterState(TypedDict):
    """
    The table. `path` has the rooms entered. `boss` is null until it is seen.
    """

    options: DungeonFighterOptions
    """
    The variants and set-up that were chosen.
    """
    decision: DungeonFighterDecisionView | None
    """
    What the game waits for. Null once it is over.
    """
    heroes: list[DungeonFighterHeroView]
    """
    By seat.
    """
    leader: int
    """
    The seat that makes the party's decisions.
    """
    starter: int
    """
    The seat that has the first turn of a fight.
    """
    treasury: DungeonFighterTreasury
    """
    What the party owns together.
    """
    maps: list[DungeonFighterMapView]
    """
    The three levels, in the order in which the party crosses them.
    """
    path: list[str]
    """
    The rooms entered so far, on every map. The party is in the last.
    """
    fight: DungeonFighterFightView | None
    """
    The one under way, or null.
    """
    last_throw: DungeonFighterLastThrow | None
    """
    How the latest die fell. Null before the first.
    """
    piles: list[DungeonFighterPileView]
    """
    The face-down monsters of levels 1 to 4. The lowest pile that has any is drawn from.
    """
    boss: DungeonFighterMonster | None
    """
    Null until it is revealed, or the viewer has peeked at it.
    """
    boss_peeked_by: list[int]
    """
    The seats that have looked at the boss.
    """
    beaten: list[str]
    """
    The ids of the beaten monsters, without those that heroes keep charmed.
    """
    pool: list[DungeonFighterEquipment]
    """
    The party's equipment that no hero has been given yet.
    """
    offer: list[DungeonFighterEquipment]
    """
    The equipment for sale in the shop.
    """
    power_offer: list[DungeonFighterPower]
    """
    The power cards for sale, at 1 XP each.
    """
    equipment_deck: int
    """
    How many equipment cards are left to draw.
    """
    equipment_discards: list[str]
    """
    The ids of the cards that become the equipment deck when it runs out.
    """
    power_deck: int
    """
    How many power cards are left to draw.
    """
    power_discards: list[str]
    """
    The ids of the cards that become the power deck when it runs out.
    """


class DungeonNoobCorrect(TypedDict):
    """
    The answers to one of the view's `corrections`, with that view's version, and why.
    """

    expected_version: int
    reason: str
    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """
    correction: DungeonNoobCorrection


class DungeonNoobDiscoveryView(TypedDict):
    """
    The revealed tile in each rotation that is offered, and where the hero will step onto it.
    """

    entrance: DungeonNoobCell
    """
    The cell of the new tile that the hero faces.
    """
    placements: list[DungeonNoobPlacedTile]
    """
    The tile as it would lie after each `place_tile` that is offered.
    """


class DungeonNoobNewGame(TypedDict):
    """
    A game to create. `content` is the id of a built-in or stored pack, or a whole pack.

    Anyone who knows the `seed` can foresee the dice, so use one only for tests.
    """

    seats: list[NewSeat]
    seed: NotRequired[str | None]
    referee: NotRequired[NewReferee | None]
    visibility: NotRequired[Literal["private", "public", "unlisted"]]
    clock: NotRequired[Clock | None]
    policy: NotRequired[Policy]
    tags: NotRequired[list[Tag]]
    erasable: NotRequired[bool]
    """
    Every game is erasable, whatever this says.
    """
    check_in: NotRequired[bool]
    """
    Wait, with no clock running, until each person has checked in with their entropy.
    """
    chance: NotRequired[Literal["committed", "reported"]]
    """
    With `reported`, the draws are made at a real table and entered, from `start` on.
    """
    options: NotRequired[DungeonNoobOptions | None]
    content: NotRequired[str | DungeonNoobPack | None]


DungeonNoobShownFact: TypeAlias = (
    DungeonNoobShownCardDrawnFact
    | DungeonNoobShownPermanentDrawnFact
    | DungeonNoobShownDeckRemadeFact
    | DungeonNoobShownCardPlayedFact
    | DungeonNoobShownCardStolenFact
    | DungeonNoobShownHeartsSetFact
    | DungeonNoobShownPawnPlacedFact
    | DungeonNoobShownCardGivenFact
    | DungeonNoobShownCardReturnedFact
    | DungeonNoobShownItemReturnedFact
    | DungeonNoobShownKeyReturnedFact
    | DungeonNoobShownGuildDiedFact
    | DungeonNoobShownGuildResignedFact
    | DungeonNoobShownBelongingsLostFact
    | DungeonNoobShownFightBeganFact
    | DungeonNoobShownFightSettledFact
    | DungeonNoobShownHeartLostFact
    | DungeonNoobShownRetreatedFact
    | DungeonNoobShownMovedFact
    | DungeonNoobShownDoorOpenedFact
    | DungeonNoobShownTileRevealedFact
    | DungeonNoobShownTilePlacedFact
    | DungeonNoobShownMovementEndedFact
    | DungeonNoobShownDungeonLaidOutFact
    | DungeonNoobShownGuildArrivedFact
    | DungeonNoobShownFirstSeatNamedFact
    | DungeonNoobShownHeroAwaitedFact
    | DungeonNoobShownHeroChosenFact
    | DungeonNoobShownHealedFact
    | DungeonNoobShownKeyMissedFact
    | DungeonNoobShownKeyTakenFact
    | DungeonNoobShownItemTakenFact
    | DungeonNoobShownThiefFreedFact
    | DungeonNoobShownChestSearchedFact
    | DungeonNoobShownChestRefilledFact
    | DungeonNoobShownChestTileLeftFact
    | DungeonNoobShownTurnBeganFact
    | DungeonNoobShownDiceRolledFact
    | DungeonNoobShownDieRerolledFact
    | DungeonNoobShownHeartBoughtFact
    | DungeonNoobShownGameEndedFact
)
"""
One thing that happened under a `rule`, as far as the caller may know it. Its `type` says which.
"""


class DungeonNoobShownForfeitedEvent(TypedDict):
    """
    An official removed a seat from the game.
    """

    type: Literal["forfeited"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonNoobShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownPlayedEvent(TypedDict):
    """
    A seat's action was carried out. An `attested` one rests on its actor's word.
    """

    type: Literal["played"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonNoobShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    action: DungeonNoobAction
    """
    What the seat did. Other seats get only the `type` of a secret one.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownResignedEvent(TypedDict):
    """
    A seat left the game.
    """

    type: Literal["resigned"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonNoobShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobShownStartedEvent(TypedDict):
    """
    Every seat was taken, and the game was set up.
    """

    type: Literal["started"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonNoobShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonNoobTurnView(TypedDict):
    """
    The turn: the dice as they fell (null until rolled), what is left to spend, the bonuses.
    """

    seat: int
    """
    Whose turn it is.
    """
    phase: Literal["choosing", "ending", "fighting", "moving", "placing", "rolling"]
    """
    How far the turn has come. `choosing` is for a first hero, and `placing` for a tile.
    """
    green: int | None
    """
    The green die's face. Null until it is rolled.
    """
    black: int | None
    """
    The black die's face. Null until it is rolled.
    """
    red: int | None
    """
    The red die's face. Null until a fight begins.
    """
    green_left: int
    """
    The green pips not yet spent on steps or a heart.
    """
    black_left: int
    """
    The black pips not yet spent on steps or a heart.
    """
    mov_left: int
    """
    The steps that Mov bonuses can still pay for.
    """
    steps_left: int
    """
    How far all pips and Mov bonuses still reach. 0 outside the movement.
    """
    black_kept: int
    """
    The black pips that would count in a fight. 0 once one has paid for a step.
    """
    rerolls_left: int
    """
    How many times a die may still be thrown again, while it can be changed.
    """
    ap: int
    """
    The AP bonuses towards a heart. 0 once one was bought this turn.
    """
    atk: int
    """
    The Atk bonuses, without the hearts that count against Noob.
    """
    cards_due: int
    """
    How many cards a chest would give, if its counter allows.
    """
    played: list[str]
    """
    The ids of the one-shot cards that act for the rest of this turn.
    """
    took_a_step: bool
    """
    Whether the hero has moved. One who stops without a step resolves nothing.
    """
    bought_heart: bool
    """
    Only one can be bought in a turn.
    """
    discovery: DungeonNoobDiscoveryView | None
    """
    The tile that waits to be laid, or null.
    """
    fight: DungeonNoobFightView | None
    """
    The fight that waits to be settled, or null.
    """


DungeonquestAction: TypeAlias = (
    DungeonquestChooseTowerAction
    | DungeonquestMoveAction
    | DungeonquestProceedAction
    | DungeonquestSearchAction
    | DungeonquestPlunderAction
    | DungeonquestDescendAction
    | DungeonquestLeaveAction
    | DungeonquestWaitAction
    | DungeonquestGoAction
    | DungeonquestDropAction
    | DungeonquestUseAction
    | DungeonquestAcceptAction
    | DungeonquestDeclineAction
    | DungeonquestSurfaceAction
    | DungeonquestPlaceTileAction
    | DungeonquestChooseSideAction
    | DungeonquestTakeTokenAction
    | DungeonquestAttackAction
    | DungeonquestEscapeAction
    | DungeonquestPlayCardAction
    | DungeonquestCounterAction
    | DungeonquestTakeLootAction
    | DungeonquestMoveMonsterAction
    | DungeonquestAddMonsterAction
)
"""
Something that a seat asks to do. Its `type` says which.
"""


class DungeonquestActionRequest(TypedDict):
    """
    One of the view's `actions`, with the `version` of that view.

    An official adds `seat` to act for one, and so may any seat of a reported game.
    """

    expected_version: int
    seat: NotRequired[int | None]
    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """
    labels: NotRequired[bool]
    """
    Whether the view is to have a label for each action.
    """
    state: NotRequired[bool]
    """
    With false, the answer's view has a null `state`, for a client that keeps its own.
    """
    frames: NotRequired[bool]
    """
    Whether each fact is to have a `patch` of the state.
    """
    minimal: NotRequired[bool]
    """
    With true, the answer is 201 with only `version` and `hash`, for a follower of the stream.
    """
    action: DungeonquestAction


class DungeonquestCorrect(TypedDict):
    """
    The answers to one of the view's `corrections`, with that view's version, and why.
    """

    expected_version: int
    reason: str
    draws: NotRequired[list[str | int]]
    """
    In a reported game, what came up, in order.
    """
    correction: DungeonquestCorrection


DungeonquestShownFact: TypeAlias = (
    DungeonquestShownDeckRemadeFact
    | DungeonquestShownCardDrawnFact
    | DungeonquestShownCardReadOutFact
    | DungeonquestShownCardKeptFact
    | DungeonquestShownCardResolvedFact
    | DungeonquestShownHeroHeldFact
    | DungeonquestShownHeroReleasedFact
    | DungeonquestShownCardsDiscardedFact
    | DungeonquestShownTrailDiscardedFact
    | DungeonquestShownItemUsedFact
    | DungeonquestShownAbilityUsedFact
    | DungeonquestShownLootShownFact
    | DungeonquestShownLootTakenFact
    | DungeonquestShownCardGivenFact
    | DungeonquestShownCombatRoundBeganFact
    | DungeonquestShownHandDrawnFact
    | DungeonquestShownCombatDeckRemadeFact
    | DungeonquestShownCardPickedFact
    | DungeonquestShownPickShownFact
    | DungeonquestShownEdgeGainedFact
    | DungeonquestShownPowerReadiedFact
    | DungeonquestShownCardBlockedFact
    | DungeonquestShownCounteredFact
    | DungeonquestShownTopCardPlayedFact
    | DungeonquestShownCardsTurnedUpFact
    | DungeonquestShownHandDiscardedFact
    | DungeonquestShownDamageDealtFact
    | DungeonquestShownCardsSetAsideFact
    | DungeonquestShownFleeingChangedFact
    | DungeonquestShownCardsPutAwayFact
    | DungeonquestShownTileDrawnFact
    | DungeonquestShownTilePlacedFact
    | DungeonquestShownChamberRotatedFact
    | DungeonquestShownChamberTurnedFact
    | DungeonquestShownExtraMoveGainedFact
    | DungeonquestShownEnteredFact
    | DungeonquestShownEncounterFacedFact
    | DungeonquestShownSideTakenFact
    | DungeonquestShownStoppedFact
    | DungeonquestShownDoorOpenedFact
    | DungeonquestShownSearchedFact
    | DungeonquestShownWayDownFoundFact
    | DungeonquestShownDescendedFact
    | DungeonquestShownTravelledFact
    | DungeonquestShownMarkerMovedFact
    | DungeonquestShownDragonWokeFact
    | DungeonquestShownNightFellFact
    | DungeonquestShownLootScoredFact
    | DungeonquestShownTestedFact
    | DungeonquestShownDeterminationSetFact
    | DungeonquestShownWoundedFact
    | DungeonquestShownWoundsLessenedFact
    | DungeonquestShownPassiveAppliedFact
    | DungeonquestShownHealedFact
    | DungeonquestShownDelayedFact
    | DungeonquestShownDeathPutOffFact
    | DungeonquestShownHeroKilledFact
    | DungeonquestShownHeroLeftFact
    | DungeonquestShownHeroResignedFact
    | DungeonquestShownMonsterMetFact
    | DungeonquestShownDuelBeganFact
    | DungeonquestShownKeeperChangedFact
    | DungeonquestShownEscapeCardDrawnFact
    | DungeonquestShownMonsterHurtFact
    | DungeonquestShownMonsterKilledFact
    | DungeonquestShownFightEndedFact
    | DungeonquestShownServantActedFact
    | DungeonquestShownTokenPlacedFact
    | DungeonquestShownHeroDealtFact
    | DungeonquestShownFirstSeatNamedFact
    | DungeonquestShownRunesPutAwayFact
    | DungeonquestShownTowerChosenFact
    | DungeonquestShownDiceRolledFact
    | DungeonquestShownSunMovedFact
    | DungeonquestShownTurnBeganFact
    | DungeonquestShownTurnLostFact
    | DungeonquestShownWaitedFact
    | DungeonquestShownGameEndedFact
    | DungeonquestShownAwaitedFact
)
"""
One thing that happened under a `rule`, as far as the caller may know it. Its `type` says which.
"""


class DungeonquestShownForfeitedEvent(TypedDict):
    """
    An official removed a seat from the game.
    """

    type: Literal["forfeited"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonquestShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownPlayedEvent(TypedDict):
    """
    A seat's action was carried out. An `attested` one rests on its actor's word.
    """

    type: Literal["played"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonquestShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    action: DungeonquestShownAction
    """
    What the seat did. Other seats get only the `type` of a secret one.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownResignedEvent(TypedDict):
    """
    A seat left the game.
    """

    type: Literal["resigned"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonquestShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    seat: int
    """
    The seat that it concerns, from 0. `actor` says who caused it.
    """
    reason: str | None
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonquestShownStartedEvent(TypedDict):
    """
    Every seat was taken, and the game was set up.
    """

    type: Literal["started"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonquestShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class GameList(TypedDict):
    """
    Games, newest first. `next` is the `cursor` of the following page, or null on the last.
    """

    games: list[ListedGame]
    next: str | None
    read: Progress


class DungeonFighterBoard(TypedDict):
    """
    A map board.
    """

    sides: list[DungeonFighterMap]
    """
    Its two maps, of which a game uses one at most.
    """
    fire: NotRequired[bool]
    """
    It is in the game only with the option `fire`.
    """


class DungeonFighterGameView(TypedDict):
    """
    A game as one caller may see it.
    """

    id: str
    """
    The game's id, as it stands in paths.
    """
    ruleset: str
    """
    The id of the game that is played, which decides the type of `state`.
    """
    version: int
    """
    The last event's number. Send it as `expected_version` with an action.
    """
    head: str
    """
    The last event's hash. Keep it, to check later that the log was not rewritten.
    """
    status: Literal["finished", "frozen", "playing", "waiting"]
    """
    `waiting` for its players, `playing`, `frozen` while play is stopped, or `finished`.
    """
    visibility: Literal["private", "public", "unlisted"]
    """
    Anyone with the id may watch an `unlisted` game. A `private` one needs a token.
    """
    seats: list[Seat]
    """
    Who plays, from seat 0. Show `names`, and not the names in here.
    """
    names: list[str]
    """
    By seat, the name to show: told apart from the others, and safe in a line of text.
    """
    open_seats: list[int]
    """
    The seats that nobody has claimed yet.
    """
    to_check_in: list[int]
    """
    In a game with check-in, the seats whose people it still waits for.
    """
    referee: Referee | None
    """
    Null if the game has none.
    """
    commitment: str
    """
    The hash of the dice secret in force, which is revealed when the game is over.
    """
    next_commitment: str
    """
    The hash of the secret that an undo with `fresh` dice would bring in.
    """
    seeded: bool
    """
    The dice come from a seed, so whoever chose it can foresee them.
    """
    exposed: bool
    """
    The game was finished and then reopened, so its hidden cards may be known.
    """
    erasable: bool
    """
    Its personal texts can be erased. False only for a game from an older release.
    """
    app: App | None
    """
    The app that runs the game, or null.
    """
    tags: list[str]
    """
    Labels by which to find the game in lists. Strangers to an app's game get none.
    """
    pack: PackSummary
    """
    Which cards, tiles and heroes it is played with.
    """
    rematch: str | None
    """
    The id of this game's rematch, once a seat has called for one.
    """
    derived_from: str | None
    """
    The `head` of the replay that it was forked, shrunk or anonymised from, or null.
    """
    imported: bool
    """
    It was played on another server.
    """
    viewer: Viewer
    """
    Whose view this is, which decides what is hidden in it.
    """
    to_act: list[int]
    """
    The seats that the game waits for. Others may still have optional `actions`.
    """
    state: DungeonFighterState | None
    """
    What is on the table, with null for what the caller may not see. Null before the start.
    """
    actions: list[DungeonFighterAction]
    """
    What the caller's seat may do now, each ready to post unchanged.
    """
    labels: list[str] | None
    """
    Words for each of the `actions`, in their order. Null unless `labels` was asked for.
    """
    form: Form | None
    """
    With `labels`, the questions for a player who must report a real throw. Otherwise null.
    """
    corrections: list[CorrectionForm]
    """
    For an official, or a seat of a reported game: what can be put right by hand.
    """
    chance: Literal["committed", "reported", "scripted"]
    """
    `reported` if the draws are made at a real table, and entered.
    """
    undo: PendingUndo | None
    """
    The undo that waits for votes, or null.
    """
    undo_to: int | None
    """
    The `to_version` that takes back this seat's last move, if it has one that it may undo.
    """
    dispute: Dispute | None
    """
    The oldest of the `disputes`, or null.
    """
    disputes: list[Dispute]
    """
    The open ones, oldest first.
    """
    clock: Clock | None
    """
    The time allowed, or null if the game is not timed.
    """
    deadline: str | None
    """
    The earliest of the `deadlines`.
    """
    deadlines: list[Deadline]
    """
    One for each seat whose time is running.
    """
    banks: list[int] | None
    """
    By seat, the whole seconds in its bank at this version. Null if the game has no clock.
    """
    paused: bool
    """
    An official has stopped play and the clocks.
    """
    policy: Policy
    """
    What the players may do without an official.
    """
    result: Result | None
    """
    Null until the game is over.
    """
    fault: str | None
    """
    Null, unless the rules crashed while making this view, which is then incomplete.
    """
    rules_changed: bool
    """
    Older rules decided this version. It has no `actions`, and a number in `state` that rules
    compute, such as a price, is today's, or null if the game went otherwise.
    """


DungeonFighterPack = TypedDict(
    "DungeonFighterPack",
    {
        "id": str,
        "styles": list[DungeonFighterStyle],
        "heroes": list[DungeonFighterHeroSheet],
        "equipment": list[DungeonFighterEquipment],
        "powers": list[DungeonFighterPower],
        "monsters": list[DungeonFighterMonster],
        "boards": list[DungeonFighterBoard],
        "dice": NotRequired[DungeonFighterDice],
        "difficulties": NotRequired[DungeonFighterDifficulties],
        "$schema": NotRequired[str],
    },
)


class DungeonFighterRulesetReference(TypedDict):
    """
    A game's default options with their JSON Schema, its default pack, and its rules by id.

    `names` is by each id of that pack, and by `option/NAME`.
    """

    id: str
    name: str
    seats: SeatRange
    rules_version: int
    bots: list[str]
    packs: list[str]
    options_schema: dict[str, Any]
    rules: dict[str, Rule]
    goal: str
    how_to_play: list[str]
    glossary: dict[str, str]
    names: dict[str, Named]
    cover: str | None
    """
    An SVG picture by which to show the game in a list, if it has one.
    """
    options: DungeonFighterOptions
    content: DungeonFighterPack


class DungeonFighterShownCorrectedEvent(TypedDict):
    """
    Something was put right by hand. Only an official can undo it.
    """

    type: Literal["corrected"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonFighterShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    correction: DungeonFighterCorrection
    """
    What was entered. Of a secret one, those who do not see all get only the `type`.
    """
    reason: str
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterShownCreatedEvent(TypedDict):
    """
    The table was laid, and the server committed itself to its dice.
    """

    type: Literal["created"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    game: str
    """
    The game's id.
    """
    ruleset: str
    """
    The id of the game that is played, as in `/v1/rulesets`.
    """
    options: DungeonFighterOptions
    """
    The variants and set-up that were chosen.
    """
    content: str | DungeonFighterPack
    """
    The id of a built-in pack, or else the whole pack.
    """
    seats: list[Seat]
    """
    As they were at first, from seat 0. Later events fill or change them.
    """
    referee: Referee | None
    """
    Null if the game has none.
    """
    visibility: Literal["private", "public", "unlisted"]
    """
    Anyone with the id may watch an `unlisted` game. A `private` one needs a token.
    """
    seeded: bool
    """
    The secret came from a seed, so whoever chose it can foresee the dice.
    """
    commitment: str
    """
    The hash of `secret`, which binds the server to its dice before anyone plays.
    """
    next_commitment: str
    """
    The hash of the secret that the first undo with `fresh` dice brings in.
    """
    clock: Clock | None
    """
    The time allowed, if the game is timed.
    """
    secret: NotRequired[str | None]
    """
    The 32 bytes, in hex, behind the dice. Shown once the game is over.
    """
    chance: Literal["committed", "reported", "scripted"]
    """
    `reported` if a real table made the draws, and `scripted` if a test or tool gave them.
    """
    derived_from: str | None
    """
    The `head` of the replay that this was forked, shrunk or anonymised from.
    """
    erasable: bool
    """
    Personal texts are kept outside the hashed events, so that they can be erased.
    """
    app: App | None
    """
    The app that runs the game, if any.
    """
    tags: list[str]
    """
    Labels by which to find the game in lists, until a `retagged` event.
    """
    rematch_of: str | None
    """
    The id of the game whose rematch this is.
    """
    policy: Policy | None
    """
    What the players may do without an official. With none, they may do it all.
    """
    check_in: bool
    """
    The game starts only when its people have checked in.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


DungeonFighterShownEvent: TypeAlias = (
    DungeonFighterShownCreatedEvent
    | DungeonFighterShownClaimedEvent
    | DungeonFighterShownStartedEvent
    | DungeonFighterShownPlayedEvent
    | DungeonFighterShownResignedEvent
    | DungeonFighterShownAbortedEvent
    | DungeonFighterShownUndoRequestedEvent
    | DungeonFighterShownVotedEvent
    | DungeonFighterShownRewoundEvent
    | DungeonFighterShownDisputedEvent
    | DungeonFighterShownDisputeWithdrawnEvent
    | DungeonFighterShownRuledEvent
    | DungeonFighterShownTokenReplacedEvent
    | DungeonFighterShownHandedOverEvent
    | DungeonFighterShownTimedOutEvent
    | DungeonFighterShownErasedEvent
    | DungeonFighterShownLeftEvent
    | DungeonFighterShownExpiredEvent
    | DungeonFighterShownRematchOfferedEvent
    | DungeonFighterShownForfeitedEvent
    | DungeonFighterShownAdjudicatedEvent
    | DungeonFighterShownPausedEvent
    | DungeonFighterShownResumedEvent
    | DungeonFighterShownTimeGivenEvent
    | DungeonFighterShownDeadlineExtendedEvent
    | DungeonFighterShownNotedEvent
    | DungeonFighterShownFreezeEndedEvent
    | DungeonFighterShownRetaggedEvent
    | DungeonFighterShownRematchEndedEvent
    | DungeonFighterShownCalledOffEvent
    | DungeonFighterShownDeviceLinkedEvent
    | DungeonFighterShownCorrectedEvent
)
"""
One entry of a game's log, as far as the caller may know it. Its `type` says which.
"""


class DungeonFighterUndoneStep(TypedDict):
    """
    An event that would be undone. A `harmless` action can be taken back by its player alone.
    """

    drew: bool
    revealed: list[Revelation]
    harmless: bool
    event: DungeonFighterShownEvent


class DungeonNoobShownCorrectedEvent(TypedDict):
    """
    Something was put right by hand. Only an official can undo it.
    """

    type: Literal["corrected"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonNoobShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    correction: DungeonNoobShownCorrection
    """
    What was entered. Of a secret one, those who do not see all get only the `type`.
    """
    reason: str
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


DungeonNoobShownEvent: TypeAlias = (
    DungeonNoobShownCreatedEvent
    | DungeonNoobShownClaimedEvent
    | DungeonNoobShownStartedEvent
    | DungeonNoobShownPlayedEvent
    | DungeonNoobShownResignedEvent
    | DungeonNoobShownAbortedEvent
    | DungeonNoobShownUndoRequestedEvent
    | DungeonNoobShownVotedEvent
    | DungeonNoobShownRewoundEvent
    | DungeonNoobShownDisputedEvent
    | DungeonNoobShownDisputeWithdrawnEvent
    | DungeonNoobShownRuledEvent
    | DungeonNoobShownTokenReplacedEvent
    | DungeonNoobShownHandedOverEvent
    | DungeonNoobShownTimedOutEvent
    | DungeonNoobShownErasedEvent
    | DungeonNoobShownLeftEvent
    | DungeonNoobShownExpiredEvent
    | DungeonNoobShownRematchOfferedEvent
    | DungeonNoobShownForfeitedEvent
    | DungeonNoobShownAdjudicatedEvent
    | DungeonNoobShownPausedEvent
    | DungeonNoobShownResumedEvent
    | DungeonNoobShownTimeGivenEvent
    | DungeonNoobShownDeadlineExtendedEvent
    | DungeonNoobShownNotedEvent
    | DungeonNoobShownFreezeEndedEvent
    | DungeonNoobShownRetaggedEvent
    | DungeonNoobShownRematchEndedEvent
    | DungeonNoobShownCalledOffEvent
    | DungeonNoobShownDeviceLinkedEvent
    | DungeonNoobShownCorrectedEvent
)
"""
One entry of a game's log, as far as the caller may know it. Its `type` says which.
"""


class DungeonNoobState(TypedDict):
    """
    The table. `turn` is null once the game is over; `heroes`, `items`, `cards` explain ids.
    """

    options: DungeonNoobOptions
    """
    The variants and set-up that were chosen.
    """
    round: int
    """
    From 1, and 0 while heroes are chosen. The option `max_rounds` limits it.
    """
    first_seat: int
    """
    The seat that opens every round.
    """
    turn: DungeonNoobTurnView | None
    """
    The turn under way. Null once the game is over.
    """
    guilds: list[DungeonNoobGuildView]
    """
    By seat.
    """
    tiles: list[DungeonNoobPlacedTile]
    """
    The face-up ones, in the order in which they were laid.
    """
    legend: DungeonNoobLegend
    """
    How to read the `rows` of the `tiles`.
    """
    face_down: list[DungeonNoobPlot]
    """
    Where tiles lie that nobody has explored.
    """
    chests: list[DungeonNoobChest]
    """
    Those on the face-up tiles, the empty ones included.
    """
    free_items: list[str]
    """
    The ids of the unique items that no guild holds.
    """
    deck_size: int
    """
    How many chest cards are left before the discards become the deck.
    """
    discards: list[str]
    """
    The ids of the discarded chest cards, sorted.
    """
    heroes: list[DungeonNoobPower]
    """
    Every hero of the pack, in the order in which they take over from each other.
    """
    items: list[DungeonNoobPower]
    """
    Every unique item of the pack, to look ids up in.
    """
    cards: list[DungeonNoobCard]
    """
    Every kind of chest card in the pack, to look ids up in.
    """
    hearts_left: int | None
    """
    The heart cards that no guild holds. Null if the pack does not limit them.
    """
    keys_left: dict[Literal["blue", "green", "red", "yellow"], int] | None
    """
    By colour, the key cards that no guild holds. Null if the pack does not limit them.
    """


class DungeonNoobUndoneStep(TypedDict):
    """
    An event that would be undone. A `harmless` action can be taken back by its player alone.
    """

    drew: bool
    revealed: list[Revelation]
    harmless: bool
    event: DungeonNoobShownEvent


class DungeonquestShownCorrectedEvent(TypedDict):
    """
    Something was put right by hand. Only an official can undo it.
    """

    type: Literal["corrected"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    rules_version: int
    """
    That of the game's rules which decided it.
    """
    facts: list[DungeonquestShownFact]
    """
    What happened, in order. A viewer gets only what it may know of them.
    """
    draws: NotRequired[list[tuple[str, int, int]]]
    """
    Each is a stream, a number of outcomes, and which came up, from 0. Shown at the end.
    """
    attested: bool
    """
    It reports something from a real table, such as a throw, which nobody can check.
    """
    correction: DungeonquestShownCorrection
    """
    What was entered. Of a secret one, those who do not see all get only the `type`.
    """
    reason: str
    """
    Why, in a person's own words.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


class DungeonFighterAudit(TypedDict):
    """
    One event, with the game's state on either side of it, as the caller may see them.

    `legal_actions` are the acting seat's, and null for other seats. `dice` is null for players
    while the game is live. `rules` are those that the facts cite, and `related_rules` the rest of
    their sections.

    With `rules_changed`, older rules decided the event. `legal_actions` is then null, `changes` has
    only what was recorded, and so have `before` and `after`, or else they are null. The rules' text
    is today's.
    """

    event: DungeonFighterShownEvent
    before: DungeonFighterState | None
    after: DungeonFighterState | None
    changes: list[Change]
    legal_actions: list[DungeonFighterAction] | None
    dice: list[AuditedDraw] | None
    rules: dict[str, Rule]
    related_rules: dict[str, Rule]
    notes: list[DungeonFighterShownEvent]
    """
    The officials' notes on this event.
    """
    fault: str | None
    rules_changed: bool


class DungeonFighterClaimedPlace(TypedDict):
    """
    The token of a seat, or of the referee if `seat` is null.
    """

    seat: int | None
    token: str
    game: DungeonFighterGameView


class DungeonFighterCreatedGame(TypedDict):
    """
    The new game as a spectator sees it, and its tokens, which are shown this once.
    """

    seats: list[SeatKey]
    referee_token: NotRequired[str | None]
    referee_invite: NotRequired[str | None]
    creator_token: NotRequired[str | None]
    """
    For a creator with no key and no other token: it watches, and aborts before the start.
    """
    game: DungeonFighterGameView


class DungeonFighterErasure(TypedDict):
    """
    The `erased` event, which is null if the game's events had no such text left.

    `not_erasable` lists the linked games that keep the text, as an older release made them.
    """

    not_erasable: NotRequired[list[str]]
    event: DungeonFighterShownEvent | None
    game: DungeonFighterGameView


class DungeonFighterEventPage(TypedDict):
    """
    Events in order. `next` is the `after` of the following page, or null on the last.
    """

    next: int | None
    events: list[DungeonFighterShownEvent]


class DungeonFighterNewGame(TypedDict):
    """
    A game to create. `content` is the id of a built-in or stored pack, or a whole pack.

    Anyone who knows the `seed` can foresee the dice, so use one only for tests.
    """

    seats: list[NewSeat]
    seed: NotRequired[str | None]
    referee: NotRequired[NewReferee | None]
    visibility: NotRequired[Literal["private", "public", "unlisted"]]
    clock: NotRequired[Clock | None]
    policy: NotRequired[Policy]
    tags: NotRequired[list[Tag]]
    erasable: NotRequired[bool]
    """
    Every game is erasable, whatever this says.
    """
    check_in: NotRequired[bool]
    """
    Wait, with no clock running, until each person has checked in with their entropy.
    """
    chance: NotRequired[Literal["committed", "reported"]]
    """
    With `reported`, the draws are made at a real table and entered, from `start` on.
    """
    options: NotRequired[DungeonFighterOptions | None]
    content: NotRequired[str | DungeonFighterPack | None]


class DungeonFighterOutcome(TypedDict):
    """
    An event, and the game just after it. A request is answered with its last event.
    """

    caught_up: NotRequired[bool]
    """
    Only in a stream: whether no later event was stored when it was sent.
    """
    pictures: NotRequired[list[EventPicture]]
    """
    Only in a stream with `pictures=true`: the table after each fact that is not `minor`.
    """
    event: DungeonFighterShownEvent
    game: DungeonFighterGameView


class DungeonFighterReplacedToken(TypedDict):
    """
    The new token, or the new invite if the place is still unclaimed.
    """

    caught_up: NotRequired[bool]
    """
    Only in a stream: whether no later event was stored when it was sent.
    """
    pictures: NotRequired[list[EventPicture]]
    """
    Only in a stream with `pictures=true`: the table after each fact that is not `minor`.
    """
    token: NotRequired[str | None]
    invite: NotRequired[str | None]
    event: DungeonFighterShownEvent
    game: DungeonFighterGameView


class DungeonFighterUndoPreview(TypedDict):
    """
    What the caller's undo would do. It applies at once if `consent` names no seat.

    `undone` and `restored` hold every version concerned, and `steps` the latest 50 undone in full.
    If `to_version` lies amid a round of secret picks, or between a report and the steps that settle
    it, `suggested_version` is the one before the first pick or the report. Otherwise it is equal.
    """

    version: int
    to_version: int
    suggested_version: int
    chance: Literal["fresh", "keep"]
    basis: Literal["consent", "own", "referee", "ruling", "unopposed"]
    consent: list[int]
    undone: list[int]
    restored: list[int]
    steps: list[DungeonFighterUndoneStep]


class DungeonNoobAudit(TypedDict):
    """
    One event, with the game's state on either side of it, as the caller may see them.

    `legal_actions` are the acting seat's, and null for other seats. `dice` is null for players
    while the game is live. `rules` are those that the facts cite, and `related_rules` the rest of
    their sections.

    With `rules_changed`, older rules decided the event. `legal_actions` is then null, `changes` has
    only what was recorded, and so have `before` and `after`, or else they are null. The rules' text
    is today's.
    """

    event: DungeonNoobShownEvent
    before: DungeonNoobState | None
    after: DungeonNoobState | None
    changes: list[Change]
    legal_actions: list[DungeonNoobAction] | None
    dice: list[AuditedDraw] | None
    rules: dict[str, Rule]
    related_rules: dict[str, Rule]
    notes: list[DungeonNoobShownEvent]
    """
    The officials' notes on this event.
    """
    fault: str | None
    rules_changed: bool


class DungeonNoobEventPage(TypedDict):
    """
    Events in order. `next` is the `after` of the following page, or null on the last.
    """

    next: int | None
    events: list[DungeonNoobShownEvent]


class DungeonNoobGameView(TypedDict):
    """
    A game as one caller may see it.
    """

    id: str
    """
    The game's id, as it stands in paths.
    """
    ruleset: str
    """
    The id of the game that is played, which decides the type of `state`.
    """
    version: int
    """
    The last event's number. Send it as `expected_version` with an action.
    """
    head: str
    """
    The last event's hash. Keep it, to check later that the log was not rewritten.
    """
    status: Literal["finished", "frozen", "playing", "waiting"]
    """
    `waiting` for its players, `playing`, `frozen` while play is stopped, or `finished`.
    """
    visibility: Literal["private", "public", "unlisted"]
    """
    Anyone with the id may watch an `unlisted` game. A `private` one needs a token.
    """
    seats: list[Seat]
    """
    Who plays, from seat 0. Show `names`, and not the names in here.
    """
    names: list[str]
    """
    By seat, the name to show: told apart from the others, and safe in a line of text.
    """
    open_seats: list[int]
    """
    The seats that nobody has claimed yet.
    """
    to_check_in: list[int]
    """
    In a game with check-in, the seats whose people it still waits for.
    """
    referee: Referee | None
    """
    Null if the game has none.
    """
    commitment: str
    """
    The hash of the dice secret in force, which is revealed when the game is over.
    """
    next_commitment: str
    """
    The hash of the secret that an undo with `fresh` dice would bring in.
    """
    seeded: bool
    """
    The dice come from a seed, so whoever chose it can foresee them.
    """
    exposed: bool
    """
    The game was finished and then reopened, so its hidden cards may be known.
    """
    erasable: bool
    """
    Its personal texts can be erased. False only for a game from an older release.
    """
    app: App | None
    """
    The app that runs the game, or null.
    """
    tags: list[str]
    """
    Labels by which to find the game in lists. Strangers to an app's game get none.
    """
    pack: PackSummary
    """
    Which cards, tiles and heroes it is played with.
    """
    rematch: str | None
    """
    The id of this game's rematch, once a seat has called for one.
    """
    derived_from: str | None
    """
    The `head` of the replay that it was forked, shrunk or anonymised from, or null.
    """
    imported: bool
    """
    It was played on another server.
    """
    viewer: Viewer
    """
    Whose view this is, which decides what is hidden in it.
    """
    to_act: list[int]
    """
    The seats that the game waits for. Others may still have optional `actions`.
    """
    state: DungeonNoobState | None
    """
    What is on the table, with null for what the caller may not see. Null before the start.
    """
    actions: list[DungeonNoobAction]
    """
    What the caller's seat may do now, each ready to post unchanged.
    """
    labels: list[str] | None
    """
    Words for each of the `actions`, in their order. Null unless `labels` was asked for.
    """
    form: Form | None
    """
    With `labels`, the questions for a player who must report a real throw. Otherwise null.
    """
    corrections: list[CorrectionForm]
    """
    For an official, or a seat of a reported game: what can be put right by hand.
    """
    chance: Literal["committed", "reported", "scripted"]
    """
    `reported` if the draws are made at a real table, and entered.
    """
    undo: PendingUndo | None
    """
    The undo that waits for votes, or null.
    """
    undo_to: int | None
    """
    The `to_version` that takes back this seat's last move, if it has one that it may undo.
    """
    dispute: Dispute | None
    """
    The oldest of the `disputes`, or null.
    """
    disputes: list[Dispute]
    """
    The open ones, oldest first.
    """
    clock: Clock | None
    """
    The time allowed, or null if the game is not timed.
    """
    deadline: str | None
    """
    The earliest of the `deadlines`.
    """
    deadlines: list[Deadline]
    """
    One for each seat whose time is running.
    """
    banks: list[int] | None
    """
    By seat, the whole seconds in its bank at this version. Null if the game has no clock.
    """
    paused: bool
    """
    An official has stopped play and the clocks.
    """
    policy: Policy
    """
    What the players may do without an official.
    """
    result: Result | None
    """
    Null until the game is over.
    """
    fault: str | None
    """
    Null, unless the rules crashed while making this view, which is then incomplete.
    """
    rules_changed: bool
    """
    Older rules decided this version. It has no `actions`, and a number in `state` that rules
    compute, such as a price, is today's, or null if the game went otherwise.
    """


class DungeonNoobOutcome(TypedDict):
    """
    An event, and the game just after it. A request is answered with its last event.
    """

    caught_up: NotRequired[bool]
    """
    Only in a stream: whether no later event was stored when it was sent.
    """
    pictures: NotRequired[list[EventPicture]]
    """
    Only in a stream with `pictures=true`: the table after each fact that is not `minor`.
    """
    event: DungeonNoobShownEvent
    game: DungeonNoobGameView


class DungeonNoobReplacedToken(TypedDict):
    """
    The new token, or the new invite if the place is still unclaimed.
    """

    caught_up: NotRequired[bool]
    """
    Only in a stream: whether no later event was stored when it was sent.
    """
    pictures: NotRequired[list[EventPicture]]
    """
    Only in a stream with `pictures=true`: the table after each fact that is not `minor`.
    """
    token: NotRequired[str | None]
    invite: NotRequired[str | None]
    event: DungeonNoobShownEvent
    game: DungeonNoobGameView


class DungeonNoobUndoPreview(TypedDict):
    """
    What the caller's undo would do. It applies at once if `consent` names no seat.

    `undone` and `restored` hold every version concerned, and `steps` the latest 50 undone in full.
    If `to_version` lies amid a round of secret picks, or between a report and the steps that settle
    it, `suggested_version` is the one before the first pick or the report. Otherwise it is equal.
    """

    version: int
    to_version: int
    suggested_version: int
    chance: Literal["fresh", "keep"]
    basis: Literal["consent", "own", "referee", "ruling", "unopposed"]
    consent: list[int]
    undone: list[int]
    restored: list[int]
    steps: list[DungeonNoobUndoneStep]


class DungeonNoobClaimedPlace(TypedDict):
    """
    The token of a seat, or of the referee if `seat` is null.
    """

    seat: int | None
    token: str
    game: DungeonNoobGameView


class DungeonNoobCreatedGame(TypedDict):
    """
    The new game as a spectator sees it, and its tokens, which are shown this once.
    """

    seats: list[SeatKey]
    referee_token: NotRequired[str | None]
    referee_invite: NotRequired[str | None]
    creator_token: NotRequired[str | None]
    """
    For a creator with no key and no other token: it watches, and aborts before the start.
    """
    game: DungeonNoobGameView


class DungeonNoobErasure(TypedDict):
    """
    The `erased` event, which is null if the game's events had no such text left.

    `not_erasable` lists the linked games that keep the text, as an older release made them.
    """

    not_erasable: NotRequired[list[str]]
    event: DungeonNoobShownEvent | None
    game: DungeonNoobGameView


DungeonquestAttributeTest = TypedDict(
    "DungeonquestAttributeTest",
    {
        "effect": Literal["test"],
        "attribute": Literal["agility", "armor", "luck", "strength"],
        "fail": NotRequired[list["DungeonquestEffect"]],
        "pass": NotRequired[list["DungeonquestEffect"]],
    },
)


class DungeonquestAudit(TypedDict):
    """
    One event, with the game's state on either side of it, as the caller may see them.

    `legal_actions` are the acting seat's, and null for other seats. `dice` is null for players
    while the game is live. `rules` are those that the facts cite, and `related_rules` the rest of
    their sections.

    With `rules_changed`, older rules decided the event. `legal_actions` is then null, `changes` has
    only what was recorded, and so have `before` and `after`, or else they are null. The rules' text
    is today's.
    """

    event: DungeonquestShownEvent
    before: DungeonquestState | None
    after: DungeonquestState | None
    changes: list[Change]
    legal_actions: list[DungeonquestAction] | None
    dice: list[AuditedDraw] | None
    rules: dict[str, Rule]
    related_rules: dict[str, Rule]
    notes: list[DungeonquestShownEvent]
    """
    The officials' notes on this event.
    """
    fault: str | None
    rules_changed: bool


class DungeonquestCard(TypedDict):
    """
    What a card does, in whichever deck it lies. In play its id is `deck/id`.
    """

    id: str
    """
    What decks call it. In play the deck's name goes before it, as `deck/id`.
    """
    name: str
    """
    The name to show players.
    """
    effects: NotRequired[list[DungeonquestEffect]]
    """
    What happens to the hero who draws it, in order.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """


class DungeonquestClaimedPlace(TypedDict):
    """
    The token of a seat, or of the referee if `seat` is null.
    """

    seat: int | None
    token: str
    game: DungeonquestGameView


class DungeonquestCreatedGame(TypedDict):
    """
    The new game as a spectator sees it, and its tokens, which are shown this once.
    """

    seats: list[SeatKey]
    referee_token: NotRequired[str | None]
    referee_invite: NotRequired[str | None]
    creator_token: NotRequired[str | None]
    """
    For a creator with no key and no other token: it watches, and aborts before the start.
    """
    game: DungeonquestGameView


DungeonquestEffect: TypeAlias = Union[
    DungeonquestWounds,
    DungeonquestHeal,
    DungeonquestDie,
    DungeonquestLoseTurn,
    DungeonquestAttributeTest,
    "DungeonquestHold",
    "DungeonquestRoll",
    "DungeonquestMay",
    DungeonquestDraw,
    DungeonquestShuffle,
    DungeonquestMonster,
    DungeonquestLoot,
    DungeonquestLoseLoot,
    "DungeonquestKeep",
    DungeonquestCancel,
    DungeonquestStrike,
    DungeonquestOpen,
    DungeonquestSecretDoor,
    DungeonquestRotate,
    DungeonquestExtraMove,
    DungeonquestReadOut,
    DungeonquestPassageDown,
    DungeonquestFall,
    DungeonquestExit,
    DungeonquestRage,
]
"""
Any effect. Its `effect` says which.
"""


class DungeonquestEffectsOutcome(TypedDict):
    """
    What a die does when it shows one of these faces.
    """

    faces: list[Face]
    """
    Those of the die, or the totals of two, that lead to `do`.
    """
    do: list[DungeonquestEffect]
    """
    What then happens, in order.
    """


class DungeonquestErasure(TypedDict):
    """
    The `erased` event, which is null if the game's events had no such text left.

    `not_erasable` lists the linked games that keep the text, as an older release made them.
    """

    not_erasable: NotRequired[list[str]]
    event: DungeonquestShownEvent | None
    game: DungeonquestGameView


class DungeonquestEventPage(TypedDict):
    """
    Events in order. `next` is the `after` of the following page, or null on the last.
    """

    next: int | None
    events: list[DungeonquestShownEvent]


class DungeonquestGameView(TypedDict):
    """
    A game as one caller may see it.
    """

    id: str
    """
    The game's id, as it stands in paths.
    """
    ruleset: str
    """
    The id of the game that is played, which decides the type of `state`.
    """
    version: int
    """
    The last event's number. Send it as `expected_version` with an action.
    """
    head: str
    """
    The last event's hash. Keep it, to check later that the log was not rewritten.
    """
    status: Literal["finished", "frozen", "playing", "waiting"]
    """
    `waiting` for its players, `playing`, `frozen` while play is stopped, or `finished`.
    """
    visibility: Literal["private", "public", "unlisted"]
    """
    Anyone with the id may watch an `unlisted` game. A `private` one needs a token.
    """
    seats: list[Seat]
    """
    Who plays, from seat 0. Show `names`, and not the names in here.
    """
    names: list[str]
    """
    By seat, the name to show: told apart from the others, and safe in a line of text.
    """
    open_seats: list[int]
    """
    The seats that nobody has claimed yet.
    """
    to_check_in: list[int]
    """
    In a game with check-in, the seats whose people it still waits for.
    """
    referee: Referee | None
    """
    Null if the game has none.
    """
    commitment: str
    """
    The hash of the dice secret in force, which is revealed when the game is over.
    """
    next_commitment: str
    """
    The hash of the secret that an undo with `fresh` dice would bring in.
    """
    seeded: bool
    """
    The dice come from a seed, so whoever chose it can foresee them.
    """
    exposed: bool
    """
    The game was finished and then reopened, so its hidden cards may be known.
    """
    erasable: bool
    """
    Its personal texts can be erased. False only for a game from an older release.
    """
    app: App | None
    """
    The app that runs the game, or null.
    """
    tags: list[str]
    """
    Labels by which to find the game in lists. Strangers to an app's game get none.
    """
    pack: PackSummary
    """
    Which cards, tiles and heroes it is played with.
    """
    rematch: str | None
    """
    The id of this game's rematch, once a seat has called for one.
    """
    derived_from: str | None
    """
    The `head` of the replay that it was forked, shrunk or anonymised from, or null.
    """
    imported: bool
    """
    It was played on another server.
    """
    viewer: Viewer
    """
    Whose view this is, which decides what is hidden in it.
    """
    to_act: list[int]
    """
    The seats that the game waits for. Others may still have optional `actions`.
    """
    state: DungeonquestState | None
    """
    What is on the table, with null for what the caller may not see. Null before the start.
    """
    actions: list[DungeonquestAction]
    """
    What the caller's seat may do now, each ready to post unchanged.
    """
    labels: list[str] | None
    """
    Words for each of the `actions`, in their order. Null unless `labels` was asked for.
    """
    form: Form | None
    """
    With `labels`, the questions for a player who must report a real throw. Otherwise null.
    """
    corrections: list[CorrectionForm]
    """
    For an official, or a seat of a reported game: what can be put right by hand.
    """
    chance: Literal["committed", "reported", "scripted"]
    """
    `reported` if the draws are made at a real table, and entered.
    """
    undo: PendingUndo | None
    """
    The undo that waits for votes, or null.
    """
    undo_to: int | None
    """
    The `to_version` that takes back this seat's last move, if it has one that it may undo.
    """
    dispute: Dispute | None
    """
    The oldest of the `disputes`, or null.
    """
    disputes: list[Dispute]
    """
    The open ones, oldest first.
    """
    clock: Clock | None
    """
    The time allowed, or null if the game is not timed.
    """
    deadline: str | None
    """
    The earliest of the `deadlines`.
    """
    deadlines: list[Deadline]
    """
    One for each seat whose time is running.
    """
    banks: list[int] | None
    """
    By seat, the whole seconds in its bank at this version. Null if the game has no clock.
    """
    paused: bool
    """
    An official has stopped play and the clocks.
    """
    policy: Policy
    """
    What the players may do without an official.
    """
    result: Result | None
    """
    Null until the game is over.
    """
    fault: str | None
    """
    Null, unless the rules crashed while making this view, which is then incomplete.
    """
    rules_changed: bool
    """
    Older rules decided this version. It has no `actions`, and a number in `state` that rules
    compute, such as a price, is today's, or null if the game went otherwise.
    """


class DungeonquestHeroSheet(TypedDict):
    """
    A hero's attributes, ability and power cards.
    """

    id: str
    """
    What views, actions and facts call it.
    """
    name: str
    """
    The name to show players.
    """
    life: int
    """
    The number of wounds that kills him.
    """
    strength: int
    """
    What two dice must not exceed in a test of strength.
    """
    agility: int
    """
    What two dice must not exceed in a test of agility.
    """
    armor: int
    """
    What two dice must not exceed in a test of armor.
    """
    luck: int
    """
    What two dice must not exceed in a test of luck.
    """
    ability: DungeonquestKeep
    """
    His own item: when he may use it, and what it does.
    """
    uses: int
    """
    How many times he may use his `ability` in a game.
    """
    powers: list[DungeonquestPowerCard]
    """
    The cards from which one is drawn for an escape or a combat.
    """
    text: NotRequired[str]
    """
    The pack's own words for it, shown as written.
    """
    passive: NotRequired[DungeonquestKeep]
    """
    An ability that acts unasked whenever its moment comes, and is never spent.
    """


class DungeonquestHeroView(TypedDict):
    """
    A hero. `at` is his figure or travel marker. Under camouflage `loot` is null for others.
    """

    hero: str
    """
    The id of his sheet in the pack.
    """
    whereabouts: Literal["arriving", "below", "dead", "inside", "left", "resigned"]
    """
    `arriving` until he has a tower, `below` in the catacombs, `left` once safely out.
    """
    at: DungeonquestCell | None
    """
    His figure's cell, or below ground his travel marker's. Null if he is in neither place.
    """
    side: Literal["east", "north", "south", "west"] | None
    """
    The side of his chamber on which he stands, if any. It matters at a chasm or bridge.
    """
    way_back: DungeonquestCell | None
    """
    The cell that an escape would take him to. Null if he has none.
    """
    life: int
    """
    The number of wounds that kills him. It does not change.
    """
    wounds: int
    """
    Those taken so far. Damage in a combat is added when that ends.
    """
    strength: int
    """
    What two dice must not exceed in a test of strength.
    """
    agility: int
    """
    What two dice must not exceed in a test of agility.
    """
    armor: int
    """
    What two dice must not exceed in a test of armor.
    """
    luck: int
    """
    What two dice must not exceed in a test of luck.
    """
    determination: int
    """
    Tokens from failed tests. Each adds 1 to his attribute when he tries again.
    """
    ability: DungeonquestKeep
    """
    His own item: when he may use it, and what it does.
    """
    uses: int
    """
    How many more times he may use his `ability`.
    """
    items: list[str]
    """
    The ids of the cards that he keeps to use, without those that are also `loot`.
    """
    loot: list[DungeonquestLootView] | None
    """
    What he scores if he gets out. Under `camouflage`, null for others until the end.
    """
    loot_decks: list[
        Literal[
            "catacomb",
            "corpse",
            "crypt",
            "door",
            "dragon",
            "dungeon",
            "rune",
            "search",
            "trap",
            "treasure",
        ]
    ]
    """
    The deck of each loot card, which everyone sees even under `camouflage`.
    """
    searches: int
    """
    How many times he has searched this chamber since he came in.
    """
    turns_to_lose: int
    """
    How many of his coming turns are skipped.
    """
    held_by: str | None
    """
    The id of the card whose test he must pass before he can go on, or null.
    """
    stuck: bool
    """
    A web holds him in its chamber.
    """
    owes_encounter: bool
    """
    On his next turn he faces his chamber as if he had just entered it.
    """
    heading: Literal["east", "north", "south", "west"] | None
    """
    The way that his travel marker points. Null unless he is below.
    """
    depth: int | None
    """
    The catacomb cards drawn on this trip. Null unless he is below.
    """
    trail: list[str]
    """
    The ids of this trip's catacomb cards that are neither loot nor items.
    """


class DungeonquestHold(TypedDict):
    """
    A test that is repeated each turn until it is passed.
    """

    effect: Literal["hold"]
    """
    Says which kind this is, and so which fields it has.
    """
    attribute: Literal["agility", "armor", "luck", "strength"]
    """
    The one that two dice must not exceed.
    """
    fail: NotRequired[list[DungeonquestEffect]]
    """
    What happens when he fails.
    """


class DungeonquestKeep(TypedDict):
    """
    The card is kept as an item, to be used at its moment.
    """

    effect: Literal["keep"]
    """
    Says which kind this is, and so which fields it has.
    """
    moment: Literal["door", "monster", "rage", "test", "trap", "turn"]
    """
    When it may be used (DQ-39).
    """
    do: NotRequired[list[DungeonquestEffect]]
    """
    What happens when it is used.
    """


class DungeonquestMay(TypedDict):
    """
    The player accepts or declines the list.
    """

    effect: Literal["may"]
    """
    Says which kind this is, and so which fields it has.
    """
    do: NotRequired[list[DungeonquestEffect]]
    """
    What happens if the player accepts.
    """


class DungeonquestNewGame(TypedDict):
    """
    A game to create. `content` is the id of a built-in or stored pack, or a whole pack.

    Anyone who knows the `seed` can foresee the dice, so use one only for tests.
    """

    seats: list[NewSeat]
    seed: NotRequired[str | None]
    referee: NotRequired[NewReferee | None]
    visibility: NotRequired[Literal["private", "public", "unlisted"]]
    clock: NotRequired[Clock | None]
    policy: NotRequired[Policy]
    tags: NotRequired[list[Tag]]
    erasable: NotRequired[bool]
    """
    Every game is erasable, whatever this says.
    """
    check_in: NotRequired[bool]
    """
    Wait, with no clock running, until each person has checked in with their entropy.
    """
    chance: NotRequired[Literal["committed", "reported"]]
    """
    With `reported`, the draws are made at a real table and entered, from `start` on.
    """
    options: NotRequired[DungeonquestOptions | None]
    content: NotRequired[str | DungeonquestPack | None]


class DungeonquestOutcome(TypedDict):
    """
    An event, and the game just after it. A request is answered with its last event.
    """

    caught_up: NotRequired[bool]
    """
    Only in a stream: whether no later event was stored when it was sent.
    """
    pictures: NotRequired[list[EventPicture]]
    """
    Only in a stream with `pictures=true`: the table after each fact that is not `minor`.
    """
    event: DungeonquestShownEvent
    game: DungeonquestGameView


DungeonquestPack = TypedDict(
    "DungeonquestPack",
    {
        "id": str,
        "tiles": list[DungeonquestTile],
        "cards": list[DungeonquestCard],
        "decks": list[DungeonquestDeck],
        "heroes": list[DungeonquestHeroSheet],
        "monsters": list[DungeonquestMonsterKind],
        "combat": list[DungeonquestDeckCombatCard],
        "sun": NotRequired[DungeonquestSunTrack],
        "$schema": NotRequired[str],
    },
)


class DungeonquestReplacedToken(TypedDict):
    """
    The new token, or the new invite if the place is still unclaimed.
    """

    caught_up: NotRequired[bool]
    """
    Only in a stream: whether no later event was stored when it was sent.
    """
    pictures: NotRequired[list[EventPicture]]
    """
    Only in a stream with `pictures=true`: the table after each fact that is not `minor`.
    """
    token: NotRequired[str | None]
    invite: NotRequired[str | None]
    event: DungeonquestShownEvent
    game: DungeonquestGameView


class DungeonquestRoll(TypedDict):
    """
    One or two dice are rolled, and the list for their total is done.
    """

    effect: Literal["roll"]
    """
    Says which kind this is, and so which fields it has.
    """
    outcomes: list[DungeonquestEffectsOutcome]
    """
    A face that none of them lists does nothing.
    """
    dice: NotRequired[int]
    """
    How many are rolled and added up.
    """


class DungeonquestRulesetReference(TypedDict):
    """
    A game's default options with their JSON Schema, its default pack, and its rules by id.

    `names` is by each id of that pack, and by `option/NAME`.
    """

    id: str
    name: str
    seats: SeatRange
    rules_version: int
    bots: list[str]
    packs: list[str]
    options_schema: dict[str, Any]
    rules: dict[str, Rule]
    goal: str
    how_to_play: list[str]
    glossary: dict[str, str]
    names: dict[str, Named]
    cover: str | None
    """
    An SVG picture by which to show the game in a list, if it has one.
    """
    options: DungeonquestOptions
    content: DungeonquestPack


class DungeonquestShownCreatedEvent(TypedDict):
    """
    The table was laid, and the server committed itself to its dice.
    """

    type: Literal["created"]
    """
    Says which kind this is, and so which fields it has.
    """
    version: int
    """
    Its number in the game's log, from 1 and with no gaps. An undo never reuses one.
    """
    at: str
    """
    When it was recorded, in UTC, as 2026-12-25T10:00:00.123Z.
    """
    actor: str
    """
    Who caused it, such as `seat:0`, `referee`, `app`, `operator`, `bot` or `clock`.
    """
    salt: NotRequired[str]
    """
    Keeps anyone from testing guesses against `hash`. Shown once the game is over.
    """
    deadline: str | None
    """
    In a timed game, when the first awaited seat's time would run out, in UTC.
    """
    clocks: list[SeatClock] | None
    """
    In a timed game, the seats' times as this happened.
    """
    hash: str
    """
    Of this event and the one before it. Keep it as a receipt for the log so far.
    """
    game: str
    """
    The game's id.
    """
    ruleset: str
    """
    The id of the game that is played, as in `/v1/rulesets`.
    """
    options: DungeonquestOptions
    """
    The variants and set-up that were chosen.
    """
    content: str | DungeonquestPack
    """
    The id of a built-in pack, or else the whole pack.
    """
    seats: list[Seat]
    """
    As they were at first, from seat 0. Later events fill or change them.
    """
    referee: Referee | None
    """
    Null if the game has none.
    """
    visibility: Literal["private", "public", "unlisted"]
    """
    Anyone with the id may watch an `unlisted` game. A `private` one needs a token.
    """
    seeded: bool
    """
    The secret came from a seed, so whoever chose it can foresee the dice.
    """
    commitment: str
    """
    The hash of `secret`, which binds the server to its dice before anyone plays.
    """
    next_commitment: str
    """
    The hash of the secret that the first undo with `fresh` dice brings in.
    """
    clock: Clock | None
    """
    The time allowed, if the game is timed.
    """
    secret: NotRequired[str | None]
    """
    The 32 bytes, in hex, behind the dice. Shown once the game is over.
    """
    chance: Literal["committed", "reported", "scripted"]
    """
    `reported` if a real table made the draws, and `scripted` if a test or tool gave them.
    """
    derived_from: str | None
    """
    The `head` of the replay that this was forked, shrunk or anonymised from.
    """
    erasable: bool
    """
    Personal texts are kept outside the hashed events, so that they can be erased.
    """
    app: App | None
    """
    The app that runs the game, if any.
    """
    tags: list[str]
    """
    Labels by which to find the game in lists, until a `retagged` event.
    """
    rematch_of: str | None
    """
    The id of the game whose rematch this is.
    """
    policy: Policy | None
    """
    What the players may do without an official. With none, they may do it all.
    """
    check_in: bool
    """
    The game starts only when its people have checked in.
    """
    text: str
    """
    What happened, in words for the caller's language. Show it, and do not parse it.
    An event's is empty if its facts say it all.
    """
    undone_by: NotRequired[int]
    """
    The version of the `rewound` event that took this one back. Absent while it stands.
    """
    patch: NotRequired[list[PatchOperation]]
    """
    With `frames=true`, what this changed in the view's `state`, as a JSON Patch (RFC 6902).
    It is on each fact, or on the event itself if that shows no fact.
    """


DungeonquestShownEvent: TypeAlias = (
    DungeonquestShownCreatedEvent
    | DungeonquestShownClaimedEvent
    | DungeonquestShownStartedEvent
    | DungeonquestShownPlayedEvent
    | DungeonquestShownResignedEvent
    | DungeonquestShownAbortedEvent
    | DungeonquestShownUndoRequestedEvent
    | DungeonquestShownVotedEvent
    | DungeonquestShownRewoundEvent
    | DungeonquestShownDisputedEvent
    | DungeonquestShownDisputeWithdrawnEvent
    | DungeonquestShownRuledEvent
    | DungeonquestShownTokenReplacedEvent
    | DungeonquestShownHandedOverEvent
    | DungeonquestShownTimedOutEvent
    | DungeonquestShownErasedEvent
    | DungeonquestShownLeftEvent
    | DungeonquestShownExpiredEvent
    | DungeonquestShownRematchOfferedEvent
    | DungeonquestShownForfeitedEvent
    | DungeonquestShownAdjudicatedEvent
    | DungeonquestShownPausedEvent
    | DungeonquestShownResumedEvent
    | DungeonquestShownTimeGivenEvent
    | DungeonquestShownDeadlineExtendedEvent
    | DungeonquestShownNotedEvent
    | DungeonquestShownFreezeEndedEvent
    | DungeonquestShownRetaggedEvent
    | DungeonquestShownRematchEndedEvent
    | DungeonquestShownCalledOffEvent
    | DungeonquestShownDeviceLinkedEvent
    | DungeonquestShownCorrectedEvent
)
"""
One entry of a game's log, as far as the caller may know it. Its `type` says which.
"""


class DungeonquestState(TypedDict):
    """
    The dungeon. `resolving` has null for a hidden card.
    """

    options: DungeonquestOptions
    """
    The variants and set-up that were chosen.
    """
    width: int
    """
    Of the board, in cells. `x` runs eastward from 0.
    """
    height: int
    """
    Of the board, in cells. `y` runs southward from 0.
    """
    round: int
    """
    From 1, and 0 during the set-up.
    """
    sun: int
    """
    Its space on the track, from 1. On a numbered one night may fall, and kill all inside.
    """
    sun_track: DungeonquestSunTrack
    """
    The pack's, or the usual one.
    """
    first_seat: int
    """
    The seat that begins each round.
    """
    turn: int
    """
    The seat whose turn it is. Another may have to decide, as in a combat.
    """
    decision: DungeonquestDecisionView | None
    """
    What the game waits for. Null once it is over.
    """
    heroes: list[DungeonquestHeroView]
    """
    By seat.
    """
    chambers: list[DungeonquestChamber]
    """
    The explored cells, with the tower rooms and the treasure chamber.
    """
    monsters: list[DungeonquestMonsterView]
    """
    The tokens on the board, without one that is being fought.
    """
    fight: DungeonquestFightView | None
    """
    The meeting or duel under way, or null.
    """
    resolving: list[str | None]
    """
    The ids of the cards being resolved, innermost first. Null for a face-down one.
    """
    decks: list[DungeonquestDeckView]
    """
    All ten, without the combat deck, which belongs to the `fight`.
    """
    bag_size: int
    """
    How many tiles are left to draw.
    """
    pool_size: int
    """
    How many monster tokens are neither on the board nor in a fight.
    """


class DungeonquestUndoPreview(TypedDict):
    """
    What the caller's undo would do. It applies at once if `consent` names no seat.

    `undone` and `restored` hold every version concerned, and `steps` the latest 50 undone in full.
    If `to_version` lies amid a round of secret picks, or between a report and the steps that settle
    it, `suggested_version` is the one before the first pick or the report. Otherwise it is equal.
    """

    version: int
    to_version: int
    suggested_version: int
    chance: Literal["fresh", "keep"]
    basis: Literal["consent", "own", "referee", "ruling", "unopposed"]
    consent: list[int]
    undone: list[int]
    restored: list[int]
    steps: list[DungeonquestUndoneStep]


class DungeonquestUndoneStep(TypedDict):
    """
    An event that would be undone. A `harmless` action can be taken back by its player alone.
    """

    drew: bool
    revealed: list[Revelation]
    harmless: bool
    event: DungeonquestShownEvent
