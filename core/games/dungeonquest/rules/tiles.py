"""Drawing and laying a tile: DQ-17, DQ-24 and DQ-65."""

from typing import ClassVar

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.facts.dungeon import (
    ChamberRotated,
    ChamberTurned,
    TilePlaced,
)
from dungeonlog.core.games.dungeonquest.model.actions import PlaceTile
from dungeonlog.core.games.dungeonquest.model.board import (
    DIRECTIONS,
    Cell,
    Direction,
    as_laid,
    opposite,
    turned,
)
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import moving
from dungeonlog.core.games.dungeonquest.rules.steps import Choice, QuestPlay


def draw(play: QuestPlay, seat: int) -> str | None:
    return play.pick("tile", play.state.bag, seat) if play.state.bag else None


def lay(play: QuestPlay, tile: str | None, cell: Cell, facing: Direction) -> None:
    play.emit(TilePlaced("DQ-17", as_laid(tile, cell, facing), tile))


def rotate(play: QuestPlay, seat: int) -> None:
    was, side = play.state.chamber_of(seat), play.state.heroes[seat].side
    now = replace(was, sides=was.sides[2:] + was.sides[:2], facing=opposite(was.facing))
    play.emit(ChamberRotated("DQ-24", seat, now, side if side in now.open_sides else None))


def can_turn(state: State, seat: int) -> bool:
    """The tower rooms and the treasure chamber are part of the board."""
    inside = state.heroes[seat].whereabouts == "inside"
    return inside and state.chamber_of(seat).kind not in ("tower", "treasure")


def turn_chamber(play: QuestPlay, seat: int, quarters: int) -> None:
    if can_turn(play.state, seat):
        was = play.state.chamber_of(seat)
        sides = was.sides[-quarters:] + was.sides[:-quarters]
        now = replace(was, sides=sides, facing=turned(was.facing, quarters))
        play.emit(ChamberTurned("DQ-36", seat, now, quarters))


class TurnTile(Choice[PlaceTile], frozen=True, tag="turn_tile"):
    """The hero chooses which way a new tile faces."""

    rule: ClassVar[str] = "DQ-65"

    cell: Cell
    tile: str | None

    def offers(self, state: State) -> list[PlaceTile]:
        return [PlaceTile(facing) for facing in DIRECTIONS]

    def answer(self, play: QuestPlay, action: PlaceTile) -> None:
        lay(play, self.tile, self.cell, action.facing)
        moving.enter(play, "DQ-65", self.seat, self.cell, owes=True)
