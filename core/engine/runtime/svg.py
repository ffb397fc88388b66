"""A picture as one SVG document.

Each part is a nested `<svg data-part>`, so that a page can take the parts out and let them flow.
Each shape has a line of its own, so that the pictures of one game share most of their lines.
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from dungeonlog.core.engine import drawing
from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.drawing import GOLD, INK, PAPER, Shape, element, text
from dungeonlog.core.engine.pictures import Box, Meter, Panel, Picture, Scene
from dungeonlog.core.engine.runtime.svg_panels import (
    METER_HEIGHT,
    METER_WIDTH,
    METERS_ACROSS,
    PANEL_WIDTH,
    describe_meter,
    describe_panel,
    draw_meter,
    draw_panel,
    heading,
)

GAP, TOP = 12, 44
SCENE_WIDTH, KEY_WIDTH, KEY_HEIGHT = 660, 165, 30
TALLEST_SCENE = 760
CAPTION_LETTERS = 90

_GLOW = "#ffd95e"
_FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"


class _Part(Struct, frozen=True):
    kind: str
    frame: Box
    shapes: Sequence[str]
    description: str
    key: str = ""
    focus: Box | None = None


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
        heading(GAP, 24, picture.caption, CAPTION_LETTERS, 17),
    ]
    for part, box in placed:
        lines += _nested(part, box)
    return "\n".join([*lines, "</svg>\n"])


def scene_as_svg(scene: Scene) -> str:
    start = drawing.opening(
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=_spelt(scene.frame),
        role="img",
        fill=INK,
        font_family=_FONT,
    )
    return "".join([start, element("desc", scene.description), *scene.shapes, "</svg>"])


def _spelt(box: Box) -> str:
    return f"{box.x:g} {box.y:g} {box.width:g} {box.height:g}"


def _laid_out(
    picture: Picture, offered: Mapping[Action, tuple[int, str]]
) -> Iterator[tuple[_Part, Box]]:
    """Scenes and then the legend on the left, and what is at hand and then panels on the right."""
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
    for number, meter in enumerate(picture.at_hand):
        row, column = divmod(number, METERS_ACROSS)
        box = Box(x + column * METER_WIDTH, TOP + row * METER_HEIGHT, METER_WIDTH, METER_HEIGHT)
        yield _meter(meter), box
        y = box.y + box.height + GAP
    for part in map(_panel, picture.panels):
        yield part, Box(x, y, PANEL_WIDTH, part.frame.height)
        y += part.frame.height + GAP


def _nested(part: _Part, box: Box) -> list[str]:
    optional = {"data_key": part.key, "data_focus": _spelt(part.focus) if part.focus else ""}
    start = drawing.opening(
        "svg",
        data_part=part.kind,
        **{name: value for name, value in optional.items() if value},
        x=box.x,
        y=box.y,
        width=box.width,
        height=box.height,
        viewBox=_spelt(part.frame),
    )
    return [start, element("desc", part.description), *part.shapes, "</svg>"]


def _scene(scene: Scene, offered: Mapping[Action, tuple[int, str]]) -> _Part:
    sharing: dict[Box, list[tuple[int, str]]] = {}
    for action, box in scene.spots.items():
        sharing.setdefault(box, []).append(offered[action])
    spots = [_spot(box, sorted(choices)) for box, choices in sharing.items()]
    shapes = [*scene.shapes, *spots]
    return _Part("scene", scene.frame, shapes, scene.description, scene.key, scene.focus)


def _spot(box: Box, choices: Sequence[tuple[int, str]]) -> Shape:
    inset = min(box.width, box.height, 48) / 16
    # Well inside its box, so that the walls and doors round it stay clear.
    gap = 1.6 * inset
    outline = box.x + gap, box.y + gap, box.width - 2 * gap, box.height - 2 * gap
    shapes = [
        element("title", "; ".join(label for _, label in choices)),
        drawing.rect(
            *outline,
            rx=inset * 3,
            fill=GOLD,
            fill_opacity=0.3,
            stroke=INK,
            stroke_width=2.2 * inset,
        ),
        drawing.rect(*outline, rx=inset * 3, fill="none", stroke=_GLOW),
    ]
    numbers = " ".join(str(number) for number, _ in choices)
    return drawing.group(shapes, data_actions=numbers, stroke_width=inset)


def _panel(panel: Panel) -> _Part:
    shapes, height = draw_panel(panel)
    return _Part("panel", Box(0, 0, PANEL_WIDTH, height), shapes, describe_panel(panel))


def _meter(meter: Meter) -> _Part:
    frame = Box(0, 0, METER_WIDTH, METER_HEIGHT)
    return _Part("meter", frame, [draw_meter(meter)], describe_meter(meter))


def _key(words: str, symbol: Shape) -> _Part:
    shapes = [drawing.group([symbol], 15, 15), text(34, 15, words, 12, text_anchor="start")]
    return _Part("key", Box(0, 0, KEY_WIDTH, KEY_HEIGHT), shapes, words)
