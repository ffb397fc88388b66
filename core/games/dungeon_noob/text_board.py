"""The table as lines of text, for a terminal."""

from collections.abc import Iterator, Sequence

from dungeonlog.core.engine.boards import folded
from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.narration import counted
from dungeonlog.core.games.dungeon_noob.content import Card, Power
from dungeonlog.core.games.dungeon_noob.geometry import SIDE, Cell
from dungeonlog.core.games.dungeon_noob.labels import card_words
from dungeonlog.core.games.dungeon_noob.tiles import (
    FLOOR,
    ITEM,
    KEY,
    NOTHING,
    PlacedTile,
    square_in,
)
from dungeonlog.core.games.dungeon_noob.view import DiscoveryView, NoobView, TurnView

_LEGEND = (
    ". floor  ^ high slab  = stairs  ~ lava  ? face down  @0 seat 0  @@ several",
    "S start  C chest  K key  U item  J jail  1-9 monster  N Noob",
    "b g y r: blue, green, yellow, red door.  Cells are (x across, y down).",
)
_DOING = {
    "choosing": "to choose a hero",
    "rolling": "to roll",
    "moving": "to move",
    "placing": "to lay a tile",
    "fighting": "to fight",
    "ending": "to end the turn",
}


def text_board(view: NoobView, names: Names) -> list[str]:
    turn = view.turn
    now = f"{names[turn.seat]} {_DOING[turn.phase]}" if turn else "the game is over"
    guilds = (line for seat in range(len(view.guilds)) for line in _guild(view, seat, names))
    dice = folded(*_turn(view, turn)) if turn else []
    return [
        *folded(f"Round {view.round} of {view.options.max_rounds}: {now}"),
        "",
        *_dungeon(view),
        *_LEGEND,
        "",
        *folded(*_landmarks(view)),
        "",
        *folded(*guilds),
        *(["", *dice] if dice else ()),
        *(_placements(view, turn.discovery) if turn and turn.discovery else ()),
    ]


def _dungeon(view: NoobView) -> list[str]:
    marks = {cell: "??" for plot in view.face_down for cell in plot.cells()}
    marks |= {cell: _mark(view, tile, cell) for tile in view.tiles for cell in tile.plot.cells()}
    pawns = [guild.at for guild in view.guilds]
    for seat, at in enumerate(pawns):
        if at:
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


def _landmarks(view: NoobView) -> Iterator[str]:
    found: dict[str, list[str]] = {"Monsters": [], "Keys": [], "Items": []}
    for tile in view.tiles:
        found["Monsters"] += [f"{m.name} {m.at} needs {m.needs}" for m in tile.monsters]
        found["Keys"] += [f"{tile.key} {cell}" for cell in tile.cells_with(KEY)]
        if tile.item and tile.item in view.free_items:
            item = card_words(view.items, tile.item)
            found["Items"] += [f"{item} at {cell}" for cell in tile.cells_with(ITEM)]
    found["Chests"] = [f"{chest.at} has {counted(chest.counter, 'card')}" for chest in view.chests]
    yield from (f"{kind}: {'; '.join(things)}" for kind, things in found.items() if things)
    yield f"Deck: {counted(view.deck_size, 'card')}, {len(view.discards)} discarded"


def _listed(known: Sequence[Power | Card], ids: Sequence[str]) -> str:
    return ", ".join(card_words(known, wanted) for wanted in ids)


def _guild(view: NoobView, seat: int, names: Names) -> Iterator[str]:
    guild = view.guilds[seat]
    if guild.resigned:
        yield f"@{seat} {names[seat]}: resigned"
        return
    hero = card_words(view.heroes, guild.hero) if guild.hero else "no hero yet"
    hearts = f"{counted(guild.hearts, 'heart')} (next: {guild.heart_price} AP)"
    yield f"@{seat} {names[seat]}: {hero} at {guild.at}, {hearts}"
    hidden = counted(guild.hand_size, "card") if guild.hand_size else ""
    holds = {
        "keys": ", ".join(guild.keys),
        "items": _listed(view.items, guild.items),
        "in play": _listed(view.cards, guild.in_play),
        "hand": hidden if guild.hand is None else _listed(view.cards, guild.hand),
        "ally": "the thief" if guild.has_thief else "",
        "doors opened": ", ".join(map(str, guild.opened_doors)),
        "chests searched": ", ".join(map(str, guild.searched_chests)),
    }
    yield from (f"   {kind}: {things}" for kind, things in holds.items() if things)


def _turn(view: NoobView, turn: TurnView) -> Iterator[str]:
    if turn.green is not None:
        green = f"green {turn.green} ({turn.green_left} left)"
        black = f"black {turn.black} ({turn.black_left} left)"
        yield f"Dice: {green}, {black}" + (f", red {turn.red}" if turn.red else "")
        left = f"{counted(turn.steps_left, 'step')} and {counted(turn.rerolls_left, 'reroll')}"
        yield f"Left: {left}. Bonuses: AP +{turn.ap}, Atk +{turn.atk}, Mov +{turn.mov_left}"
    if turn.played:
        yield f"Played: {_listed(view.cards, turn.played)}"
    if turn.fight:
        monster = turn.fight.monster
        yield f"Fight: {turn.fight.total} against {monster.name}, which needs {monster.needs}"


def _placements(view: NoobView, discovery: DiscoveryView) -> Iterator[str]:
    """The new tile in each rotation that is offered, side by side."""
    yield ""
    yield from folded(f"Found: {discovery.placements[0].name}, to enter at {discovery.entrance}")
    drawings = [
        [
            f"     turned {tile.rotation}",
            *_grid({cell: _mark(view, tile, cell) for cell in tile.plot.cells()}),
        ]
        for tile in discovery.placements
    ]
    for parts in zip(*drawings, strict=True):
        yield "".join(part.ljust(3 * SIDE + 5) for part in parts).rstrip()
