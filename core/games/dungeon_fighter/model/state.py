"""A game of Dungeon Fighter, as plain data."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.model import content
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.model.throws import Die, Observation, Tile
from dungeonlog.rules import Pile, Stock, agenda, clockwise, put

DeckName: TypeAlias = Literal["equipment", "power"]
Wealth: TypeAlias = Literal["gold", "white_dice", "xp"]

FULL_LIFE = 9
LIFE_PER_SCAR = 3
TOAD_RELIEF = 2
# DF-2: all that there is of each. What the party and the fight do not hold is in the supply.
ALL_GOLD, ALL_WHITE_DICE, ALL_XP, ALL_BURN_TOKENS = 30, 9, 12, 20
ALL_THERE_IS: dict[Wealth, int] = {"gold": ALL_GOLD, "white_dice": ALL_WHITE_DICE, "xp": ALL_XP}

_PLAIN_ROOM = content.Room("plain")


class Hero(Struct, frozen=True, kw_only=True, gc=False):
    id: str | None = None
    life: int = FULL_LIFE
    scars: tuple[content.Colour, ...] = ()
    eliminated: bool = False
    equipment: Pile = ()
    powers: tuple[str, ...] = ()
    """Oldest first."""
    charmed: Pile = ()
    burn: int = 0

    @property
    def max_life(self) -> int:
        return FULL_LIFE - LIFE_PER_SCAR * len(self.scars)

    @property
    def conscious(self) -> bool:
        """An eliminated hero has no life either."""
        return self.life > 0


class Treasury(Struct, frozen=True, gc=False):
    """What the party owns together, XP included (DF-72)."""

    gold: int = 2
    """Buys equipment, white dice and healing in a shop."""
    white_dice: int = 1
    """Each is one more throw, once the coloured dice are used."""
    xp: int = 0
    """Buys power cards, and pays for their use."""


class MonsterPile(Struct, frozen=True, kw_only=True, gc=False):
    """From the top: a card that was peeked at, so many unknown ones, and those put under it."""

    unseen: Pile
    """All of the level that were not drawn, in the pile or out of the game."""
    unknown: int
    top: str | None = None
    peeked_by: tuple[int, ...] = ()
    top_was_put_back: bool = False
    """Whether `top`, if there is one, came up from `bottom`."""
    bottom: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return (self.top is not None) + self.unknown + len(self.bottom)


class Declared(Struct, frozen=True, gc=False):
    """A throw as its hero announced it, with the styles that it requires."""

    die: Die
    """The one to be thrown."""
    weapons: Pile
    """The ids of those whose bonus a hit will add."""
    aim: Tile | None
    """The tile that is aimed at in simulated mode, or null."""
    styles: tuple[str, ...]
    """The ids of all that it must respect: the room's, the monster's and the weapons'."""


class Fight(Struct, frozen=True, kw_only=True, gc=False):
    monster: str
    life: int
    burn: int = 0
    used: tuple[content.Colour, ...] = ()
    recalled: bool = False
    tiles: tuple[Tile, ...] = ()
    track: bool = False
    toad: bool = False
    song: bool = False
    beer: int | None = None
    charmer: int | None = None
    thefts: int = 0
    active: int | None = None
    last_thrower: int | None = None
    declared: Declared | None = None
    rerolled: bool = False
    burst: bool = False


class LastThrow(Struct, frozen=True, gc=False):
    """The last throw that was observed."""

    seat: int
    """The hero who threw."""
    die: Die
    """The one that was thrown."""
    observation: Observation
    """Where and how it came to rest."""
    hit: bool
    """On a miss the monster strikes back."""


def next_player(hero: int, seats: int, resigned: tuple[int, ...]) -> int | None:
    """The hero's own seat or, if that has resigned, the next one clockwise that has not."""
    if hero not in resigned:
        return hero
    return next((seat for seat in clockwise(hero, seats) if seat not in resigned), None)


class State(agenda.AgendaState, frozen=True, kw_only=True):
    options: FighterOptions
    pack: content.FighterPack
    heroes: tuple[Hero, ...]
    piles: tuple[MonsterPile, ...]
    equipment: Stock
    power: Stock
    resigned: tuple[int, ...] = ()
    treasury: Treasury = Treasury()
    leader: int = 0
    starter: int = 0
    maps: tuple[str, ...] = ()
    path: tuple[content.RoomName, ...] = ()
    """The rooms entered so far, on every map."""
    boss: str | None = None
    boss_peeked_by: tuple[int, ...] = ()
    boss_revealed: bool = False
    fight: Fight | None = None
    last_throw: LastThrow | None = None
    beaten: Pile = ()
    pool: Pile = ()
    offer: Pile = ()
    equipment_remade: bool = False
    anyone_fainted: bool = False

    @property
    def seats(self) -> int:
        return len(self.heroes)

    @property
    def conscious(self) -> list[int]:
        return [seat for seat, hero in enumerate(self.heroes) if hero.life > 0]

    @property
    def party(self) -> list[int]:
        """The heroes who are not eliminated."""
        return [seat for seat, hero in enumerate(self.heroes) if not hero.eliminated]

    @property
    def room(self) -> content.Room:
        """The boss has no room, which is as good as a plain one."""
        if self.boss_revealed:
            return _PLAIN_ROOM
        level, entered = self.next_step
        return self.pack.rooms[self.maps[level if entered else level - 1]][self.path[-1]]

    @property
    def next_step(self) -> tuple[int, int]:
        return content.next_step([self.pack.corridors[name] for name in self.maps], self.path)

    @property
    def combat(self) -> Fight:
        """The fight, where there must be one."""
        if self.fight is None:
            raise LookupError("no fight is going on")
        return self.fight

    @property
    def monster(self) -> content.Monster:
        return self.pack.monster[self.combat.monster]

    @property
    def specials(self) -> content.Specials:
        """Those in force, which a song lifts."""
        fight = self.combat
        return content.NO_SPECIALS if fight.song else self.pack.monster[fight.monster].specials

    @property
    def fire_die_is_due(self) -> bool:
        """DF-106 and DF-107."""
        is_first_throw = self.combat.last_thrower is None
        return is_first_throw and (self.room.kind == "altar" or self.specials.fire_first)

    def sheet(self, seat: int) -> content.HeroSheet:
        return self.pack.hero[self.heroes[seat].id or ""]

    def stock(self, deck: DeckName) -> Stock:
        return self.equipment if deck == "equipment" else self.power

    def with_hero(self, seat: int, **changes: object) -> "State":
        return replace(self, heroes=put(self.heroes, seat, replace(self.heroes[seat], **changes)))

    def with_fight(self, **changes: object) -> "State":
        return replace(self, fight=replace(self.combat, **changes))

    def with_pile(self, level: int, **changes: object) -> "State":
        pile = replace(self.piles[level - 1], **changes)
        return replace(self, piles=put(self.piles, level - 1, pile))

    def with_stock(self, deck: DeckName, stock: Stock) -> "State":
        return replace(self, **{deck: stock})


def initial(seats: int, options: FighterOptions, pack: content.FighterPack) -> State:
    """DF-22 to DF-24, and DF-67."""
    box = pack.box[options.fire]
    return State(
        options=options,
        pack=pack,
        heroes=(Hero(),) * seats,
        piles=tuple(
            MonsterPile(unseen=box.monsters[level], unknown=size)
            for level, size in enumerate(pack.deal[options.difficulty].piles, 1)
        ),
        equipment=Stock(box.equipment),
        power=Stock(box.powers),
    )
