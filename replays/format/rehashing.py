"""Hashing changed events anew."""

from collections.abc import Iterable

from msgspec.structs import replace

from dungeonlog.core.table.log.chain import link_json
from dungeonlog.replays.format.file import Replay, StoredJson


def with_events(replay: Replay, events: Iterable[StoredJson]) -> Replay:
    head, chained = "", []
    for version, event in enumerate(events, 1):
        numbered = event | {"version": version}
        head = link_json(numbered, head)[0]
        chained.append(numbered | {"hash": head})
    return replace(replay, game=str(chained[0]["game"]), head=head, events=chained, report=None)
