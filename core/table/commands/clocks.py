"""When the awaited people's time runs out. Each event of a timed game records the answer."""

from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Event, Played, Resigned, Rewound
from dungeonlog.core.table.model.table import Table
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp


def awaited(table: Table, *, bots: bool) -> list[int]:
    """The awaited seats that bots play, or else those that people do."""
    if table.status != "playing":
        return []
    try:
        seats = runner.awaited(table.ruleset, table.position.state)
    except RuleCrash:
        # Nobody is timed in a broken game, which must still take disputes and an abort.
        return []
    return [seat for seat in seats if bool(table.seats[seat].bot) == bots]


def deadline_after(history: History, before: Table, event: Event, after: Table) -> str | None:
    clock, people = after.created.clock, set(awaited(after, bots=False))
    if clock is None or not people:
        return None
    now = parse_timestamp(event.at)
    afresh = format_timestamp(now + clock.seconds * 1000)
    if isinstance(event, Rewound):
        # Taking back one's own action gives no time back.
        kept = history.at(event.to_version).deadline or before.deadline
        return kept or afresh if event.basis == "own" else afresh
    if before.status == "frozen":
        left = _left_when_frozen(history)
        return afresh if left is None else format_timestamp(now + left)
    acted = {event.seat} if isinstance(event, Played | Resigned) else set()
    still_thinking = people & set(awaited(before, bots=False)) - acted
    return before.deadline if still_thinking else afresh


def _left_when_frozen(history: History) -> int | None:
    """None if there is no time to take up again, as the game was rewound meanwhile."""
    version = history.table.version
    while not isinstance(event := history.event(version), Rewound):
        earlier = history.at(version - 1)
        if earlier.status != "frozen":
            left = earlier.deadline and parse_timestamp(earlier.deadline) - parse_timestamp(
                event.at
            )
            return max(0, left) if isinstance(left, int) else None
        version -= 1
    return None
