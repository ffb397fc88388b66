"""A picture as one SVG document.

Each part is a nested `<svg data-part>`, so that a page can take the parts out and let them flow.
Each shape has a line of its own, so that the pictures of one game share most of their lines.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from textwrap import wrap

from msgspec import Struct

from dungeonlog.core.engine import drawing
from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.drawing import BLUE, EDGE, INK, PAPER, WHITE, Shape, element, text
from dungeonlog.core.engine.pictures import Box, Panel, Picture, Scene

GAP, TOP = 12, 44
SCENE_WIDTH, PANEL_WIDTH, KEY_WIDTH, KEY_HEIGHT = 660, 320, 165, 30
TALLEST_SCENE = 760
# No font is measured, so lines are wrapped for the widest usual one.
PANEL_LETTERS, TITLE_LETTERS, CAPTION_LETTERS, LINE = 42, 28, 90, 17

_FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"


class _Part(Struct, frozen=True):
    kind: str
    frame: Box
    shapes: Sequence[str]
    description: str


def as_svg(picture: Picture, actions: Sequence[Action] = (), labels: Sequence[str] = ()) -> str:
    """A spot's `data-actions` are places in `actions`, and its title has their labels."""
    offered = {
        action: (n, label) for n, (action, label) in enumerate(zip(actions, labels, strict=True))
    }
    placed = list(_laid_out(picture, offered))
    width = max((box.x + box.width for _, box in placed), default=SCENE_WIDTH) + GAP
    height = max((box.y + box.height for _, box in placed), default=TOP) + GAP
    told = [part.description for part, _ in placed if part.kind != "key"]
    lines = [
        drawing.opening(
            "svg",
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width:g} {height:g}",
            role="img",
            fill=INK,
            font_family=_FONT,
        ),
        element("title", picture.caption),
        "<desc>",
        *(drawing.escaped(f"{sentences} ") for sentences in told),
        "</desc>",
        drawing.rect(0, 0, width, height, fill=PAPER),
        _heading(GAP, 24, picture.caption, CAPTION_LETTERS, 17),
    ]
    for part, box in placed:
        lines += _nested(part, box)
    return "\n".join([*lines, "</svg>\n"])


def _laid_out(
    picture: Picture, offered: Mapping[Action, tuple[int, str]]
) -> Iterator[tuple[_Part, Box]]:
    """Scenes and then the legend on the left, and panels on the right."""
    y: float = TOP
    for scene in picture.scenes:
        height = min(round(SCENE_WIDTH * scene.frame.height / scene.frame.width), TALLEST_SCENE)
        yield _scene(scene, offered), Box(GAP, y, SCENE_WIDTH, height)
        y += height + GAP
    for number, (words, symbol) in enumerate(picture.legend.items()):
        row, column = divmod(number, SCENE_WIDTH // KEY_WIDTH)
        box = Box(GAP + column * KEY_WIDTH, y + row * KEY_HEIGHT, KEY_WIDTH, KEY_HEIGHT)
        yield _key(words, symbol), box
    x, y = SCENE_WIDTH + 2 * GAP if picture.scenes or picture.legend else GAP, TOP
    for part in map(_panel, picture.panels):
        yield part, Box(x, y, PANEL_WIDTH, part.frame.height)
        y += part.frame.height + GAP


def _nested(part: _Part, box: Box) -> list[str]:
    frame = part.frame
    start = drawing.opening(
        "svg",
        data_part=part.kind,
        x=box.x,
        y=box.y,
        width=box.width,
        height=box.height,
        viewBox=f"{frame.x:g} {frame.y:g} {frame.width:g} {frame.height:g}",
    )
    return [start, element("desc", part.description), *part.shapes, "</svg>"]


def _scene(scene: Scene, offered: Mapping[Action, tuple[int, str]]) -> _Part:
    sharing: dict[Box, list[tuple[int, str]]] = {}
    for action, box in scene.spots.items():
        sharing.setdefault(box, []).append(offered[action])
    spots = [_spot(box, sorted(choices)) for box, choices in sharing.items()]
    return _Part("scene", scene.frame, [*scene.shapes, *spots], scene.description)


def _spot(box: Box, choices: Sequence[tuple[int, str]]) -> Shape:
    inset = min(box.width, box.height, 48) / 16
    # Well inside its box, so that the walls and doors round it stay clear.
    gap = 1.6 * inset
    outline = box.x + gap, box.y + gap, box.width - 2 * gap, box.height - 2 * gap
    dashes = f"{2 * inset:g} {inset:g}"
    shapes = [
        element("title", "; ".join(label for _, label in choices)),
        drawing.rect(*outline, rx=inset * 2, fill=WHITE, fill_opacity=0.1, stroke=WHITE),
        drawing.rect(*outline, rx=inset * 2, fill="none", stroke=BLUE, stroke_dasharray=dashes),
    ]
    numbers = " ".join(str(number) for number, _ in choices)
    return drawing.group(shapes, data_actions=numbers, stroke_width=inset)


def _panel(panel: Panel) -> _Part:
    rows = [row for said in panel.lines for row in _wrapped(said)]
    height = 40 + LINE * len(rows)
    border = (INK, 2) if panel.active else (EDGE, 1)
    shapes = [
        drawing.rect(
            1,
            1,
            PANEL_WIDTH - 2,
            height - 2,
            rx=8,
            fill=WHITE,
            stroke=border[0],
            stroke_width=border[1],
        ),
        *([] if panel.seat is None else [drawing.pawn(panel.seat, 22, 19, 9)]),
        _heading(12 if panel.seat is None else 40, 19, panel.title, TITLE_LETTERS, 14),
        *(text(12, 41 + LINE * n, row, 12.5, text_anchor="start") for n, row in enumerate(rows)),
    ]
    description = " ".join(f"{said.rstrip('.')}." for said in (panel.title, *panel.lines))
    return _Part("panel", Box(0, 0, PANEL_WIDTH, height), shapes, description)


def _wrapped(said: str) -> list[str]:
    """A number stays with the word before it, as in "armor 6" and "(11, 8)"."""
    rows = wrap(re.sub(r" (?=-?\d)", "\xa0", said), PANEL_LETTERS)
    return [row.replace("\xa0", " ") for row in rows]


def _key(words: str, symbol: Shape) -> _Part:
    shapes = [drawing.group([symbol], 15, 15), text(34, 15, words, 12, text_anchor="start")]
    return _Part("key", Box(0, 0, KEY_WIDTH, KEY_HEIGHT), shapes, words)


def _heading(x: float, y: float, words: str, letters: int, size: int) -> Shape:
    short = words if len(words) <= letters else f"{words[: letters - 1]}…"
    return text(x, y, short, size, text_anchor="start", font_weight="bold")
