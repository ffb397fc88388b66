"""Card combat. A `corner` is the hero's or his foe's, who in a duel is the defender."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.card_text import combat_cards, power_of
from dungeonlog.core.games.dungeonquest.catalogue import tr, trn
from dungeonlog.core.games.dungeonquest.narrator import (
    QuestNarrator,
    Side,
    fighter_of,
    just_after,
    player_of,
)
from dungeonlog.core.games.dungeonquest.state import CORNERS, Corner, State, other
from dungeonlog.rules import Fact, Pile, minus, plus


def damage_taken(side: Side, damage: int, names: QuestNarrator) -> str:
    fighter = fighter_of(side, names)
    if not side.damage:
        return trn(
            "{fighter:The} takes {n} damage.",
            "{fighter:The} takes {n} damage.",
            damage,
            fighter=fighter,
        )
    return trn(
        "{fighter:The} takes {n} damage, {total} in all.",
        "{fighter:The} takes {n} damage, {total} in all.",
        damage,
        fighter=fighter,
        total=side.damage + damage,
    )


class CombatRoundBegan(Fact[State], frozen=True, tag="combat_round_began"):
    """A round of combat began."""

    minor: ClassVar[bool] = True

    round: int

    def reduce(self, state: State) -> State:
        return state.with_fight(round=self.round)

    def tell(self, names: QuestNarrator) -> str:
        return tr("Round {round} of the combat begins.", round=self.round)


class HandDrawn(Fact[State], frozen=True, tag="hand_drawn"):
    """A side drew from the combat deck, or from its own power cards."""

    minor: ClassVar[bool] = True
    public: ClassVar[tuple[str, ...]] = ("corner", "source", "count")

    corner: Corner
    source: Literal["combat", "power"]
    count: int
    cards: tuple[str, ...]

    def reduce(self, state: State) -> State:
        fight = state.combat
        fighter = fight.corner(self.corner)
        fighter = replace(fighter, hand=plus(fighter.hand, *self.cards))
        if self.source == "power":
            fighter = replace(fighter, powers=minus(fighter.powers, *self.cards))
        else:
            fight = replace(fight, deck=minus(fight.deck, *self.cards))
        return replace(state, fight=fight.with_corner(self.corner, fighter))

    def tell(self, names: QuestNarrator) -> str:
        cards = tr("Drawn: {cards}.", cards=combat_cards(self.cards, names.pack))
        return f"{self.tell_covered(names)} {cards}"

    def tell_covered(self, names: QuestNarrator) -> str:
        side = names.context.side(self.corner)
        name = player_of(side, names)
        if not side.monster:
            if self.source == "power":
                return tr("{name} draws a power card.", name=name)
            return trn(
                "{name} draws {n} combat card.",
                "{name} draws {n} combat cards.",
                self.count,
                name=name,
            )
        monster = fighter_of(side, names)
        if self.source == "power":
            return tr("{name} draws a power card for {monster:the}.", name=name, monster=monster)
        return trn(
            "{name} draws {n} combat card for {monster:the}.",
            "{name} draws {n} combat cards for {monster:the}.",
            self.count,
            name=name,
            monster=monster,
        )


class CombatDeckRemade(Fact[State], frozen=True, tag="combat_deck_remade"):
    """Combat cards went back into their deck, from the discards and the combat stack."""

    minor: ClassVar[bool] = True

    from_discards: Pile
    from_stack: Pile

    def reduce(self, state: State) -> State:
        fight = state.combat
        return state.with_fight(
            deck=plus(fight.deck, *self.from_discards, *self.from_stack),
            discards=minus(fight.discards, *self.from_discards),
            stack=minus(fight.stack, *self.from_stack),
        )

    def tell(self, names: QuestNarrator) -> str:
        return tr("The spent combat cards are shuffled into a new deck.")


class CardPicked(Fact[State], frozen=True, tag="card_picked"):
    """A side laid a card face down."""

    public: ClassVar[tuple[str, ...]] = ("corner",)

    corner: Corner
    card: str

    def reduce(self, state: State) -> State:
        fight = state.combat
        fighter = fight.corner(self.corner)
        fighter = replace(fighter, hand=minus(fighter.hand, self.card), pick=self.card)
        return replace(state, fight=fight.with_corner(self.corner, fighter))

    def tell(self, names: QuestNarrator) -> str:
        card = tr("It is {card}.", card=combat_cards([self.card], names.pack))
        return f"{self.tell_covered(names)} {card}"

    def tell_covered(self, names: QuestNarrator) -> str:
        side = names.context.side(self.corner)
        name = player_of(side, names)
        if side.monster:
            return tr(
                "{name} picks a card for {monster:the}.", name=name, monster=fighter_of(side, names)
            )
        return tr("{name} picks a card.", name=name)


class PickShown(Fact[State], frozen=True, tag="pick_shown"):
    """A side's card was turned over."""

    corner: Corner
    card: str
    total: int

    def reduce(self, state: State) -> State:
        fight = state.combat
        fighter = fight.corner(self.corner)
        shown = replace(fighter, pick=None, played=(self.card,), total=self.total, cancelled=False)
        return replace(state, fight=fight.with_corner(self.corner, shown))

    def tell(self, names: QuestNarrator) -> str:
        side = names.context.side(self.corner)
        fighter, card = fighter_of(side, names), combat_cards([self.card], names.pack)
        if (own := names.pack.power_card.get(self.card)) is None:
            return tr("{fighter:The} plays {card}.", fighter=fighter, card=card)
        card = ", ".join(filter(None, (card, power_of(own))))
        if side.monster:
            return tr("{fighter:The} plays its power card: {card}.", fighter=fighter, card=card)
        return tr("{fighter:The} plays a power card: {card}.", fighter=fighter, card=card)


class EdgeGained(Fact[State], frozen=True, tag="edge_gained"):
    """A power card met the type that it has an edge against."""

    corner: Corner
    total: int

    def reduce(self, state: State) -> State:
        return state.with_fighter(self.corner, total=self.total)

    def tell(self, names: QuestNarrator) -> str:
        side = names.context.side(self.corner)
        return tr(
            "{fighter:The} has the edge: {value} + {edge} makes {total}.",
            fighter=fighter_of(side, names),
            value=side.total,
            edge=self.total - side.total,
            total=self.total,
        )


class CardBlocked(Fact[State], frozen=True, tag="card_blocked"):
    """This side's card was cancelled by the other's power."""

    corner: Corner

    def reduce(self, state: State) -> State:
        return state.with_fighter(self.corner, total=0, cancelled=True)

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{fighter:The} blocks the opposing card, which now counts 0.",
            fighter=fighter_of(names.context.side(other(self.corner)), names),
        )


class Countered(Fact[State], frozen=True, tag="countered"):
    """A side added a card to its counterattack."""

    corner: Corner
    card: str
    total: int

    def reduce(self, state: State) -> State:
        fighter = state.combat.corner(self.corner)
        hand, played = minus(fighter.hand, self.card), (*fighter.played, self.card)
        return state.with_fighter(self.corner, hand=hand, played=played, total=self.total)

    def tell(self, names: QuestNarrator) -> str:
        side = names.context.side(self.corner)
        name, card = player_of(side, names), combat_cards([self.card], names.pack)
        if side.seat is None:
            return tr(
                "{monster:The} counterattacks with {card}, for a total of {total}.",
                monster=fighter_of(side, names),
                card=card,
                total=self.total,
            )
        if side.monster:
            return tr(
                "{name} counterattacks for {monster:the} with {card}, for a total of {total}.",
                name=name,
                monster=fighter_of(side, names),
                card=card,
                total=self.total,
            )
        return tr(
            "{name} counterattacks with {card}, for a total of {total}.",
            name=name,
            card=card,
            total=self.total,
        )


class TopCardPlayed(Fact[State], frozen=True, tag="top_card_played"):
    """A monster that nobody plays played the top card of the combat deck."""

    card: str
    total: int

    def reduce(self, state: State) -> State:
        state = state.with_fight(deck=minus(state.combat.deck, self.card))
        return state.with_fighter("foe", played=(self.card,), total=self.total, cancelled=False)

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{monster:The} plays the top card of the combat deck: {card}.",
            monster=fighter_of(names.context.foe, names),
            card=combat_cards([self.card], names.pack),
        )


class CardsTurnedUp(Fact[State], frozen=True, tag="cards_turned_up"):
    """Cards of the combat deck were shown, for the counterattack of a monster that nobody plays."""

    cards: tuple[str, ...]

    def reduce(self, state: State) -> State:
        fight = state.combat
        state = state.with_fight(deck=minus(fight.deck, *self.cards))
        return state.with_fighter("foe", hand=plus(fight.foe.hand, *self.cards))

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{monster:The} may counterattack, and turns up the deck's top cards: {cards}.",
            monster=fighter_of(names.context.foe, names),
            cards=combat_cards(self.cards, names.pack),
        )


class HandDiscarded(Fact[State], frozen=True, tag="hand_discarded"):
    """A monster that nobody plays keeps no hand, so these cards of its were discarded."""

    minor: ClassVar[bool] = True

    cards: Pile

    def reduce(self, state: State) -> State:
        fight = state.combat
        state = state.with_fight(discards=plus(fight.discards, *self.cards))
        return state.with_fighter("foe", hand=minus(fight.foe.hand, *self.cards))

    def tell(self, names: QuestNarrator) -> str:
        return tr(
            "{monster:The} discards its other cards: {cards}.",
            monster=fighter_of(names.context.foe, names),
            cards=combat_cards(self.cards, names.pack),
        )


class DamageDealt(Fact[State], frozen=True, tag="damage_dealt"):
    """Cards went to this side's damage stack: those that beat it, a deathblow, or a pierce."""

    corner: Corner
    source: Literal["played", "deathblow", "pierce"]
    cards: tuple[str, ...]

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

    def tell(self, names: QuestNarrator) -> str:
        context = names.context
        loser, winner = context.side(self.corner), context.side(other(self.corner))
        fighter = fighter_of(winner, names)
        if self.source == "played":
            why = tr(
                "{fighter:The} wins the round, {won} to {lost}.",
                fighter=fighter,
                won=winner.total,
                lost=loser.total,
            )
        elif self.source == "deathblow":
            why = tr(
                "{fighter:The} lands a deathblow, with the combat stack's cards of the same type: "
                "{cards}.",
                fighter=fighter,
                cards=combat_cards(self.cards, names.pack),
            )
        else:
            why = tr("The blow pierces.")
        return f"{why} {damage_taken(loser, len(self.cards), names)}"


class CardsSetAside(Fact[State], frozen=True, tag="cards_set_aside"):
    """A side's played cards dealt no damage, and went to the combat stack or the discards."""

    corner: Corner
    to: Literal["stack", "discards"]

    def reduce(self, state: State) -> State:
        fight = state.combat
        fighter = fight.corner(self.corner)
        if self.to == "stack":
            fight = replace(fight, stack=plus(fight.stack, *fighter.played))
        else:
            fight = replace(fight, discards=plus(fight.discards, *fighter.played))
        return replace(state, fight=fight.with_corner(self.corner, replace(fighter, played=())))

    def tell(self, names: QuestNarrator) -> str:
        side = names.context.side(self.corner)
        if not self.is_minor(names):
            return tr(
                "The round is a tie at {total}, and the cards go to the combat stack.",
                total=side.total,
            )
        if self.to == "stack":
            return tr(
                "What {fighter:the} played goes to the combat stack.",
                fighter=fighter_of(side, names),
            )
        return tr("What {fighter:the} played is discarded.", fighter=fighter_of(side, names))

    def is_minor(self, names: QuestNarrator) -> bool:
        """Only a tie sends both sides' cards to the stack, and the first of the two tells of it."""
        return self.to != "stack" or not isinstance(just_after(names), CardsSetAside)


class FleeingChanged(Fact[State], frozen=True, tag="fleeing_changed"):
    """The hero declared an escape after a won round, or failed to win the next."""

    fleeing: bool

    def reduce(self, state: State) -> State:
        return state.with_fight(fleeing=self.fleeing)

    def tell(self, names: QuestNarrator) -> str:
        name = player_of(names.context.hero, names)
        if self.fleeing:
            return tr(
                "{name} wins the round but deals no damage, and will escape by winning the next.",
                name=name,
            )
        return tr("{name} does not win this round, and so does not escape.", name=name)


class CardsPutAway(Fact[State], frozen=True, tag="cards_put_away"):
    """Under rules version 1, all cards went back and the fight went on with a die."""

    hurt: int

    def reduce(self, state: State) -> State:
        for corner in CORNERS:
            state = state.with_fighter(corner, hand=(), pick=None, played=(), damage=(), total=0)
        return state.with_fight(hurt=self.hurt, deck=(), stack=(), discards=())

    def tell(self, names: QuestNarrator) -> str:
        return tr("The cards are put away, and the fight goes on with a die.")
