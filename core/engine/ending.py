"""The fact with which every game ends."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.text.narrators import AnyNarrator

S = TypeVar("S", bound=Struct)


class GameEnded(Fact[S], frozen=True, tag="game_ended"):
    """The game is over."""

    result: Result
    """Who won and why, as in the view's `result`."""

    def reduce(self, state: S) -> S:
        return replace(state, result=self.result)

    def tell(self, names: AnyNarrator) -> str:
        return names.ending(self.result, names)
