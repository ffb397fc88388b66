"""The kinds of step on the agenda, and who answers for a hero: DF-26, DF-126 and DF-132."""

from typing import ClassVar, TypeAlias, TypeVar

from dungeonlog.core.games.dungeon_fighter.state import State
from dungeonlog.rules import Action, Play, agenda, clockwise

A = TypeVar("A", bound=Action)

FighterPlay: TypeAlias = Play[State]


def player_of(state: State, hero: int) -> int:
    """The hero's own seat or, if that has resigned, the next one clockwise that has not."""
    if hero not in state.resigned:
        return hero
    return next(seat for seat in clockwise(hero, state.seats) if seat not in state.resigned)


class Task(agenda.Step[State], frozen=True):
    """A step that needs no player."""


class Choice(agenda.Decision[State, A], frozen=True):
    """A decision for a hero."""

    allows_healing: ClassVar[bool] = True

    def decider(self, state: State) -> int:
        return player_of(state, self.seat)


class PartyChoice(Choice[A], frozen=True):
    """A decision of the whole party, which its leader makes (DF-25)."""

    def decider(self, state: State) -> int:
        return player_of(state, state.leader)
