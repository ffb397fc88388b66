"""The heroes' figures, and where they stand on the board."""

from collections.abc import Iterator
from functools import cache, lru_cache

from dungeonlog.core.games.dungeon_noob.model import tiles
from dungeonlog.core.games.dungeon_noob.model.content import Bonus, NoobPack
from dungeonlog.core.games.dungeon_noob.model.floor_plan import floor_plan
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.view import GuildView, NoobView
from dungeonlog.core.games.dungeon_noob.picture.ground import middle_of
from dungeonlog.core.games.dungeon_noob.picture.painting import (
    CREAM,
    LEAF,
    ORANGE,
    OUTLINE,
    SCARLET,
    SKIN,
    STEEL,
    VIOLET,
    WOOD,
    YELLOW,
    disc,
    figure,
    pair,
)
from dungeonlog.rules import WHITE, Shape, circle, group, keyed, pawn

_FACE, _EYES = (SKIN, disc(0, -6.5, 5.2)), (OUTLINE, pair(2, -6, 0.4))
_BY_BONUS: dict[Bonus | None, Shape] = {
    "atk": figure(
        (STEEL, "M8 2v-12l1.5-3 1.5 3v12z"),
        (YELLOW, "M6.5 1h6v2h-2v3h-2v-3h-2z"),
        (SCARLET, "M-1-12q-2-6 6-4q-3 1-3 4z"),
        _FACE,
        (STEEL, "M-6-3v-4a6 6 0 0 1 12 0v4h-2v-5h-8v5z"),
        _EYES,
    ),
    "draw": figure(
        (WOOD, "M8 7v-16h1.5v16z"),
        (STEEL, "M8-8l5-2q2 4 0 8l-5-2z"),
        _FACE,
        (ORANGE, "M-5.5-6q5.5 4 11 0q0 6-5.5 7q-5.5-1-5.5-7z"),
        (CREAM, "M-5-9q-5-1-3-7q1 3 5 4zM5-9q5-1 3-7q-1 3-5 4z"),
        (YELLOW, "M-6-8a6 5 0 0 1 12 0z"),
        _EYES,
    ),
    "mov": figure(
        (WOOD, "M8-8q9 8 0 16q5-8 0-16v16"),
        (SKIN, "M-4-8l-6-2 5 6h10l5-6-6 2z"),
        _FACE,
        (LEAF, "M-6-8q1-8 13-8q-3 3-1 8q-6-2-12 0z"),
        _EYES,
    ),
    "roll": figure(
        (WOOD, "M9 9v-15h1.5v15z"),
        ("#7fe3f0", disc(9.7, -7, 2.5)),
        _FACE,
        (WHITE, "M-5-5q5 2 10 0q-1 4-5 6q-4-2-5-6z"),
        (VIOLET, "M-8-8l4-2q2-8 9-8q-2 3-1 8l4 2z"),
        _EYES,
    ),
    "ap": figure(
        _FACE,
        (WHITE, "M-6-3q-2-10 6-12q8 2 6 12l-2-6h-8z"),
        (SCARLET, disc(0, -11.5, 1.2)),
        _EYES,
    ),
    None: figure(_FACE, (WOOD, "M-5.5-7a5.5 5.5 0 0 1 11 0l-4-2.5z"), _EYES),
}
_GHOST = figure((WHITE, "M-6 0v-8a6 6 0 0 1 12 0v8z"), (OUTLINE, pair(2.2, -7, 1)))
_SHADOW = circle(0, 6, 7.5, fill=OUTLINE, fill_opacity=0.45)
HALO = circle(0, 0, 11, fill=WHITE, fill_opacity=0.8, stroke="#e0218a", stroke_width=2)


def bonus_of(pack: NoobPack, guild: GuildView) -> Bonus | None:
    return pack.hero[guild.hero].effect if guild.hero else None


@cache
def hero(seat: int, bonus: Bonus | None, alive: bool = True) -> Shape:
    """Its body is the seat's pawn. It is dressed for its bonus, since a pack can name any hero."""
    return group([_SHADOW, pawn(seat, 0, 5, 6.5), _BY_BONUS[bonus] if alive else _GHOST])


def heroes(view: NoobView, pack: NoobPack) -> Iterator[Shape]:
    """They make room for each other, and for the number on a monster or a chest."""
    cells = [whereabouts(guild) for guild in view.guilds]
    squares = floor_plan(view.tiles).squares
    for seat, (guild, cell) in enumerate(zip(view.guilds, cells, strict=True)):
        if cell is None:
            continue
        aside: float = 15 * (cells[:seat].count(cell) - (cells.count(cell) - 1) / 2)
        if cell in squares and squares[cell].feature not in (tiles.NOTHING, tiles.STONE):
            aside -= 6
        if view.turn and view.turn.seat == seat:
            yield _halo(cell, aside)
        yield _standing(seat, bonus_of(pack, guild), guild.hearts > 0, cell, aside)


def whereabouts(guild: GuildView) -> Cell | None:
    """None until the guild has come in, and once it has left."""
    return guild.at if guild.hearts or guild.hero else None


@lru_cache(maxsize=512)
def _standing(seat: int, bonus: Bonus | None, alive: bool, cell: Cell, aside: float) -> Shape:
    x, y = middle_of(cell)
    return keyed(f"hero-{seat}", [hero(seat, bonus, alive)], x + aside, y)


@lru_cache(maxsize=512)
def _halo(cell: Cell, aside: float) -> Shape:
    x, y = middle_of(cell)
    return keyed("halo", [HALO], x + aside, y + 3)
