"""The main scene: the board, with its chambers and whoever stands in them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from dungeonlog.core.games.dungeonquest.model import actions as do
from dungeonlog.core.games.dungeonquest.model.board import (
    HEIGHT,
    WIDTH,
    Cell,
    Chamber,
    Direction,
    neighbours,
)
from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.core.games.dungeonquest.model.view import QuestView
from dungeonlog.core.games.dungeonquest.picture import chambers, symbols
from dungeonlog.core.games.dungeonquest.picture.chambers import CELL, HALF, centre
from dungeonlog.core.games.dungeonquest.picture.sun import sun_track
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.core.games.dungeonquest.words.catalogue import CHAMBERS, tr
from dungeonlog.rules import FAINT, INK, Action, Box, Scene, Shape, group, pawn, rect, scaled, text

UNEXPLORED = "#d9ccb2"
ASIDE: dict[Direction, tuple[int, int]] = {
    "north": (0, -12),
    "east": (12, 0),
    "south": (0, 12),
    "west": (-12, 0),
}

_FRAME = Box(-24, -62, WIDTH * CELL + 32, HEIGHT * CELL + 68)
# Only in these does it matter which side a hero is on.
_DIVIDED = ("bridge", "cave_in", "web", "chasm_left", "chasm_right")
_CROWD = ((-11, -9), (11, 9), (11, -11), (-11, 11), (0, 0), (0, -13))


def _grid() -> Shape:
    width, height = WIDTH * CELL, HEIGHT * CELL
    lines = [f"M{x * CELL} 0V{height}" for x in range(1, WIDTH)]
    lines += [f"M0 {y * CELL}H{width}" for y in range(1, HEIGHT)]
    numbers = [text(x * CELL + HALF, -14, str(x), 16) for x in range(WIDTH)]
    numbers += [text(-14, y * CELL + HALF, str(y), 16) for y in range(HEIGHT)]
    return group(
        [
            rect(-1, -1, width + 2, height + 2, fill=UNEXPLORED, stroke=INK, stroke_width=3),
            symbols.stroked("".join(lines), "#c4b596", 1),
            group(numbers, fill=FAINT),
        ]
    )


_GRID = _grid()


def dungeon(view: QuestView, pack: QuestPack, actions: Sequence[Action]) -> Scene:
    shapes = [
        *sun_track(view.sun, view.sun_track),
        _GRID,
        *map(chambers.drawn, view.chambers),
        *_new_tile(view),
        *_figures(view, pack),
        *(_step(action) for action in actions if isinstance(action, do.MoveMonster)),
    ]
    spots = {action: _square(cell) for action in actions if (cell := _place(action))}
    return Scene(_FRAME, shapes, _described(view), spots)


def _place(action: Action) -> Cell | None:
    match action:
        case do.ChooseTower(cell) | do.TakeToken(cell) | do.AddMonster(cell):
            return cell
        case do.Move(cell) | do.Go(cell) | do.MoveMonster(_, cell):
            return cell
    return None


def _square(cell: Cell) -> Box:
    return Box(cell.x * CELL, cell.y * CELL, CELL, CELL)


def _new_tile(view: QuestView) -> Iterator[Shape]:
    if view.decision and view.decision.cell:
        yield scaled(symbols.NEW_TILE, 2, *centre(view.decision.cell))


def _step(move: do.MoveMonster) -> Shape:
    """An arrow in the passage that the monster would take."""
    way = neighbours(move.origin)[move.to]
    (x, y), (dx, dy) = centre(move.to), ASIDE[way]
    return group([symbols.pointing(symbols.STEP, way)], x - 1.5 * dx, y - 1.5 * dy)


def _figures(view: QuestView, pack: QuestPack) -> Iterator[Shape]:
    """Each figure, with where it would stand if alone. Those who share a cell make room."""
    cells: dict[Cell, list[tuple[Shape, tuple[int, int]]]] = {}
    divided = {chamber.cell for chamber in view.chambers if chamber.kind in _DIVIDED}
    for seat, hero in enumerate(view.heroes):
        if hero.at:
            side = hero.side if hero.at in divided and hero.whereabouts == "inside" else None
            awaited = view.decision is not None and view.decision.seat == seat
            figure = _hero(seat, hero.heading, awaited)
            cells.setdefault(hero.at, []).append((figure, ASIDE[side] if side else (0, 0)))
    for monster in wording.monsters(view):
        figure = scaled(symbols.monster(str(pack.monster_noun[monster.kind])), 1.4)
        cells.setdefault(monster.cell, []).append((figure, (0, 0)))
    for cell, figures in cells.items():
        x, y = centre(cell)
        for (figure, _), (dx, dy) in zip(figures, _spread([at for _, at in figures]), strict=True):
            yield scaled(figure, 1 if len(figures) == 1 else 0.82, x + dx, y + dy)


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


@lru_cache(maxsize=64)
def _hero(seat: int, heading: Direction | None, awaited: bool) -> Shape:
    ring = [scaled(symbols.TURN_RING, 1.65)] if awaited else []
    if heading:
        return group([*ring, scaled(symbols.travel_marker(seat, heading), 2)])
    return group([*ring, pawn(seat, 0, 0, 12.5)])


def _described(view: QuestView) -> str:
    """It is long, so it leaves what moves to the panels and changes only as tiles are laid."""
    return tr(
        "The dungeon is {width} cells across and {height} down, from (0, 0) in the north-west. "
        "Explored: {chambers}.",
        width=WIDTH,
        height=HEIGHT,
        chambers="; ".join(map(chamber_told, view.chambers)),
    )


def chamber_told(chamber: Chamber) -> str:
    where = wording.located(CHAMBERS[chamber.kind], chamber.cell)
    return f"{where}, {wording.exits(chambers.sides_of(chamber))}"
