"""A move from its barriers to the new chamber: DQ-14 to DQ-20, DQ-24 and DQ-33."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from dungeonlog.core.engine.piles import distinct
from dungeonlog.core.games.dungeonquest.actions import ChooseSide, PlaceTile
from dungeonlog.core.games.dungeonquest.board import (
    DIRECTIONS,
    DOOR,
    PORTCULLIS,
    SPARE_TILE,
    TREASURE,
    WALL,
    Cell,
    Direction,
    as_laid,
    neighbours,
    opposite,
)
from dungeonlog.core.games.dungeonquest.effects import Attribute
from dungeonlog.core.games.dungeonquest.facts.dungeon import (
    ChamberRotated,
    DoorOpened,
    Entered,
    SideTaken,
    Stopped,
    TileDrawn,
    TileLaid,
)
from dungeonlog.core.games.dungeonquest.rules import (
    cards,
    chambers,
    crossings,
    duels,
    holds,
    items,
    passages,
    trials,
)
from dungeonlog.core.games.dungeonquest.rules.steps import (
    Avoidable,
    Choice,
    QuestPlay,
    Task,
    cut_short,
)
from dungeonlog.core.games.dungeonquest.rules.trials import Trial
from dungeonlog.core.games.dungeonquest.state import State


def move(play: QuestPlay, seat: int, to: Cell) -> None:
    state = play.state
    way = neighbours(state.heroes[seat].at)[to]
    steps: list[Task] = []
    if crossings.needs_test(state, seat, way):
        steps.append(crossings.Cross(seat, way))
    for barrier in distinct(
        (state.chamber_of(seat).side(way), passages.facing_side(state, to, way))
    ):
        if barrier == DOOR:
            steps.append(ReachDoor(seat))
        elif barrier == PORTCULLIS:
            steps.append(ReachPortcullis(seat, to))
    play.then(*steps, StepIn(seat, to))


class ReachDoor(Task, frozen=True, tag="reach_door"):
    """The hero comes to a door, and may use an item before trying it."""

    def run(self, play: QuestPlay) -> None:
        play.then(items.UseItems(self.seat, "door"), TryDoor(self.seat))


class TryDoor(Avoidable, frozen=True, tag="try_door"):
    """The hero draws a door card, to learn whether the door opens."""

    def run(self, play: QuestPlay) -> None:
        play.then(DoorStaysShut(self.seat))
        cards.draw(play, "DQ-15", self.seat, "door")

    def cancelled(self, play: QuestPlay) -> None:
        play.emit(DoorOpened("DQ-39", self.seat))


class DoorStaysShut(Task, frozen=True, tag="door_stays_shut"):
    """Follows the door card, unless `open` takes it off the agenda."""

    def run(self, play: QuestPlay) -> None:
        play.emit(Stopped("DQ-15", self.seat, "door"))
        cut_short(play, self.seat)


def open_door(play: QuestPlay, seat: int) -> None:
    if DoorStaysShut(seat) in play.agenda:
        play.agenda.remove(DoorStaysShut(seat))
        play.emit(DoorOpened("DQ-15", seat))


class ReachPortcullis(Trial, frozen=True, tag="reach_portcullis"):
    """The hero tests strength to lift a portcullis."""

    rule: ClassVar[str] = "DQ-16"

    to: Cell

    def attribute(self, state: State) -> Attribute:
        return "strength"

    def obstacle(self, state: State) -> str | None:
        # A direction would not do: the treasure chamber has two ways east, and two west.
        return f"portcullis to {self.to}"

    def failed(self, play: QuestPlay) -> None:
        play.emit(Stopped("DQ-16", self.seat, "portcullis"))
        cut_short(play, self.seat)


class StepIn(Task, frozen=True, tag="step_in"):
    """The hero enters an adjacent chamber, and duels with any rival there."""

    to: Cell

    def run(self, play: QuestPlay) -> None:
        rivals = [] if self.to in TREASURE else passages.occupants(play.state, self.to)
        enter_adjacent(play, "DQ-18", self.seat, self.to, encounter="now", ordinary=True)
        if rivals:
            duels.begin(play, self.seat, rivals[0])


def enter_adjacent(
    play: QuestPlay,
    rule: str,
    seat: int,
    to: Cell,
    *,
    encounter: Literal["now", "owed", "none"],
    ordinary: bool = False,
) -> None:
    """Enter a neighbouring cell. A new tile is laid with its back toward the hero."""
    way = neighbours(play.state.heroes[seat].at)[to]
    # In the treasure chamber his figure may stand on the half that does not touch this cell.
    origin = to.toward(opposite(way))
    leave_chamber(play, seat)
    if encounter == "now":
        play.then(chambers.Encounter(seat))
    new = play.state.chamber(to) is None
    if new:
        lay(play, draw_tile(play), to, way)
    walled = passages.facing_side(play.state, to, way) == WALL
    side = None if walled else opposite(way)
    enter(
        play,
        rule,
        seat,
        to,
        side=side,
        way_back=origin if ordinary else None,
        owes=encounter == "owed",
    )
    if new and play.state.chamber_of(seat).kind == "rotating":
        _rotate(play, seat)


def leave_chamber(play: QuestPlay, seat: int) -> None:
    cut_short(play, seat)
    holds.release(play, seat)
    trials.give_up(play, seat)


def enter(
    play: QuestPlay,
    rule: str,
    seat: int,
    cell: Cell,
    *,
    side: Direction | None = None,
    way_back: Cell | None = None,
    owes: bool = False,
) -> None:
    play.emit(Entered(rule, seat, cell, side, way_back, owes))
    if side is None and play.state.chamber_of(seat).kind in ("bridge", "chasm_left", "chasm_right"):
        play.then(TakeSide(seat))


def draw_tile(play: QuestPlay) -> str | None:
    return play.pick("tile", play.state.bag) if play.state.bag else None


def lay(play: QuestPlay, tile: str | None, cell: Cell, facing: Direction) -> None:
    play.emit(TileLaid("DQ-17", as_laid(tile, cell, facing), tile))


def _rotate(play: QuestPlay, seat: int) -> None:
    was, side = play.state.chamber_of(seat), play.state.heroes[seat].side
    now = replace(was, sides=was.sides[2:] + was.sides[:2], facing=opposite(was.facing))
    play.emit(ChamberRotated("DQ-24", seat, now, side if side in now.open_sides else None))


class TakeSide(Choice[ChooseSide], frozen=True, tag="take_side"):
    """The hero chooses a side of a divided chamber."""

    rule: ClassVar[str] = "DQ-33"
    prompt: ClassVar[str] = "choose a side of the chamber"

    def offers(self, state: State) -> list[ChooseSide]:
        return [ChooseSide(side) for side in state.chamber_of(self.seat).open_sides]

    def answer(self, play: QuestPlay, action: ChooseSide) -> None:
        play.emit(SideTaken("DQ-33", self.seat, action.side))


def appear(play: QuestPlay, rule: str, seat: int, cell: Cell) -> None:
    """Arrive from nowhere, owing the encounter. A new tile is turned as he likes (DQ-65)."""
    leave_chamber(play, seat)
    if play.state.chamber(cell):
        enter(play, rule, seat, cell, owes=True)
        return
    tile = draw_tile(play)
    play.emit(TileDrawn(rule, seat, tile or SPARE_TILE))
    play.then(TurnTile(seat, cell, tile))


class TurnTile(Choice[PlaceTile], frozen=True, tag="turn_tile"):
    """The hero chooses which way a new tile faces."""

    rule: ClassVar[str] = "DQ-65"
    prompt: ClassVar[str] = "turn the new tile"

    cell: Cell
    tile: str | None

    def offers(self, state: State) -> list[PlaceTile]:
        return [PlaceTile(facing) for facing in DIRECTIONS]

    def answer(self, play: QuestPlay, action: PlaceTile) -> None:
        lay(play, self.tile, self.cell, action.facing)
        enter(play, "DQ-65", self.seat, self.cell, owes=True)
