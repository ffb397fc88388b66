"""The content pack. Whatever is marked `fire` is in the game only with that option.

The default pack holds DF-1, DF-6, DF-10, DF-11, DF-12, DF-13, DF-15, DF-16, DF-18, DF-79, DF-109,
DF-110 and DF-112.
"""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import UNSET, Meta, Struct, UnsetType

from dungeonlog.rules import Data, Id, Pack, Pile, Title, pile_of, read_packs

Colour: TypeAlias = Literal["red", "green", "blue"]
Kind: TypeAlias = Literal["weapon", "armour", "item"]
EffectKind: TypeAlias = Literal[
    "extra",
    "focus",
    "fury",
    "divine",
    "burst",
    "sworn",
    "reroll",
    "no_damage",
    "heal_one",
    "heal_all",
    "pickpocket",
    "theft",
    "track",
    "toad",
    "beer",
    "song",
    "charm",
    "reduce",
    "riposte",
    "burn",
    "strike",
    "fireball",
    "fire_die",
    "douse",
    "peek_monster",
    "peek_boss",
    "sacrifice",
]
Level: TypeAlias = Literal[1, 2, 3, 4, "boss"]
RoomName: TypeAlias = Literal["A", "B1", "B2", "C1", "C2", "C3", "D"]

COLOURS: tuple[Colour, ...] = ("red", "green", "blue")
ROOMS_WALKED = 4
"""Of each map."""

Number = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Slots = Annotated[int, Meta(ge=0, le=4)]
Text = Annotated[str, Meta(min_length=1, max_length=300)]


class _Content(Data, frozen=True, omit_defaults=True):
    pass


class Effect(_Content, frozen=True):
    """An effect of DF-7 or DF-9, with its number `n`, or for `sworn` the type it is `against`."""

    effect: EffectKind
    n: Number = 0
    against: Id | None = None


class Style(_Content, frozen=True):
    """A way of throwing. `words` tell a player what to do."""

    id: Id
    difficulty: Annotated[int, Meta(ge=0, le=9)]
    words: Text
    name: Title | UnsetType = UNSET
    text: Text | UnsetType = UNSET


class Capacity(_Content, frozen=True):
    """How many cards of each kind a hero may keep."""

    weapon: Slots
    armour: Slots
    item: Slots

    def of(self, kind: Kind) -> int:
        return self.weapon if kind == "weapon" else self.armour if kind == "armour" else self.item


class HeroSheet(_Content, frozen=True):
    """A hero, with an ability of each colour."""

    id: Id
    name: Title
    red: Effect
    green: Effect
    blue: Effect
    slots: Capacity
    fire: bool = False
    text: Text | UnsetType = UNSET

    def ability(self, colour: Colour) -> Effect:
        return self.red if colour == "red" else self.green if colour == "green" else self.blue


class Equipment(_Content, frozen=True):
    """A weapon has a `style` and a `bonus`; anything else `does` something, perhaps only `once`."""

    id: Id
    name: Title
    kind: Kind
    price: Number
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    style: Id | None = None
    bonus: Number = 0
    does: Effect | None = None
    once: bool = False
    fire: bool = False
    text: Text | UnsetType = UNSET


class Spell(_Content, frozen=True):
    """One way to use a power card, and its cost in XP."""

    cost: Number
    does: Effect


class Power(_Content, frozen=True):
    """A power card."""

    id: Id
    name: Title
    options: Annotated[tuple[Spell, ...], Meta(min_length=1, max_length=4)]
    text: Text | UnsetType = UNSET


class Specials(_Content, frozen=True):
    """What a monster has beyond its numbers (DF-14, DF-107, DF-115)."""

    style: Id | None = None
    small: bool = False
    ban: Colour | None = None
    breaks: bool = False
    regen: Number = 0
    steal: bool = False
    critical: bool = False
    burning: Number = 0
    explosive: bool = False
    fire_first: bool = False


class Monster(_Content, frozen=True):
    """A monster of level 1 to 4, or a boss."""

    id: Id
    name: Title
    level: Level
    type: Id
    life: Positive
    damage: Positive
    gold: Number = 0
    specials: Specials = Specials()
    fire: bool = False
    text: Text | UnsetType = UNSET


class Room(_Content, frozen=True):
    """A `dangerous` room has a `style`; `gold` and `train` give `n`."""

    kind: Literal["plain", "dangerous", "well", "gold", "die", "card", "altar", "train", "shop"]
    style: Id | None = None
    n: Number = 0


class Map(_Content, frozen=True):
    """One side of a board. Its room A is plain, and its room D a shop."""

    id: Id
    b1: Room
    b2: Room
    c1: Room
    c2: Room
    c3: Room
    boss: bool = False
    name: Title | UnsetType = UNSET
    text: Text | UnsetType = UNSET

    @property
    def rooms(self) -> dict[RoomName, Room]:
        middle: dict[RoomName, Room] = {
            "B1": self.b1,
            "B2": self.b2,
            "C1": self.c1,
            "C2": self.c2,
            "C3": self.c3,
        }
        return {"A": Room("plain"), **middle, "D": Room("shop")}


class Board(_Content, frozen=True):
    """A map board."""

    sides: Annotated[tuple[Map, ...], Meta(min_length=2, max_length=2)]
    fire: bool = False


class Box(Struct, frozen=True, kw_only=True):
    """The ids of the cards that a game is played with."""

    heroes: tuple[str, ...]
    monsters: dict[int | Literal["boss"], Pile]
    """By level."""
    equipment: Pile
    powers: Pile


class FighterPack(Pack, frozen=True):
    """Dungeon Fighter's content. `styles` are in the order in which they are drawn for (DF-122)."""

    styles: Annotated[tuple[Style, ...], Meta(max_length=100)]
    heroes: Annotated[tuple[HeroSheet, ...], Meta(max_length=50)]
    equipment: Annotated[tuple[Equipment, ...], Meta(max_length=200)]
    powers: Annotated[tuple[Power, ...], Meta(max_length=50)]
    monsters: Annotated[tuple[Monster, ...], Meta(max_length=300)]
    boards: Annotated[tuple[Board, ...], Meta(max_length=30)]

    @cached_property
    def style(self) -> dict[str, Style]:
        return {style.id: style for style in self.styles}

    @cached_property
    def hero(self) -> dict[str, HeroSheet]:
        return {hero.id: hero for hero in self.heroes}

    @cached_property
    def card(self) -> dict[str, Equipment]:
        return {card.id: card for card in self.equipment}

    @cached_property
    def power(self) -> dict[str, Power]:
        return {power.id: power for power in self.powers}

    @cached_property
    def monster(self) -> dict[str, Monster]:
        return {monster.id: monster for monster in self.monsters}

    @cached_property
    def any_card(self) -> dict[str, Equipment | Power | Monster]:
        return {**self.card, **self.power, **self.monster}

    @cached_property
    def map(self) -> dict[str, Map]:
        return {side.id: side for board in self.boards for side in board.sides}

    @cached_property
    def rooms(self) -> dict[str, dict[RoomName, Room]]:
        """By the id of their map."""
        return {side.id: side.rooms for side in self.map.values()}

    @cached_property
    def box(self) -> dict[bool, Box]:
        """By the option `fire` (DF-67)."""
        return {fire: self._box(fire) for fire in (False, True)}

    def _box(self, fire: bool) -> Box:
        monsters = [monster for monster in self.monsters if fire or not monster.fire]
        return Box(
            heroes=tuple(hero.id for hero in self.heroes if fire or not hero.fire),
            monsters={
                level: tuple(sorted(m.id for m in monsters if m.level == level))
                for level in get_args(Level)
            },
            equipment=pile_of((c.id, c.copies) for c in self.equipment if fire or not c.fire),
            powers=tuple(sorted(self.power)) if fire else (),
        )


PACKAGE = "dungeonlog.core.games.dungeon_fighter"
PACKS = read_packs(PACKAGE, FighterPack)
DEFAULT_PACK = "dungeon-fighter-1"
