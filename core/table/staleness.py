"""Whether a request still answers the game that its sender saw."""

from dungeonlog.core.engine import gate
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.events import Aborted, Decided, Event, Played, Rewound
from dungeonlog.core.table.history import History


def require_current(history: History, seen: int, seat: int | None = None) -> None:
    """Refuse, unless all that came since left the game, or this seat's decision, as it was."""
    version = history.table.version
    if seen != version and not (1 <= seen < version and _unchanged(history, seen, seat)):
        raise Refusal(
            Code.STALE_VERSION,
            f"The game is at version {version}. Fetch it, and decide again from there.",
        )


def _unchanged(history: History, seen: int, seat: int | None) -> bool:
    now = history.table
    later = map(history.event, range(now.version, seen, -1))
    if not all(_leaves_alone(event, seat) for event in later):
        return False
    if seat is None or not now.position.started:
        return True
    before, after = history.at(seen).position.state, now.position.state
    ruleset = now.ruleset
    return gate.legal_actions(ruleset, before, seat) == gate.legal_actions(ruleset, after, seat)


def _leaves_alone(event: Event, seat: int | None) -> bool:
    if isinstance(event, Played) and event.action.secret and seat not in (None, event.seat):
        # The last of the secret picks resolves something, and so has facts for all to see.
        return all(fact.seen_by is not None and seat not in fact.seen_by for fact in event.facts)
    return not isinstance(event, Decided | Aborted | Rewound)
