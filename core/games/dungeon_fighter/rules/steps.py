"""The kinds of step on the agenda, and who answers for a hero: DF-26, DF-126 and DF-132."""

from collections.abc import Sequence
from typing import ClassVar, TypeAlias, TypeVar

from dungeonlog.core.games.dungeon_fighter.model.state import State
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.core.games.dungeon_fighter.words.prompts import PROMPTS
from dungeonlog.rules import Action, Play, agenda, clockwise, type_of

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

    def instruction(self) -> str:
        return tr(PROMPTS[type_of(self)].instruction)

    def tell(self, seats: Sequence[int], narrator: FighterNarrator) -> str:
        # Nearly every event ends with this, and one seat is all that the rules ever await.
        is_one = len(seats) == 1 and 0 <= seats[0] < len(narrator)
        return tr(
            PROMPTS[type_of(self)].told, name=narrator[seats[0]] if is_one else narrator.of(seats)
        )


class PartyChoice(Choice[A], frozen=True):
    """A decision of the whole party, which its leader makes (DF-25)."""

    def decider(self, state: State) -> int:
        return player_of(state, state.leader)
