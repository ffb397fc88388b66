"""The table as lines of text, for a terminal."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeon_noob.model import tiles
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import SIDE, Cell
from dungeonlog.core.games.dungeon_noob.model.view import DiscoveryView, NoobView
from dungeonlog.core.games.dungeon_noob.words import standing
from dungeonlog.core.games.dungeon_noob.words.narrator import NoobNarrator, tr
from dungeonlog.rules import N_, wrap_lines

_LEGEND = (
    N_(". floor, ^ high slab, = stairs, ~ lava, ? face down, @1 a pawn, @@ several"),
    N_("S start, C chest, K key, U item, J jail, 1-9 monster, N Noob"),
    N_("b g y r: blue, green, yellow, red door. Cells are (across, down)."),
)


def text_board(view: NoobView, narrator: NoobNarrator) -> list[str]:
    turn, pack = view.turn, narrator.pack
    guilds = (line for seat in range(len(view.guilds)) for line in _guild(view, seat, narrator))
    dice = wrap_lines(*standing.turn_so_far(view, pack, turn)) if turn else []
    return [
        *wrap_lines(standing.headline(view, narrator)),
        "",
        *_dungeon(view),
        *wrap_lines(*map(tr, _LEGEND)),
        "",
        *wrap_lines(*standing.landmarks(view, pack)),
        "",
        *wrap_lines(*guilds),
        *(["", *dice] if dice else ()),
        *(_placements(view, pack, turn.discovery) if turn and turn.discovery else ()),
    ]


def _dungeon(view: NoobView) -> list[str]:
    marks = {cell: "??" for plot in view.face_down for cell in plot.cells()}
    marks |= {cell: _mark(view, tile, cell) for tile in view.tiles for cell in tile.plot.cells()}
    pawns = [guild.at for guild in view.guilds]
    for seat, at in enumerate(pawns):
        if at and at in marks:
            marks[at] = "@@" if pawns.count(at) > 1 else f"@{seat + 1}"
    return _grid(marks)


def _grid(marks: dict[Cell, str]) -> list[str]:
    xs = range(min(cell.x for cell in marks), max(cell.x for cell in marks) + 1)
    ys = range(min(cell.y for cell in marks), max(cell.y for cell in marks) + 1)
    # Numbers of three characters would run together, so they take turns on two lines.
    rulers = 2 if any(len(str(x)) > 2 for x in xs) else 1
    rows = [("", [str(x) if x % rulers == n else "" for x in xs]) for n in range(rulers)]
    rows += [(str(y), [marks.get(Cell(x, y), "") for x in xs]) for y in ys]
    return [(f"{y:>3} " + "".join(f"{mark:>3}" for mark in row)).rstrip() for y, row in rows]


def _mark(view: NoobView, tile: tiles.PlacedTile, cell: Cell) -> str:
    ground, feature = tiles.square_in(tile.rows, cell)
    taken = feature == tiles.ITEM and any(tile.item in guild.items for guild in view.guilds)
    if feature == tiles.NOTHING or taken:
        return tiles.FLOOR if ground == tiles.FLOOR else ground * 2
    return feature if ground == tiles.FLOOR else ground + feature


def _guild(view: NoobView, seat: int, narrator: NoobNarrator) -> Iterator[str]:
    guild = view.guilds[seat]
    stands = ", ".join(standing.standing(narrator.pack, guild))
    yield tr("@{number} {name}: {standing}", number=seat + 1, name=narrator[seat], standing=stands)
    yield from (f"   {held}" for held in standing.holdings(narrator.pack, guild))


def _placements(view: NoobView, pack: NoobPack, discovery: DiscoveryView) -> Iterator[str]:
    """The new tile in each rotation that is offered, side by side."""
    yield ""
    yield from wrap_lines(standing.tile_found(pack, discovery))
    drawings = [
        [
            " " * 5 + tr("turned {degrees}", degrees=tile.rotation),
            *_grid({cell: _mark(view, tile, cell) for cell in tile.plot.cells()}),
        ]
        for tile in discovery.placements
    ]
    for parts in zip(*drawings, strict=True):
        yield "".join(part.ljust(3 * SIDE + 5) for part in parts).rstrip()
