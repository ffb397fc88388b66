"""Showdown: a tiny game from another package, with secret picks and actions out of turn."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from dungeonlog.rules import (
    Action,
    Data,
    Fact,
    GameEnded,
    Pack,
    Result,
    Ruleset,
    bad_content,
    distinct,
    illegal,
    minus,
    plus,
    put,
    read_packs,
    read_reference,
    type_of,
)


class Options(Data, frozen=True):
    """How long a game lasts."""

    rounds: Annotated[int, Meta(ge=1, le=4)] = 3


class Cards(Pack, frozen=True):
    """The values of the cards in the deck."""

    cards: tuple[Annotated[int, Meta(ge=1, le=99)], ...]


class Player(Struct, frozen=True):
    hand: tuple[int, ...] = ()
    pick: int | None = None
    score: int = 0
    used: tuple[str, ...] = ()


class State(Struct, frozen=True):
    options: Options
    pack: Cards
    deck: tuple[int, ...]
    players: tuple[Player, ...]
    shown: tuple[int, ...] = ()
    result: Result | None = None

    def with_player(self, seat, **changes):
        return replace(
            self, players=put(self.players, seat, replace(self.players[seat], **changes))
        )


class Pick(Action, frozen=True, tag="pick"):
    """Lay a card face down."""

    secret: ClassVar = True
    card: int


class Cheer(Action, frozen=True, tag="cheer"):
    """Take a point."""


class Report(Action, frozen=True, tag="report"):
    """Say how many heads a real coin showed."""

    attested: ClassVar = True
    heads: int


class Gamble(Action, frozen=True, tag="gamble"):
    """Roll for a point."""


class Dealt(Fact[State], frozen=True, tag="dealt"):
    """A card went from the deck to a hand."""

    public: ClassVar = ("seat",)
    seat: int
    card: int

    def reduce(self, state):
        state = replace(state, deck=minus(state.deck, self.card))
        return state.with_player(self.seat, hand=plus(state.players[self.seat].hand, self.card))

    def tell(self, names):
        return f"{names[self.seat]} is dealt a {self.card}."

    def tell_covered(self, names):
        return f"{names[self.seat]} is dealt a card."


class Picked(Fact[State], frozen=True, tag="picked"):
    """A card was laid face down."""

    public: ClassVar = ("seat",)
    seat: int
    card: int

    def reduce(self, state):
        hand = minus(state.players[self.seat].hand, self.card)
        return state.with_player(self.seat, hand=hand, pick=self.card)

    def tell(self, names):
        return f"{names[self.seat]} picks a {self.card}."

    def tell_covered(self, names):
        return f"{names[self.seat]} picks a card."


class Shown(Fact[State], frozen=True, tag="shown"):
    """A pick was turned over and scored."""

    seat: int
    card: int

    def reduce(self, state):
        state = replace(state, shown=plus(state.shown, self.card))
        score = state.players[self.seat].score + self.card
        return state.with_player(self.seat, pick=None, score=score)

    def tell(self, names):
        return f"{names[self.seat]} shows a {self.card}."


class BonusUsed(Fact[State], frozen=True, tag="bonus_used"):
    """A seat used something that it has once a game."""

    seat: int
    bonus: str
    points: int

    def reduce(self, state):
        player = state.players[self.seat]
        used = plus(player.used, self.bonus)
        return state.with_player(self.seat, used=used, score=player.score + self.points)

    def tell(self, names):
        return f"{names[self.seat]} scores {self.points} by a {self.bonus}."


def check_pack(pack):
    if len(pack.cards) < 12:
        raise bad_content("cards", "A deck needs 12 cards or more", rule="SD-1")


def initial(seats, options, pack):
    return State(options, pack, tuple(sorted(pack.cards)), (Player(),) * seats)


def start(play):
    for seat in range(len(play.state.players)):
        for _ in range(play.state.options.rounds):
            play.emit(Dealt("SD-1", seat, play.pick("deck", play.state.deck), seen_by=(seat,)))


def to_act(state):
    return tuple(seat for seat, player in enumerate(state.players) if player.pick is None)


def actions(state, seat):
    player = state.players[seat]
    picks = [Pick(card) for card in distinct(player.hand)] if player.pick is None else []
    bonuses = (Cheer(), Report(0), Report(1), Gamble())
    return picks + [bonus for bonus in bonuses if type_of(bonus) not in player.used]


def objection(state, seat, action):
    if isinstance(action, Pick):
        return illegal("SD-2", "Pick one card a round, from your own hand.")
    if type_of(action) in state.players[seat].used:
        return illegal("SD-4", f"You have had your {type_of(action)}; pick a card instead.")
    return None if 0 <= action.heads <= 9 else illegal("SD-5", "Report from 0 to 9 heads.")


def decide(play, seat, action):
    match action:
        case Pick(card):
            play.emit(Picked("SD-2", seat, card, seen_by=(seat,)))
            if not to_act(play.state):
                show_picks(play)
        case Cheer():
            play.emit(BonusUsed("SD-4", seat, "cheer", 1))
        case Report(heads):
            play.emit(BonusUsed("SD-5", seat, "report", min(heads, 1)))
        case Gamble():
            play.emit(BonusUsed("SD-6", seat, "gamble", int(play.roll("die") >= 4)))


def show_picks(play):
    for seat, player in enumerate(play.state.players):
        play.emit(Shown("SD-3", seat, player.pick))
    if not play.state.players[0].hand:
        scores = tuple(player.score for player in play.state.players)
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        play.emit(GameEnded("SD-7", Result(winners, "highest_score", scores)))


def resign(play, seat):
    others = minus(tuple(range(len(play.state.players))), seat)
    play.emit(GameEnded("SD-8", Result(others, "resignation")))


class PlayerView(Struct, frozen=True):
    """A seat. Its `hand` and `pick` are null for the others."""

    score: int
    used: tuple[str, ...]
    has_picked: bool
    hand: tuple[int, ...] | None
    pick: int | None


class View(Struct, frozen=True):
    """The table."""

    players: tuple[PlayerView, ...]
    shown: tuple[int, ...]


def view(state, viewer):
    def seen(seat, player):
        hand, pick = (player.hand, player.pick) if viewer.sees(seat) else (None, None)
        return PlayerView(player.score, player.used, player.pick is not None, hand, pick)

    return View(tuple(seen(*numbered) for numbered in enumerate(state.players)), state.shown)


def broken_invariants(state):
    held = [card for p in state.players for card in (*p.hand, p.pick) if card is not None]
    if sorted((*state.deck, *state.shown, *held)) != sorted(state.pack.cards):
        yield "cards are not conserved"


RULESET = Ruleset(
    id="showdown",
    name="Showdown",
    seats=range(2, 4),
    rules=read_reference(__name__),
    rules_version=1,
    options_type=Options,
    pack_type=Cards,
    view_type=View,
    action_types=(Pick, Cheer, Report, Gamble),
    fact_types=(Dealt, Picked, Shown, BonusUsed, GameEnded),
    packs=read_packs(__name__, Cards),
    default_pack="showdown-1",
    check_pack=check_pack,
    check_options=lambda seats, options, pack: None,
    initial=initial,
    start=start,
    to_act=to_act,
    actions=actions,
    objection=objection,
    decide=decide,
    resign=resign,
    view=view,
    bots={},
    random_options=lambda seats, rng: Options(rounds=rng.randint(1, 4)),
    broken_invariants=broken_invariants,
    dice=("die",),
)
