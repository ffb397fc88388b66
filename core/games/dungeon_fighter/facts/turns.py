"""A hero's turn: dice, throws, tosses and abilities."""

from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model.content import Colour, EffectKind
from dungeonlog.core.games.dungeon_fighter.model.state import Declared, LastThrow, State
from dungeonlog.core.games.dungeon_fighter.model.throws import Die, Observation, Tile
from dungeonlog.rules import Fact

Lasting: TypeAlias = Literal["track", "toad", "song", "beer", "charm", "theft", "reroll", "burst"]


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """A hero's turn began."""

    minor: ClassVar[bool] = True

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_fight(active=self.seat, declared=None, rerolled=False, burst=False)


class DiceRecalled(Fact[State], frozen=True, tag="dice_recalled"):
    """The three coloured dice are available again."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_fight(used=(), recalled=True)


class ThrowDeclared(Fact[State], frozen=True, tag="throw_declared"):
    """A hero picked his die, weapons and aim."""

    seat: int
    declared: Declared
    """What he will throw, and how he must throw it."""

    def reduce(self, state: State) -> State:
        used, die = state.combat.used, self.declared.die
        if die != "white" and die != "fire":
            used += (die,)
        return state.with_fight(used=used, declared=self.declared, last_thrower=self.seat)


class ThrowObserved(Fact[State], frozen=True, tag="throw_observed"):
    """How a die fell. An `attested` throw was reported from a real table, and was not verified."""

    seat: int
    die: Die
    """The one that was thrown."""
    observation: Observation
    """Where and how it came to rest."""
    hit: bool
    """On a miss the monster strikes back."""
    attested: bool
    """A player reported it from a real table. Otherwise the server simulated it."""

    def reduce(self, state: State) -> State:
        return replace(state, last_throw=LastThrow(self.seat, self.die, self.observation, self.hit))


class TileTossed(Fact[State], frozen=True, tag="tile_tossed"):
    """How a tile fell. It is on the target if it `landed`."""

    seat: int
    tile: Tile
    """The one that was tossed."""
    flipped: bool
    """It turned at least 90° in the air, as it must."""
    touches_table: bool
    """It lies beside or partly off the target, which costs the tosser 1 life."""
    landed: bool
    """It stays on the target until the fight ends."""
    attested: bool
    """A player reported it from a real table. Otherwise the server simulated it."""

    def reduce(self, state: State) -> State:
        return state.with_fight(tiles=(*state.combat.tiles, self.tile)) if self.landed else state


class AbilityUsed(Fact[State], frozen=True, tag="ability_used"):
    """A hero activated the hero symbol."""

    seat: int
    colour: Colour
    """Which of his three abilities he used."""
    effect: EffectKind
    """What that ability does (DF-7, DF-9)."""


class PowerUsed(Fact[State], frozen=True, tag="power_used"):
    """A hero activated a power card, which he keeps."""

    seat: int
    card: str
    """The power card's id."""
    effect: EffectKind
    """What the chosen option does (DF-7, DF-9)."""


class TextRead(Fact[State], frozen=True, tag="text_read"):
    """A card or ability that is only text was used. The table applies it, and the engine not."""

    seat: int
    words: str
    """The text, as the pack writes it."""


class EffectNoted(Fact[State], frozen=True, tag="effect_noted"):
    """An effect that counts for the rest of the turn or fight, and the hero whom it is for."""

    seat: int
    """The hero whom it is for."""
    effect: Lasting
    """`reroll` and `burst` are spent for this turn. The others last for the fight."""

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
