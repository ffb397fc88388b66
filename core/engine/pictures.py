"""What a ruleset draws of a view. `svg.py` lays it out, alike for every game."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.boards import plain_board
from dungeonlog.core.engine.drawing import Shape
from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.languages import tr


class Box(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float


class Scene(Struct, frozen=True):
    """A part of the table, such as the board. It is scaled to fit, down to a phone's width.

    `description` says in sentences what the shapes show, and `spots` where each action is chosen.
    """

    frame: Box
    shapes: Sequence[Shape]
    description: str
    spots: Mapping[Action, Box] = {}


class Panel(Struct, frozen=True):
    """What a seat holds, or how something stands, in lines of text that are wrapped to fit."""

    title: str
    lines: Sequence[str]
    seat: int | None = None
    active: bool = False


class Picture(Struct, frozen=True):
    """`legend` explains symbols, each of which is drawn within 12 units of its origin."""

    caption: str
    scenes: Sequence[Scene] = ()
    panels: Sequence[Panel] = ()
    legend: Mapping[str, Shape] = {}


def plain_picture(view: object, names: Names, actions: Sequence[Action]) -> Picture:
    """For a ruleset that draws none of its own."""
    return Picture(tr("The table"), panels=[Panel(tr("State"), plain_board(view, names))])
