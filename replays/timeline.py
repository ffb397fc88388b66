"""A game in words: every event in turn, or the table at one version."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from dungeonlog.core.engine import gate
from dungeonlog.core.engine.errors import RuleCrash, UnusableInput
from dungeonlog.core.engine.facts import Names
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.viewers import ALL_SEEING, Shown, Viewer
from dungeonlog.core.table.history import History
from dungeonlog.core.table.table import Status
from dungeonlog.core.table.views import show_game, show_logged
from dungeonlog.replays.file import StoredJson

# A shown event as plain JSON. Its fields were checked when the event was decoded.
_Fields: TypeAlias = dict[str, Any]

_BASES = {
    "referee": "by an official's decision",
    "ruling": "by the ruling",
    "own": "as a player takes back their own action",
    "consent": "by consent",
    "unopposed": "with nobody else to ask",
}
_CHANCE = {"keep": "the same dice", "fresh": "fresh dice"}


class Crash(Struct, frozen=True, omit_defaults=True):
    """A replay's `pending`. Its action and error may name a hidden card, so seats get neither."""

    seat: int
    action: StoredJson | msgspec.UnsetType | None = msgspec.UNSET
    error: str | None = None


class Entry(Struct, frozen=True):
    version: int
    undone_by: int | None
    sentences: list[str]
    event: Shown


class Timeline(Struct, frozen=True):
    game: str
    ruleset: str
    names: list[str]
    events: list[Entry]
    pending: Crash | None
    status: Status
    result: Result | None


class Moment(Struct, frozen=True):
    """The table at one version. `fault` is set if the rules failed to describe it."""

    game: str
    ruleset: str
    names: list[str]
    version: int
    undone_by: int | None
    status: Status
    to_act: tuple[int, ...]
    board: list[str]
    state: Struct | None
    result: Result | None
    fault: str | None


def viewer_of(history: History, seat: int | None) -> Viewer:
    """That seat, or else the referee."""
    if seat is None:
        return ALL_SEEING
    history.table.require_seat(seat)
    return Viewer(seat)


def timeline_of(history: History, viewer: Viewer, pending: StoredJson | None) -> Timeline:
    table = history.table
    return Timeline(
        game=table.id,
        ruleset=table.ruleset.id,
        names=table.names,
        events=[entry_at(history, version, viewer) for version in range(1, table.version + 1)],
        pending=None if pending is None else _crash(pending, viewer),
        status=table.status,
        result=table.result,
    )


def entry_at(history: History, version: int, viewer: Viewer) -> Entry:
    try:
        shown = gate.guarded(show_logged, history, version, viewer)
    except RuleCrash as crash:
        raise UnusableInput(
            f"Event {version} cannot be told ({crash.fault}). Try `dungeonlog verify`."
        ) from crash
    sentences = narrate(shown, history.table.names)
    return Entry(version, history.branches.undone_by(version), sentences, shown)


def moment_at(history: History, version: int, viewer: Viewer) -> Moment:
    table = history.at(version)
    game = show_game(table, viewer)
    board, failed = [], game.fault is not None
    if game.state is not None:
        try:
            board = list(gate.guarded(table.ruleset.board, game.state, table.names))
        except RuleCrash:
            failed = True
    return Moment(
        game=table.id,
        ruleset=table.ruleset.id,
        names=table.names,
        version=version,
        undone_by=history.branches.undone_by(version),
        status=table.status,
        to_act=game.to_act,
        board=board,
        state=game.state,
        result=table.result,
        fault="Today's rules failed to describe all of this version." if failed else None,
    )


def _crash(pending: StoredJson, viewer: Viewer) -> Crash:
    try:
        crash = msgspec.convert(pending, Crash)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UnusableInput(
            f"The replay's `pending` cannot be read ({error}). Export it again."
        ) from error
    return crash if viewer.sees_all else Crash(crash.seat)


def narrate(shown_event: Shown, names: Names) -> list[str]:
    """The sentences of one event, as `show_logged` gives it or as JSON. There is at least one."""
    event: _Fields = msgspec.to_builtins(shown_event)
    sentences = list(_sentences(event, names))
    if event.get("reason"):
        sentences.append(f'The reason given: "{event["reason"]}"')
    return sentences


def _sentences(event: _Fields, names: Names) -> Iterator[str]:
    seat = event.get("seat")
    who = "The referee" if seat is None else named([seat], names)
    facts = [fact["text"] for fact in event.get("facts", ())]
    match event["type"]:
        case "created":
            seats = named(range(len(names)), names)
            yield f"A table of {event['ruleset']} is laid for {seats}."
        case "started":
            yield "The game starts."
            yield from facts
        case "played":
            by_referee = event["actor"] == "referee"
            if by_referee:
                yield f"The referee acts for {who}."
            yield from facts or [f"{who} plays {event['action']['type'].replace('_', ' ')}."]
            if event.get("attested"):
                witness = "the referee" if by_referee else who
                yield f"This is attested: it rests on {witness}'s word."
        case "resigned":
            yield f"{who} resigns."
            yield from facts
        case _:
            yield _at_the_table(event, who, names)


def _at_the_table(event: _Fields, who: str, names: Names) -> str:
    official = f"The {event['actor']}"
    place = "the referee's place" if event.get("seat") is None else f"seat {event['seat']}"
    match event["type"]:
        case "claimed":
            return f"{event['name']} claims {place}."
        case "token_replaced":
            return f"{official} replaces the token for {place}."
        case "aborted":
            return f"{official} aborts the game."
        case "handed_over":
            return f"{who} hands {place} over to the {event['bot']} bot."
        case "timed_out":
            return f"{who} runs out of time."
        case "undo_requested":
            voters = named(event["awaiting"], names)
            return f"{who} asks to go back to {_destination(event)}, if {voters} will agree."
        case "voted":
            vote = "for" if event["approve"] else "against"
            return f"{who} votes {vote} the undo asked at version {event['request']}."
        case "rewound":
            return f"The game is rewound to {_destination(event)}, {_BASES[event['basis']]}."
        case "disputed":
            return f'{who} disputes version {event["disputed_version"]}: "{event["claim"]}"'
        case "dispute_withdrawn":
            return f"The dispute opened at version {event['dispute']} is withdrawn."
        case "ruled":
            rules = "upholds" if event["verdict"] == "upheld" else "rejects"
            return f"{official} {rules} the dispute opened at version {event['dispute']}."
    raise ValueError(f"no sentence tells of {event['type']}")


def _destination(event: _Fields) -> str:
    return f"version {event['to_version']} with {_CHANCE[event['chance']]}"


def tell_result(result: Result, names: Names) -> str:
    wins = "win" if len(result.winners) > 1 else "wins"
    told = f"Result: {named(result.winners, names)} {wins} ({result.reason.replace('_', ' ')})."
    scores = [f"{named([seat], names)} {score}" for seat, score in enumerate(result.scores or ())]
    return f"{told} Scores: {', '.join(scores)}." if scores else told


def named(seats: Iterable[int], names: Names) -> str:
    """As "Ann, Bob and Cat". An edited file may speak of a seat that the table lacks."""
    called = [names[seat] if 0 <= seat < len(names) else f"seat {seat}" for seat in seats]
    *others, last = called or ["nobody"]
    return f"{', '.join(others)} and {last}" if others else last
