"""Dice that land and a card that is turned over, for a ruleset's `illustration` of a fact."""

from collections.abc import Sequence
from functools import cache
from textwrap import wrap

from dungeonlog.core.engine.drawing import (
    INK,
    PAPER,
    WHITE,
    Shape,
    circle,
    group,
    keyed,
    rect,
    text,
)
from dungeonlog.core.engine.pictures import Box, CardFace, Scene

_DIE_SPACE, _DICE_ACROSS = 58, 5
_CARD_WIDTH, _CARD_LETTERS, _LINE = 190, 26, 15
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


@cache
def die(value: int, colour: str = WHITE, marks: str = INK) -> Shape:
    """44 units wide, round its origin. A value that no pips show is written."""
    body = rect(-22, -22, 44, 44, rx=9, fill=colour, stroke=INK, stroke_width=1.5)
    if not 1 <= value <= 6:
        return group([body, text(0, 0, str(value), 22, font_weight="bold", fill=marks)])
    pips = _CORNERS[: value - value % 2] + ((0, 0),) * (value % 2)
    return group([body, *(circle(11 * x, 11 * y, 4.2, fill=marks) for x, y in pips)])


def rolled(dice: Sequence[Shape], description: str) -> Scene:
    """Each die is drawn as `die` draws one."""
    places = [divmod(n, _DICE_ACROSS) for n in range(len(dice))]
    shapes = [
        keyed(f"die-{n}", [one], (column + 0.5) * _DIE_SPACE, (row + 0.5) * _DIE_SPACE, "drop")
        for n, (one, (row, column)) in enumerate(zip(dice, places, strict=True))
    ]
    width, rows = min(len(dice), _DICE_ACROSS), places[-1][0] + 1
    return Scene(Box(0, 0, width * _DIE_SPACE, rows * _DIE_SPACE), shapes, description)


def revealed(card: CardFace, emblem: Shape | None = None) -> Scene:
    """The `emblem` is drawn within 36 units of its origin."""
    names, says = wrap(card.name, _CARD_LETTERS - 6), wrap(card.text, _CARD_LETTERS)
    band, art = 14 + 18 * len(names), 88 if emblem else 8
    height = max(band + art + _LINE * len(says) + 14, 120)
    left, top = -_CARD_WIDTH / 2, -height / 2
    shapes = [
        rect(left, top, _CARD_WIDTH, height, rx=10, fill=PAPER, stroke=card.colour, stroke_width=5),
        rect(left, top, _CARD_WIDTH, band, rx=10, fill=INK, stroke=card.colour, stroke_width=5),
        *(
            text(0, top + 16 + 18 * n, line, 14, font_weight="bold", fill=WHITE)
            for n, line in enumerate(names)
        ),
        *([group([emblem], 0, top + band + art / 2)] if emblem else []),
        *(text(0, top + band + art + 8 + _LINE * n, line, 12) for n, line in enumerate(says)),
    ]
    frame = Box(left - 4, top - 4, _CARD_WIDTH + 8, height + 8)
    description = f"{card.name}. {card.text}".strip()
    return Scene(frame, [keyed("card", shapes, motion="turn")], description)
