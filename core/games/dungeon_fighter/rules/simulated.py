"""How a simulated throw or toss falls: DF-122 and DF-123."""

from bisect import bisect
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeAlias

from dungeonlog.core.games.dungeon_fighter.model import throws
from dungeonlog.core.games.dungeon_fighter.model.content import Style
from dungeonlog.core.games.dungeon_fighter.rules.steps import FighterPlay

# In thousandths, for each of the zones, from the worst row to the best.
_ROWS = (
    (640, 60, 20, 110, 80, 45, 25, 12, 6, 2),
    (570, 60, 20, 125, 95, 62, 37, 19, 9, 3),
    (500, 60, 20, 135, 110, 80, 50, 28, 13, 4),
    (430, 60, 20, 140, 125, 98, 66, 38, 18, 5),
    (360, 60, 20, 140, 135, 118, 85, 50, 25, 7),
    (290, 60, 20, 135, 145, 137, 105, 65, 34, 9),
    (220, 60, 20, 125, 150, 155, 128, 85, 45, 12),
    (155, 55, 20, 110, 150, 172, 152, 108, 61, 17),
    (90, 50, 20, 90, 140, 185, 180, 138, 82, 25),
    (45, 35, 15, 70, 125, 190, 205, 172, 108, 35),
)
_RUNNING_TOTALS = [tuple(accumulate(row)) for row in _ROWS]


Uniform: TypeAlias = Callable[[str, int], int]
"""Given a stream and n, an integer from 0 to n - 1."""


def uniform(play: FighterPlay) -> Uniform:
    return lambda stream, n: play.pick(stream, range(n))


def row_for(skill: int, styles: Sequence[Style], aim: throws.Tile | None) -> int:
    row = skill + 4 - (aim is not None)
    for style in styles:
        row -= style.difficulty
    return max(0, row)


def odds(row: int) -> dict[throws.Zone, int]:
    return dict(zip(throws.ZONES, _ROWS[row], strict=True))


def simulate(
    r: Uniform,
    die: throws.Die,
    faces: Sequence[throws.Face],
    skill: int,
    styles: Sequence[Style],
    on_target: Sequence[throws.Tile],
    aim: throws.Tile | None,
) -> throws.Observation:
    row = row_for(skill, styles, aim)
    face = faces[r(die, len(faces))]
    bounced = r("bounce", 100) >= 12 - 2 * skill
    failed = [s.id for s in styles if r("style", 100) < s.difficulty * (6 - skill)]
    wall_touched = throws.FIRE_WALL in [s.id for s in styles] and r("wall", 100) < 40 - 5 * skill
    zone = throws.ZONES[bisect(_RUNNING_TOTALS[row], r("zone", 1000))]
    tiles: list[throws.TileZone] = []
    for tile in throws.TILES if zone != "off" else ():
        if tile in on_target and r("tile", 100) < (40 + 5 * row if tile == aim else 15):
            if tile == "explosion":
                tiles.append("explosion")
            else:
                tiles.append("fireball_inner" if r("fireball", 100) < 20 else "fireball_outer")
    return throws.Observation(
        bounced=bounced,
        zone=zone,
        contact="tile" if tiles and r("contact", 100) < 70 else throws.plain_contact(zone),
        tiles=tuple(tiles),
        face=face,
        failed_styles=tuple(failed),
        wall_touched=wall_touched,
    )


def toss_touches_table(r: Uniform, skill: int) -> bool:
    return r("toss", 100) < 35 - 5 * skill
