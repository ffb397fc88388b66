"""The `greedy` bot: it goes for loot, and turns back before sunset."""

import heapq
from collections.abc import Iterable, Sequence
from random import Random

from dungeonlog.core.games.dungeonquest import actions as do
from dungeonlog.core.games.dungeonquest.board import (
    DOOR,
    LAST_SAFE_SPACE,
    OPEN,
    PORTCULLIS,
    TOWERS,
    TREASURE,
    WALL,
    Cell,
    Chamber,
    Direction,
    neighbours,
    opposite,
)
from dungeonlog.core.games.dungeonquest.view import FightView, HeroView, QuestView
from dungeonlog.rules import Action

# What it expects each thing to cost, in turns.
_UNEXPLORED = 1.9
_MONSTER = 3.0
_BARRIER = {OPEN: 0.0, DOOR: 1.0, PORTCULLIS: 1.5}
_CHAMBER = {
    "corridor": 0.2,
    "pit": 9.0,
    "trap_room": 3.0,
    "darkness": 3.0,
    "web": 2.5,
    "bridge": 3.0,
    "cave_in": 2.5,
    "chasm_left": 4.0,
    "chasm_right": 4.0,
    "treasure": 3.0,
}
_NO_WAY = 999.0
_TURNS_IN_HAND = 7


def greedy(view: QuestView, actions: Sequence[Action], rng: Random) -> Action:
    if len(actions) == 1:
        return actions[0]
    if view.fight and isinstance(actions[0], do.PlayCard | do.Counter):
        return _fight(view.fight, actions)
    plan = _Plan(view)
    return max(actions, key=lambda action: plan.worth(action) + rng.random() * 0.3)


def _fight(fight: FightView, actions: Sequence[Action]) -> Action:
    own, theirs = (
        (fight.hero, fight.foe) if fight.hero.hand is not None else (fight.foe, fight.hero)
    )
    values = {card.id: card.value for card in own.hand or ()}
    cards = [action for action in actions if isinstance(action, do.PlayCard | do.Counter)]
    if isinstance(actions[0], do.Counter):
        within_reach = own.total + sum(values[counter.card] for counter in cards) > theirs.total
        if not within_reach:
            return actions[-1]
    return max(cards, key=lambda action: values[action.card])


class _Plan:
    def __init__(self, view: QuestView) -> None:
        self.view = view
        self.hero: HeroView = view.heroes[view.decision.seat if view.decision else view.turn]
        self.at = self.hero.at or TOWERS[0]
        self.chambers = {chamber.cell: chamber for chamber in view.chambers}
        self.lairs = {monster.cell for monster in view.monsters}
        self.life = self.hero.life - self.hero.wounds
        self.home = self._turns_to(TOWERS)
        hoard = self._turns_to(TREASURE)

        treasures = self.hero.loot_decks.count("treasure")
        needs_treasure = view.options.no_guts_no_glory or len(view.heroes) == 1
        self.has_enough = bool(treasures or (self.hero.loot_decks and not needs_treasure))
        daylight = LAST_SAFE_SPACE - view.sun
        self.spare = daylight - self.home.get(self.at, _NO_WAY) - _TURNS_IN_HAND
        # The way back from the hoard is about as long as the way there, though known by then.
        round_trip = 1.6 * hoard.get(self.at, _NO_WAY) + self.home.get(self.at, _NO_WAY)
        self.bold = round_trip + _TURNS_IN_HAND <= daylight and self.life > 7
        content = treasures or len(self.hero.loot_decks) > 1
        self.going_home = self.has_enough and bool(content or self.spare <= 0 or self.life <= 10)
        to_hoard = not self.going_home and (self.bold or (needs_treasure and not treasures))
        self.goal = hoard if to_hoard else self.home
        self.foraging = not self.going_home and not to_hoard

    def worth(self, action: Action) -> float:
        match action:
            case do.Leave():
                return 50 if self.has_enough and not self.bold else -50
            case do.Use():
                is_healing = self.view.decision is not None and self.view.decision.moment is None
                return 60 if not is_healing or self._wants(action.item) else -60
            case do.Move(to) | do.Go(to):
                return self._worth_of_step(to)
            case do.Search():
                return 3 if self.foraging else -9
            case do.Plunder():
                return 5 if not self.has_enough else -20
            case do.Escape():
                return 1 if self.life <= 6 else -1
            case do.Accept():
                is_door = any("secret_door" in (card or "") for card in self.view.resolving)
                walled_off = self.home.get(self.at, _NO_WAY) == _NO_WAY
                wanted = walled_off or not (self.going_home or (self.foraging and is_door))
                return 1 if self.hero.whereabouts == "below" or wanted else -1
            case do.Descend(direction):
                return -30 - self.home.get(self.at.toward(direction, 3), _NO_WAY) / 10
            case do.Surface():
                way = action.way(self.hero.heading or "north")
                return -self.goal.get(self.at.toward(way, 3), _NO_WAY)
            case do.Drop(card) | do.TakeLoot(card):
                gold = int("0" + "".join(filter(str.isdigit, card))[:6]) / 1000
                return gold if isinstance(action, do.TakeLoot) else -100 - gold
            case do.Wait():
                return -10
        return 0

    def _wants(self, item: str) -> bool:
        """A potion may be all the loot that lets him leave."""
        is_loot = any(loot.card == item for loot in self.hero.loot or ())
        return self.hero.wounds >= 3 and not (is_loot and len(self.hero.loot_decks) == 1)

    def _worth_of_step(self, to: Cell) -> float:
        if self.foraging:
            # A known room near home gives a card and two searches, at no new risk.
            return 3 - self._cost_of_entering(to) - min(self.home.get(to, _NO_WAY), 20) / 3
        ahead = self.goal.get(to, _NO_WAY) + self._cost_of_entering(to)
        if ahead >= _NO_WAY:
            return -9.5
        return max(self.goal.get(self.at, _NO_WAY) - ahead, -8)

    def _cost_of_entering(self, cell: Cell) -> float:
        chamber = self.chambers.get(cell)
        cost = _CHAMBER.get(chamber.kind, 1.0) if chamber else _UNEXPLORED
        return cost + _MONSTER * (cell in self.lairs)

    def _turns_to(self, goals: Iterable[Cell]) -> dict[Cell, float]:
        turns: dict[Cell, float] = {}
        queue = [(0.0, goal.index, goal) for goal in goals]
        while queue:
            cost, _, cell = heapq.heappop(queue)
            if cell in turns:
                continue
            turns[cell] = cost
            cost += self._cost_of_entering(cell)
            for origin, way in neighbours(cell).items():
                sides = (
                    _side(self.chambers.get(cell), way),
                    _side(self.chambers.get(origin), opposite(way)),
                )
                if origin not in turns and WALL not in sides:
                    barriers = sum(_BARRIER[side] for side in sides)
                    heapq.heappush(queue, (cost + barriers, origin.index, origin))
        return turns


def _side(chamber: Chamber | None, way: Direction) -> str:
    return chamber.side(way) if chamber else OPEN
