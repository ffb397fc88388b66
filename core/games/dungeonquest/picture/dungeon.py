"""The main scene: the board, with its chambers and whoever stands in them."""

from collections.abc import Sequence

from msgspec import Struct

from dungeonlog.core.games.dungeonquest.model import actions as do
from dungeonlog.core.games.dungeonquest.model.board import HEIGHT, WIDTH, Cell, Chamber, neighbours
from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.core.games.dungeonquest.model.view import QuestView
from dungeonlog.core.games.dungeonquest.picture import chambers, symbols
from dungeonlog.core.games.dungeonquest.picture.castle import CASTLE, FRAME, GROUND
from dungeonlog.core.games.dungeonquest.picture.chambers import CELL, centre
from dungeonlog.core.games.dungeonquest.picture.paint import pointing
from dungeonlog.core.games.dungeonquest.picture.pieces import ASIDE, in_play, pieces
from dungeonlog.core.games.dungeonquest.picture.sun import sun_track
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.core.games.dungeonquest.words.catalogue import CHAMBERS, tr
from dungeonlog.rules import Action, Box, Catalogue, Scene, Shape, group, keyed, scaled

_DIVIDED = ("bridge", "cave_in", "web", "chasm_left", "chasm_right")
_FOCUS = 5 * CELL


class _Explored(Struct, frozen=True):
    tiles: list[Shape]
    divided: frozenset[Cell]
    description: str


def dungeon(view: QuestView, pack: QuestPack, actions: Sequence[Action]) -> Scene:
    explored, new = _explored(view.chambers), awaiting_tile(view)
    shapes = [
        GROUND,
        *sun_track(view.sun, view.sun_track),
        CASTLE,
        *explored.tiles,
        *([keyed("new-tile", [scaled(symbols.NEW_TILE, 2)], *centre(new))] if new else []),
        *pieces(view, pack, explored.divided),
        *(_step(action) for action in actions if isinstance(action, do.MoveMonster)),
    ]
    cells = {action: cell for action in actions if (cell := _place(action))}
    spots = {action: Box(c.x * CELL, c.y * CELL, CELL, CELL) for action, c in cells.items()}
    focus = _focus(view, [new] if new else list(cells.values()))
    return Scene(FRAME, shapes, explored.description, spots, "board", focus)


def awaiting_tile(view: QuestView) -> Cell | None:
    """In the midst of an event the decision is still there, though its tile has been laid."""
    cell = view.decision.cell if view.decision else None
    return cell if cell and not view.chamber(cell) else None


def _place(action: Action) -> Cell | None:
    match action:
        case do.ChooseTower(cell) | do.TakeToken(cell) | do.AddMonster(cell):
            return cell
        case do.Move(cell) | do.Go(cell) | do.MoveMonster(_, cell):
            return cell
    return None


def _focus(view: QuestView, wanted: list[Cell]) -> Box | None:
    """Round the hero in play, or else round the `wanted` cells, so long as it holds them all."""
    seat = in_play(view)
    at = None if seat is None else view.heroes[seat].at
    if at and all(abs(cell.x - at.x) <= 2 and abs(cell.y - at.y) <= 2 for cell in wanted):
        wanted = [at]
    if not wanted:
        return None
    xs, ys = zip(*map(centre, wanted), strict=True)
    if max(max(xs) - min(xs), max(ys) - min(ys)) >= _FOCUS:
        return None
    x, y = (min(xs) + max(xs) - _FOCUS) / 2, (min(ys) + max(ys) - _FOCUS) / 2
    x = min(max(x, FRAME.x), FRAME.x + FRAME.width - _FOCUS)
    y = min(max(y, FRAME.y), FRAME.y + FRAME.height - _FOCUS)
    return Box(x, y, _FOCUS, _FOCUS)


def _step(move: do.MoveMonster) -> Shape:
    """An arrow in the passage that the monster would take."""
    way = neighbours(move.origin)[move.to]
    (x, y), (dx, dy) = centre(move.to), ASIDE[way]
    return group([pointing(symbols.STEP, way)], x - 1.5 * dx, y - 1.5 * dy)


@Catalogue.cached
def _explored(laid: list[Chamber]) -> _Explored:
    """The description is long, so it leaves what moves to the panels."""
    description = tr(
        "The dungeon is {width} cells across and {height} down, from (0, 0) in the north-west. "
        "Explored: {chambers}.",
        width=WIDTH,
        height=HEIGHT,
        chambers="; ".join(map(chamber_told, laid)),
    )
    divided = frozenset(chamber.cell for chamber in laid if chamber.kind in _DIVIDED)
    return _Explored(list(map(chambers.laid, laid)), divided, description)


def chamber_told(chamber: Chamber) -> str:
    where = wording.located(CHAMBERS[chamber.kind], chamber.cell)
    return f"{where}, {wording.exits(chambers.sides_of(chamber))}"
