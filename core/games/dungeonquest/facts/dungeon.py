"""Tiles, and heroes making their way above and below ground."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.model.board import (
    Cell,
    Chamber,
    Direction,
    cells_of,
    turned,
)
from dungeonlog.core.games.dungeonquest.model.state import State, Turn
from dungeonlog.rules import Fact, minus, put


class TileDrawn(Fact[State], frozen=True, tag="tile_drawn"):
    """A tile was drawn, for its player to turn. It leaves the bag when it is laid."""

    seat: int
    tile: str
    """As `kind:sides`, with the sides in the order back, left, front, right."""


class TilePlaced(Fact[State], frozen=True, tag="tile_placed"):
    """A cell was explored. `tile` is null if the bag was empty."""

    minor: ClassVar[bool] = True

    chamber: Chamber
    """As it now lies among the state's `chambers`."""
    tile: str | None
    """The one that left the bag, as `kind:sides`. Null if the bag was empty."""

    def reduce(self, state: State) -> State:
        bag = minus(state.bag, self.tile) if self.tile else state.bag
        return replace(state.with_chamber(self.chamber), bag=bag)


class ChamberRotated(Fact[State], frozen=True, tag="chamber_rotated"):
    """A tile turned round with a hero on it."""

    seat: int
    chamber: Chamber
    """As it lies after its half turn."""
    side: Direction | None
    """The side of the chamber on which he now stands, if any."""

    def reduce(self, state: State) -> State:
        return state.with_chamber(self.chamber).with_hero(self.seat, side=self.side, way_back=None)


class ChamberTurned(Fact[State], frozen=True, tag="chamber_turned"):
    """A card turned a hero's chamber. All who are in it turn too, and have no way back."""

    seat: int
    chamber: Chamber
    """As it now lies."""
    quarters: int
    """How many quarter turns it made, clockwise."""

    def reduce(self, state: State) -> State:
        for seat, hero in enumerate(state.heroes):
            if hero.whereabouts == "inside" and hero.at == self.chamber.cell:
                side = turned(hero.side, self.quarters) if hero.side else None
                state = state.with_hero(seat, side=side, way_back=None)
        return state.with_chamber(self.chamber)


class ExtraMoveGained(Fact[State], frozen=True, tag="extra_move_gained"):
    """A hero will move once more when the rest of his turn is over."""

    seat: int


class Entered(Fact[State], frozen=True, tag="entered"):
    """A hero came into a chamber."""

    seat: int
    cell: Cell
    """Where he now is."""
    side: Direction | None
    """The side of the chamber on which he now stands, if any."""
    way_back: Cell | None
    """The cell that an escape would take him to. Null if he has none."""
    owes_encounter: bool
    """He faces this chamber on his next turn, and not now."""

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


class EncounterFaced(Fact[State], frozen=True, tag="encounter_faced"):
    """A hero faced the encounter that he owed."""

    seat: int

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, owes_encounter=False)


class SideTaken(Fact[State], frozen=True, tag="side_taken"):
    """A hero crossed to a side of his chamber, or chose one."""

    seat: int
    side: Direction
    """Where he now stands in it."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, side=self.side, stuck=False)


class Stopped(Fact[State], frozen=True, tag="stopped"):
    """A move failed. A hero whom a web stops is `stuck`."""

    seat: int
    by: str
    """What stopped him: `door`, `portcullis`, `darkness`, `cave_in` or `web`."""
    stuck: bool = False
    """A web holds him in its chamber."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, stuck=True) if self.stuck else state


class DoorOpened(Fact[State], frozen=True, tag="door_opened"):
    """A door let a hero through."""

    seat: int


class Searched(Fact[State], frozen=True, tag="searched"):
    """A hero searched his chamber."""

    seat: int
    searches: int
    """How many times he has searched it since he came in."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, searches=self.searches)


class WayDownFound(Fact[State], frozen=True, tag="way_down_found"):
    """A hero found a way into the catacombs. One with no `marker` serves his next turn only."""

    seat: int
    marker: bool
    """The chamber gets a lasting `entrance`, for any hero."""

    def reduce(self, state: State) -> State:
        if self.marker:
            return state.with_chamber(replace(state.chamber_of(self.seat), entrance=True))
        return state.with_hero(self.seat, found_way_down=True)


class Descended(Fact[State], frozen=True, tag="descended"):
    """A hero entered the catacombs."""

    seat: int
    heading: Direction
    """The way that his travel marker points for the whole trip."""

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


class Travelled(Fact[State], frozen=True, tag="travelled"):
    """A hero went one card further through the catacombs."""

    seat: int
    depth: int
    """The cards drawn on this trip. An exit takes him as many cells forward."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, depth=self.depth)


class MarkerMoved(Fact[State], frozen=True, tag="marker_moved"):
    """A hero's travel marker moved toward the place where he comes up."""

    seat: int
    cell: Cell
    """Where the marker now is."""

    def reduce(self, state: State) -> State:
        return state.with_hero(self.seat, at=self.cell)


class DragonWoke(Fact[State], frozen=True, tag="dragon_woke"):
    """The dragon turned on every hero in the treasure chamber."""

    seats: tuple[int, ...]
    """Those whose heroes are in the treasure chamber."""
