"""The sun track: the sky above the castle, from dawn to night."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model.content import SunTrack
from dungeonlog.core.games.dungeonquest.picture import symbols
from dungeonlog.core.games.dungeonquest.picture.castle import ACROSS, FRAME
from dungeonlog.core.games.dungeonquest.picture.paint import (
    BONE,
    FLAME,
    NIGHT,
    discs,
    filled,
    stroked,
)
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.rules import (
    WHITE,
    Shape,
    circle,
    group,
    keyed,
    rect,
    scaled,
    text,
)

_Y, _SKY = -62, 76
_DAWN_TO_DUSK = ((226, 160, 120), (128, 182, 220), (100, 165, 218), (232, 140, 78), (70, 50, 104))
_BANDS = 24
_HILLS = (
    "M-32-12V-36"
    "l34-9 30 7 46-10 40 12 52-9 38 8 44-12 50 13 46-8 42 7 56-12 44 12 52-8 40 6 40-9 34 9"
    "V-12Z"
)

NIGHT_SPACE = group(
    [circle(0, 0, 9, fill=NIGHT, stroke=BONE), text(0, 0, "1", 12, fill=WHITE, font_weight="bold")]
)


def _x(space: float, track: SunTrack) -> float:
    return (space - 0.5) * ACROSS / track.last


def _hue(band: int) -> str:
    """Bands stand in for a gradient, which would need an id."""
    hour, share = divmod(band * (len(_DAWN_TO_DUSK) - 1) / _BANDS, 1)
    mixed = zip(_DAWN_TO_DUSK[int(hour)], _DAWN_TO_DUSK[int(hour) + 1], strict=True)
    return "#" + "".join(f"{round(early + (late - early) * share):02x}" for early, late in mixed)


@lru_cache(maxsize=16)
def _sky(track: SunTrack) -> Shape:
    step, dusk = ACROSS / track.last, _x(track.safe + 0.5, track)
    band, right = (dusk - FRAME.x) / _BANDS, FRAME.x + FRAME.width
    day = (
        filled(
            f"M{FRAME.x + n * band:.0f} {FRAME.y}h{band + 2:.0f}v{_SKY}h-{band + 2:.0f}", _hue(n)
        )
        for n in range(_BANDS)
    )
    late = range(track.safe + 1, track.last + 1)
    spaces = f"M{step / 2:.1f} {_Y}H{dusk:.0f}"
    return group(
        [
            *day,
            rect(dusk, FRAME.y, right - dusk, _SKY, fill=NIGHT),
            filled(
                "M92-74q2-8 11-6q6-8 14-1q10-1 10 7zM300-75q3-7 10-5q7-7 13 0q8-1 9 5z",
                WHITE,
                opacity=0.6,
            ),
            filled(
                "M642-82a9 9 0 1 0 8 13a8 8 0 0 1-8-13" + discs((588, -80, 1), (615, -78, 1)), BONE
            ),
            filled(_HILLS, "#16131c"),
            stroked(spaces, WHITE, 6, stroke_dasharray=f"0 {step:.2f}", stroke_linecap="round"),
            stroked(discs(*((round(_x(n, track)), _Y, 9) for n in late)), BONE, 1),
            *(text(_x(n, track), _Y, str(track.number(n)), 12, fill=WHITE) for n in late),
        ]
    )


@lru_cache(maxsize=128)
def sun_track(sun: int, track: SunTrack) -> tuple[Shape, Shape]:
    shapes = [circle(0, 0, 21, fill=FLAME, opacity=0.35), scaled(symbols.SUN, 1.5)]
    if sun > track.safe:
        shapes.append(text(0, 0, str(track.number(sun)), 15, font_weight="bold"))
    return _sky(track), keyed("sun", shapes, _x(max(sun, 1), track), _Y, "pulse")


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
