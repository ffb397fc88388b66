"""A replay as it was played, whatever today's rules would make of it."""

from msgspec import DecodeError

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.text.documents import canonical
from dungeonlog.core.table.log.history import DamagedLog, History
from dungeonlog.core.table.log.records import PLAYED, EventRecord, Texts
from dungeonlog.core.table.log.sealing import may_name
from dungeonlog.core.table.model.timestamps import is_timestamp
from dungeonlog.replays.format.file import Replay, StoredJson


def history_of(replay: Replay, ruleset: AnyRuleset | None = None) -> History:
    """It checks no hash, die or rule; that is what `verify` is for."""
    if not replay.events:
        raise UnusableInput("The replay holds no event. Export it again.")
    try:
        for version, event in enumerate(replay.events, 1):
            if fault := time_fault(event):
                raise DamagedLog(version, fault)
        records = records_of(replay)
        return History.load(records, lambda name: ruleset or find_ruleset(name), replay.withheld)
    except (DamagedLog, DecodeError, UnicodeError) as error:
        why = f"event {error.version}: {error.why}" if isinstance(error, DamagedLog) else error
        raise UnusableInput(
            f"The replay cannot be loaded ({why}). Try `dungeonlog verify`."
        ) from error


def time_fault(event: StoredJson) -> str | None:
    """An event's type takes any text for a time, as a server reads only times that it wrote."""
    for field in ("at", "deadline"):
        if isinstance(time := event.get(field), str) and not is_timestamp(time):
            return f"its `{field}` is not a time such as 2026-12-25T10:00:00.123Z"
    return None


def records_of(replay: Replay) -> list[EventRecord]:
    texts = replay.readable_texts()
    return [record_of(n, e, canonical(e), texts) for n, e in enumerate(replay.events, 1)]


def record_of(version: int, event: StoredJson, json: bytes, texts: Texts) -> EventRecord:
    kind = str(event.get("type"))
    if kind == PLAYED or not texts:
        return EventRecord(version, kind, json)
    own = {digest: texts[digest] for digest in may_name(json) if digest in texts}
    return EventRecord(version, kind, json, texts=own)
