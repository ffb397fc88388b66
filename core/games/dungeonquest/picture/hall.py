"""The torchlit wall before which a fight or a choice is shown."""

from functools import lru_cache

from dungeonlog.core.games.dungeonquest.picture import emblems
from dungeonlog.core.games.dungeonquest.picture.paint import (
    BRASS,
    FLAME,
    stroked,
)
from dungeonlog.rules import (
    Shape,
    circle,
    group,
    rect,
    scaled,
)

HALL_WIDTH = 500


@lru_cache(maxsize=16)
def hall(height: int, floor: int) -> Shape:
    """The wall comes down to `floor`."""
    courses = range(13, floor - 11, 26)
    blocks = "".join(f"M{6 + 27 * (n % 2)} {y + 2}H{HALL_WIDTH - 6}" for n, y in enumerate(courses))
    return group(
        [
            rect(0, 0, HALL_WIDTH, height, rx=10, fill="#1c171d"),
            stroked(blocks, "#2c252e", 23, stroke_dasharray="51 3"),
            rect(1, floor, HALL_WIDTH - 2, height - floor - 1, rx=9, fill="#3a2a20"),
            rect(1, 1, HALL_WIDTH - 2, height - 2, rx=9, fill="none", stroke=BRASS, stroke_width=2),
        ]
    )


@lru_cache(maxsize=16)
def glow(x: float, y: float, colour: str) -> Shape:
    return group([circle(0, 0, radius, opacity=0.09) for radius in (44, 34, 24)], x, y, fill=colour)


@lru_cache(maxsize=16)
def torch(x: float, y: float) -> Shape:
    return group([glow(0, -10, FLAME), scaled(emblems.TORCH, 0.7)], x, y)
