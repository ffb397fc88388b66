"""What DungeonQuest's facts share."""

from collections.abc import Sequence

from dungeonlog.core.engine.facts import Fact
from dungeonlog.core.games.dungeonquest.state import State


class QuestFact(Fact[State], frozen=True):
    def reduce(self, state: State) -> State:
        """Some facts, such as a roll, only explain those that follow."""
        return state


def spoken(name: str) -> str:
    """An id, such as `crypt/gold_100`, in words."""
    return name.rpartition("/")[2].replace("_", " ")


def listed(names: Sequence[str]) -> str:
    return ", ".join(map(spoken, names))
