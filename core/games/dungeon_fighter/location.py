"""Where the party is in the dungeon, as the text board and the picture show it."""

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.content import ROOMS_WALKED, RoomName
from dungeonlog.core.games.dungeon_fighter.view import FighterView
from dungeonlog.core.games.dungeon_fighter.words.catalogue import tr
from dungeonlog.rules import N_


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
    if at_boss(view):
        message = N_("Level {level} of {levels}, facing the boss.")
    elif here:
        message = N_("Level {level} of {levels}, room {room}.")
    else:
        message = N_("Level {level} of {levels}, at the door.")
    return Location(
        level, walked, here, tr(message, level=level + 1, levels=len(view.maps), room=here)
    )
