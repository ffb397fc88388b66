"""The `greedy` bot: it goes deeper while it is behind, and leaves once it is ahead."""

import re
from collections.abc import Sequence
from functools import cached_property
from random import Random
from statistics import fmean
from typing import Literal

from dungeonlog.core.games.dungeonquest.bot.paths import NO_WAY, Paths
from dungeonlog.core.games.dungeonquest.effects.amounts import DICE, total_of
from dungeonlog.core.games.dungeonquest.model import actions as do
from dungeonlog.core.games.dungeonquest.model.board import (
    TOWERS,
    TREASURE,
    Cell,
    Direction,
    neighbours,
    turned,
)
from dungeonlog.core.games.dungeonquest.model.content import CombatCard
from dungeonlog.core.games.dungeonquest.model.view import FightView, HeroView, QuestView
from dungeonlog.core.games.dungeonquest.rules.combat import EDGE
from dungeonlog.rules import Action

# In gold: what a rival who is still inside may yet find, and a guess at a face-down card.
_YET_TO_FIND = 200
_FACE_DOWN = {"treasure": 1000, "catacomb": 600}
_FACE_DOWN_ELSEWHERE = 100
_BEYOND_FORAGING = 500
# In turns.
_TURNS_IN_HAND = 3
_TRIP_BELOW = 6
_BACK_FROM_HOARD = 7
_WORTH_A_RUNE = 2
_TURNING_BACK = 6
# In life.
_FIT, _WEAK = 8, 4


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
    hand = own.hand or []
    held = {card.id: card for card in hand}
    cards = [action for action in actions if isinstance(action, do.PlayCard | do.Counter)]
    if isinstance(actions[0], do.PlayCard):
        return max(cards, key=lambda action: _promise(held[action.card], fight))

    def gain(card: CombatCard) -> int:
        if card.against != theirs.played[0].attack or card.next_round or card.power == "pierce":
            return card.value
        return card.value + (EDGE if card.power == "edge" else theirs.total)

    fitting = [card for card in hand if do.Counter(card.id) in cards]
    if own.total + sum(map(gain, fitting)) <= theirs.total:
        return do.Decline()
    # The weakest first, as each card of a winning counterattack deals damage.
    return do.Counter(min(fitting, key=gain).id)


def _promise(card: CombatCard, fight: FightView) -> float:
    deathblow = sum(spent.attack == card.attack for spent in fight.stack)
    return card.value + 0.4 * deathblow + 0.6 * (card.power is not None)


def _mean(gold: int | str) -> float:
    dice = re.match(DICE, gold) if isinstance(gold, str) else None
    return total_of(dice[0], 7 * int(dice[1])) / 2 if dice else int(gold)


def _gold(hero: HeroView) -> float:
    if hero.loot is None:
        return sum(_FACE_DOWN.get(deck, _FACE_DOWN_ELSEWHERE) for deck in hero.loot_decks)
    return sum(_mean(loot.gold) for loot in hero.loot)


class _Plan:
    def __init__(self, view: QuestView) -> None:
        self.view = view
        self.hero = hero = view.heroes[view.decision.seat if view.decision else view.turn]
        self.at = hero.at or TOWERS[0]
        self.life = hero.life - hero.wounds
        self.daylight = view.sun_track.safe + 2 - view.sun
        must_plunder = view.options.no_guts_no_glory or len(view.heroes) == 1
        self.needs_treasure = must_plunder and "treasure" not in hero.loot_decks
        self.may_leave = bool(hero.loot_decks) and not self.needs_treasure

        rivals = [r for r in view.heroes if r.whereabouts not in ("dead", "resigned")]
        rivals = [rival for rival in rivals if rival is not hero]
        banked = max((_gold(r) for r in rivals if r.whereabouts == "left"), default=-1)
        inside = [_gold(rival) for rival in rivals if rival.whereabouts != "left"]
        self.can_win = self.may_leave and _gold(hero) > banked
        to_beat = max(banked, max(inside, default=-1) + _YET_TO_FIND * len(inside))
        self.shortfall = to_beat - _gold(hero)

    @cached_property
    def paths(self) -> Paths:
        return Paths(self.view)

    @cached_property
    def home(self) -> list[float]:
        return self.paths.turns_to(TOWERS)

    @cached_property
    def hoard(self) -> list[float]:
        return self.paths.turns_to(TREASURE)

    @cached_property
    def spare(self) -> float:
        """The turns that he can spend before he must start for a tower."""
        below = self.hero.whereabouts == "below"
        way_out = _TRIP_BELOW if below else self.home[self.at.index]
        return self.daylight - way_out - _TURNS_IN_HAND

    @cached_property
    def aim(self) -> Literal["home", "hoard", "forage"]:
        if self.needs_treasure:
            return "hoard"
        if self.may_leave and self.shortfall < 0:
            return "home"
        if self.can_win and (self.spare <= 0 or self.life <= _WEAK):
            return "home"
        if self.shortfall > _BEYOND_FORAGING and self.life >= _FIT:
            # The costs count danger too, so the way takes fewer turns than they say.
            trip = 0.7 * self.hoard[self.at.index] + _BACK_FROM_HOARD
            if trip <= self.daylight:
                return "hoard"
        return "home" if self.may_leave and self.spare <= -_TURNS_IN_HAND else "forage"

    def worth(self, action: Action) -> float:
        match action:
            case do.Leave():
                return 50 if self.aim == "home" else -50
            case do.Use(item):
                at_a_moment = self.view.decision and self.view.decision.moment
                return 60 if at_a_moment or self._wants(item) else -60
            case do.Move(to) | do.Go(to):
                return self._worth_of_step(to) - _TURNING_BACK * self._would_shuttle(to)
            case do.Search():
                return 3 if self.aim == "forage" else -9
            case do.Plunder():
                return -20 if self.aim == "home" else 5
            case do.Escape():
                return 1 if self.life <= _WEAK else -1
            case do.Accept():
                return 1 if self._accepts() else -1
            case do.Descend(direction):
                dives = self.aim == "forage" and self.spare >= _TRIP_BELOW
                return (10 if dives else -30) - self._way_home_from_below(direction) / 2
            case do.Surface():
                return -self._way_after_surfacing(self.at, action.way(self.hero.heading or "north"))
            case do.Drop(card):
                return -100 - self._worth_of_loot(card)
            case do.TakeLoot(card):
                return self._worth_of_loot(card)
            case do.Wait():
                return -10
        return 0

    def _wants(self, item: str) -> bool:
        if item == "rune/passing":
            return self._saved_by_secret_door() >= _WORTH_A_RUNE
        # A potion may be all the loot that lets him leave.
        is_loot = any(loot.card == item for loot in self.hero.loot or ())
        return self.hero.wounds >= 3 and not (is_loot and len(self.hero.loot_decks) == 1)

    def _saved_by_secret_door(self) -> float:
        goal = self.hoard if self.aim == "hoard" else self.home
        best = min(goal[to.index] + self.paths.entering[to.index] for to in neighbours(self.at))
        return goal[self.at.index] - best

    def _would_shuttle(self, to: Cell) -> bool:
        """Turning back must bring a goal nearer, which a chasm only seems to do."""
        if to != self.hero.way_back:
            return False
        there = self.view.chamber(to)
        return self.aim == "forage" or (there is not None and there.kind.startswith("chasm"))

    def _accepts(self) -> bool:
        if self.hero.whereabouts == "below":
            return self.aim != "forage" or self.spare <= _TURNS_IN_HAND
        if any("secret_door" in (card or "") for card in self.view.resolving):
            return self.aim != "forage" or self.home[self.at.index] == NO_WAY
        if any("shortcut" in (card or "") for card in self.view.resolving):
            return True
        return self.aim == "forage"

    def _worth_of_loot(self, card: str) -> float:
        """A rival's face-down card is judged by the number in its id."""
        for hero in self.view.heroes:
            for loot in hero.loot or ():
                if loot.card == card:
                    return _mean(loot.gold) / 50
        return int("0" + "".join(re.findall("[0-9]", card))[:6]) / 50

    def _worth_of_step(self, to: Cell) -> float:
        entering = self.paths.entering[to.index]
        if self.aim == "forage":
            # A known room near home gives a card and two searches, at no new risk.
            return 3 - entering - min(self.home[to.index], 20) / 3
        goal = self.hoard if self.aim == "hoard" else self.home
        ahead = goal[to.index] + entering
        return -9.5 if ahead >= NO_WAY else max(goal[self.at.index] - ahead, -8)

    def _way_home_from_below(self, heading: Direction) -> float:
        below = self.at.toward(heading, _TRIP_BELOW)
        return min(self._way_after_surfacing(below, turned(heading, side)) for side in (1, -1))

    def _way_after_surfacing(self, below: Cell, way: Direction) -> float:
        goal = self.hoard if self.aim == "hoard" else self.home
        return fmean(min(goal[below.toward(way, face).index], 30) for face in range(1, 7))
