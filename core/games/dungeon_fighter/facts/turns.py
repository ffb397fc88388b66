"""A hero's turn: dice, throws, tosses and abilities."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.content import Colour, EffectKind
from dungeonlog.core.games.dungeon_fighter.state import Declared, LastThrow, State
from dungeonlog.core.games.dungeon_fighter.throws import Die, Observation, Tile
from dungeonlog.rules import Fact, Names, listed, spoken

Lasting: TypeAlias = Literal["track", "toad", "song", "beer", "charm", "theft", "reroll", "burst"]


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """A hero's turn began."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_fight(active=self.seat, declared=None, rerolled=False, burst=False)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} has the turn."


class DiceRecalled(Fact[State], frozen=True, tag="dice_recalled"):
    """The three coloured dice are available again."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_fight(used=(), recalled=True)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} recalls the dice."


class ThrowDeclared(Fact[State], frozen=True, tag="throw_declared"):
    """A hero picked his die, weapons and aim."""

    seat: int
    declared: Declared

    def reduce(self, state: State) -> State:
        used, die = state.combat.used, self.declared.die
        if die != "white" and die != "fire":
            used += (die,)
        return state.with_fight(used=used, declared=self.declared, last_thrower=self.seat)

    def tell(self, names: Names) -> str:
        styles = f" ({listed(self.declared.styles)})" if self.declared.styles else ""
        return f"{names[self.seat]} throws the {self.declared.die} die{styles}."


class ThrowObserved(Fact[State], frozen=True, tag="throw_observed"):
    """How a die fell. An `attested` throw was reported from a real table, and was not verified."""

    seat: int
    die: Die
    observation: Observation
    hit: bool
    attested: bool

    def reduce(self, state: State) -> State:
        return replace(state, last_throw=LastThrow(self.seat, self.die, self.observation, self.hit))

    def tell(self, names: Names) -> str:
        seen = self.observation
        where = listed(seen.tiles) if seen.contact == "tile" else seen.zone
        faults = ["no bounce"] * (not seen.bounced) + [
            f"not {spoken(s)}" for s in seen.failed_styles
        ]
        return (
            f"{names[self.seat]}'s throw {'is reported as' if self.attested else 'is'} a "
            f"{'hit' if self.hit else 'miss'}: {', '.join([where, f'{seen.face} face', *faults])}."
        )


class TileTossed(Fact[State], frozen=True, tag="tile_tossed"):
    """How a tile fell. It is on the target if it `landed`."""

    seat: int
    tile: Tile
    flipped: bool
    touches_table: bool
    landed: bool
    attested: bool

    def reduce(self, state: State) -> State:
        return state.with_fight(tiles=(*state.combat.tiles, self.tile)) if self.landed else state

    def tell(self, names: Names) -> str:
        failure = "touches the table" if self.touches_table else "does not flip"
        fate = "lands on the target" if self.landed else failure
        hearsay = "reportedly " if self.attested else ""
        return f"{names[self.seat]} tosses the {self.tile}, which {hearsay}{fate}."


class AbilityUsed(Fact[State], frozen=True, tag="ability_used"):
    """A hero activated the hero symbol."""

    seat: int
    colour: Colour
    effect: EffectKind

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} uses the {self.colour} ability, {spoken(self.effect)}."


class PowerUsed(Fact[State], frozen=True, tag="power_used"):
    """A hero activated a power card, which he keeps."""

    seat: int
    card: str
    effect: EffectKind

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} casts {spoken(self.card)}."


class EffectNoted(Fact[State], frozen=True, tag="effect_noted"):
    """An effect that counts for the rest of the turn or fight, and the hero whom it is for."""

    seat: int
    effect: Lasting

    def reduce(self, state: State) -> State:
        match self.effect:
            case "beer":
                return state.with_fight(beer=self.seat)
            case "charm":
                return state.with_fight(charmer=self.seat)
            case "theft":
                return state.with_fight(thefts=state.combat.thefts + 1)
            case "reroll":
                return state.with_fight(rerolled=True)
        return state.with_fight(**{self.effect: True})

    def tell(self, names: Names) -> str:
        who = names[self.seat]
        return {
            "track": "Every hit in this fight now deals 1 more.",
            "toad": "The monster's damage is now 2 lower.",
            "song": "The monster loses its specials.",
            "beer": f"{who} has the beer, and takes no damage in this fight.",
            "charm": f"{who} will keep the monster.",
            "theft": "The party will draw a card after the fight.",
            "reroll": f"{who} ignores that throw.",
            "burst": f"{who} will throw the same die again.",
        }[self.effect]
