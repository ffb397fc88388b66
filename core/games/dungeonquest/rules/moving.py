"""A move from one chamber into the next: DQ-14, DQ-18 and DQ-33."""

from typing import ClassVar, Literal

from dungeonlog.core.games.dungeonquest.facts.dungeon import Entered, SideTaken, TileDrawn
from dungeonlog.core.games.dungeonquest.model.actions import ChooseSide
from dungeonlog.core.games.dungeonquest.model.board import (
    DOOR,
    PORTCULLIS,
    SPARE_TILE,
    TREASURE,
    WALL,
    Cell,
    Direction,
    neighbours,
    opposite,
)
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import (
    barriers,
    chambers,
    crossings,
    duels,
    holds,
    passages,
    tiles,
    trials,
)
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay, Task, cut_short
from dungeonlog.rules import distinct


def move(play: QuestPlay, seat: int, to: Cell) -> None:
    state = play.state
    way = neighbours(state.heroes[seat].at)[to]
    steps: list[Task] = []
    if crossings.needs_test(state, seat, way):
        steps.append(crossings.Cross(seat, way))
    near, far = state.chamber_of(seat).side(way), passages.facing_side(state, to, way)
    for barrier in distinct((near, far)):
        if barrier == DOOR:
            steps.append(barriers.ReachDoor(seat))
        elif barrier == PORTCULLIS:
            steps.append(barriers.ReachPortcullis(seat, to))
    play.then(*steps, StepIn(seat, to))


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
    by_secret_door: bool = False,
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
        tiles.lay(play, tiles.draw(play, seat), to, way)
    walled = passages.facing_side(play.state, to, way) == WALL
    there = play.state.chamber(to)
    chooses = by_secret_door and there is not None and there.kind == "bridge"
    side = None if walled or chooses else opposite(way)
    way_back = origin if ordinary else None
    enter(play, rule, seat, to, side=side, way_back=way_back, owes=encounter == "owed")
    if new and play.state.chamber_of(seat).kind == "rotating":
        tiles.rotate(play, seat)


def leave_chamber(play: QuestPlay, seat: int) -> None:
    cut_short(play, seat)
    holds.release(play, seat)
    trials.discard_determination(play, seat)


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


class TakeSide(Choice[ChooseSide], frozen=True, tag="take_side"):
    """The hero chooses a side of a divided chamber."""

    rule: ClassVar[str] = "DQ-33"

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
    tile = tiles.draw(play, seat)
    play.emit(TileDrawn(rule, seat, tile or SPARE_TILE))
    play.then(tiles.TurnTile(seat, cell, tile))
