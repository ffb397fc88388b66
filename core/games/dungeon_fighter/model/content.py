"""The content pack. Whatever is marked `fire` is in the game only with that option.

The built-in packs hold DF-1, DF-6, DF-10, DF-11, DF-12, DF-13, DF-15, DF-16, DF-18, DF-79, DF-109,
DF-110, DF-112 and DF-136.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal, SupportsIndex, TypeAlias, get_args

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
    "bonus",
    "fire_throw",
    "text",
]
Level: TypeAlias = Literal[1, 2, 3, 4, "boss"]
RoomName: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Z][0-9]{0,2}$(?!\n)", max_length=3)]
Corridors: TypeAlias = Mapping[RoomName, tuple[RoomName, ...]]
Die: TypeAlias = Colour | Literal["white", "fire"]
Face: TypeAlias = Literal["hero", "blank", "plus1", "plus2", "plus3"]
Difficulty: TypeAlias = Literal["easy", "normal", "hellish"]

COLOURS: tuple[Colour, ...] = ("red", "green", "blue")
USUAL_CORRIDORS: Corridors = {
    "A": ("B1", "B2"),
    "B1": ("C1", "C2"),
    "B2": ("C2", "C3"),
    "C1": ("D",),
    "C2": ("D",),
    "C3": ("D",),
    "D": (),
}

Number = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Slots = Annotated[int, Meta(ge=0, le=4)]
Text = Annotated[
    str,
    Meta(
        min_length=1, max_length=300, description="The pack's own words for it, shown as written."
    ),
]


class _Content(Data, frozen=True, omit_defaults=True):
    pass


class Effect(_Content, frozen=True):
    """An effect of DF-7 or DF-9, with its number `n`, or for `sworn` the type it is `against`."""

    effect: EffectKind
    """What it does (DF-7, DF-9)."""
    n: Number = 0
    """How much, for an effect that takes a number, such as `extra` or `heal_one`."""
    against: Id | None = None
    """For `sworn`, the `type` of the monsters that take 4 more damage."""
    words: Text | UnsetType = UNSET
    """For `text`, what is read out for the table to apply (DF-135)."""


class Style(_Content, frozen=True):
    """A way of throwing. `words` tell a player what to do."""

    id: Id
    """What views, actions and facts call it."""
    difficulty: Annotated[int, Meta(ge=0, le=9)]
    """The higher, the worse a simulated throw in this style goes."""
    words: Text
    """How to throw, to show the player."""
    name: Title | UnsetType = UNSET
    text: Text | UnsetType = UNSET


class Capacity(_Content, frozen=True):
    """How many cards of each kind a hero may keep."""

    weapon: Slots
    """How many weapons he may keep."""
    armour: Slots
    """How many pieces of armour he may keep."""
    item: Slots
    """How many items he may keep."""

    def of(self, kind: Kind) -> int:
        return self.weapon if kind == "weapon" else self.armour if kind == "armour" else self.item


class HeroSheet(_Content, frozen=True):
    """A hero, with an ability of each colour."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    red: Effect
    """The ability for a hero symbol on the red die."""
    green: Effect
    """The ability for a hero symbol on the green die."""
    blue: Effect
    """The ability for a hero symbol on the blue die."""
    slots: Capacity
    """How much equipment he may carry."""
    fire: bool = False
    """It is in the game only with the option `fire`."""
    text: Text | UnsetType = UNSET

    def ability(self, colour: Colour) -> Effect:
        return self.red if colour == "red" else self.green if colour == "green" else self.blue


class Equipment(_Content, frozen=True):
    """A weapon has a `style` and a `bonus`; anything else `does` something, perhaps only `once`."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    kind: Kind
    """Which of a hero's `slots` it takes."""
    price: Number
    """In gold, at a shop."""
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    """How many the deck has at the start."""
    style: Id | None = None
    """The id of the style that a throw with this weapon must respect."""
    bonus: Number = 0
    """The damage that this weapon adds to a hit."""
    does: Effect | None = None
    """The effect of an armour or item."""
    once: bool = False
    """It is discarded when used."""
    fire: bool = False
    """It is in the game only with the option `fire`."""
    text: Text | UnsetType = UNSET


class Spell(_Content, frozen=True):
    """One way to use a power card, and its cost in XP."""

    cost: Number
    """The XP that the treasury pays for each use."""
    does: Effect
    """What the XP buys."""


class Power(_Content, frozen=True):
    """A power card."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    options: Annotated[tuple[Spell, ...], Meta(min_length=1, max_length=4)]
    """The ways to use it. `use_power` names one by its index."""
    text: Text | UnsetType = UNSET


class Specials(_Content, frozen=True):
    """What a monster has beyond its numbers (DF-14, DF-107, DF-115)."""

    style: Id | None = None
    """The id of a style that every throw against it must respect."""
    small: bool = False
    """`ring1` is a miss."""
    ban: Colour | None = None
    """The coloured die that cannot be thrown against it."""
    breaks: bool = False
    """After a miss, the thrower discards an equipment card."""
    regen: Number = 0
    """The life that it regains after a miss."""
    steal: bool = False
    """After a miss, the treasury loses 1 gold."""
    critical: bool = False
    """A miss hurts every hero, and not only the thrower."""
    burning: Number = 0
    """The burn tokens that a hero gets for hitting it."""
    explosive: bool = False
    """The Explosion is tossed as the fight begins."""
    fire_first: bool = False
    """The fight's first throw is with the fire die."""

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[object, ...]:
        """A default is omitted only if it is the same object, so pickling must keep it so."""
        return "NO_SPECIALS" if self is NO_SPECIALS else self.__reduce__()


NO_SPECIALS = Specials()


class Monster(_Content, frozen=True):
    """A monster of level 1 to 4, or a boss."""

    id: Id
    """What views, actions and facts call it."""
    name: Title
    level: Level
    """The pile that it belongs to, or `boss`."""
    type: Id
    """Its kind, such as `goblin`, which a `sworn` effect may be against."""
    life: Positive
    """The damage that it takes to beat it."""
    damage: Positive
    """What it deals to a hero who misses, and to every hero on a recall."""
    gold: Number = 0
    """What the treasury gains when it is beaten."""
    specials: Specials = NO_SPECIALS
    """What it has beyond its numbers."""
    fire: bool = False
    """It is in the game only with the option `fire`."""
    text: Text | UnsetType = UNSET


class Room(_Content, frozen=True):
    """A `dangerous` room has a `style`; `gold` and `train` give `n`."""

    kind: Literal["plain", "dangerous", "well", "gold", "die", "card", "altar", "train", "shop"]
    """What it adds to its fight. A `well` heals; `gold`, `die`, `card` and `train` reward."""
    style: Id | None = None
    """In a `dangerous` room, the id of the style that every throw must respect."""
    n: Number = 0
    """The gold of a `gold` room, or the XP of a `train` room."""


class Place(_Content, frozen=True):
    """A room of a map's `layout`, and the corridors that leave it."""

    name: RoomName
    """What `choose_room` calls it: a capital letter and up to two digits."""
    room: Room
    """What is there."""
    to: Annotated[tuple[RoomName, ...], Meta(max_length=6)] = ()
    """The rooms that it leads to, all later in the layout. Only the last room has none."""


class Map(_Content, frozen=True):
    """One side of a board: a `layout`, or `b1` to `c3` between a plain room A and a shop D."""

    id: Id
    """What views, actions and facts call it."""
    b1: Room | UnsetType = UNSET
    """The room after A that leads to C1 and C2."""
    b2: Room | UnsetType = UNSET
    """The room after A that leads to C2 and C3."""
    c1: Room | UnsetType = UNSET
    """The room between B1 and the shop."""
    c2: Room | UnsetType = UNSET
    """The room between either B and the shop."""
    c3: Room | UnsetType = UNSET
    """The room between B2 and the shop."""
    boss: bool = False
    """This side serves only as the last level."""
    name: Title | UnsetType = UNSET
    text: Text | UnsetType = UNSET
    layout: Annotated[tuple[Place, ...], Meta(max_length=20)] = ()
    """The rooms of a map of any shape, from its entrance to its exit (DF-17)."""

    @property
    def middle(self) -> dict[RoomName, Room | UnsetType]:
        return {"B1": self.b1, "B2": self.b2, "C1": self.c1, "C2": self.c2, "C3": self.c3}

    @property
    def rooms(self) -> dict[RoomName, Room]:
        if self.layout:
            return {place.name: place.room for place in self.layout}
        given = {name: room for name, room in self.middle.items() if room is not UNSET}
        return {"A": Room("plain"), **given, "D": Room("shop")}

    @property
    def corridors(self) -> Corridors:
        return {place.name: place.to for place in self.layout} or USUAL_CORRIDORS


def depths(corridors: Corridors) -> dict[RoomName, int]:
    """How many rooms come before each, by the longest way."""
    depth = dict.fromkeys(corridors, 0)
    for room, exits in corridors.items():
        for beyond in exits:
            depth[beyond] = max(depth[beyond], depth[room] + 1)
    return depth


def next_step(maps: Sequence[Corridors], path: Iterable[RoomName]) -> tuple[int, int]:
    """The level, from 0, of the party's next room, and how many rooms it has entered there."""
    level = entered = 0
    for room in path:
        level, entered = (level, entered + 1) if maps[level][room] else (level + 1, 0)
    return level, entered


class Board(_Content, frozen=True):
    """A map board."""

    sides: Annotated[tuple[Map, ...], Meta(min_length=2, max_length=2)]
    """Its two maps, of which a game uses one at most."""
    fire: bool = False
    """It is in the game only with the option `fire`."""


SixFaces = Annotated[tuple[Literal["hero", "blank"], ...], Meta(min_length=6, max_length=6)]
EightFaces = Annotated[tuple[Face, ...], Meta(min_length=8, max_length=8)]
_HALF_HEROES: SixFaces = ("hero", "hero", "hero", "blank", "blank", "blank")


class Dice(Data, frozen=True):
    """The faces of each die (DF-5, DF-100)."""

    red: SixFaces = _HALF_HEROES
    """The red die's six. By default three have the hero symbol."""
    green: SixFaces = _HALF_HEROES
    """The green die's six. By default three have the hero symbol."""
    blue: SixFaces = _HALF_HEROES
    """The blue die's six. By default three have the hero symbol."""
    white: SixFaces = _HALF_HEROES
    """A white die's six. By default three have the hero symbol."""
    fire: EightFaces = ("hero", "hero", "plus1", "plus1", "plus2", "plus2", "plus3", "plus3")
    """The fire die's eight. By default each of its four symbols is on two."""


class Deal(_Content, frozen=True):
    """A row of the difficulty table."""

    piles: Annotated[tuple[Number, ...], Meta(min_length=4, max_length=4)]
    """How many monsters of levels 1 to 4 are dealt."""
    bonus: Number
    """What a win adds to the score."""


class Difficulties(Data, frozen=True):
    """The difficulty table (DF-23)."""

    easy: Deal = Deal((5, 4, 2, 1), 5)
    """For the difficulty `easy`."""
    normal: Deal = Deal((3, 4, 3, 2), 10)
    """For the difficulty `normal`."""
    hellish: Deal = Deal((2, 3, 4, 3), 20)
    """For the difficulty `hellish`."""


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
    """The ways of throwing that weapons, monsters and rooms may require."""
    heroes: Annotated[tuple[HeroSheet, ...], Meta(max_length=50)]
    """Those that the seats choose from."""
    equipment: Annotated[tuple[Equipment, ...], Meta(max_length=200)]
    """The deck of weapons, armour and items."""
    powers: Annotated[tuple[Power, ...], Meta(max_length=50)]
    """The deck of power cards, used only with the option `fire`."""
    monsters: Annotated[tuple[Monster, ...], Meta(max_length=300)]
    """Those of every level, and the bosses."""
    boards: Annotated[tuple[Board, ...], Meta(max_length=30)]
    """Those from which the three levels are drawn."""
    dice: Dice | UnsetType = UNSET
    """The faces of the dice that differ from the default."""
    difficulties: Difficulties | UnsetType = UNSET
    """The rows of the difficulty table that differ from the default."""

    @cached_property
    def faces(self) -> dict[Die, tuple[Face, ...]]:
        dice = self.dice or Dice()
        coloured: dict[Die, tuple[Face, ...]] = {
            "red": dice.red,
            "green": dice.green,
            "blue": dice.blue,
        }
        return {**coloured, "white": dice.white, "fire": dice.fire}

    @cached_property
    def deal(self) -> dict[Difficulty, Deal]:
        table = self.difficulties or Difficulties()
        return {"easy": table.easy, "normal": table.normal, "hellish": table.hellish}

    @cached_property
    def corridors(self) -> dict[str, Corridors]:
        """By the id of their map."""
        return {side.id: side.corridors for side in self.map.values()}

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
DEFAULT_PACK = "dungeon-fighter-2"
