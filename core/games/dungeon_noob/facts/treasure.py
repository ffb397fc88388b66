"""What is found where a movement ends."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.state import Chest, State
from dungeonlog.core.games.dungeon_noob.tiles import Colour
from dungeonlog.core.games.dungeon_noob.words.catalogue import tr, trn
from dungeonlog.core.games.dungeon_noob.words.context import NoobNarrator
from dungeonlog.core.games.dungeon_noob.words.effects import gain
from dungeonlog.core.games.dungeon_noob.words.nouns import KEYS, look_up
from dungeonlog.rules import Fact, distinct, plus


class KeyTaken(Fact[State], frozen=True, tag="key_taken"):
    """A guild took a key."""

    seat: int
    key: Colour

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, keys=plus(state.guilds[self.seat].keys, self.key))

    def tell(self, names: NoobNarrator) -> str:
        return tr("{name} takes {key:the}.", name=names[self.seat], key=KEYS[self.key])


class ItemTaken(Fact[State], frozen=True, tag="item_taken"):
    """A guild took a unique item."""

    seat: int
    item: str
    name: str

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, items=plus(state.guilds[self.seat].items, self.item))

    def tell(self, names: NoobNarrator) -> str:
        item = look_up(names.pack.item, self.item, self.name)
        return tr(
            "{name} takes {item:the}: {gain}.",
            name=names[self.seat],
            item=item,
            gain=gain(names.pack.item.get(self.item)),
        )


class ThiefFreed(Fact[State], frozen=True, tag="thief_freed"):
    """The thief left the jail and joined a guild."""

    seat: int

    def reduce(self, state: State) -> State:
        return replace(state, thief=self.seat)

    def tell(self, names: NoobNarrator) -> str:
        return tr("{name} frees the thief, who joins the guild.", name=names[self.seat])


class ChestSearched(Fact[State], frozen=True, tag="chest_searched"):
    """A guild finished drawing from a chest, which is closed to it until it leaves the tile."""

    seat: int
    chest: Chest

    def reduce(self, state: State) -> State:
        searched = distinct((*state.guilds[self.seat].searched_chests, self.chest.at))
        return state.with_chest(self.chest).with_guild(self.seat, searched_chests=searched)

    def tell(self, names: NoobNarrator) -> str:
        if not self.chest.counter:
            return tr("The chest is now empty.")
        return trn(
            "The chest has {n} card left.", "The chest has {n} cards left.", self.chest.counter
        )

    def is_minor(self, names: NoobNarrator) -> bool:
        return self.chest.counter > 0


class ChestRefilled(Fact[State], frozen=True, tag="chest_refilled"):
    """The lottery's die set an empty chest's counter anew."""

    chest: Chest

    def reduce(self, state: State) -> State:
        return state.with_chest(self.chest)

    def tell(self, names: NoobNarrator) -> str:
        return trn(
            "The die shows {n}, so the chest holds {n} card again.",
            "The die shows {n}, so the chest holds {n} cards again.",
            self.chest.counter,
        )


class ChestTileLeft(Fact[State], frozen=True, tag="chest_tile_left"):
    """A guild left the tile on which it had drawn, so it may draw there again."""

    minor: ClassVar = True
    seat: int

    def reduce(self, state: State) -> State:
        return state.with_guild(self.seat, searched_chests=())

    def tell(self, names: NoobNarrator) -> str:
        return tr(
            "{name} has left the tile, and may search its chest again.", name=names[self.seat]
        )
