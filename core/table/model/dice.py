"""A table's dice: the secret in force, and how far each stream has been drawn."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.play import Draw
from dungeonlog.core.engine.runtime.chance import CommittedDice, dice_key


class Dice(Struct, frozen=True, gc=False):
    """`secret` and `key` are None in the replay of a live game."""

    commitment: str
    secret: str | None
    number: int = 0
    """Which of the game's secrets this is, from 0."""
    key: bytes | None = None
    counters: Mapping[str, int] = {}

    def keyed(self, entropy: Sequence[str]) -> "Dice":
        return replace(self, key=dice_key(self.secret, entropy)) if self.secret else self

    def after(self, draws: Iterable[Draw]) -> "Dice":
        counters = dict(self.counters)
        for stream, _, _ in draws:
            counters[stream] = counters.get(stream, 0) + 1
        return replace(self, counters=counters)

    def chance(self) -> CommittedDice:
        if self.key is None:
            raise UnusableInput("This game's secret is withheld, so its dice cannot be rolled.")
        return CommittedDice(self.key, self.counters)
