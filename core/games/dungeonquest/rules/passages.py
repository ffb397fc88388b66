"""Where a hero may go: DQ-12, DQ-13, DQ-20, DQ-27, DQ-30, DQ-71 and DQ-89."""

from dungeonlog.core.games.dungeonquest.model.actions import Move
from dungeonlog.core.games.dungeonquest.model.board import (
    OPEN,
    TREASURE,
    WALL,
    Cell,
    Direction,
    borders,
    cells_of,
    opposite,
    turned,
)
from dungeonlog.core.games.dungeonquest.model.state import State

# How many quarter turns from a chasm's front each side of the front's bank lies.
_FRONT_BANK = {"chasm_left": (0, 1), "chasm_right": (0, 3)}


def from_cell(state: State, cell: Cell) -> dict[Cell, Direction]:
    """The passages out of a chamber: neither facing side is a wall."""
    board = state.board
    if (here := board[cell.index]) is None:
        return {}
    return {
        to: way
        for to, way, index, near, far in borders(cell)
        if here.sides[near] != WALL
        and ((there := board[index]) is None or there.sides[far] != WALL)
    }


def facing_side(state: State, to: Cell, direction: Direction) -> str:
    """What one who goes in this direction meets on the far side. Unexplored, nothing."""
    there = state.chamber(to)
    return there.side(opposite(direction)) if there else OPEN


def of_hero(state: State, seat: int) -> dict[Cell, Direction]:
    """In a chasm, only those of his own bank."""
    hero, chamber = state.heroes[seat], state.chamber_of(seat)
    ways = from_cell(state, hero.at)
    if chamber.kind not in _FRONT_BANK:
        return ways
    front = [turned(chamber.facing, quarters) for quarters in _FRONT_BANK[chamber.kind]]
    return {to: way for to, way in ways.items() if (way in front) == (hero.side in front)}


def onward(state: State, seat: int) -> dict[Cell, Direction]:
    """A hero who is stuck in a web cannot go back, unless walls leave him no other passage."""
    hero, ways = state.heroes[seat], of_hero(state, seat)
    if not hero.stuck:
        return ways
    return {to: way for to, way in ways.items() if way != hero.side} or ways


def occupants(state: State, cell: Cell) -> list[int]:
    cells = cells_of(cell)
    return [s for s, h in enumerate(state.heroes) if h.at in cells and h.whereabouts == "inside"]


def is_free(state: State, cell: Cell) -> bool:
    """Whether it has room for another hero, and was not entered this turn."""
    return cell not in state.turn.entered and (cell in TREASURE or not occupants(state, cell))


def may_attack(state: State, cell: Cell) -> bool:
    """DQ-77."""
    return (
        state.options.hero_vs_hero
        and cell not in (*TREASURE, *state.turn.entered)
        and len(occupants(state, cell)) == 1
        and not state.lurker(cell)
    )


def moves(state: State, seat: int) -> list[Move]:
    held = [hero.at for hero in state.heroes if hero.whereabouts == "inside"]
    return [
        Move(to)
        for to in onward(state, seat)
        if to not in state.turn.entered
        and (to not in held or to in TREASURE or may_attack(state, to))
    ]


def is_blocked(state: State, seat: int) -> bool:
    """He has passages, but other heroes stand beyond them all (DQ-10)."""
    return not moves(state, seat) and bool(of_hero(state, seat))


def may_leave(state: State, seat: int) -> bool:
    hero = state.heroes[seat]
    return bool(hero.loot) and (bool(hero.treasure) or not state.options.no_guts_no_glory)
