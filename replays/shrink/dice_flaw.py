"""Whether a table's own dice are sound, in a game whose draws were scripted."""

from contextlib import suppress

from msgspec.structs import replace

from dungeonlog.core.table.log.history import History
from dungeonlog.replays.shrink.trace import Moved
from dungeonlog.replays.verify.dice import DiceCheck, WrongDraw
from dungeonlog.replays.verify.result import Finding

# A wrong counter gives the right face of a die one time in six, and the right one of these never.
_MANY = 2**52


def dice_flaw(history: History) -> str | None:
    """Makes the last move's draws with the table's dice, and holds them to docs/design/trust.md."""
    last = history.event(history.table.version)
    if history.table.is_reported or not (isinstance(last, Moved) and last.draws):
        return None
    dice = history.at(last.version - 1).undoable.dice
    for size in (_MANY, None):
        check, chance = DiceCheck(), dice.chance()
        check.check(replace(history.table.created, chance="committed"))
        for event in map(history.event, range(2, last.version)):
            with suppress(Finding):
                check.check(event)
        sizes = [(stream, size or n) for stream, n, _ in last.draws]
        draws = tuple((stream, n, chance.draw(stream, range(n))) for stream, n in sizes)
        try:
            check.check(replace(last, draws=draws))
        except WrongDraw as wrong:
            return f"the table's draw from {wrong.draw[0]!r} does not follow from its secret"
    return None
