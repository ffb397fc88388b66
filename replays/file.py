"""The replay file: one JSON document, one event to a line."""

import json
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.chance import Draw
from dungeonlog.core.engine.documents import MAX_NESTING, as_utf8, check_nesting
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.table.events import Event
from dungeonlog.core.table.history import DamagedLog, History

FORMAT = "dungeonlog-replay"
FORMAT_VERSION = 1
MAX_BYTES = 128 * 2**20

StoredJson: TypeAlias = dict[str, object]

_LEADING = ("version", "type", "at", "actor", "seat", "action")


class Pending(Struct, frozen=True):
    """The action that made the rules raise, after the last event. Null is a resignation."""

    seat: int
    action: Action | None
    draws: tuple[Draw, ...]
    error: str


class ReplayDocument(Struct, frozen=True, omit_defaults=True):
    """Everything that is needed to replay a game, and no token."""

    format: Literal["dungeonlog-replay"]
    format_version: Literal[1]
    game: str
    ruleset: str
    head: str
    events: tuple[Event, ...]
    pending: Pending | None = None


class Replay(Struct, frozen=True):
    """A replay whose events are still plain JSON, which is what their hashes cover."""

    game: str
    ruleset: str
    head: str
    events: list[StoredJson]
    pending: StoredJson | None = None


_parse_event = msgspec.json.Decoder(StoredJson).decode


def replay_of(history: History, pending: Pending | None = None) -> Replay:
    """The game's replay, which has its secrets only once the game is over."""
    return replay_from(history.sealed, secrets=history.table.result is not None, pending=pending)


def replay_from(
    sealed: Sequence[bytes], *, secrets: bool, pending: Pending | None = None
) -> Replay:
    events = []
    for version, stored in enumerate(sealed, 1):
        try:
            events.append(_parse_event(stored))
        except (msgspec.DecodeError, UnicodeError) as error:
            raise DamagedLog(version, error) from error
    if not secrets:
        for event in events:
            event.pop("secret", None)
    game, ruleset, head = events[0].get("game"), events[0].get("ruleset"), events[-1].get("hash")
    return Replay(str(game), str(ruleset), str(head), events, msgspec.to_builtins(pending))


def encode_replay(replay: Replay) -> bytes:
    encode = msgspec.json.encode
    heading: StoredJson = {"format": FORMAT, "format_version": FORMAT_VERSION}
    heading |= {"game": replay.game, "ruleset": replay.ruleset, "head": replay.head}
    if replay.pending:
        heading["pending"] = replay.pending
    lines = (encode({k: e[k] for k in _LEADING if k in e} | e) for e in replay.events)
    return encode(heading)[:-1] + b',"events":[\n' + b",\n".join(lines) + b"\n]}\n"


def read_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            return decode_replay(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise UnusableInput(f"{path} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise UnusableInput(f"{path} is not a usable replay: {error}.") from error


def decode_replay(document: bytes) -> Replay:
    """Raises ValueError, with the cause, for anything but a replay."""
    if len(document) > MAX_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_BYTES // 2**20} MiB")
    document = as_utf8(document)
    # A pack lies two levels deeper here than in the request that brought it.
    check_nesting(document, MAX_NESTING + 2)
    try:
        parsed = json.loads(document, object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        raise ValueError(f"its JSON is broken or cut short ({error})") from error
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise ValueError(f'it lacks "format":"{FORMAT}"; get one with `dungeonlog export`')
    if parsed.get("format_version") != FORMAT_VERSION:
        raise ValueError(
            f"its format_version is {parsed.get('format_version')!r} and this dungeonlog reads "
            f"{FORMAT_VERSION}; upgrade dungeonlog"
        )
    try:
        return msgspec.convert(parsed, Replay)
    except msgspec.ValidationError as error:
        raise ValueError(error) from error


def _without_duplicates(pairs: list[tuple[str, object]]) -> StoredJson:
    # Parsers disagree on which of two values counts, so a forger could show each a different one.
    parsed = dict(pairs)
    if len(parsed) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        twice = next(key for key, following in pairwise(keys) if key == following)
        raise ValueError(f"an object in it has the key {twice!r} twice")
    return parsed
