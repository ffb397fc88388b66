"""A panel's shapes and words: its meters, its lines and its cards."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from textwrap import wrap

from dungeonlog.core.engine.drawing import (
    EDGE,
    FAINT,
    GOLD,
    INK,
    PAPER,
    WHITE,
    Shape,
    group,
    keyed,
    path,
    pawn,
    rect,
    text,
)
from dungeonlog.core.engine.pictures import CardFace, CardRow, Meter, Panel
from dungeonlog.core.engine.text.languages import tr, trn

PANEL_WIDTH, METER_WIDTH, METER_HEIGHT = 320, 74, 44
METERS_ACROSS = 4
_MARGIN, _INSIDE, _LINE = 12, 296, 17
# No font is measured, so lines are wrapped for the widest usual one.
_LETTERS, _TITLE_LETTERS, _CARD_LETTERS, _METER_LETTERS = 42, 28, 42, 11
_MOST_SMALL_CARDS, _MOST_BOXES = 10, 24

_Block = tuple[Shape, int]
"""Something drawn from its top left corner, and its height."""


def draw_panel(panel: Panel) -> tuple[list[Shape], int]:
    """Its shapes and its height."""
    shapes, y = [], 33
    for shape, height in _blocks(panel):
        shapes.append(group([shape], _MARGIN, y))
        y += height
    colour, width = (INK, 2) if panel.active else (EDGE, 1)
    return [
        rect(1, 1, PANEL_WIDTH - 2, y + 5, rx=8, fill=WHITE, stroke=colour, stroke_width=width),
        *([] if panel.seat is None else [pawn(panel.seat, 22, 19, 9)]),
        heading(_MARGIN if panel.seat is None else 40, 19, panel.title, _TITLE_LETTERS, 14),
        *shapes,
    ], y + 7


def describe_panel(panel: Panel) -> str:
    meters, rows = map(describe_meter, panel.meters), map(_describe_row, _filled(panel))
    return " ".join(f"{said.rstrip('.')}." for said in (panel.title, *meters, *panel.lines, *rows))


def describe_meter(meter: Meter) -> str:
    return tr("{label}: {value}", label=meter.label, value=_reading(meter))


def heading(x: float, y: float, words: str, letters: int, size: int) -> Shape:
    return text(x, y, _cut(words, letters), size, text_anchor="start", font_weight="bold")


@lru_cache(maxsize=512)
def draw_meter(meter: Meter) -> Shape:
    middle, full = (METER_WIDTH - 4) / 2, METER_WIDTH - 14
    reading = text(0, 0, _reading(meter), 15, font_weight="bold", fill=meter.colour)
    shapes = [
        rect(0, 0, METER_WIDTH - 4, METER_HEIGHT - 4, rx=6, fill=PAPER),
        keyed(meter.label, [reading], middle, 12, "pulse"),
        text(middle, 32, _cut(meter.label, _METER_LETTERS), 10.5, fill=FAINT),
    ]
    if meter.most:
        share = min(max(meter.value / meter.most, 0), 1)
        shapes.append(rect(5, 21, full, 4, rx=2, fill=EDGE))
        shapes.append(rect(5, 21, full * share, 4, rx=2, fill=meter.colour))
    return group(shapes)


def _reading(meter: Meter) -> str:
    return str(meter.value) if meter.most is None else f"{meter.value}/{meter.most}"


def _filled(panel: Panel) -> Iterator[CardRow]:
    return (row for row in panel.rows if row.faces or row.face_down or row.empty)


def _describe_row(row: CardRow) -> str:
    cards = [f"{one.name} ({one.text.rstrip('.')})" if one.text else one.name for one in row.faces]
    if row.face_down:
        cards.append(trn("{n} card face down", "{n} cards face down", row.face_down))
    if row.empty:
        cards.append(trn("{n} free slot", "{n} free slots", row.empty))
    return tr("{label}: {value}", label=row.label, value=", ".join(cards))


def _blocks(panel: Panel) -> Iterator[_Block]:
    yield from (_bar(one, one.most) for one in panel.meters if one.most)
    numbers = [one for one in panel.meters if not one.most]
    for first in range(0, len(numbers), METERS_ACROSS):
        across = enumerate(numbers[first : first + METERS_ACROSS])
        yield group(group([draw_meter(one)], n * METER_WIDTH) for n, one in across), METER_HEIGHT
    for said in panel.lines:
        for line in _wrapped(said, _LETTERS):
            yield text(0, 8, line, 12.5, text_anchor="start"), _LINE
    for row in _filled(panel):
        yield _label_and_small_cards(row)
        yield from map(_face, row.faces)


@lru_cache(maxsize=512)
def _bar(meter: Meter, most: int) -> _Block:
    """A box for each point, or for each few where there are many."""
    boxes = min(most, _MOST_BOXES)
    full, step = ceil(boxes * meter.value / most), min(16, 190 / boxes)
    points = (
        rect(62 + step * n, 3, step - 2, 14, rx=2, fill=meter.colour if n < full else WHITE)
        for n in range(boxes)
    )
    reading = text(0, 0, _reading(meter), 13, text_anchor="end", font_weight="bold")
    shapes = [
        text(
            0, 10, _cut(meter.label, 8), 11.5, text_anchor="start", fill=FAINT, font_weight="bold"
        ),
        group(points, stroke=meter.colour),
        keyed(meter.label, [reading], _INSIDE, 10, "pulse"),
    ]
    return group(shapes), 24


def _label_and_small_cards(row: CardRow) -> _Block:
    """Backs and empty slots have nothing to read, so they are small, and share the label's line."""
    back = group(
        [rect(0, 0, 16, 22, rx=3, fill=INK), path("M8 6L12 11L8 16L4 11Z", fill=GOLD)],
    )
    slot = rect(0, 0, 16, 22, rx=3, fill="none", stroke=FAINT, stroke_dasharray="3 2")
    small: Sequence[Shape] = [back] * row.face_down + [slot] * row.empty
    height = 28 if small else 20
    step = 19 * min(1, _MOST_SMALL_CARDS / max(len(small), 1))
    shapes = [
        text(0, height / 2, row.label, 11.5, text_anchor="start", fill=FAINT, font_weight="bold"),
        *(group([one], _INSIDE - 16 - step * n, 3) for n, one in enumerate(reversed(small))),
    ]
    return group(shapes), height


@lru_cache(maxsize=512)
def _face(card: CardFace) -> _Block:
    names, says = _wrapped(card.name, _CARD_LETTERS - 6), _wrapped(card.text, _CARD_LETTERS)
    height = 8 + 15 * (len(names) + len(says))
    lines = [
        text(13, 11.5 + 15 * n, line, 12, font_weight="bold", text_anchor="start")
        if n < len(names)
        else text(13, 11.5 + 15 * n, line, 11.5, text_anchor="start")
        for n, line in enumerate((*names, *says))
    ]
    frame = rect(0, 0, _INSIDE, height, rx=5, fill=PAPER, stroke=card.colour)
    return group([frame, rect(0, 0, 7, height, rx=3, fill=card.colour), *lines]), height + 4


@lru_cache(maxsize=2048)
def _wrapped(said: str, letters: int) -> tuple[str, ...]:
    """A number stays with the word before it, as in "armor 6" and "(11, 8)"."""
    rows = wrap(re.sub(r" (?=-?\d)", "\xa0", said), letters)
    return tuple(row.replace("\xa0", " ") for row in rows)


def _cut(words: str, letters: int) -> str:
    return words if len(words) <= letters else f"{words[: letters - 1]}…"
