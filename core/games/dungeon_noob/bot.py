"""The `greedy` bot: it explores, fetches keys, keeps its hearts up, and makes for Noob."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from random import Random

from msgspec import Struct

from dungeonlog.core.games.dungeon_noob.actions import (
    BuyHeart,
    Explore,
    Move,
    NoobAction,
    PlaceTile,
    PlayCard,
    Reroll,
    Steal,
    Stop,
)
from dungeonlog.core.games.dungeon_noob.content import Effect
from dungeonlog.core.games.dungeon_noob.floor_plan import FloorPlan, floor_plan
from dungeonlog.core.games.dungeon_noob.geometry import COMPASS, Cell, Plot
from dungeonlog.core.games.dungeon_noob.tiles import (
    DOORS,
    KEY,
    LOCKS,
    MONSTERS,
    NOOB,
    Colour,
    PlacedTile,
    doors_for,
)
from dungeonlog.core.games.dungeon_noob.view import NoobView, TurnView
from dungeonlog.rules import minus

SAFE_HEARTS = 4
AVERAGE_DIE = 3
DETOUR = 4
"""The steps that it is worth taking to avoid a fight."""


class Situation(Struct, frozen=True):
    """All that decides where a guild should go next."""

    tiles: tuple[PlacedTile, ...]
    face_down: tuple[Plot, ...]
    keys: tuple[Colour, ...]
    opened_doors: tuple[Cell, ...]


class Route(Struct, frozen=True):
    """The cost, from each cell, of reaching the nearest goal."""

    costs: dict[Cell, int]
    to_noob: bool

    def cost(self, cell: Cell) -> float:
        return self.costs.get(cell, inf)


def greedy(view: NoobView, actions: Sequence[NoobAction], rng: Random) -> NoobAction:
    """The first of the bot's wishes that is legal, or else the plain action, listed first."""
    turn = view.turn
    if turn is None or len(actions) == 1:
        return actions[0]
    match turn.phase:
        case "choosing":
            return rng.choice(actions)
        case "rolling":
            wishes = _cards(view, "mov")
        case "moving":
            wishes = _while_moving(view, turn, actions)
        case "placing":
            wishes = _best_placement(view, turn)
        case "fighting":
            wishes = _while_fighting(view, turn)
        case "ending":
            wishes = [*_cards(view, "lottery"), *(a for a in actions if isinstance(a, Steal))]
    return next((wish for wish in wishes if wish in actions), actions[0])


def _cards(view: NoobView, effect: Effect) -> list[NoobAction]:
    return [PlayCard(card.id) for card in view.cards if card.effect == effect]


def _while_fighting(view: NoobView, turn: TurnView) -> list[NoobAction]:
    if turn.fight is None or turn.fight.total >= turn.fight.monster.needs:
        return []
    hand = view.guilds[turn.seat].hand or ()
    spare = sum(card.amount * hand.count(card.id) for card in view.cards if card.effect == "atk")
    if turn.fight.total + spare >= turn.fight.monster.needs:
        return _cards(view, "atk")
    return [Reroll("red"), *_cards(view, "roll")]


def _while_moving(
    view: NoobView, turn: TurnView, actions: Sequence[NoobAction]
) -> list[NoobAction]:
    guild = view.guilds[turn.seat]
    if guild.at is None:
        return []
    situation = Situation(view.tiles, view.face_down, guild.keys, guild.opened_doors)
    route = _route(situation, guild.at)
    wishes: list[NoobAction] = []
    if turn.green_left < AVERAGE_DIE:
        wishes.append(Reroll("green"))
    if turn.black_left < AVERAGE_DIE:
        wishes.append(Reroll("black"))
    if guild.hearts < _hearts_wanted(view, route):
        purchases = [action for action in actions if isinstance(action, BuyHeart)]
        purchases.sort(key=lambda purchase: purchase.green)
        wishes += [*_cards(view, "ap"), *purchases]
    moves = [action for action in actions if isinstance(action, Move)]
    return wishes + _steps(floor_plan(view.tiles), route, guild.at, turn, moves)


def _hearts_wanted(view: NoobView, route: Route) -> int:
    """Before Noob, enough hearts for two average dice to win."""
    needs = [m.needs for tile in view.tiles for m in tile.monsters if m.is_noob and route.to_noob]
    return max([SAFE_HEARTS, *(total - 2 * AVERAGE_DIE for total in needs)])


def _steps(
    plan: FloorPlan, route: Route, at: Cell, turn: TurnView, moves: list[Move]
) -> list[NoobAction]:
    def cost(move: Move) -> float:
        return route.cost(move.to) + _monster_cost(plan, move.to)

    if route.cost(at) == 0 and (square := plan.square(at)) and square.feature == KEY:
        # A key is taken only after a step, so one who starts on it must step off and come back.
        return [Stop()] if turn.took_a_step else [*sorted(moves, key=cost)[:1]]
    if route.cost(at) == 0:
        return [Explore(direction) for direction in COMPASS]
    return [*sorted((move for move in moves if cost(move) < route.cost(at)), key=cost)[:1]]


def _best_placement(view: NoobView, turn: TurnView) -> list[NoobAction]:
    guild, found = view.guilds[turn.seat], turn.discovery
    if found is None:
        return []
    face_down = minus(view.face_down, found.entrance.plot)

    def cost(tile: PlacedTile) -> float:
        situation = Situation((*view.tiles, tile), face_down, guild.keys, guild.opened_doors)
        onward = _route(situation, found.entrance).cost(found.entrance)
        return onward + _monster_cost(floor_plan(situation.tiles), found.entrance)

    return [PlaceTile(min(found.placements, key=cost).rotation)]


def _monster_cost(plan: FloorPlan, cell: Cell) -> int:
    square = plan.square(cell)
    return DETOUR if square and square.feature in MONSTERS - {NOOB} else 0


def _route(situation: Situation, at: Cell) -> Route:
    """To Noob if it can be reached, or else to a missing key, or else to a face-down tile."""
    for goal in (_noob, _missing_keys, _frontier):
        costs = _costs(situation, goal)
        if at in costs:
            return Route(costs, to_noob=goal is _noob)
    return Route({}, to_noob=False)


def _noob(situation: Situation) -> list[Cell]:
    return [cell for tile in situation.tiles for cell in tile.cells_with(NOOB)]


def _missing_keys(situation: Situation) -> list[Cell]:
    """A key that was spent is missed only while a door of its colour is still closed."""
    doors = [
        (colour, cell in situation.opened_doors)
        for tile in situation.tiles
        for door, colour in DOORS.items()
        for cell in tile.cells_with(door)
    ]
    return [
        cell
        for tile in situation.tiles
        if tile.key not in situation.keys
        and ((tile.key, False) in doors or (tile.key, True) not in doors)
        for cell in tile.cells_with(KEY)
    ]


def _frontier(situation: Situation) -> list[Cell]:
    return [
        cell
        for tile in situation.tiles
        for cell in tile.plot.cells()
        if cell.on_edge and any(cell.toward(way).plot in situation.face_down for way in COMPASS)
    ]


@lru_cache(maxsize=128)
def _costs(situation: Situation, goal: Callable[[Situation], list[Cell]]) -> dict[Cell, int]:
    """Dijkstra's search, outward from the goal's cells."""
    plan, locks = floor_plan(situation.tiles), LOCKS - doors_for(situation.keys)
    costs: dict[Cell, int] = {}
    queue = sorted((0, cell.x, cell.y) for cell in goal(situation))
    while queue:
        cost, x, y = heappop(queue)
        if (cell := Cell(x, y)) in costs:
            continue
        costs[cell] = cost
        cost += 1 + _monster_cost(plan, cell)
        for to, feature in plan.exits(cell):
            if to not in costs and (feature not in locks or to in situation.opened_doors):
                heappush(queue, (cost, to.x, to.y))
    return costs
