"""The dice, the target and a throw as the rules see it: DF-3, DF-4 and DF-117."""

from typing import Literal, TypeAlias, get_args

from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.rules import Data

Die: TypeAlias = content.Die
Face: TypeAlias = content.Face
Zone: TypeAlias = Literal[
    "off", "hole", "bone", "ring1", "ring2", "ring3", "ring4", "ring5", "ring6", "bullseye"
]
Contact: TypeAlias = Literal["table", "target", "tile"]
Tile: TypeAlias = Literal["fireball", "explosion"]
TileZone: TypeAlias = Literal["fireball_outer", "fireball_inner", "explosion"]

ZONES: tuple[Zone, ...] = get_args(Zone)
TILES: tuple[Tile, ...] = get_args(Tile)
ZONE_VALUE: dict[Zone, int] = dict(zip(ZONES, (0, 0, 0, 1, 2, 3, 4, 5, 6, 10), strict=True))
FIRE_WALL = "fire_wall"


class Observation(Data, frozen=True, kw_only=True):
    """What happened to a thrown die."""

    bounced: bool
    """It bounced on the table before it reached the target or a tile, as a hit must."""
    zone: Zone
    """What lies under the die. A ring is worth its number, and the bullseye 10."""
    contact: Contact
    """`table` if it touches that at all, `tile` if only tiles, and otherwise `target`."""
    tiles: tuple[TileZone, ...]
    """Those that it rests on, even partly."""
    face: Face
    """The one that is up. `hero` allows an ability, and `plus1` to `plus3` add damage."""
    failed_styles: tuple[str, ...]
    """The ids of the required styles that were not respected. Any makes it a miss."""
    wall_touched: bool
    """It touched the Wall of Fire, which costs the thrower 1 life."""


def plain_contact(zone: Zone) -> Contact:
    return "table" if zone in ("hole", "off") else "target"


def missed_small_monster(seen: Observation, hit: bool) -> bool:
    """The monster may be gone by now, but nothing else makes a fair ring 1 miss (DF-118)."""
    return not hit and seen.zone == "ring1" and seen.bounced and not seen.failed_styles
