"""What is found where a movement ends."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.state import Chest, State
from dungeonlog.core.games.dungeon_noob.tiles import Colour
from dungeonlog.rules import Fact, Names, distinct, plus


class KeyTaken(Fact[State], frozen=True, tag="key_taken"):
    """A guild took a key."""

    seat: int
    key: Colour

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, keys=plus(state.guilds[self.seat].keys, self.key))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} takes the {self.key} key."


class ItemTaken(Fact[State], frozen=True, tag="item_taken"):
    """A guild took a unique item."""

    seat: int
    item: str
    name: str

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, items=plus(state.guilds[self.seat].items, self.item))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} takes the {self.name}."


class ThiefFreed(Fact[State], frozen=True, tag="thief_freed"):
    """The thief left the jail and joined a guild."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, thief=self.seat)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} frees the thief."


class ChestSearched(Fact[State], frozen=True, tag="chest_searched"):
    """A guild finished drawing from a chest, which is closed to it until it leaves the tile."""

    seat: int
    chest: Chest

    def reduce(self, state: State) -> State:
        searched = distinct((*state.guilds[self.seat].searched_chests, self.chest.at))
        return state.with_chest(self.chest).with_guild(self.seat, searched_chests=searched)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} leaves the chest's counter at {self.chest.counter}."


class ChestRefilled(Fact[State], frozen=True, tag="chest_refilled"):
    """The lottery's die set an empty chest's counter anew."""

    chest: Chest

    def reduce(self, state: State) -> State:
        return state.with_chest(self.chest)

    def tell(self, names: Names) -> str:
        return f"The lottery sets the chest's counter to {self.chest.counter}."


class ChestTileLeft(Fact[State], frozen=True, tag="chest_tile_left"):
    """A guild left the tile on which it had drawn, so it may draw there again."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, searched_chests=())

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} has left the tile, and may search its chest again."
