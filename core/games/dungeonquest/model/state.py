"""A game of DungeonQuest, as plain data."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.effects.hooks import DeckName
from dungeonlog.core.games.dungeonquest.model.board import (
    HEIGHT,
    TOWERS,
    TREASURE,
    WIDTH,
    Cell,
    Chamber,
    Direction,
)
from dungeonlog.core.games.dungeonquest.model.content import DECKS, HeroSheet, QuestPack
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.rules import Pile, Stock, agenda, put

Whereabouts: TypeAlias = Literal["arriving", "inside", "below", "left", "dead", "resigned"]
Corner: TypeAlias = Literal["hero", "foe"]

CORNERS: tuple[Corner, Corner] = ("hero", "foe")


class Kept(Struct, frozen=True, order=True, gc=False):
    """A card that a hero keeps. A potion is both loot and an item."""

    card: str
    """Its id in play, as `deck/id`."""
    loot: bool
    """It is worth gold if the hero gets out."""
    item: bool
    """It can be used, and is then discarded."""


class Hero(Struct, frozen=True, kw_only=True, gc=False):
    id: str
    uses: int
    whereabouts: Whereabouts = "arriving"
    at: Cell = TOWERS[0]
    """Where his figure stands, or below ground his travel marker."""
    side: Direction | None = None
    way_back: Cell | None = None
    wounds: int = 0
    determination: int = 0
    obstacle: str | None = None
    """What his determination is for."""
    kept: tuple[Kept, ...] = ()
    searches: int = 0
    turns_to_lose: int = 0
    held_by: str | None = None
    stuck: bool = False
    owes_encounter: bool = False
    found_way_down: bool = False
    heading: Direction = "north"
    depth: int = 0
    trail: Pile = ()
    """The catacomb cards of this trip that are neither loot nor items."""

    @property
    def in_dungeon(self) -> bool:
        return self.whereabouts in ("arriving", "inside", "below")

    @property
    def loot(self) -> Pile:
        return tuple([kept.card for kept in self.kept if kept.loot])

    @property
    def treasure(self) -> Pile:
        return tuple(kept.card for kept in self.kept if kept.card.startswith("treasure/"))


class Token(Struct, frozen=True, order=True, gc=False):
    kind: str
    life: int


class Lurker(Struct, frozen=True, gc=False):
    """A monster token on the board."""

    cell: Cell
    token: Token
    just_moved: bool = False


class Fighter(Struct, frozen=True, kw_only=True, gc=False):
    seat: int | None
    """None for a monster that nobody plays."""
    powers: Pile
    hand: Pile = ()
    pick: str | None = None
    played: tuple[str, ...] = ()
    total: int = 0
    cancelled: bool = False
    damage: Pile = ()
    readied: tuple[tuple[int, str], ...] = ()
    """The `next_round` cards that it has played, each after the round in which it acts."""

    def acting_in(self, round: int) -> list[str]:
        return [card for due, card in self.readied if due == round]


class Fight(Struct, frozen=True, kw_only=True, gc=False):
    """A meeting with a monster, or with none a duel in which `hero` is the attacker."""

    seat: int
    monster: Lurker | None
    hero: Fighter
    foe: Fighter
    deck: Pile
    stack: Pile = ()
    discards: Pile = ()
    hurt: int = 0
    """The life that the monster has lost to strikes and dice."""
    round: int = 0
    fleeing: bool = False

    @property
    def is_by_die(self) -> bool:
        """Whether it began under version 1 of DQ-60, as only such a fight has no card in play."""
        hero, foe = self.hero, self.foe
        in_play = hero.hand or hero.pick or hero.played or hero.damage or foe.damage
        return foe.seat is None and self.round > 0 and not (in_play or self.stack or self.discards)

    def corner(self, corner: Corner) -> Fighter:
        return self.hero if corner == "hero" else self.foe

    def with_corner(self, corner: Corner, fighter: Fighter) -> "Fight":
        return replace(self, hero=fighter) if corner == "hero" else replace(self, foe=fighter)


def other(corner: Corner) -> Corner:
    return "foe" if corner == "hero" else "hero"


class Turn(Struct, frozen=True, gc=False):
    seat: int = 0
    entered: tuple[Cell, ...] = ()
    may_descend: bool = False
    """He found a way down in a cave-in on his last turn."""


class State(agenda.AgendaState, frozen=True, kw_only=True):
    options: QuestOptions
    pack: QuestPack
    seats: int
    board: tuple[Chamber | None, ...]
    bag: Pile
    stocks: tuple[Stock, ...]
    pool: tuple[Token, ...]
    heroes: tuple[Hero, ...] = ()
    lurkers: tuple[Lurker, ...] = ()
    resolving: Pile = ()
    out_of_game: Pile = ()
    first_seat: int = 0
    round: int = 0
    sun: int = 1
    turn: Turn = Turn()
    fight: Fight | None = None

    def sheet(self, seat: int) -> HeroSheet:
        return self.pack.hero[self.heroes[seat].id]

    def stock(self, deck: DeckName) -> Stock:
        return self.stocks[DECKS.index(deck)]

    def chamber(self, cell: Cell) -> Chamber | None:
        return self.board[cell.index]

    def chamber_of(self, seat: int) -> Chamber:
        chamber = self.board[self.heroes[seat].at.index]
        if chamber is None:
            raise LookupError("a hero stands on an unexplored cell")
        return chamber

    def lurker(self, cell: Cell) -> Lurker | None:
        for lurker in self.lurkers:
            if lurker.cell == cell:
                return lurker
        return None

    @property
    def combat(self) -> Fight:
        """The fight, where there must be one."""
        if self.fight is None:
            raise LookupError("no fight is going on")
        return self.fight

    def with_hero(self, seat: int, **changes: object) -> "State":
        return replace(self, heroes=put(self.heroes, seat, replace(self.heroes[seat], **changes)))

    def with_stock(self, deck: DeckName, stock: Stock) -> "State":
        return replace(self, stocks=put(self.stocks, DECKS.index(deck), stock))

    def with_chamber(self, chamber: Chamber) -> "State":
        return replace(self, board=put(self.board, chamber.cell.index, chamber))

    def with_fight(self, **changes: object) -> "State":
        return replace(self, fight=replace(self.combat, **changes))

    def with_fighter(self, corner: Corner, **changes: object) -> "State":
        fight = self.combat
        fighter = replace(fight.corner(corner), **changes)
        return replace(self, fight=fight.with_corner(corner, fighter))


def initial(seats: int, options: QuestOptions, pack: QuestPack) -> State:
    """DQ-1."""
    board: list[Chamber | None] = [None] * (WIDTH * HEIGHT)
    for cell in TOWERS:
        board[cell.index] = Chamber(cell, "tower")
    for cell in TREASURE:
        board[cell.index] = Chamber(cell, "treasure")
    return State(
        options=options,
        pack=pack,
        seats=seats,
        board=tuple(board),
        bag=pack.full_bag,
        stocks=pack.full_stocks,
        pool=tuple(sorted(Token(kind.id, life) for kind in pack.monsters for life in kind.tokens)),
    )
