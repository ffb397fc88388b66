"""The kinds of step on the agenda, and who answers for a hero: DF-26, DF-126 and DF-132."""

from collections.abc import Sequence
from typing import ClassVar, TypeAlias, TypeVar

from dungeonlog.core.games.dungeon_fighter.model.state import State, next_player
from dungeonlog.core.games.dungeon_fighter.words.narrator import FighterNarrator, tr
from dungeonlog.core.games.dungeon_fighter.words.players import player_name
from dungeonlog.core.games.dungeon_fighter.words.prompts import PROMPTS
from dungeonlog.rules import Action, Play, agenda, type_of

A = TypeVar("A", bound=Action)

FighterPlay: TypeAlias = Play[State]


def player_of(state: State, hero: int) -> int:
    """The seat that decides for a hero, while any is left."""
    player = next_player(hero, state.seats, state.resigned)
    if player is None:
        raise LookupError("every seat has resigned")
    return player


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
        name = self.named(seats[0], narrator) if is_one else narrator.of(seats)
        return tr(PROMPTS[type_of(self)].told, name=name)

    def named(self, decider: int, narrator: FighterNarrator) -> str:
        return narrator[decider] if decider == self.seat else player_name(narrator, self.seat)


class PartyChoice(Choice[A], frozen=True):
    """A decision of the whole party, which its leader makes (DF-25)."""

    def decider(self, state: State) -> int:
        return player_of(state, state.leader)

    def named(self, decider: int, narrator: FighterNarrator) -> str:
        return narrator[decider]
