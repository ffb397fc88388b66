"""The kinds of step on the agenda, and cutting a hero's turn short."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from dungeonlog.core.games.dungeonquest.model.state import State
from dungeonlog.core.games.dungeonquest.words.catalogue import tr
from dungeonlog.core.games.dungeonquest.words.narrator import QuestNarrator
from dungeonlog.core.games.dungeonquest.words.prompts import PROMPTS, waiting_for
from dungeonlog.rules import Action, Play, agenda, type_of

A = TypeVar("A", bound=Action)

QuestPlay: TypeAlias = Play[State]


class Task(agenda.Step[State], frozen=True):
    """A step that needs no player."""


class Choice(agenda.Decision[State, A], frozen=True):
    """A step that a player answers."""

    def instruction(self) -> str:
        return tr(PROMPTS[type_of(self)].instruction)

    def tell(self, seats: Sequence[int], narrator: QuestNarrator) -> str:
        return waiting_for(type_of(self), seats, narrator)


class Avoidable(Task, frozen=True):
    """A step that follows an item's moment, and that `cancel` stops (DQ-39)."""

    def cancelled(self, play: QuestPlay) -> None:
        """What happens instead."""


class OutlivesTurn:
    """Marks a step that is still due when its hero's turn is cut short."""

    __slots__ = ()


class OutlivesHero(OutlivesTurn):
    """Marks a step that is still due when its hero has died or resigned."""

    __slots__ = ()


class InFight:
    """Marks a step that is dropped when the fight ends."""

    __slots__ = ()


class CleanUp(Task, frozen=True):
    """A step that is run at once when its hero's turn is cut short."""


def cut_short(play: QuestPlay, seat: int) -> None:
    """Drop what remains of a hero's cards and encounter. The cards still go their way (DQ-36)."""
    dropped = [
        step for step in play.agenda if step.seat == seat and not isinstance(step, OutlivesTurn)
    ]
    for step in dropped:
        play.agenda.remove(step)
    for step in dropped:
        if isinstance(step, CleanUp):
            step.run(play)
