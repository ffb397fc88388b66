"""Acting, resigning and aborting."""

from dungeonlog.core.engine import gate
from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.commit import Commit
from dungeonlog.core.table.events import Aborted, Event, Played, Resigned
from dungeonlog.core.table.history import History
from dungeonlog.core.table.table import Table


def act(commit: Commit, expected_version: int, action: Action) -> None:
    table, position = commit.table, commit.table.position
    seat = commit.role.require_seat("play")
    if expected_version != table.version and not _unchanged(commit.history, seat, expected_version):
        raise stale(table)
    require_playing(table)
    play = gate.act(table.ruleset, position.state, seat, action, commit.chance(position.dice))
    gate.look_ahead(table.ruleset, play.state)
    decision = commit.decision(play)
    commit.add(
        Played(**commit.stamp(), **decision, seat=seat, action=action, attested=action.attested)
    )


def resign(commit: Commit, reason: str | None = None) -> None:
    table, position = commit.table, commit.table.position
    seat = commit.role.require_seat("resign")
    require_playing(table)
    if seat in position.resigned:
        raise Refusal(Code.ILLEGAL_ACTION, "This seat has resigned already; it can only watch.")
    play = gate.resign(table.ruleset, position.state, seat, commit.chance(position.dice))
    commit.add(Resigned(**commit.stamp(), **commit.decision(play), seat=seat, reason=reason))


def abort(commit: Commit, reason: str | None = None) -> None:
    commit.role.require_official("abort a game")
    require_unfinished(commit.table)
    commit.add(Aborted(**commit.stamp(), reason=reason))


def require_unfinished(table: Table) -> None:
    if table.result:
        raise Refusal(Code.GAME_FINISHED, "The game is over. Its replay can be downloaded.")


def require_playing(table: Table) -> None:
    require_unfinished(table)


def stale(table: Table) -> Refusal:
    return Refusal(
        Code.STALE_VERSION,
        f"The game is at version {table.version}. Fetch it, and decide again from there.",
    )


def _unchanged(history: History, seat: int, since: int) -> bool:
    """Whether the seat still faces the very decision that it saw at that version."""
    now = history.table
    if not 1 <= since < now.version:
        return False
    later = (history.event(version) for version in range(now.version, since, -1))
    if not all(_leaves_alone(event, seat) for event in later):
        return False
    before, after = history.at(since).position.state, now.position.state
    ruleset = now.ruleset
    return gate.legal_actions(ruleset, before, seat) == gate.legal_actions(ruleset, after, seat)


def _leaves_alone(event: Event, seat: int) -> bool:
    """Another seat's secret pick does, unless it was the last one and so resolved something."""
    return (
        isinstance(event, Played)
        and event.seat != seat
        and event.action.secret
        and all(fact.seen_by is not None and seat not in fact.seen_by for fact in event.facts)
    )
