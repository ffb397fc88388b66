"""The sun track, which runs along the top of the board."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model.board import WIDTH
from dungeonlog.core.games.dungeonquest.model.content import SunTrack
from dungeonlog.core.games.dungeonquest.picture import symbols
from dungeonlog.core.games.dungeonquest.picture.chambers import CELL
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.rules import EDGE, WHITE, Shape, group, rect, scaled, text

_LENGTH, _Y = WIDTH * CELL, -44


def _x(space: float, track: SunTrack) -> float:
    return (space - 0.5) * _LENGTH / track.last


@lru_cache(maxsize=16)
def _track(track: SunTrack) -> Shape:
    step = _LENGTH / track.last
    dusk, end = track.safe * step, track.last * step
    lines = "".join(f"M{space * step:.0f}-11v22" for space in range(1, track.last))
    numbers = (
        text(_x(space, track), 0, str(track.number(space)), 16, fill=WHITE)
        for space in range(track.safe + 1, track.last + 1)
    )
    day = rect(0, -11, end, 22, fill="#fbeec4", stroke=EDGE)
    night = rect(dusk, -11, end - dusk, 22, fill=symbols.NIGHT)
    return group([day, night, symbols.stroked(lines, EDGE, 1), *numbers], 0, _Y)


NIGHT_SPACE = group([rect(-10, -11, 20, 22, fill=symbols.NIGHT), text(0, 0, "1", 15, fill=WHITE)])


def sun_track(sun: int, track: SunTrack) -> list[Shape]:
    x = _x(sun, track)
    number = [text(x, _Y, str(track.number(sun)), 15)] if sun > track.safe else []
    return [_track(track), scaled(symbols.SUN, 1.35, x, _Y), *number]


def daylight(sun: int, track: SunTrack) -> str:
    if sun > track.safe:
        return tr(
            "The sun is on space {sun} of {last}, where night falls on a roll of {number} or less.",
            sun=sun,
            last=track.last,
            number=track.number(sun),
        )
    return tr(
        "The sun is on space {sun} of {last}. Night may fall from space {dusk}.",
        sun=sun,
        last=track.last,
        dusk=track.safe + 1,
    )
