"""The map of the party's level, with its way so far."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.model.actions import ChooseRoom
from dungeonlog.core.games.dungeon_fighter.model.content import FighterPack, Room, RoomName
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView, MapView
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.floor_plan import (
    ROOM_HEIGHT,
    ROOM_WIDTH,
    FloorPlan,
    floor_plan,
    middle,
)
from dungeonlog.core.games.dungeon_fighter.picture.grounds import stone_wall
from dungeonlog.core.games.dungeon_fighter.picture.outlines import inked, mirrored, stroked
from dungeonlog.core.games.dungeon_fighter.picture.palette import (
    NIGHT,
    PARCHMENT,
    PINE,
    SAND,
    SCARLET,
    STEEL,
    TIMBER,
    WOOD,
    YELLOW,
)
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import rows, shrunk
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import style_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.core.games.dungeon_fighter.words.wording import Location, at_boss, either
from dungeonlog.rules import (
    INK,
    N_,
    WHITE,
    Action,
    Box,
    Catalogue,
    Scene,
    Shape,
    circle,
    group,
    keyed,
    path,
    rect,
    scaled,
    text,
)

_FLOORS = {
    "dangerous": "#f0b09a",
    "well": "#b4def0",
    "altar": "#f6c27c",
    "shop": "#c8e2a8",
    "train": "#d8c6ee",
    **dict.fromkeys(("gold", "die", "card"), "#fbe48e"),
}
_WALL = "#9488a0"
_CHAMBER = group(
    [
        rect(-43, -31, ROOM_WIDTH, ROOM_HEIGHT, rx=4, stroke=NIGHT, stroke_width=8),
        path("M-43-15h86M-43 1h86M-22-31V1M0-31V1M22-31V1", stroke=INK, stroke_opacity=0.12),
        rect(
            -43,
            -31,
            ROOM_WIDTH,
            ROOM_HEIGHT,
            rx=4,
            fill="none",
            stroke=_WALL,
            stroke_width=4,
            stroke_dasharray="13 1.5",
        ),
    ]
)
_GATE = inked(
    path("M-27 28V-4a27 27 0 0 1 54 0v32z", fill=_WALL),
    path("M-19 28V-3a19 19 0 0 1 38 0v31z", fill=NIGHT),
    path("M-11-17V4M0-21V4M11-17V4M-18-4h36", stroke=STEEL),
    mirrored(
        path("M34 6h6l-2 14h-2z", fill=WOOD),
        group([symbols.FLAME], 37, -2, stroke="none", transform="scale(.8)"),
    ),
)
_STAIRS = inked(
    path("M-30-30h60v42h-60z", fill=NIGHT, stroke=_WALL, stroke_width=4),
    path("M-26-28h52v9h-52z", fill=SAND),
    path("M-22-19h44v9h-44z", fill=PINE),
    path("M-18-10h36v9h-36z", fill=WOOD),
    path("M-14-1h28v8h-28z", fill=TIMBER),
)
_LAIR = group(
    [
        rect(
            -43, -31, ROOM_WIDTH, ROOM_HEIGHT, rx=16, fill="#5c1620", stroke=SCARLET, stroke_width=3
        ),
        *(scaled(symbols.FLAME, 1.1, x, 2) for x in (-28, 28)),
        scaled(symbols.SKULL, 1.6, 0, -3),
        scaled(symbols.CROWN, 1, 0, -22),
    ]
)
_TOKEN = (circle(1, 3, 19, fill=NIGHT, fill_opacity=0.6), scaled(symbols.PARTY, 1.55))
_WIDEST_WHOLE, _HIGHEST_WHOLE = 460, 360


class _Level(Struct, frozen=True):
    plan: FloorPlan
    shapes: tuple[Shape, ...]
    description: str


def dungeon_scene(
    pack: FighterPack, view: FighterView, party: Location, actions: Sequence[Action]
) -> Scene:
    side = view.maps[party.level]
    level = _level(party.level + 1, len(view.maps), side, pack)
    plan = level.plan
    standing = plan.beyond if at_boss(view) else plan.rooms[party.here] if party.here else plan.gate
    way = "".join([plan.corridors.get(step, "") for step in pairwise(party.walked)])
    shapes = [*level.shapes, *([_way(way)] if way else []), _party(standing)]
    entered = (
        tr("Rooms entered: {rooms}.", rooms=", ".join(party.walked))
        if party.walked
        else tr("No room has been entered.")
    )
    spots: dict[Action, Box] = {
        action: _with_walls(plan.rooms[action.room])
        for action in actions
        if isinstance(action, ChooseRoom)
    }
    focus = None
    if plan.frame.width > _WIDEST_WHOLE or plan.frame.height > _HIGHEST_WHOLE:
        ahead = side.corridors[party.here] if party.here else list(plan.rooms)[: not party.walked]
        focus = _round([standing, *(plan.rooms[room] for room in ahead)], plan.frame)
    description = f"{party.words} {entered} {level.description}"
    return Scene(plan.frame, shapes, description, spots, "map", focus)


def dungeon_legend(view: FighterView, party: Location) -> dict[str, Shape]:
    """The rooms are named on the map, so only the warning sign needs explaining."""
    kinds = {room.kind for room in view.maps[party.level].rooms.values()}
    return {
        **({tr("Required style"): symbols.STYLE} if "dangerous" in kinds else {}),
        tr("The party"): symbols.PARTY,
        **({tr("Its way so far"): symbols.WAY} if len(party.walked) > 1 else {}),
    }


def _with_walls(room: Box) -> Box:
    return Box(room.x - 8, room.y - 8, room.width + 16, room.height + 16)


def _round(rooms: Sequence[Box], frame: Box) -> Box:
    """As much of a large map as a usual one takes, and more if the rooms need it."""

    def span(low: float, high: float, least: float, most: float) -> tuple[float, float]:
        length = min(max(high - low + 28, least), most)
        return min(max((low + high - length) / 2, 0), most - length), length

    left, right = min(r.x for r in rooms), max(r.x + r.width for r in rooms)
    top, bottom = min(r.y for r in rooms), max(r.y + r.height for r in rooms)
    (x, width), (y, height) = (
        span(left, right, 400, frame.width),
        span(top, bottom, 262, frame.height),
    )
    return Box(x, y, width, height)


@lru_cache(maxsize=128)
def _party(room: Box) -> Shape:
    x, y = middle(room)
    return keyed("party", _TOKEN, x + 29, y - 17)


@lru_cache(maxsize=128)
def _way(outline: str) -> Shape:
    return path(outline, fill="none", stroke=SCARLET, stroke_width=4, stroke_dasharray="5 3")


@Catalogue.cached
def _level(number: int, levels: int, side: MapView, pack: FighterPack) -> _Level:
    plan = floor_plan(tuple(side.corridors.items()))
    first, *_ = boxes = list(plan.rooms.values())
    doors = (
        f"M{middle(room)[0]:g} {room.y + room.height - 2:g}V{end.y:g}H{middle(end)[0]:g}v4"
        for room, end in ((first, plan.gate), (max(boxes, key=lambda box: box.x), plan.beyond))
    )
    corridors = "".join([*plan.corridors.values(), *doors])
    is_last = number == levels
    onward = tr("boss") if is_last else tr("to level {level}", level=number + 1)
    shapes = (
        stone_wall(plan.frame.width, plan.frame.height),
        stroked(corridors, NIGHT, 16),
        *(
            _room(plan.rooms[name], name, room.kind, _briefly(pack, room))
            for name, room in side.rooms.items()
        ),
        path(corridors, fill="none", stroke=SAND, stroke_width=10, stroke_linejoin="round"),
        group([_GATE], *middle(plan.gate)),
        group(
            [
                _LAIR if is_last else _STAIRS,
                shrunk(0, 22, onward, 12, 100, fill=WHITE, font_weight="bold"),
            ],
            *middle(plan.beyond),
        ),
        _banner(tr("Level {level} of {levels}", level=number, levels=levels)),
    )
    sentences = (
        tr(
            _exits(side.corridors[name], is_last),
            room=name,
            kind=terms.room_words(pack, room),
            exits=either(side.corridors[name]) if side.corridors[name] else "",
        )
        for name, room in side.rooms.items()
    )
    return _Level(plan, shapes, " ".join(sentences))


def _exits(exits: Sequence[RoomName], is_last: bool) -> str:
    if exits:
        return N_("{room} ({kind}) leads to {exits}.")
    if is_last:
        return N_("{room} ({kind}) leads to the boss.")
    return N_("{room} ({kind}) leads to the next level.")


def _briefly(pack: FighterPack, room: Room) -> str:
    if room.style:
        return style_name(pack, room.style)
    return terms.xp(room.n) if room.kind == "train" else terms.room_words(pack, room)


@lru_cache(maxsize=16)
def _banner(words: str) -> Shape:
    cloth = path("M-58-14H58l-6 14 6 14H-58l6-14z", fill=SCARLET, stroke=YELLOW, stroke_width=1.5)
    said = shrunk(0, 0, words, 14, 102, fill=WHITE, font_weight="bold")
    return keyed("level", [cloth, said], 66, 26, "turn")


@lru_cache(maxsize=512)
def _room(box: Box, name: RoomName, kind: str, words: str) -> Shape:
    lines = rows(words, 11, ROOM_WIDTH - 4, 2)
    is_long = len(lines) > 1
    shapes = [
        group([_CHAMBER], fill=_FLOORS.get(kind, SAND)),
        scaled(symbols.ROOMS[kind], 1.15 if is_long else 1.45, 0, -14 if is_long else -9),
        rect(-45, -33, 12 + 8 * len(name), 18, rx=4, fill=NIGHT),
        text(-39 + 4 * len(name), -24, name, 12, font_weight="bold", fill=PARCHMENT),
        *(
            shrunk(0, 20 - 12 * (len(lines) - 1 - n), line, 12, ROOM_WIDTH - 4)
            for n, line in enumerate(lines)
        ),
    ]
    return group(shapes, *middle(box))
