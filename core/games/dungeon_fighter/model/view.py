"""The shape of what a seat sees."""

from collections.abc import Mapping

from msgspec import Struct

from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.model.state import LastThrow, Treasury
from dungeonlog.core.games.dungeon_fighter.model.throws import Die, Tile
from dungeonlog.rules import Pile


class HeroView(Struct, frozen=True, kw_only=True, gc=False):
    """A hero. `sheet` is null until he is chosen, and `player` is the seat that decides for him."""

    sheet: content.HeroSheet | None
    player: int | None
    life: int
    max_life: int
    scars: tuple[content.Colour, ...]
    eliminated: bool
    burn: int
    equipment: list[content.Equipment]
    powers: list[content.Power]
    charmed: list[content.Monster]


class ThrowView(Struct, frozen=True, gc=False):
    """The declared throw. `styles` are all that it requires, with words to show its player."""

    die: Die
    weapons: Pile
    aim: Tile | None
    styles: list[content.Style]


class FightView(Struct, frozen=True, kw_only=True, gc=False):
    """A fight. Every throw requires `styles`, and each declared weapon adds its `weapon_styles`."""

    monster: content.Monster
    life: int
    burn: int
    active: int | None
    styles: list[content.Style]
    weapon_styles: list[content.Style]
    dice: list[content.Colour]
    recalled: bool
    tiles: tuple[Tile, ...]
    track: bool
    toad: bool
    song: bool
    beer: int | None
    charmer: int | None
    thefts: int
    throw: ThrowView | None


class PileView(Struct, frozen=True, gc=False):
    """A level's monster pile. `top` is null but for the seats that peeked at it."""

    size: int
    top: content.Monster | None
    peeked_by: tuple[int, ...]
    bottom: tuple[str, ...]


class MapView(Struct, frozen=True, gc=False):
    """A level of the dungeon."""

    id: str
    rooms: Mapping[content.RoomName, content.Room]


class DecisionView(Struct, frozen=True, gc=False):
    """What the game waits for, and the tile if it is a toss."""

    type: str
    seat: int
    rule: str
    prompt: str
    tile: Tile | None


class FighterView(Struct, frozen=True, kw_only=True):
    """The table. `path` has the rooms entered, four to a map. `boss` is null until it is seen."""

    options: FighterOptions
    decision: DecisionView | None
    heroes: list[HeroView]
    leader: int
    starter: int
    treasury: Treasury
    maps: list[MapView]
    path: tuple[content.RoomName, ...]
    fight: FightView | None
    last_throw: LastThrow | None
    piles: list[PileView]
    boss: content.Monster | None
    boss_peeked_by: tuple[int, ...]
    beaten: Pile
    pool: list[content.Equipment]
    offer: list[content.Equipment]
    power_offer: list[content.Power]
    equipment_deck: int
    equipment_discards: Pile
    power_deck: int
    power_discards: Pile

    def room_ahead(self, name: content.RoomName) -> content.Room:
        """On the map on which the party takes its next step."""
        return self.maps[len(self.path) // content.ROOMS_WALKED].rooms[name]
