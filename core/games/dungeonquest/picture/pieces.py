"""Whoever stands on the board: heroes with their life, monsters, and the light round who plays."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model.board import Cell, Direction
from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.core.games.dungeonquest.model.view import HeroView, QuestView
from dungeonlog.core.games.dungeonquest.picture import figures, symbols
from dungeonlog.core.games.dungeonquest.picture.chambers import centre
from dungeonlog.core.games.dungeonquest.picture.paint import (
    BLACK,
    BLOOD,
    BONE,
    FLAME,
    VENOM,
)
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.rules import (
    Shape,
    circle,
    keyed,
    rect,
    scaled,
)

ASIDE: dict[Direction, tuple[int, int]] = {
    "north": (0, -12),
    "east": (12, 0),
    "south": (0, 12),
    "west": (-12, 0),
}
_CROWD = ((-11, -7), (11, 7), (11, -11), (-11, 11), (0, 0), (0, -13))
_TORCHLIGHT = [
    *(circle(0, 0, radius, fill=FLAME, opacity=0.07) for radius in (58, 44, 32)),
    scaled(symbols.TURN_RING, 1.75),
]


def in_play(view: QuestView) -> int | None:
    """Not the decision's seat, which in the midst of an event is still that of the last one."""
    if view.decision is None:
        return None
    return view.turn if view.round else view.decision.seat


def pieces(view: QuestView, pack: QuestPack, divided: frozenset[Cell]) -> Iterator[Shape]:
    """Those who share a cell make room. In a `divided` one it matters which side a hero is on."""
    # Tokens have no names, so those of a kind are counted across the board.
    tokens = sorted((token.cell.index, token.kind, token.cell) for token in wording.monsters(view))
    heroes = [(seat, hero, hero.at) for seat, hero in enumerate(view.heroes) if hero.at]
    wanted: dict[Cell, list[tuple[int, int]]] = {}
    for _, hero, cell in heroes:
        side = hero.side if cell in divided and hero.whereabouts == "inside" else None
        wanted.setdefault(cell, []).append(ASIDE[side] if side else (0, 0))
    for _, _, cell in tokens:
        wanted.setdefault(cell, []).append((0, 0))
    places = {cell: iter(_spread(spots)) for cell, spots in wanted.items()}

    def place(cell: Cell) -> tuple[int, int]:
        (x, y), (dx, dy) = centre(cell), next(places[cell])
        return x + dx, y + dy

    standing = [(seat, hero, place(cell)) for seat, hero, cell in heroes]
    active, counted = in_play(view), Counter[str]()
    yield from (_light(*at) for seat, _, at in standing if seat == active)
    for _, kind, cell in tokens:
        counted[kind] += 1
        yield _monster(kind, str(pack.monster_noun[kind]), counted[kind], *place(cell))
    for seat, hero, at in standing:
        yield _hero(seat, hero.heading, *at)
        yield _life(seat, _life_left(view, seat, hero), hero.life, *at)


def _life_left(view: QuestView, seat: int, hero: HeroView) -> int:
    fight, damage = view.fight, 0
    if fight and fight.hero.seat == seat:
        damage = len(fight.hero.damage)
    elif fight and fight.foe.seat == seat and not fight.monster:
        damage = len(fight.foe.damage)
    return max(0, hero.life - hero.wounds - damage)


def _spread(wanted: list[tuple[int, int]]) -> Sequence[tuple[int, int]]:
    """Two can share a chamber with a hero still on his own side of it."""
    match wanted:
        case [_]:
            return wanted
        case [(0, 0), (x, y)] if x or y:
            return [(-x, -y), (x, y)]
        case [(x, y), (0, 0)] if x or y:
            return [(x, y), (-x, -y)]
        case [first, second] if first != second:
            return wanted
    return [_CROWD[number % len(_CROWD)] for number in range(len(wanted))]


@lru_cache(maxsize=256)
def _light(x: int, y: int) -> Shape:
    return keyed("torchlight", _TORCHLIGHT, x, y)


@lru_cache(maxsize=256)
def _monster(kind: str, name: str, number: int, x: int, y: int) -> Shape:
    return keyed(
        f"monster-{kind}-{number}", [scaled(symbols.token(kind, name), 1.55)], x, y, "drop"
    )


@lru_cache(maxsize=512)
def _hero(seat: int, heading: Direction | None, x: int, y: int) -> Shape:
    if heading:
        return keyed(f"hero-{seat}", [scaled(symbols.travel_marker(seat, heading), 2)], x, y)
    return keyed(f"hero-{seat}", [scaled(figures.hero(seat), 0.6, 0, -3)], x, y)


@lru_cache(maxsize=512)
def _life(seat: int, left: int, life: int, x: int, y: int) -> Shape:
    bar = [
        rect(-14, 16, 28, 5, rx=2.5, fill=BLACK, stroke=BONE, stroke_width=0.6),
        rect(-13, 17, 26 * left / life, 3, rx=1.5, fill=VENOM if 3 * left > life else BLOOD),
    ]
    return keyed(f"life-{seat}", bar, x, y, "pulse")
