"""What a sentence may draw on besides its fact, and who stands in each corner of a fight."""

from typing import Literal, TypeAlias

from msgspec import Struct

from dungeonlog.core.games.dungeonquest.model.content import HeroSheet, QuestPack
from dungeonlog.core.games.dungeonquest.model.state import Corner
from dungeonlog.core.games.dungeonquest.words.catalogue import SOME_MONSTER
from dungeonlog.rules import Narrator, Noun, Pile, Sentences

sentences = Sentences()


class Side(Struct, frozen=True, gc=False):
    """A corner of a fight. If it has a `monster`, then `seat` only plays that monster's cards."""

    seat: int | None = None
    monster: str | None = None
    total: int = 0
    damage: int = 0


class Context(Struct, frozen=True, gc=False):
    """What everyone knows."""

    heroes: list[str]
    hero: Side
    foe: Side
    resolving: Pile
    """Empty if one of the cards is loot, which may lie face down."""
    offer: Literal["real", "idle"] | None
    """Of a card that waits to be accepted. Accepting an `idle` one may leave no fact."""
    falling: bool
    """Whether a hero is to choose a heading because of a fall."""
    decider: int | None
    """Who is to counterattack or to fetch a token, as that need not be the hero's seat."""

    def side(self, corner: Corner) -> Side:
        return self.hero if corner == "hero" else self.foe


QuestNarrator: TypeAlias = Narrator[QuestPack, Context]


class _Person(str):
    """A name where a monster might stand, as in `{fighter:The}`. It takes no article."""

    def __format__(self, form: str) -> str:
        return str(self)


def player_of(side: Side, narrator: QuestNarrator) -> str:
    return narrator.of(()) if side.seat is None else narrator[side.seat]


def fighter_of(side: Side, narrator: QuestNarrator) -> Noun | str:
    """Who deals and takes the blows, which for a monster is not who picks the cards."""
    if side.monster:
        return narrator.pack.monster_noun[side.monster]
    return SOME_MONSTER if side.seat is None else _Person(narrator[side.seat])


def sheet_of(seat: int, narrator: QuestNarrator) -> HeroSheet:
    return narrator.pack.hero[narrator.context.heroes[seat]]


def just_before(narrator: QuestNarrator) -> object:
    return next(iter(narrator.earlier), None)


def just_after(narrator: QuestNarrator) -> object:
    return next(iter(narrator.later), None)
