"""Whether a request still answers the game that its sender saw."""

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Aborted, Adjudicated, Decided, Played, Rewound


def require_current(history: History, seen: int, seat: int | None = None) -> None:
    """Refuse, unless all that came since left the game, or this seat's decision, as it was."""
    version = history.table.version
    if seen != version and not (1 <= seen < version and _unchanged(history, seen, seat)):
        raise Refusal(
            Code.STALE_VERSION,
            tr(
                "The game has moved on, and is at version {version}. Look at it again, and decide "
                "from there.",
                version=version,
            ),
        )


def _unchanged(history: History, seen: int, seat: int | None) -> bool:
    now, picked = history.table, False
    for event in map(history.event, range(now.version, seen, -1)):
        if isinstance(event, Played) and event.action.secret and event.seat != seat:
            picked = True
        elif isinstance(event, Decided | Aborted | Adjudicated | Rewound):
            return False
    if not picked:
        return True
    # Another seat's secret pick is simultaneous only if this one was awaited all along.
    ruleset, before, after = now.ruleset, history.at(seen).undoable.state, now.undoable.state
    return (
        seat is not None
        and seat in runner.awaited(ruleset, before)
        and runner.legal_actions(ruleset, before, seat)
        == runner.legal_actions(ruleset, after, seat)
    )
