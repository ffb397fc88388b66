"""What is found where a movement ends."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.state import Chest, State
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour
from dungeonlog.rules import Fact, distinct, plus


class KeyTaken(Fact[State], frozen=True, tag="key_taken"):
    """A guild took a key."""

    seat: int
    key: Colour
    """Its colour, which is that of the doors that it opens."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, keys=plus(state.guilds[self.seat].keys, self.key))


class ItemTaken(Fact[State], frozen=True, tag="item_taken"):
    """A guild took a unique item."""

    seat: int
    item: str
    """Its id among the state's `items`."""
    name: str
    """The item's name, as the pack writes it."""

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, items=plus(state.guilds[self.seat].items, self.item))


class ThiefFreed(Fact[State], frozen=True, tag="thief_freed"):
    """The thief left the jail and joined a guild."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, thief=self.seat)


class ChestSearched(Fact[State], frozen=True, tag="chest_searched"):
    """A guild finished drawing from a chest, which is closed to it until it leaves the tile."""

    seat: int
    chest: Chest
    """With its counter after the draws."""

    def reduce(self, state: State) -> State:
        searched = distinct((*state.guilds[self.seat].searched_chests, self.chest.at))
        return state.with_chest(self.chest).with_guild(self.seat, searched_chests=searched)


class ChestRefilled(Fact[State], frozen=True, tag="chest_refilled"):
    """The lottery's die set an empty chest's counter anew."""

    chest: Chest
    """With its new counter."""

    def reduce(self, state: State) -> State:
        return state.with_chest(self.chest)


class ChestTileLeft(Fact[State], frozen=True, tag="chest_tile_left"):
    """A guild left the tile on which it had drawn, so it may draw there again."""

    minor: ClassVar = True
    seat: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, searched_chests=())
