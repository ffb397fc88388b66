"""What a scene is painted on."""

from functools import lru_cache

from dungeonlog.core.games.dungeon_fighter.picture.palette import MORTAR, NIGHT, STONE, TIMBER, WOOD
from dungeonlog.rules import Shape, group, path, rect

_BRICK, _COURSE, _PLANK = 52, 24, 34


@lru_cache(maxsize=32)
def stone_wall(width: float, height: float) -> Shape:
    """Joints are dashes, so that a wall's text grows with its sides and not with its area."""
    courses = "".join(f"M2 {y}H{width - 2:g}" for y in range(_COURSE, int(height) - 4, _COURSE))
    joints = "".join(
        f"M{x} {_COURSE * (n % 2)}V{height - 2:g}"
        for n, x in enumerate(range(_BRICK // 2, int(width) - 8, _BRICK // 2))
    )
    shapes = [
        rect(0, 0, width, height, rx=10, fill=STONE, stroke="none"),
        path(courses),
        path(joints, stroke_dasharray=_COURSE),
        rect(1.5, 1.5, width - 3, height - 3, rx=9, stroke=NIGHT, stroke_width=3),
    ]
    return group(shapes, fill="none", stroke=MORTAR, stroke_width=2)


@lru_cache(maxsize=32)
def planks(width: float, height: float) -> Shape:
    gaps = "".join(f"M{x} 2V{height - 2:g}" for x in range(_PLANK, int(width) - 8, _PLANK))
    shapes = [
        rect(1.5, 1.5, width - 3, height - 3, rx=9, fill=TIMBER, stroke=WOOD, stroke_width=3),
        path(gaps, stroke=NIGHT, stroke_opacity=0.4, stroke_width=2),
    ]
    return group(shapes)
