"""The sun track, which runs along the top of the board."""

from dungeonlog.core.games.dungeonquest.model.board import LAST_SAFE_SPACE, LAST_SUN_SPACE, WIDTH
from dungeonlog.core.games.dungeonquest.picture import symbols
from dungeonlog.core.games.dungeonquest.picture.chambers import CELL
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.rules import EDGE, WHITE, Shape, group, rect, scaled, text

_SPACE, _Y = WIDTH * CELL / LAST_SUN_SPACE, -44


def _x(space: float) -> float:
    return (space - 0.5) * _SPACE


def _track() -> Shape:
    dusk, end = LAST_SAFE_SPACE * _SPACE, LAST_SUN_SPACE * _SPACE
    lines = "".join(f"M{space * _SPACE:.0f}-11v22" for space in range(1, LAST_SUN_SPACE))
    numbers = (
        text(_x(space), 0, str(space - LAST_SAFE_SPACE), 16, fill=WHITE)
        for space in range(LAST_SAFE_SPACE + 1, LAST_SUN_SPACE + 1)
    )
    day = rect(0, -11, end, 22, fill="#fbeec4", stroke=EDGE)
    night = rect(dusk, -11, end - dusk, 22, fill=symbols.NIGHT)
    return group([day, night, symbols.stroked(lines, EDGE, 1), *numbers], 0, _Y)


_TRACK = _track()
NIGHT_SPACE = group([rect(-10, -11, 20, 22, fill=symbols.NIGHT), text(0, 0, "1", 15, fill=WHITE)])


def sun_track(sun: int) -> list[Shape]:
    number = [text(_x(sun), _Y, str(sun - LAST_SAFE_SPACE), 15)] if sun > LAST_SAFE_SPACE else []
    return [_TRACK, scaled(symbols.SUN, 1.35, _x(sun), _Y), *number]


def daylight(sun: int) -> str:
    if sun > LAST_SAFE_SPACE:
        return tr(
            "The sun is on space {sun} of {last}, where night falls on a roll of {number} or less.",
            sun=sun,
            last=LAST_SUN_SPACE,
            number=sun - LAST_SAFE_SPACE,
        )
    return tr(
        "The sun is on space {sun} of {last}. Night may fall from space {dusk}.",
        sun=sun,
        last=LAST_SUN_SPACE,
        dusk=LAST_SAFE_SPACE + 1,
    )
