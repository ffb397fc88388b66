"""Tiles, and heroes making their way above and below ground."""

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.board import Cell, Chamber, Direction, cells_of
from dungeonlog.core.games.dungeonquest.state import State, Turn
from dungeonlog.rules import Fact, Names, counted, minus, named, put, spoken


class TileDrawn(Fact[State], frozen=True, tag="tile_drawn"):
    """A tile was drawn, for its player to turn. It leaves the bag when it is laid."""

    seat: int
    tile: str

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} draws a tile: {spoken(self.tile.partition(':')[0])}."


class TilePlaced(Fact[State], frozen=True, tag="tile_placed"):
    """A cell was explored. `tile` is null if the bag was empty."""

    chamber: Chamber
    tile: str | None

    def reduce(self, state: State) -> State:
        bag = minus(state.bag, self.tile) if self.tile else state.bag
        return replace(state.with_chamber(self.chamber), bag=bag)

    def tell(self, names: Names) -> str:
        return f"A {spoken(self.chamber.kind)} tile is laid at {self.chamber.cell}."


class ChamberRotated(Fact[State], frozen=True, tag="chamber_rotated"):
    """A tile turned round with a hero on it."""

    seat: int
    chamber: Chamber
    side: Direction | None

    def reduce(self, state: State) -> State:
        return state.with_chamber(self.chamber).with_hero(self.seat, side=self.side, way_back=None)

    def tell(self, names: Names) -> str:
        return f"The chamber turns round, with {names[self.seat]} in it."


class Entered(Fact[State], frozen=True, tag="entered"):
    """A hero came into a chamber."""

    seat: int
    cell: Cell
    side: Direction | None
    way_back: Cell | None
    owes_encounter: bool

    def reduce(self, state: State) -> State:
        turn = state.turn
        if self.seat == turn.seat:
            turn = Turn(self.seat, turn.entered + cells_of(self.cell))
        hero = replace(
            state.heroes[self.seat],
            whereabouts="inside",
            at=self.cell,
            side=self.side,
            way_back=self.way_back,
            owes_encounter=self.owes_encounter,
            searches=0,
            stuck=False,
            found_way_down=False,
        )
        return replace(state, turn=turn, heroes=put(state.heroes, self.seat, hero))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} enters {self.cell}."


class EncounterFaced(Fact[State], frozen=True, tag="encounter_faced"):
    """A hero faced the encounter that he owed."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, owes_encounter=False)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} now encounters the chamber."


class SideTaken(Fact[State], frozen=True, tag="side_taken"):
    """A hero crossed to a side of his chamber, or chose one."""

    seat: int
    side: Direction

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, side=self.side, stuck=False)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is on the chamber's {self.side} side."


class Stopped(Fact[State], frozen=True, tag="stopped"):
    """A move failed. A hero whom a web stops is `stuck`."""

    seat: int
    by: str
    stuck: bool = False

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, stuck=True) if self.stuck else state

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is stopped by the {spoken(self.by)}."


class DoorOpened(Fact[State], frozen=True, tag="door_opened"):
    """A door let a hero through."""

    seat: int

    def tell(self, names: Names) -> str:
        return f"The door opens for {names[self.seat]}."


class Searched(Fact[State], frozen=True, tag="searched"):
    """A hero searched his chamber."""

    seat: int
    searches: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, searches=self.searches)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} searches the chamber{' again' * (self.searches > 1)}."


class WayDownFound(Fact[State], frozen=True, tag="way_down_found"):
    """A hero found a way into the catacombs. One with no `marker` serves his next turn only."""

    seat: int
    marker: bool

    def reduce(self, state: State) -> State:
        if self.marker:
            return state.with_chamber(replace(state.chamber_of(self.seat), entrance=True))
        return state.with_hero(self.seat, found_way_down=True)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} finds a way into the catacombs."


class Descended(Fact[State], frozen=True, tag="descended"):
    """A hero entered the catacombs."""

    seat: int
    heading: Direction

    def reduce(self, state: State) -> State:
        return state.with_hero(
            self.seat,
            whereabouts="below",
            heading=self.heading,
            depth=0,
            side=None,
            way_back=None,
            stuck=False,
            owes_encounter=False,
        )

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} goes down into the catacombs, heading {self.heading}."


class Travelled(Fact[State], frozen=True, tag="travelled"):
    """A hero went one card further through the catacombs."""

    seat: int
    depth: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, depth=self.depth)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is {counted(self.depth, 'card')} into the catacombs."


class MarkerMoved(Fact[State], frozen=True, tag="marker_moved"):
    """A hero's travel marker moved toward the place where he comes up."""

    seat: int
    cell: Cell

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, at=self.cell)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]}'s marker moves to {self.cell}."


class DragonWoke(Fact[State], frozen=True, tag="dragon_woke"):
    """The dragon turned on every hero in the treasure chamber."""

    seats: tuple[int, ...]

    def tell(self, names: Names) -> str:
        return f"The dragon wakes, and turns on {named(names, self.seats)}."
