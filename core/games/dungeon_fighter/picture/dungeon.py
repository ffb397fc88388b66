"""The map of the party's level, with its way so far."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from dungeonlog.core.games.dungeon_fighter.model.actions import ChooseRoom
from dungeonlog.core.games.dungeon_fighter.model.content import (
    USUAL_CORRIDORS,
    Corridors,
    FighterPack,
    Room,
    RoomName,
    depths,
)
from dungeonlog.core.games.dungeon_fighter.model.view import FighterView
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.picture.symbols import SAND, WOOD, stroked
from dungeonlog.core.games.dungeon_fighter.picture.text_fit import fitted
from dungeonlog.core.games.dungeon_fighter.words import terms
from dungeonlog.core.games.dungeon_fighter.words.entries import style_name
from dungeonlog.core.games.dungeon_fighter.words.narrator import tr
from dungeonlog.core.games.dungeon_fighter.words.wording import at_boss, either, party_location
from dungeonlog.rules import (
    EDGE,
    FAINT,
    INK,
    N_,
    WHITE,
    Action,
    Box,
    Scene,
    Shape,
    group,
    rect,
    scaled,
    text,
)

_FRAME = Box(0, 0, 440, 184)
_ROOMS: dict[RoomName, Box] = {
    "A": Box(10, 68, 62, 48),
    "B1": Box(98, 39, 108, 48),
    "B2": Box(98, 97, 108, 48),
    "C1": Box(234, 10, 108, 48),
    "C2": Box(234, 68, 108, 48),
    "C3": Box(234, 126, 108, 48),
    "D": Box(368, 68, 62, 48),
}
_HEIGHT = 48
_LAIR = Box(368, 134, 62, 40)


def dungeon_scene(pack: FighterPack, view: FighterView, actions: Sequence[Action]) -> Scene:
    party = party_location(view)
    rooms = view.maps[party.level].rooms
    corridors = view.maps[party.level].corridors
    boxes = _boxes(corridors)
    way = [_corridor(boxes[start], boxes[end]) for start, end in pairwise(party.walked)]
    standing = _LAIR if at_boss(view) else boxes[party.here or next(iter(rooms))]
    shapes = [
        _level(
            tuple((name, room.kind, _briefly(pack, room)) for name, room in rooms.items()),
            tuple(corridors.items()),
        ),
        text(
            12,
            19,
            tr("Level {level} of {levels}", level=party.level + 1, levels=len(view.maps)),
            14,
            text_anchor="start",
            font_weight="bold",
        ),
        *_way_out(party.level + 1, len(view.maps)),
        *([stroked("".join(way), WOOD, 6)] if way else []),
        *(_outline(boxes[room]) for room in party.walked),
        *([_outline(_LAIR)] if at_boss(view) else []),
        _party(standing, inside=bool(party.walked)),
    ]
    sentences = (
        party.words,
        tr("Rooms entered: {rooms}.", rooms=", ".join(party.walked))
        if party.walked
        else tr("No room has been entered."),
        *(
            tr(
                _exits(view, corridors[name]),
                room=name,
                kind=terms.room_words(pack, room),
                exits=either(corridors[name]) if corridors[name] else "",
            )
            for name, room in rooms.items()
        ),
    )
    spots: dict[Action, Box] = {
        action: boxes[action.room] for action in actions if isinstance(action, ChooseRoom)
    }
    return Scene(_FRAME, shapes, " ".join(sentences), spots)


def dungeon_legend(view: FighterView) -> dict[str, Shape]:
    """The rooms are named on the map, so only the warning sign needs explaining."""
    party = party_location(view)
    kinds = {room.kind for room in view.maps[party.level].rooms.values()}
    return {
        **({tr("Required style"): symbols.STYLE} if "dangerous" in kinds else {}),
        tr("The party"): symbols.PARTY,
        **({tr("Its way so far"): symbols.WAY} if len(party.walked) > 1 else {}),
    }


def _party(room: Box, *, inside: bool) -> Shape:
    """A narrow room has no space for the flag, which then stands on its corner."""
    if not inside:
        return group([symbols.PARTY], room.x + room.width / 2, room.y - 15)
    inset = 15 if room.width > _LAIR.width else 3
    return group([symbols.PARTY], room.x + inset, room.y + inset)


def _exits(view: FighterView, exits: Sequence[RoomName]) -> str:
    if exits:
        return N_("{room} ({kind}) leads to {exits}.")
    if party_location(view).level + 1 == len(view.maps):
        return N_("{room} ({kind}) leads to the boss.")
    return N_("{room} ({kind}) leads to the next level.")


def _boxes(corridors: Corridors) -> dict[RoomName, Box]:
    """A map of another shape has a column for each step of its longest way."""
    if corridors == USUAL_CORRIDORS:
        return _ROOMS
    columns: dict[int, list[RoomName]] = {}
    for name, depth in depths(corridors).items():
        columns.setdefault(depth, []).append(name)
    across = 432 / len(columns)
    down = min(58, 174 / max(map(len, columns.values())))
    width, height = min(108, across * 0.8), min(down * _HEIGHT / 58, across * 0.7)
    return {
        name: Box(
            round(4 + (depth + 0.5) * across - width / 2),
            round(92 + (row - (len(names) - 1) / 2) * down - height / 2),
            round(width),
            round(height),
        )
        for depth, names in columns.items()
        for row, name in enumerate(names)
    }


def _corridor(left: Box, right: Box) -> str:
    x1, y1 = left.x + left.width + 2, left.y + left.height / 2
    x2, y2 = right.x - 2, right.y + right.height / 2
    bend = (x1 + x2) / 2
    return f"M{x1:g} {y1:g}C{bend:g} {y1:g} {bend:g} {y2:g} {x2:g} {y2:g}"


def _outline(box: Box) -> Shape:
    return rect(box.x, box.y, box.width, box.height, rx=7, fill="none", stroke=WOOD, stroke_width=3)


@lru_cache(maxsize=64)
def _level(
    rooms: tuple[tuple[RoomName, str, str], ...],
    exits: tuple[tuple[RoomName, tuple[RoomName, ...]], ...],
) -> Shape:
    boxes = _boxes(dict(exits))
    corridors = (_corridor(boxes[a], boxes[b]) for a, ends in exits for b in ends)
    last = boxes[exits[-1][0]]
    way_out = f"M{last.x + last.width / 2:g} {last.y + last.height:g}L399 134"
    shapes = [
        rect(1, 1, 438, 182, rx=10, fill=SAND, stroke=EDGE),
        stroked("".join(corridors) + way_out, FAINT, 1.5),
        *(_room(boxes[room[0]], *room) for room in rooms),
    ]
    return group(shapes)


def _briefly(pack: FighterPack, room: Room) -> str:
    if room.style:
        return style_name(pack, room.style)
    return terms.xp(room.n) if room.kind == "train" else terms.room_words(pack, room)


def _room(box: Box, name: RoomName, kind: str, words: str) -> Shape:
    scale = box.height / _HEIGHT
    width = box.width / scale
    shapes = [
        rect(-width / 2, 0, width, _HEIGHT, rx=7, fill=WHITE, stroke=FAINT),
        text(-3, 16, name, 14, text_anchor="end", font_weight="bold"),
        group([symbols.ROOMS[kind]], 13, 16),
        fitted(0, 37, words, 13, width - 2),
    ]
    x = box.x + box.width / 2
    return group(shapes, x, box.y) if scale == 1 else scaled(group(shapes), scale, x, box.y)


def _way_out(level: int, levels: int) -> Iterator[Shape]:
    x, y = _LAIR.x + _LAIR.width / 2, _LAIR.y + _LAIR.height / 2
    if level < levels:
        yield text(x, y - 10, tr("to level {level}", level=level + 1), fill=FAINT)
        return
    yield rect(_LAIR.x, _LAIR.y, _LAIR.width, _LAIR.height, rx=7, fill=INK)
    yield scaled(symbols.CROWN, 0.9, x, y - 8)
    yield text(x, y + 10, tr("boss"), fill=WHITE)
