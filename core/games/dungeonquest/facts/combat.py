"""Card combat. A `corner` is the hero's or his foe's, who in a duel is the defender."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.state import CORNERS, Corner, State, other
from dungeonlog.rules import Fact, Names, Pile, counted, minus, plus, spoken


def titled(*cards: str) -> str:
    """In quotes, as the number in a power card's name is not its value."""
    return ", ".join(f'"{spoken(card)}"' for card in cards)


class CombatRoundBegan(Fact[State], frozen=True, tag="combat_round_began"):
    """A round of combat began."""

    round: int

    def reduce(self, state: State) -> State:
        return state.with_fight(round=self.round)

    def tell(self, names: Names) -> str:
        return f"Round {self.round} of the combat begins."


class HandDrawn(Fact[State], frozen=True, tag="hand_drawn"):
    """A side drew from the combat deck, or from its own power cards."""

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

    def tell(self, names: Names) -> str:
        return f"{self.tell_covered(names)[:-1]}: {titled(*self.cards)}."

    def tell_covered(self, names: Names) -> str:
        return f"The {self.corner} draws {counted(self.count, f'{self.source} card')}."


class CombatDeckRemade(Fact[State], frozen=True, tag="combat_deck_remade"):
    """Combat cards went back into their deck, from the discards and the combat stack."""

    from_discards: Pile
    from_stack: Pile

    def reduce(self, state: State) -> State:
        fight = state.combat
        return state.with_fight(
            deck=plus(fight.deck, *self.from_discards, *self.from_stack),
            discards=minus(fight.discards, *self.from_discards),
            stack=minus(fight.stack, *self.from_stack),
        )

    def tell(self, names: Names) -> str:
        return "The combat deck is remade."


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

    def tell(self, names: Names) -> str:
        return f"The {self.corner} picks {titled(self.card)}."

    def tell_covered(self, names: Names) -> str:
        return f"The {self.corner} picks a card."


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

    def tell(self, names: Names) -> str:
        return f"The {self.corner} shows {titled(self.card)}, worth {self.total}."


class EdgeGained(Fact[State], frozen=True, tag="edge_gained"):
    """A power card met the type that it has an edge against."""

    corner: Corner
    total: int

    def reduce(self, state: State) -> State:
        return state.with_fighter(self.corner, total=self.total)

    def tell(self, names: Names) -> str:
        return f"The {self.corner}'s card has the edge, and is now worth {self.total}."


class CardBlocked(Fact[State], frozen=True, tag="card_blocked"):
    """This side's card was cancelled by the other's power."""

    corner: Corner

    def reduce(self, state: State) -> State:
        return state.with_fighter(self.corner, total=0, cancelled=True)

    def tell(self, names: Names) -> str:
        return f"The {self.corner}'s card is blocked, and is now worth 0."


class Countered(Fact[State], frozen=True, tag="countered"):
    """A side added a card to its counterattack."""

    corner: Corner
    card: str
    total: int

    def reduce(self, state: State) -> State:
        fighter = state.combat.corner(self.corner)
        hand, played = minus(fighter.hand, self.card), (*fighter.played, self.card)
        return state.with_fighter(self.corner, hand=hand, played=played, total=self.total)

    def tell(self, names: Names) -> str:
        return f"The {self.corner} counters with {titled(self.card)}, for a total of {self.total}."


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

    def tell(self, names: Names) -> str:
        damage = f"{len(self.cards)} damage"
        how = {
            "played": f"loses the round, and takes {damage}",
            "deathblow": f"suffers a deathblow, and takes {damage} from the combat stack",
            "pierce": f"is pierced, and takes {damage} from the combat deck",
        }
        return f"The {self.corner} {how[self.source]}: {titled(*self.cards)}."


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

    def tell(self, names: Names) -> str:
        return f"The {self.corner}'s cards go to the combat {self.to}."


class FleeingChanged(Fact[State], frozen=True, tag="fleeing_changed"):
    """The hero declared an escape after a won round, or failed to win the next."""

    fleeing: bool

    def reduce(self, state: State) -> State:
        return state.with_fight(fleeing=self.fleeing)

    def tell(self, names: Names) -> str:
        return "The hero makes to flee." if self.fleeing else "The hero's flight is cut off."


class CardsPutAway(Fact[State], frozen=True, tag="cards_put_away"):
    """The fight goes on with dice. The monster's damage stands, and all cards went back."""

    hurt: int

    def reduce(self, state: State) -> State:
        for corner in CORNERS:
            state = state.with_fighter(corner, hand=(), pick=None, played=(), damage=(), total=0)
        return state.with_fight(hurt=self.hurt, deck=(), stack=(), discards=())

    def tell(self, names: Names) -> str:
        return "The cards are put away, and the fight goes on with dice."
