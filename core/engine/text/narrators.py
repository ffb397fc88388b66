"""What a sentence, label or picture may draw on, besides its own fact or view."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from dungeonlog.core.engine.text.languages import tr

P = TypeVar("P")
C = TypeVar("C")


class Narrator(list[str], Generic[P, C]):
    """The players' names by seat, with the game's `pack` and what everyone knows of its state."""

    def __init__(
        self,
        names: Iterable[str],
        pack: P,
        context: Callable[[int], C],
        ending: "Callable[[Any, AnyNarrator], str]",
        facts: Sequence[object] = (),
    ) -> None:
        """`facts` are an event's, with None for each that the reader may not see whole."""
        super().__init__(names)
        self.pack = pack
        self.ending = ending
        self.place = 0
        """Which of the event's facts is being told."""
        self._context = context
        self._facts = facts

    @property
    def context(self) -> C:
        """The ruleset's `public_context`: just before this fact, or else of the view's state.

        It costs more than the rest of a sentence, so use it only where the fact does not say.
        """
        return self._context(self.place)

    @property
    def earlier(self) -> list[object]:
        """The same event's facts before this one, nearest first, that the reader sees whole."""
        return [fact for fact in reversed(self._facts[: self.place]) if fact is not None]

    @property
    def later(self) -> list[object]:
        return [fact for fact in self._facts[self.place + 1 :] if fact is not None]

    def of(self, seats: Iterable[int]) -> str:
        """As "Ann, Bob and Cat"."""
        return names_of(self, seats)


AnyNarrator: TypeAlias = Narrator[Any, Any]


def name_of(names: Sequence[str], seat: int) -> str:
    """An edited file may speak of a seat that is not there."""
    return names[seat] if 0 <= seat < len(names) else numbered(seat)


def names_of(names: Sequence[str], seats: Iterable[int]) -> str:
    return series(name_of(names, seat) for seat in seats)


def numbered(seat: int) -> str:
    """For a seat whose name is not known. People count from 1."""
    return tr("Player {number}", number=seat + 1)


def series(things: Iterable[object]) -> str:
    """As "a, b and c", or "nobody"."""
    *others, last = [str(thing) for thing in things] or [tr("nobody")]
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last
