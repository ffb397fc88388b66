"""A hero's turn: dice, throws, tosses and abilities."""

from typing import ClassVar, Literal, TypeAlias

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.content import Colour, EffectKind
from dungeonlog.core.games.dungeon_fighter.facts.party import TreasuryChanged
from dungeonlog.core.games.dungeon_fighter.state import Declared, LastThrow, State
from dungeonlog.core.games.dungeon_fighter.throws import Die, Observation, Tile
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr, trn
from dungeonlog.core.games.dungeon_fighter.words.context import FighterNarrator
from dungeonlog.core.games.dungeon_fighter.words.effects import effect_name
from dungeonlog.core.games.dungeon_fighter.words.entries import (
    card_name,
    card_names,
    style_name,
)
from dungeonlog.core.games.dungeon_fighter.words.throws import throw_sentences
from dungeonlog.rules import N_, Fact

Lasting: TypeAlias = Literal["track", "toad", "song", "beer", "charm", "theft", "reroll", "burst"]

_NOTES: dict[Lasting, str] = {
    "track": N_("Every hit in this fight now deals 1 more."),
    "toad": N_("The monster now deals 2 less for a miss."),
    "song": N_("The monster loses its specials for this fight."),
    "beer": N_("{name} has the beer, and takes no damage in this fight, except from a recall."),
    "charm": N_("{name} will keep the monster once it is beaten."),
    "theft": N_("The party will draw an equipment card after the fight."),
    "reroll": N_("{name} ignores that throw, and throws again."),
    "burst": N_("{name} will throw the same die again."),
}


class TurnBegan(Fact[State], frozen=True, tag="turn_began"):
    """A hero's turn began."""

    minor: ClassVar[bool] = True

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_fight(active=self.seat, declared=None, rerolled=False, burst=False)

    def tell(self, names: FighterNarrator) -> str:
        return tr("{name} has the turn.", name=names[self.seat])


class DiceRecalled(Fact[State], frozen=True, tag="dice_recalled"):
    """The three coloured dice are available again."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_fight(used=(), recalled=True)

    def tell(self, names: FighterNarrator) -> str:
        return tr("{name} recalls the three coloured dice.", name=names[self.seat])


class ThrowDeclared(Fact[State], frozen=True, tag="throw_declared"):
    """A hero picked his die, weapons and aim."""

    seat: int
    declared: Declared

    def reduce(self, state: State) -> State:
        used, die = state.combat.used, self.declared.die
        if die != "white" and die != "fire":
            used += (die,)
        return state.with_fight(used=used, declared=self.declared, last_thrower=self.seat)

    def tell(self, names: FighterNarrator) -> str:
        throw, pack, name = self.declared, names.pack, names[self.seat]
        die = terms.DICE[throw.die]
        if throw.weapons:
            said = [
                tr(
                    "{name} throws {die:the} with {weapons}.",
                    name=name,
                    die=die,
                    weapons=card_names(pack, throw.weapons),
                )
            ]
        else:
            said = [tr("{name} throws {die:the}.", name=name, die=die)]
        if throw.aim:
            said.append(tr("The throw is aimed at {tile:the}.", tile=terms.TILES[throw.aim]))
        if throw.styles:
            styles = ", ".join([style_name(pack, style) for style in throw.styles])
            said.append(
                trn(
                    "Required style: {styles}.",
                    "Required styles: {styles}.",
                    len(throw.styles),
                    styles=styles,
                )
            )
        return " ".join(said)


class ThrowObserved(Fact[State], frozen=True, tag="throw_observed"):
    """How a die fell. An `attested` throw was reported from a real table, and was not verified."""

    seat: int
    die: Die
    observation: Observation
    hit: bool
    attested: bool

    def reduce(self, state: State) -> State:
        return replace(state, last_throw=LastThrow(self.seat, self.die, self.observation, self.hit))

    def tell(self, names: FighterNarrator) -> str:
        return " ".join(throw_sentences(names.pack, names[self.seat], self.observation, self.hit))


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

    def tell(self, names: FighterNarrator) -> str:
        if self.landed:
            message = N_("{name} tosses {tile:the} onto the target.")
        elif self.touches_table:
            message = N_("{name} tosses {tile:the}, but it touches the table and does not count.")
        else:
            message = N_(
                "{name} tosses {tile:the}, but it does not turn in the air and does not count."
            )
        return tr(message, name=names[self.seat], tile=terms.TILES[self.tile])


class AbilityUsed(Fact[State], frozen=True, tag="ability_used"):
    """A hero activated the hero symbol."""

    seat: int
    colour: Colour
    effect: EffectKind

    def tell(self, names: FighterNarrator) -> str:
        return tr(
            "{name} uses {ability:the}, {effect}.",
            name=names[self.seat],
            ability=terms.ABILITIES[self.colour],
            effect=effect_name(self.effect),
        )


class PowerUsed(Fact[State], frozen=True, tag="power_used"):
    """A hero activated a power card, which he keeps."""

    seat: int
    card: str
    effect: EffectKind

    def tell(self, names: FighterNarrator) -> str:
        paid = (f for f in names.earlier[:1] if type(f) is TreasuryChanged and f.rule == self.rule)
        return tr(
            "{name} casts {card:the}, for {n} XP.",
            name=names[self.seat],
            card=card_name(names.pack, self.card),
            n=-sum(fact.change for fact in paid),
        )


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

    def tell(self, names: FighterNarrator) -> str:
        return tr(_NOTES[self.effect], name=names[self.seat])
