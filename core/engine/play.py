"""The context in which rules run."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from dungeonlog.core.engine.facts import Fact, S

T = TypeVar("T")

MAX_FACTS = 10_000
"""Of one event. Rules that go past it are looping."""

Draw: TypeAlias = tuple[str, int, int]
"""The stream, the number of outcomes, and which of them came up, counted from 0."""


class Chance(Protocol):
    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        """The index of the outcome that comes up."""


class Step(
    Struct,
    Generic[S],
    frozen=True,
    tag_field="step",
    omit_defaults=True,
    forbid_unknown_fields=True,
    gc=False,
):
    """Something still to be done for a seat. Its `tag` and fields are a stored format."""

    seat: int

    def run(self, play: "Play[S]") -> None:
        raise NotImplementedError


# A state cannot name its own type in a field.
AnyStep: TypeAlias = Step[Any]


class Play(Generic[S]):
    """One event in the making: the state so far, and the facts and draws that led to it."""

    __slots__ = ("_chance", "agenda", "drawer", "draws", "facts", "state")

    def __init__(self, state: S, chance: Chance) -> None:
        self.state = state
        self.facts: list[Fact[S]] = []
        self.draws: list[Draw] = []
        self.agenda: list[AnyStep] = []
        self.drawer: int | None = None
        """The seat that makes the latest draw, if the rules named one."""
        self._chance = chance

    def emit(self, fact: Fact[S]) -> None:
        """Record a fact. `state` reflects it at once."""
        if len(self.facts) >= MAX_FACTS:
            raise RuntimeError(f"the rules emitted {MAX_FACTS} facts without asking for a decision")
        self.facts.append(fact)
        self.state = fact.reduce(self.state)

    def then(self, *steps: AnyStep) -> None:
        """Do these next, in this order, before whatever was on the agenda."""
        self.agenda[:0] = steps

    def pick(self, stream: str, outcomes: Sequence[T], seat: int | None = None) -> T:
        """One of the outcomes, each as likely. Every die and deck has its own stream."""
        self.drawer = seat
        index = self._chance.draw(stream, outcomes)
        self.draws.append((stream, len(outcomes), index))
        return outcomes[index]

    def roll(self, stream: str, sides: int = 6, seat: int | None = None) -> int:
        return self.pick(stream, range(1, sides + 1), seat)
