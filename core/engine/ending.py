"""The fact with which every game ends."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.facts import Fact, Names
from dungeonlog.core.engine.narration import named, spoken
from dungeonlog.core.engine.ruleset import Result

S = TypeVar("S", bound=Struct)


class GameEnded(Fact[S], frozen=True, tag="game_ended"):
    """The game is over."""

    result: Result

    def reduce(self, state: S) -> S:
        return replace(state, result=self.result)

    def tell(self, names: Names) -> str:
        winners = named(names, self.result.winners)
        return f"The game is won by {winners} ({spoken(self.result.reason)})."


def tell_result(result: Result, names: Names) -> str:
    wins = "win" if len(result.winners) > 1 else "wins"
    told = f"Result: {named(names, result.winners)} {wins} ({spoken(result.reason)})."
    scores = [f"{named(names, [seat])} {score}" for seat, score in enumerate(result.scores or ())]
    return f"{told} Scores: {', '.join(scores)}." if scores else told
