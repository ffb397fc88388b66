"""Card combat. A `corner` is the hero's or his foe's, who in a duel is the defender."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.model.state import CORNERS, Corner, State, other
from dungeonlog.rules import Fact, Pile, minus, plus


class CombatRoundBegan(Fact[State], frozen=True, tag="combat_round_began"):
    """A round of combat began."""

    minor: ClassVar[bool] = True

    round: int
    """Of this combat, from 1."""

    def reduce(self, state: State) -> State:
        return state.with_fight(round=self.round)


class HandDrawn(Fact[State], frozen=True, tag="hand_drawn"):
    """A side drew from the combat deck, or from its own power cards."""

    minor: ClassVar[bool] = True
    public: ClassVar[tuple[str, ...]] = ("corner", "source", "count")

    corner: Corner
    """Which side of the state's `fight`. In a duel the `foe` is the defender."""
    source: Literal["combat", "power"]
    """The shared `combat` deck, or the side's own `power` cards."""
    count: int
    """How many were drawn, which everyone sees."""
    cards: tuple[str, ...]
    """Their ids, which only the side's player sees."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        fighter = fight.corner(self.corner)
        fighter = replace(fighter, hand=plus(fighter.hand, *self.cards))
        if self.source == "power":
            fighter = replace(fighter, powers=minus(fighter.powers, *self.cards))
        else:
            fight = replace(fight, deck=minus(fight.deck, *self.cards))
        return replace(state, fight=fight.with_corner(self.corner, fighter))


class CombatDeckRemade(Fact[State], frozen=True, tag="combat_deck_remade"):
    """Combat cards went back into their deck, from the discards and the combat stack."""

    minor: ClassVar[bool] = True

    from_discards: Pile
    """The ids of the cards that came from the discards."""
    from_stack: Pile
    """The ids of the cards that came from the combat stack."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        return state.with_fight(
            deck=plus(fight.deck, *self.from_discards, *self.from_stack),
            discards=minus(fight.discards, *self.from_discards),
            stack=minus(fight.stack, *self.from_stack),
        )


class CardPicked(Fact[State], frozen=True, tag="card_picked"):
    """A side laid a card face down."""

    public: ClassVar[tuple[str, ...]] = ("corner",)

    corner: Corner
    """Which side of the state's `fight`. In a duel the `foe` is the defender."""
    card: str
    """The id of the combat or power card."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        fighter = fight.corner(self.corner)
        fighter = replace(fighter, hand=minus(fighter.hand, self.card), pick=self.card)
        return replace(state, fight=fight.with_corner(self.corner, fighter))


class PickShown(Fact[State], frozen=True, tag="pick_shown"):
    """A side's card was turned over."""

    corner: Corner
    """Which side of the state's `fight`. In a duel the `foe` is the defender."""
    card: str
    """The id of the combat or power card."""
    total: int
    """The side's value for the round, before powers and counterattacks."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        fighter = fight.corner(self.corner)
        shown = replace(fighter, pick=None, played=(self.card,), total=self.total, cancelled=False)
        return replace(state, fight=fight.with_corner(self.corner, shown))


class EdgeGained(Fact[State], frozen=True, tag="edge_gained"):
    """A power card met the type that it has an edge against."""

    corner: Corner
    """Which side of the state's `fight`. In a duel the `foe` is the defender."""
    total: int
    """The side's value for the round, with the edge."""

    def reduce(self, state: State) -> State:
        return state.with_fighter(self.corner, total=self.total)


class PowerReadied(Fact[State], frozen=True, tag="power_readied"):
    """A side played a card whose power acts in the next round of this combat."""

    corner: Corner
    """Which side of the state's `fight`. In a duel the `foe` is the defender."""
    card: str
    """The id of the combat or power card."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        readied = (*fight.corner(self.corner).readied, (fight.round + 1, self.card))
        return state.with_fighter(self.corner, readied=readied)


class CardBlocked(Fact[State], frozen=True, tag="card_blocked"):
    """This side's card was cancelled by the other's power."""

    corner: Corner
    """The side whose card now has no value, power or counter icon."""

    def reduce(self, state: State) -> State:
        return state.with_fighter(self.corner, total=0, cancelled=True)


class Countered(Fact[State], frozen=True, tag="countered"):
    """A side added a card to its counterattack."""

    corner: Corner
    """Which side of the state's `fight`. In a duel the `foe` is the defender."""
    card: str
    """The id of the combat or power card."""
    total: int
    """The side's value for the round, with this card."""

    def reduce(self, state: State) -> State:
        fighter = state.combat.corner(self.corner)
        hand, played = minus(fighter.hand, self.card), (*fighter.played, self.card)
        return state.with_fighter(self.corner, hand=hand, played=played, total=self.total)


class TopCardPlayed(Fact[State], frozen=True, tag="top_card_played"):
    """A monster that nobody plays played the top card of the combat deck."""

    card: str
    """The id of the combat or power card."""
    total: int
    """The side's value for the round, before powers and counterattacks."""

    def reduce(self, state: State) -> State:
        state = state.with_fight(deck=minus(state.combat.deck, self.card))
        return state.with_fighter("foe", played=(self.card,), total=self.total, cancelled=False)


class CardsTurnedUp(Fact[State], frozen=True, tag="cards_turned_up"):
    """Cards of the combat deck were shown, for the counterattack of a monster that nobody plays."""

    cards: tuple[str, ...]
    """The ids of the cards."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        state = state.with_fight(deck=minus(fight.deck, *self.cards))
        return state.with_fighter("foe", hand=plus(fight.foe.hand, *self.cards))


class HandDiscarded(Fact[State], frozen=True, tag="hand_discarded"):
    """A monster that nobody plays keeps no hand, so these cards of its were discarded."""

    minor: ClassVar[bool] = True

    cards: Pile
    """The ids of the cards."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        state = state.with_fight(discards=plus(fight.discards, *self.cards))
        return state.with_fighter("foe", hand=minus(fight.foe.hand, *self.cards))


class DamageDealt(Fact[State], frozen=True, tag="damage_dealt"):
    """Cards went to this side's damage stack: those that beat it, a deathblow, or a pierce."""

    corner: Corner
    """The side that is hurt. Each card is one wound."""
    source: Literal["played", "deathblow", "pierce"]
    """The winner's `played` cards, the stack's for a `deathblow`, the deck's for a `pierce`."""
    cards: tuple[str, ...]
    """The ids of the cards."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        if self.source == "deathblow":
            fight = replace(fight, stack=minus(fight.stack, *self.cards))
        elif self.source == "pierce":
            fight = replace(fight, deck=minus(fight.deck, *self.cards))
        else:
            winner = other(self.corner)
            fight = fight.with_corner(winner, replace(fight.corner(winner), played=()))
        loser = fight.corner(self.corner)
        loser = replace(loser, damage=plus(loser.damage, *self.cards))
        return replace(state, fight=fight.with_corner(self.corner, loser))


class CardsSetAside(Fact[State], frozen=True, tag="cards_set_aside"):
    """A side's played cards dealt no damage, and went to the combat stack or the discards."""

    corner: Corner
    """Which side of the state's `fight`. In a duel the `foe` is the defender."""
    to: Literal["stack", "discards"]
    """Cards on the `stack` may come back as a deathblow."""

    def reduce(self, state: State) -> State:
        fight = state.combat
        fighter = fight.corner(self.corner)
        if self.to == "stack":
            fight = replace(fight, stack=plus(fight.stack, *fighter.played))
        else:
            fight = replace(fight, discards=plus(fight.discards, *fighter.played))
        return replace(state, fight=fight.with_corner(self.corner, replace(fighter, played=())))


class FleeingChanged(Fact[State], frozen=True, tag="fleeing_changed"):
    """The hero declared an escape after a won round, or failed to win the next."""

    fleeing: bool
    """If true, he escapes by winning the next round too."""

    def reduce(self, state: State) -> State:
        return state.with_fight(fleeing=self.fleeing)


class CardsPutAway(Fact[State], frozen=True, tag="cards_put_away"):
    """Under rules version 1, all cards went back and the fight went on with a die."""

    hurt: int
    """The life that the monster had lost so far."""

    def reduce(self, state: State) -> State:
        for corner in CORNERS:
            state = state.with_fighter(corner, hand=(), pick=None, played=(), damage=(), total=0)
        return state.with_fight(hurt=self.hurt, deck=(), stack=(), discards=())
