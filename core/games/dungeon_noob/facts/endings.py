"""Death, resignation and the end of the game."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.state import State
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour
from dungeonlog.rules import Fact, Pile, plus


class GuildDied(Fact[State], frozen=True, tag="guild_died"):
    """A guild has no heart left."""

    seat: int


class GuildResigned(Fact[State], frozen=True, tag="guild_resigned"):
    """A guild left the game, and its pawn the dungeon."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, resigned=True, hearts=0)


class BelongingsLost(Fact[State], frozen=True, tag="belongings_lost"):
    """A guild's cards went to the discards, its items to their rooms, its thief to the jail."""

    seat: int
    cards: Pile
    """The ids of the cards that it had in hand and in play."""
    keys: tuple[Colour, ...]
    """The colours of the keys that it held."""
    items: Pile
    """The ids of its unique items, which can be taken again."""
    thief: bool
    """Whether it had the thief."""

    def reduce(self, state: State) -> State:
        thief = None if self.thief else state.thief
        return replace(state, discards=plus(state.discards, *self.cards), thief=thief).with_guild(
            self.seat, hand=(), in_play=(), keys=(), opened_doors=(), items=(), searched_chests=()
        )
