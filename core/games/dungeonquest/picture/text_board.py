"""The dungeon as lines of text, for a terminal."""

from collections.abc import Iterator

from dungeonlog.core.games.dungeonquest.model.board import (
    DOOR,
    HEIGHT,
    PORTCULLIS,
    WALL,
    WIDTH,
    Cell,
    Chamber,
    ChamberKind,
    Direction,
    opposite,
)
from dungeonlog.core.games.dungeonquest.model.view import FightView, QuestView
from dungeonlog.core.games.dungeonquest.words import wording
from dungeonlog.core.games.dungeonquest.words.catalogue import CHAMBERS, tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.rules import N_, wrap_lines

_MARKS: dict[ChamberKind, str] = {
    "room": "",
    "tower": "T",
    "treasure": "$$",
    "stairs": "st",
    "corridor": "co",
    "trap_room": "tr",
    "rotating": "ro",
    "darkness": "da",
    "pit": "pi",
    "web": "we",
    "bridge": "br",
    "cave_in": "ca",
    "chasm_left": "ch",
    "chasm_right": "ch",
}
_LEGEND = (
    N_("Cells are (x across, y down).  . unexplored  1-4 hero  M monster"),
    N_("| -- wall  D door  # portcullis  & door and portcullis"),
)


def text_board(view: QuestView, narrator: QuestNarrator) -> list[str]:
    kinds = {_MARKS[chamber.kind]: CHAMBERS[chamber.kind] for chamber in view.chambers}
    heroes = (line for seat in range(len(view.heroes)) for line in _hero(view, seat, narrator))
    return [
        _sun(view),
        "",
        *_dungeon(view),
        *map(tr, _LEGEND),
        *wrap_lines(", ".join(f"{m} {kind}" for m, kind in kinds.items() if m)),
        "",
        *wrap_lines(*wording.landmarks(view, narrator.pack), *heroes),
        *(["", *wrap_lines(*_fight(view.fight, narrator))] if view.fight else ()),
        "",
        *wrap_lines(*wording.now(view, narrator)),
    ]


def _sun(view: QuestView) -> str:
    track = "".join(
        "O" if space == view.sun else "-" if space <= view.sun_track.safe else "!"
        for space in range(1, view.sun_track.last + 1)
    )
    return tr(
        "Game turn {round}. Sun {sun}/{last} {track} (! night may fall)",
        round=view.round,
        sun=view.sun,
        last=view.sun_track.last,
        track=track,
    )


def _dungeon(view: QuestView) -> list[str]:
    """Cells share their edges, so the drawing runs one beyond the last row and column."""
    chambers = {chamber.cell: chamber for chamber in view.chambers}
    lines = ["   " + "".join(f"{x:>3}  " for x in range(WIDTH))]
    for y in range(HEIGHT + 1):
        above, across = "   ", f"{y:>2} "
        for x in range(WIDTH + 1):
            cell = Cell(x, y)
            around = (Cell(x - dx, y - dy) for dx in (0, 1) for dy in (0, 1))
            above += "+" if any(near in chambers for near in around) else " "
            north = _edge(chambers.get(cell), "north", chambers.get(Cell(x, y - 1)))
            west = _edge(chambers.get(cell), "west", chambers.get(Cell(x - 1, y)))
            above += {"|": "----", " ": "    "}.get(north, f"-{north}{north}-")
            across += west + (_inside(view, cell, chambers.get(cell)) if x < WIDTH else "")
        lines += [above, across] if y < HEIGHT else [above]
    return [line.rstrip() for line in lines]


def _edge(here: Chamber | None, way: Direction, there: Chamber | None) -> str:
    """What lies between two cells. The rim of the board is a wall, whatever the tile shows."""
    facing = ((here, way), (there, opposite(way)))
    sides = {
        WALL if chamber.cell.toward(side) == chamber.cell else chamber.side(side)
        for chamber, side in facing
        if chamber
    }
    if WALL in sides:
        return "|"
    if PORTCULLIS in sides:
        return "&" if DOOR in sides else "#"
    return "D" if DOOR in sides else " "


def _inside(view: QuestView, cell: Cell, chamber: Chamber | None) -> str:
    figures = "".join(
        str(seat + 1)
        for seat, hero in enumerate(view.heroes)
        if hero.at == cell and hero.whereabouts == "inside"
    )
    figures += "M" if any(monster.cell == cell for monster in wording.monsters(view)) else ""
    mark = _MARKS[chamber.kind] if chamber else " ."
    return (figures + " " * 4)[:4] if len(mark + figures) > 4 else f"{mark:<2}{figures:<2}"


def _hero(view: QuestView, seat: int, narrator: QuestNarrator) -> Iterator[str]:
    hero = view.heroes[seat]
    name, place = wording.player(view, seat, narrator), wording.place(view, hero)
    yield tr("{number} {name}: {place}", number=seat + 1, name=name, place=place)
    yield from (f"   {said}" for said in wording.holdings(hero, narrator.pack))


def _fight(fight: FightView, narrator: QuestNarrator) -> Iterator[str]:
    yield wording.fight(fight, narrator.pack)
    for standing, *cards in wording.corners(fight, narrator):
        yield f"  {standing}"
        yield from (f"    {said}" for said in cards)
    yield from (f"  {said}" for said in wording.stack(fight, narrator.pack))
