"""What a ruleset draws of a view. `svg.py` lays it out, alike for every game."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.drawing import GOLD, INK, Shape
from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.text.plain import plain_board


class Box(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float


class Scene(Struct, frozen=True):
    """A part of the table, such as the board. It is scaled to fit, down to a phone's width.

    `description` says in sentences what the shapes show, and `spots` where each action is chosen.
    `key` tells it from the picture's other scenes, where those come and go. A small screen shows
    only the `focus` of a large scene at first, so that holds the spots and what is going on.
    """

    frame: Box
    shapes: Sequence[Shape]
    description: str
    spots: Mapping[Action, Box] = {}
    key: str = ""
    focus: Box | None = None


class Meter(Struct, frozen=True):
    """A number to take in at a glance, such as gold. With a `most`, such as life, it has a bar."""

    label: str
    value: int
    most: int | None = None
    colour: str = INK


class CardFace(Struct, frozen=True):
    """A card, token or ability that can be read: its `name`, and in `text` what it does."""

    name: str
    text: str = ""
    colour: str = GOLD


class CardRow(Struct, frozen=True):
    """Cards that lie together, such as a hand: those that can be read, backs, and empty slots."""

    label: str
    faces: Sequence[CardFace] = ()
    face_down: int = 0
    empty: int = 0


class Panel(Struct, frozen=True):
    """What a seat holds, or how something stands: `meters`, `lines` of text, then `rows` of cards.

    Text is wrapped to fit, and a row with nothing in it is left out.
    """

    title: str
    lines: Sequence[str]
    seat: int | None = None
    active: bool = False
    meters: Sequence[Meter] = ()
    rows: Sequence[CardRow] = ()


class Picture(Struct, frozen=True):
    """`legend` explains symbols, each of which is drawn within 12 units of its origin.

    `at_hand` is what the viewer needs to decide, such as gold in a shop. It goes by the buttons.
    """

    caption: str
    scenes: Sequence[Scene] = ()
    panels: Sequence[Panel] = ()
    legend: Mapping[str, Shape] = {}
    at_hand: Sequence[Meter] = ()


def no_illustration(fact: object, names: Names) -> None:
    return None


def plain_picture(view: object, names: Names, actions: Sequence[Action]) -> Picture:
    """For a ruleset that draws none of its own."""
    return Picture(tr("The table"), panels=[Panel(tr("State"), plain_board(view, names))])
