"""The game as it stands. Only the facts' reducers make a new one."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.model.tiles import Colour, PlacedTile
from dungeonlog.rules import Pile, Result, pile_of, put

Phase: TypeAlias = Literal["choosing", "rolling", "moving", "placing", "fighting", "ending"]


class Guild(Struct, frozen=True, gc=False):
    """One seat's pawn and belongings."""

    hero: str | None = None
    at: Cell = Cell(0, 0)
    hearts: int = 0
    hearts_bought: int = 0
    keys: tuple[Colour, ...] = ()
    opened_doors: tuple[Cell, ...] = ()
    items: Pile = ()
    in_play: Pile = ()
    hand: Pile = ()
    searched_chests: tuple[Cell, ...] = ()
    resigned: bool = False


class Chest(Struct, frozen=True, gc=False):
    """A chest, and how many cards it can still give."""

    at: Cell
    """Its cell."""
    counter: int
    """How many cards it can still give. At 0 it is empty."""


class Discovery(Struct, frozen=True, gc=False):
    """A tile that is revealed and not yet placed, and the cell by which the hero enters it."""

    tile: str
    entrance: Cell


class Turn(Struct, frozen=True, gc=False):
    """What lasts one turn. A die shows 0 until it is rolled."""

    seat: int
    phase: Phase
    green: int = 0
    black: int = 0
    red: int = 0
    green_left: int = 0
    black_left: int = 0
    mov_used: int = 0
    black_walked: bool = False
    throw_rerolls_used: int = 0
    card_rerolls_used: int = 0
    played: Pile = ()
    came_from: Cell | None = None
    discovery: Discovery | None = None
    bought_heart: bool = False
    stole: bool = False

    @property
    def took_a_step(self) -> bool:
        return self.came_from is not None

    @property
    def spent_a_pip(self) -> bool:
        return self.green_left < self.green or self.black_left < self.black


class State(Struct, frozen=True, gc=False):
    """The whole table. `thief` is the seat that holds him, or None while he is in the jail."""

    options: NoobOptions
    pack: NoobPack
    guilds: tuple[Guild, ...]
    deck: Pile
    unseen_tiles: Pile
    discards: Pile = ()
    face_down: tuple[Plot, ...] = ()
    tiles: tuple[PlacedTile, ...] = ()
    chests: tuple[Chest, ...] = ()
    thief: int | None = None
    first_seat: int = 0
    round: int = 0
    turn: Turn = Turn(0, "choosing")
    result: Result | None = None

    @property
    def guild(self) -> Guild:
        """The guild whose turn it is."""
        return self.guilds[self.turn.seat]

    def with_guild(self, seat: int, **changes: object) -> "State":
        return replace(self, guilds=put(self.guilds, seat, replace(self.guilds[seat], **changes)))

    def with_turn(self, **changes: object) -> "State":
        return replace(self, turn=replace(self.turn, **changes))

    def with_chest(self, chest: Chest) -> "State":
        return replace(self, chests=tuple(chest if c.at == chest.at else c for c in self.chests))


def initial(seats: int, options: NoobOptions, pack: NoobPack) -> State:
    return State(
        options,
        pack,
        guilds=(Guild(),) * seats,
        deck=pile_of((card.id, card.copies) for card in pack.cards),
        unseen_tiles=pile_of((tile.id, 1) for tile in pack.tiles[1:]),
    )
