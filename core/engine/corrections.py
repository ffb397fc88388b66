"""What an official can put right by hand, and the form by which they enter it."""

from collections.abc import Iterable
from typing import Any, Generic, Literal, TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.facts import S
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.text.narrators import AnyNarrator


class Choice(Struct, frozen=True):
    """One thing that can be entered."""

    value: str | int
    """What to send."""
    label: str
    """What to show."""


class CorrectionQuestion(Struct, frozen=True):
    """It asks for one field of a correction."""

    field: str
    """The field's name."""
    label: str
    """What to ask."""
    kind: Literal["one", "number"]
    """`one` of the `answers`, or a whole `number`."""
    answers: tuple[Choice, ...] = ()
    """What there is to choose from."""
    least: int | None = None
    """The lowest number."""
    most: int | None = None
    """The highest number."""


class CorrectionForm(Struct, frozen=True):
    """Questions whose answers, with the `type`, make a correction."""

    type: str
    """The correction's."""
    title: str
    """What it does, in a few words."""
    questions: tuple[CorrectionQuestion, ...]
    """One for each of its fields."""


class Correction(Action, Generic[S], frozen=True):
    """The base of a game's corrections. Only those who see all see a `secret` one's fields."""

    @classmethod
    def form(cls, state: S, names: AnyNarrator) -> CorrectionForm | None:
        """None if nothing of the kind can be corrected now."""
        raise NotImplementedError

    def objection(self, state: S) -> Refusal | None:
        """Why it cannot be made. One that would break an invariant is refused anyway."""
        raise NotImplementedError

    def apply(self, play: Play[S]) -> None:
        """Emits its facts."""
        raise NotImplementedError


AnyCorrection: TypeAlias = Correction[Any]


class NoCorrection(Action, frozen=True, tag="none"):
    """Nothing in this game can be corrected by hand."""


def one_of(field: str, label: str, choices: Iterable[tuple[str | int, str]]) -> CorrectionQuestion:
    return CorrectionQuestion(field, label, "one", tuple(Choice(*one) for one in choices))


def number(field: str, label: str, least: int, most: int) -> CorrectionQuestion:
    return CorrectionQuestion(field, label, "number", least=least, most=most)
