"""Crossing a cave-in, web or bridge: DQ-28 to DQ-32."""

from collections.abc import Sequence
from typing import ClassVar

from dungeonlog.core.games.dungeonquest.effects.hooks import Attribute
from dungeonlog.core.games.dungeonquest.facts.dungeon import SideTaken, Stopped
from dungeonlog.core.games.dungeonquest.facts.turns import Waited
from dungeonlog.core.games.dungeonquest.model.actions import Drop, Move, Wait
from dungeonlog.core.games.dungeonquest.model.board import ChamberKind, Direction, neighbours
from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.rules import (
    cards,
    catacombs,
    dice,
    moving,
    passages,
    wounds,
)
from dungeonlog.core.games.dungeonquest.rules.steps import (
    Choice,
    OutlivesTurn,
    QuestPlay,
    Task,
    cut_short,
)
from dungeonlog.core.games.dungeonquest.rules.trials import Trial
from dungeonlog.rules import distinct


def needs_test(state: State, seat: int, way: Direction) -> bool:
    hero = state.heroes[seat]
    crossed = state.chamber_of(seat).kind in ("cave_in", "web", "bridge")
    return crossed and (hero.stuck or way != hero.side)


def _across(state: State, seat: int, moves: Sequence[Move]) -> list[Move]:
    ways = neighbours(state.heroes[seat].at)
    return [move for move in moves if needs_test(state, seat, ways[move.to])]


def drops(state: State, seat: int, moves: Sequence[Move]) -> list[Drop]:
    """Loot may be discarded while a move across a bridge is offered."""
    if state.chamber_of(seat).kind != "bridge" or not _across(state, seat, moves):
        return []
    return [Drop(card) for card in distinct(state.heroes[seat].loot)]


class Cross(Trial, frozen=True, tag="cross"):
    """The hero takes the test to get across the chamber."""

    rule: ClassVar[str] = "DQ-28"

    way: Direction

    def attribute(self, state: State) -> Attribute:
        return "strength" if self._kind(state) == "web" else "agility"

    def load(self, state: State) -> int:
        return len(state.heroes[self.seat].loot) if self._kind(state) == "bridge" else 0

    def obstacle(self, state: State) -> str | None:
        return None if self._kind(state) == "bridge" else self._kind(state)

    def passed(self, play: QuestPlay) -> None:
        play.emit(SideTaken("DQ-28", self.seat, self.way))

    def failed(self, play: QuestPlay) -> None:
        cut_short(play, self.seat)
        match self._kind(play.state):
            case "cave_in":
                play.emit(Stopped("DQ-29", self.seat, "cave_in"))
            case "web":
                play.emit(Stopped("DQ-30", self.seat, "web", stuck=True))
            case _:
                play.then(catacombs.FallDown(self.seat), HitTheBottom(self.seat))

    def _kind(self, state: State) -> ChamberKind:
        return state.chamber_of(self.seat).kind


class HitTheBottom(Task, OutlivesTurn, frozen=True, tag="hit_the_bottom"):
    """A fall deals one die of wounds."""

    def run(self, play: QuestPlay) -> None:
        wounds.take(play, "DQ-31", self.seat, dice.roll(play, "DQ-31", self.seat, "wounds"), "fall")


class CrossAtOnce(Choice[Move | Drop | Wait], frozen=True, tag="cross_at_once"):
    """The hero tries to cross straight away, or waits."""

    rule: ClassVar[str] = "DQ-32"

    def offers(self, state: State) -> list[Move | Drop | Wait]:
        moves = _across(state, self.seat, passages.moves(state, self.seat))
        return [*moves, *drops(state, self.seat, moves), Wait()]

    def answer(self, play: QuestPlay, action: Move | Drop | Wait) -> None:
        match action:
            case Move(to):
                moving.move(play, self.seat, to)
            case Drop(card):
                play.then(self)
                cards.discard_loot(play, "DQ-31", self.seat, card)
            case Wait():
                play.emit(Waited("DQ-10", self.seat))
