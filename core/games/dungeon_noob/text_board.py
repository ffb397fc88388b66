"""The table as lines of text, for a terminal."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_noob import wording
from dungeonlog.core.games.dungeon_noob.geometry import SIDE, Cell
from dungeonlog.core.games.dungeon_noob.tiles import FLOOR, ITEM, NOTHING, PlacedTile, square_in
from dungeonlog.core.games.dungeon_noob.view import DiscoveryView, NoobView
from dungeonlog.rules import Names, wrap_lines

_LEGEND = (
    ". floor  ^ high slab  = stairs  ~ lava  ? face down  @0 seat 0  @@ several",
    "S start  C chest  K key  U item  J jail  1-9 monster  N Noob",
    "b g y r: blue, green, yellow, red door.  Cells are (x across, y down).",
)


def text_board(view: NoobView, names: Names) -> list[str]:
    turn = view.turn
    guilds = (line for seat in range(len(view.guilds)) for line in _guild(view, seat, names))
    dice = wrap_lines(*wording.turn_so_far(view, turn)) if turn else []
    return [
        *wrap_lines(wording.headline(view, names)),
        "",
        *_dungeon(view),
        *_LEGEND,
        "",
        *wrap_lines(*wording.landmarks(view)),
        "",
        *wrap_lines(*guilds),
        *(["", *dice] if dice else ()),
        *(_placements(view, turn.discovery) if turn and turn.discovery else ()),
    ]


def _dungeon(view: NoobView) -> list[str]:
    marks = {cell: "??" for plot in view.face_down for cell in plot.cells()}
    marks |= {cell: _mark(view, tile, cell) for tile in view.tiles for cell in tile.plot.cells()}
    pawns = [guild.at for guild in view.guilds]
    for seat, at in enumerate(pawns):
        if at and at in marks:
            marks[at] = "@@" if pawns.count(at) > 1 else f"@{seat}"
    return _grid(marks)


def _grid(marks: dict[Cell, str]) -> list[str]:
    xs = range(min(cell.x for cell in marks), max(cell.x for cell in marks) + 1)
    ys = range(min(cell.y for cell in marks), max(cell.y for cell in marks) + 1)
    # Numbers of three characters would run together, so they take turns on two lines.
    rulers = 2 if any(len(str(x)) > 2 for x in xs) else 1
    rows = [("", [str(x) if x % rulers == n else "" for x in xs]) for n in range(rulers)]
    rows += [(str(y), [marks.get(Cell(x, y), "") for x in xs]) for y in ys]
    return [(f"{y:>3} " + "".join(f"{mark:>3}" for mark in row)).rstrip() for y, row in rows]


def _mark(view: NoobView, tile: PlacedTile, cell: Cell) -> str:
    ground, feature = square_in(tile.rows, cell)
    taken = feature == ITEM and any(tile.item in guild.items for guild in view.guilds)
    if feature == NOTHING or taken:
        return FLOOR if ground == FLOOR else ground * 2
    return feature if ground == FLOOR else ground + feature


def _guild(view: NoobView, seat: int, names: Names) -> Iterator[str]:
    guild = view.guilds[seat]
    yield f"@{seat} {names[seat]}: {', '.join(wording.standing(view, guild))}"
    yield from (f"   {held}" for held in wording.holdings(view, guild))


def _placements(view: NoobView, discovery: DiscoveryView) -> Iterator[str]:
    """The new tile in each rotation that is offered, side by side."""
    yield ""
    yield from wrap_lines(wording.tile_found(discovery))
    drawings = [
        [
            f"     turned {tile.rotation}",
            *_grid({cell: _mark(view, tile, cell) for cell in tile.plot.cells()}),
        ]
        for tile in discovery.placements
    ]
    for parts in zip(*drawings, strict=True):
        yield "".join(part.ljust(3 * SIDE + 5) for part in parts).rstrip()
