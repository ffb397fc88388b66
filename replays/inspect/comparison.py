"""Where two replays part, and how two versions differ."""

import json
from typing import NamedTuple

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.runtime.diffs import FieldDiff, changes
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Created
from dungeonlog.core.table.views.game import SHOWN_AT_THE_END
from dungeonlog.replays.format.file import StoredJson
from dungeonlog.replays.inspect.timeline import TimelineEntry, entry_at, view_at

# Ids, times, salts and hashes: what two records of the very same play need not share.
_INCIDENTAL = frozenset(
    {"game", "derived_from", "rules_version", "at", "deadline", "clocks"}
    | {"salt", "entropy", "secret", "hash", "commitment", "next_commitment"}
    | {"app", "tags", "player", "rematch", "rematch_of", "erasable", "digests", "deferred"}
    | {"check_in"}
)


class Side(NamedTuple):
    history: History
    version: int
    viewer: Viewer


class Parting(Struct, frozen=True):
    """The first events that differ, and in which fields. A replay that has ended has None."""

    version: int
    events: tuple[TimelineEntry | None, TimelineEntry | None]
    fields: list[str]


class Comparison(Struct, frozen=True):
    same: bool
    parting: Parting | None
    versions: tuple[int, int]
    changes: list[FieldDiff]


def compare(first: Side, second: Side) -> Comparison:
    """The parting is sought in the whole of both games, whichever versions are compared."""
    changed = changes(_state(first), _state(second))
    parting = None if first.history is second.history else _parting(first, second)
    return Comparison(not (parting or changed), parting, (first.version, second.version), changed)


def _state(side: Side) -> Struct | None:
    moment = view_at(*side)
    if moment.state is None and moment.fault:
        raise UnusableInput(
            f"Today's rules cannot describe version {side.version}. Name another with --at."
        )
    return moment.state


def _parting(first: Side, second: Side) -> Parting | None:
    shared, longest = sorted(side.history.table.version for side in (first, second))
    for version in range(1, shared + 1):
        ours, theirs = _substance(first, version), _substance(second, version)
        if ours != theirs and not _same_but_for_absent_texts(first, second, version):
            fields = [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
            return Parting(version, (_entry(first, version), _entry(second, version)), fields)
    if shared == longest:
        return None
    return Parting(shared + 1, (_entry(first, shared + 1), _entry(second, shared + 1)), [])


def _same_but_for_absent_texts(first: Side, second: Side, version: int) -> bool:
    """As in two replays of one game, from before and after an erasure."""
    one, other = first.history, second.history
    ours, theirs = (
        json.loads(history.json[version - 1]) | {"secret": None} for history in (one, other)
    )
    known = one.indexes.texts.known.keys() & other.indexes.texts.known.keys()
    return bool(ours == theirs) and all(
        one.indexes.texts.known[digest] == other.indexes.texts.known[digest]
        for digest in known.intersection(one.indexes.texts.named_at(version))
    )


def _entry(side: Side, version: int) -> TimelineEntry | None:
    if version > side.history.table.version:
        return None
    return entry_at(side.history, version, side.viewer)


def _substance(side: Side, version: int) -> StoredJson:
    """What happened at this version, as far as the viewer could tell at the time."""
    event = side.history.event(version)
    if isinstance(event, Created):
        # Where the dice came from is no part of the play; how they fell is compared later.
        seats = tuple(replace(seat, player=None) for seat in event.seats)
        fields = to_builtins(
            replace(event, seats=seats, seeded=False, chance="committed", actor="")
        )
    elif side.viewer.sees_all:
        fields = to_builtins(event)
    else:
        shown = to_builtins(entry_at(side.history, version, side.viewer).event)
        fields = {
            k: v for k, v in shown.items() if k not in {*SHOWN_AT_THE_END, "undone_by", "text"}
        }
        # The words use the names that the seats have by the end, which a later claim may change.
        for fact in fields.get("facts", ()):
            del fact["text"]
    return {name: value for name, value in fields.items() if name not in _INCIDENTAL}
