"""Shapes in SVG. Text is escaped as it goes in, so a name or a card's title is never markup."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from math import cos, radians, sin
from typing import Literal, NewType, TypeAlias

Shape = NewType("Shape", str)
Look: TypeAlias = str | float
"""The value of a presentation attribute, such as `stroke_width=2`. Styles would break our CSP."""
Motion: TypeAlias = Literal["fade", "turn", "drop", "pulse"]
"""How a piece arrives or changes: quietly, turned over, landing like a die, or drawing the eye."""

INK, FAINT, EDGE, PAPER, WHITE = "#2b2622", "#6b6258", "#cdbfa6", "#f7f1e3", "#fffdf8"
RED, GOLD, GREEN, BLUE = "#b3362b", "#e3b23c", "#2f7d4f", "#2463a8"

# Each seat has an outline as well as a colour: so many corners, turned by so many degrees.
_PAWNS = (
    (BLUE, 0, 0),
    (RED, 4, 45),
    (GREEN, 4, 0),
    ("#7b3fa0", 6, 30),
    ("#a85a00", 5, 0),
    ("#0f6f78", 8, 22.5),
)
_NOT_XML = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def escaped(words: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", words))


def _spelt(value: Look) -> str:
    """Adding 0 turns -0 into 0, as a cache cannot tell them apart."""
    return escaped(value) if isinstance(value, str) else f"{round(value, 2) + 0:g}"


# One picture after another repeats most of its tags.
@lru_cache(maxsize=2_048)
def opening(tag: str, /, **look: Look) -> str:
    attributes = (f' {name.replace("_", "-")}="{_spelt(value)}"' for name, value in look.items())
    return f"<{tag}{''.join(attributes)}>"


def element(tag: str, words: str = "", /, **look: Look) -> Shape:
    start = opening(tag, **look)
    return Shape(f"{start}{escaped(words)}</{tag}>" if words else f"{start[:-1]}/>")


def group(shapes: Iterable[Shape], x: float = 0, y: float = 0, /, **look: Look) -> Shape:
    """Shapes that were drawn round their own origin, moved to a place."""
    if x or y:
        look["transform"] = (
            f"translate({_spelt(x)} {_spelt(y)}) {look.get('transform', '')}".strip()
        )
    return Shape(f"{opening('g', **look)}{''.join(shapes)}</g>")


def keyed(
    key: str, shapes: Iterable[Shape], x: float = 0, y: float = 0, motion: Motion = "fade"
) -> Shape:
    """A piece that is the same from one picture to the next, drawn round its own origin.

    A page slides it when `x` and `y` change, and plays its `motion` when it is new or looks
    different. No two pieces of a scene have the same `key`.
    """
    return group(shapes, x, y, data_key=key, data_motion=motion)


def scaled(shape: Shape, factor: float, x: float = 0, y: float = 0) -> Shape:
    return group([shape], x, y, transform=f"scale({factor:g})")


def rect(x: float, y: float, width: float, height: float, /, **look: Look) -> Shape:
    return element("rect", x=x, y=y, width=width, height=height, **look)


def circle(x: float, y: float, radius: float, /, **look: Look) -> Shape:
    return element("circle", cx=x, cy=y, r=radius, **look)


def path(outline: str, /, **look: Look) -> Shape:
    return element("path", d=outline, **look)


def line(x1: float, y1: float, x2: float, y2: float, /, **look: Look) -> Shape:
    return element("line", x1=x1, y1=y1, x2=x2, y2=y2, **look)


def text(x: float, y: float, words: str, size: float = 13, /, **look: Look) -> Shape:
    """Its middle is at the height `y`, and it is centred on `x` unless `text_anchor` is given."""
    look = {"font_size": size, "text_anchor": "middle", **look}
    return element("text", words, x=x, y=y + size * 0.35, **look)


def pawn(seat: int, x: float, y: float, radius: float) -> Shape:
    """The same figure for a seat in every game, with its number as people count."""
    colour, corners, turn = _PAWNS[seat % len(_PAWNS)]
    angles = [radians(turn + 360 * corner / corners) for corner in range(corners)]
    reach = radius * (1.25 if corners == 4 else 1.1)
    points = " ".join(f"{reach * sin(angle):.1f},{-reach * cos(angle):.1f}" for angle in angles)
    body = element("polygon", points=points) if corners else circle(0, 0, radius)
    number = text(0, 0, str(seat + 1), radius * 1.25, fill=WHITE, stroke="none", font_weight="bold")
    return group([body, number], x, y, fill=colour, stroke=WHITE, stroke_width=radius / 7)
