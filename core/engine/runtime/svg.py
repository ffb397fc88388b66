"""A picture as one SVG document.

Each part is a nested `<svg data-part>`, so that a page can take the parts out and let them flow.
Each shape has a line of its own, so that the pictures of one game share most of their lines, and
a part that has not changed is not drawn again.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct, msgpack

from dungeonlog.core.engine import drawing
from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.drawing import GOLD, INK, PAPER, Look, Shape, element, text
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
from dungeonlog.core.engine.text.languages import language

GAP, TOP = 12, 44
SCENE_WIDTH, KEY_WIDTH, KEY_HEIGHT = 660, 165, 30
TALLEST_SCENE = 760
CAPTION_LETTERS = 90

_GLOW = "#ffd95e"
_FONT = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"
_KEY = Box(0, 0, KEY_WIDTH, KEY_HEIGHT)
_PANEL = msgpack.Decoder(Panel)


class _Part(Struct, frozen=True):
    """`lines` are those between its tags, and `told` is its share of the whole description."""

    kind: str
    frame: Box
    lines: Sequence[str]
    told: str
    key: str = ""
    focus: Box | None = None


def as_svg(picture: Picture, actions: Sequence[Action] = (), labels: Sequence[str] = ()) -> str:
    return "\n".join(svg_lines(picture, actions, labels))


def svg_lines(
    picture: Picture, actions: Sequence[Action] = (), labels: Sequence[str] = ()
) -> list[str]:
    """A spot's `data-actions` are places in `actions`, and its title has their labels."""
    offered = dict(zip(actions, enumerate(labels), strict=True))
    scenes = [_scene(scene, offered) for scene in picture.scenes]
    left, right, y = list[str](), list[str](), TOP
    for scene in scenes:
        height = min(round(SCENE_WIDTH * scene.frame.height / scene.frame.width), TALLEST_SCENE)
        left += _nested(scene, GAP, y, SCENE_WIDTH, height)
        y += height + GAP
    legend, legend_height = _legend(tuple(picture.legend.items()), y)
    left_end = y + legend_height + GAP if legend else y

    meters = [_meter(meter, language.get()) for meter in picture.at_hand]
    panels = list(map(_panel, picture.panels))
    x, y = SCENE_WIDTH + 2 * GAP if left or legend else GAP, TOP
    for number, meter in enumerate(meters):
        row, column = divmod(number, METERS_ACROSS)
        right += _nested(
            meter, x + column * METER_WIDTH, TOP + row * METER_HEIGHT, METER_WIDTH, METER_HEIGHT
        )
        y = TOP + (row + 1) * METER_HEIGHT + GAP
    for panel in panels:
        right += _nested(panel, x, y, PANEL_WIDTH, round(panel.frame.height))
        y += round(panel.frame.height) + GAP

    start, ground = _sheet(
        x + PANEL_WIDTH + GAP if right else SCENE_WIDTH + 2 * GAP, max(y, left_end)
    )
    title, caption = _captions(picture.caption)
    told = [part.told for part in (*scenes, *meters, *panels)]
    return [
        start,
        title,
        "<desc>",
        *told,
        "</desc>",
        ground,
        caption,
        *left,
        *legend,
        *right,
        "</svg>",
        "",
    ]


@lru_cache(maxsize=256)
def _sheet(width: int, height: int) -> tuple[str, str]:
    return _opening(Box(0, 0, width, height)), drawing.rect(0, 0, width, height, fill=PAPER)


@lru_cache(maxsize=512)
def _captions(caption: str) -> tuple[str, str]:
    return element("title", caption), heading(GAP, 24, caption, CAPTION_LETTERS, 17)


def scene_as_svg(scene: Scene) -> str:
    return "".join(
        [_opening(scene.frame), _described(scene.description)[0], *scene.shapes, "</svg>"]
    )


def _opening(frame: Box) -> str:
    return drawing.opening(
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=_spelt(frame),
        role="img",
        fill=INK,
        font_family=_FONT,
    )


def _spelt(box: Box) -> str:
    return f"{box.x:g} {box.y:g} {box.width:g} {box.height:g}"


@lru_cache(maxsize=512)
def _described(description: str) -> tuple[str, str]:
    """As a part's own `desc`, and as a line of the whole picture's."""
    said = drawing.escaped(description)
    return f"<desc>{said}</desc>", f"{said} "


def _nested(part: _Part, x: int, y: int, width: int, height: int) -> list[str]:
    start = _placed(part.kind, part.key, part.frame, part.focus, x, y, width, height)
    return [start, *part.lines, "</svg>"]


@lru_cache(maxsize=2048)
def _placed(
    kind: str, key: str, frame: Box, focus: Box | None, x: int, y: int, width: int, height: int
) -> str:
    optional = {"data_key": key, "data_focus": _spelt(focus) if focus else ""}
    return drawing.opening(
        "svg",
        data_part=kind,
        **{name: value for name, value in optional.items() if value},
        x=x,
        y=y,
        width=width,
        height=height,
        viewBox=_spelt(frame),
    )


def _scene(scene: Scene, offered: Mapping[Action, tuple[int, str]]) -> _Part:
    sharing: dict[Box, list[tuple[int, str]]] = {}
    for action, box in scene.spots.items():
        sharing.setdefault(box, []).append(offered[action])
    description, told = _described(scene.description)
    lines = [description, *scene.shapes]
    for box, choices in sharing.items():
        lines += _spot(box, sorted(choices))
    return _Part("scene", scene.frame, lines, told, scene.key, scene.focus)


def _spot(box: Box, choices: Sequence[tuple[int, str]]) -> tuple[str, str]:
    numbers = " ".join([str(number) for number, _ in choices])
    title = drawing.escaped("; ".join([label for _, label in choices]))
    return f'<g data-actions="{numbers}"><title>{title}</title>', _outline(box)


@lru_cache(maxsize=2048)
def _outline(box: Box) -> str:
    inset = min(box.width, box.height, 48) / 16
    # Well inside its box, so that the walls and doors round it stay clear.
    gap = 1.6 * inset
    outline = box.x + gap, box.y + gap, box.width - 2 * gap, box.height - 2 * gap
    look: dict[str, Look] = {"fill": GOLD, "fill_opacity": 0.3, "stroke": INK}
    ground = drawing.rect(*outline, rx=inset * 3, **look, stroke_width=2.2 * inset)
    glow = drawing.rect(*outline, rx=inset * 3, fill="none", stroke=_GLOW, stroke_width=inset)
    return f"{ground}{glow}</g>"


def _panel(panel: Panel) -> _Part:
    # A panel may hold lists, and so cannot be a cache's key itself.
    return _encoded_panel(msgpack.encode(panel), language.get())


@lru_cache(maxsize=1024)
def _encoded_panel(encoded: bytes, language: str) -> _Part:
    panel = _PANEL.decode(encoded)
    shapes, height = draw_panel(panel)
    description, told = _described(describe_panel(panel))
    return _Part("panel", Box(0, 0, PANEL_WIDTH, height), [description, *shapes], told)


@lru_cache(maxsize=512)
def _meter(meter: Meter, language: str) -> _Part:
    description, told = _described(describe_meter(meter))
    lines = [description + draw_meter(meter)]
    return _Part("meter", Box(0, 0, METER_WIDTH, METER_HEIGHT), lines, told)


@lru_cache(maxsize=256)
def _legend(symbols: tuple[tuple[str, Shape], ...], top: int) -> tuple[list[str], int]:
    """Its lines, and its height."""
    lines, height = list[str](), 0
    for number, (words, symbol) in enumerate(symbols):
        row, column = divmod(number, SCENE_WIDTH // KEY_WIDTH)
        x, y, height = GAP + column * KEY_WIDTH, top + row * KEY_HEIGHT, (row + 1) * KEY_HEIGHT
        lines += [_placed("key", "", _KEY, None, x, y, KEY_WIDTH, KEY_HEIGHT), _key(words, symbol)]
    return lines, height


@lru_cache(maxsize=512)
def _key(words: str, symbol: Shape) -> str:
    label = text(34, 15, words, 12, text_anchor="start")
    return f"{_described(words)[0]}{drawing.group([symbol], 15, 15)}{label}</svg>"
