"""Where the party is in the dungeon, as the text board and the picture show it."""

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.content import ROOMS_WALKED, RoomName
from dungeonlog.core.games.dungeon_fighter.view import FighterView


class Location(Struct, frozen=True):
    """`level` counts from 0, and `walked` has the rooms entered on it."""

    level: int
    walked: tuple[RoomName, ...]
    here: RoomName | None
    words: str


def boss_beaten(view: FighterView) -> bool:
    return view.boss is not None and view.boss.id in view.beaten


def at_boss(view: FighterView) -> bool:
    return boss_beaten(view) or (view.fight is not None and view.fight.monster.level == "boss")


def party_location(view: FighterView) -> Location:
    """A party that is about to enter a level's first room is at that level's door."""
    moving = view.decision is not None and view.decision.type == "choose_room"
    level = max(0, len(view.path) - (not moving)) // ROOMS_WALKED
    walked = view.path[level * ROOMS_WALKED :]
    here = walked[-1] if walked and not at_boss(view) else None
    place = "facing the boss" if at_boss(view) else f"room {here}" if here else "at the door"
    return Location(level, walked, here, f"Level {level + 1} of {len(view.maps)}, {place}")
