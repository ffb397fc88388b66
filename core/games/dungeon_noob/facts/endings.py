"""Death, resignation and the end of the game."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.state import State
from dungeonlog.core.games.dungeon_noob.tiles import Colour
from dungeonlog.core.games.dungeon_noob.words import sums
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, THIEF, look_up
from dungeonlog.rules import Fact, Pile, plus, series


class GuildDied(Fact[State], frozen=True, tag="guild_died"):
    """A guild has no heart left."""

    seat: int

    def tell(self, names: NoobNarrator) -> str:
        return tr("The guild led by {name} dies.", name=names[self.seat])


class GuildResigned(Fact[State], frozen=True, tag="guild_resigned"):
    """A guild left the game, and its pawn the dungeon."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, resigned=True, hearts=0)

    def tell(self, names: NoobNarrator) -> str:
        return tr("{name} leaves the game.", name=names[self.seat])


class BelongingsLost(Fact[State], frozen=True, tag="belongings_lost"):
    """A guild's cards went to the discards, its items to their rooms, its thief to the jail."""

    seat: int
    cards: Pile
    keys: tuple[Colour, ...]
    items: Pile
    thief: bool

    def reduce(self, state: State) -> State:
        thief = None if self.thief else state.thief
        return replace(state, discards=plus(state.discards, *self.cards), thief=thief).with_guild(
            self.seat, hand=(), in_play=(), keys=(), opened_doors=(), items=(), searched_chests=()
        )

    def tell(self, names: NoobNarrator) -> str:
        things = [
            *(KEYS[key] for key in self.keys),
            *(look_up(names.pack.item, i) for i in self.items),
        ]
        lost = [sums.cards(len(self.cards))] if self.cards else []
        lost += [tr("{thing:the}", thing=thing) for thing in things + [THIEF] * self.thief]
        if not lost:
            return tr("{name} has nothing to lose.", name=names[self.seat])
        return tr("{name} loses {things}.", name=names[self.seat], things=series(lost))

    def is_minor(self, names: NoobNarrator) -> bool:
        return not (self.cards or self.keys or self.items or self.thief)
