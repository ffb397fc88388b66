"""The replay file: one JSON document, one event to a line."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.actions import Action, type_of
from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.engine.play import Draw
from dungeonlog.core.engine.text.documents import MAX_NESTING, CutShort, parse, read_until_cut
from dungeonlog.core.table.log.chain import link_json
from dungeonlog.core.table.log.history import DamagedLog, History
from dungeonlog.core.table.log.records import PersonalText, Texts
from dungeonlog.core.table.log.sealing import places
from dungeonlog.core.table.model.events import Erased, Event
from dungeonlog.replays.format.json_input import OUT_OF_MEMORY, read_bytes, unwrap

FORMAT = "dungeonlog-replay"
FORMAT_VERSION = 2
"""The newest. A game from before every game was erasable may have version 1."""

StoredJson: TypeAlias = dict[str, object]

_LEADING = ("version", "type", "at", "actor", "seat", "action")


class Pending(Struct, frozen=True):
    """The action that made the rules raise, after the last event. Null is a resignation."""

    seat: int
    action: Action | None
    draws: tuple[Draw, ...]
    error: str


class ReplayReport(Struct, frozen=True, omit_defaults=True):
    """The bug report that a replay was downloaded for. No hash covers it."""

    reporter: str
    """Whose view it is about: `seat:N`, or an official's."""
    lang: str
    """The language in which it was filed."""
    description: str | None = None
    """The reporter's words."""
    client: str | None = None
    """The name and version of the program that it came from."""


class ReplayDocument(Struct, frozen=True, omit_defaults=True):
    """Everything that is needed to replay a game, and no token."""

    format: Literal["dungeonlog-replay"]
    format_version: Literal[1]
    game: str
    ruleset: str
    head: str
    events: tuple[Event, ...]
    pending: Pending | None = None
    report: ReplayReport | None = None


class ErasableEvent(Struct):
    """Stands for an event in which each personal text is sealed."""


class ErasableReplayDocument(Struct, frozen=True, omit_defaults=True):
    """The replay of an erasable game. `texts` has its personal texts, by digest."""

    format: Literal["dungeonlog-replay"]
    format_version: Literal[2]
    game: str
    ruleset: str
    head: str
    texts: dict[str, PersonalText]
    events: tuple[ErasableEvent, ...]
    pending: Pending | None = None
    report: ReplayReport | None = None


class Replay(Struct, frozen=True):
    """A replay whose events are still plain JSON, which is what their hashes cover."""

    game: str
    ruleset: str
    head: str
    events: list[StoredJson]
    pending: StoredJson | None = None
    texts: dict[str, PersonalText] = {}
    report: ReplayReport | None = None

    @property
    def erasable(self) -> bool:
        return bool(self.events) and self.events[0].get("erasable") is True

    @property
    def erased(self) -> set[str]:
        """The digests that its `erased` events name."""
        kind = type_of(Erased)
        named = (e.get("digests") for e in self.events if e.get("type") == kind)
        return {str(digest) for some in named if isinstance(some, list) for digest in some}

    @property
    def withheld(self) -> dict[str, int]:
        """The digests of the texts that it lacks though nobody erased them, with their versions."""
        found: dict[str, int] = {}
        accounted_for = self.erased | self.texts.keys()
        for version, event in enumerate(self.events if self.erasable else (), 1):
            for place in places(event):
                if place.digest and place.digest not in accounted_for:
                    found.setdefault(place.digest, version)
        return found

    def readable_texts(self) -> Texts:
        """An erased text reads as erased, even if someone has put it back into the file."""
        erased = self.erased
        return {digest: text for digest, text in self.texts.items() if digest not in erased}


class TruncatedReplay(UnusableInput):
    """The file ends early. `whole` is the replay of the events before the cut."""

    def __init__(self, message: str, whole: Replay) -> None:
        super().__init__(message)
        self.whole = whole


class _EndsEarly(ValueError):
    def __init__(self, message: str, whole: Replay) -> None:
        super().__init__(message)
        self.whole = whole


_parse_event = msgspec.json.Decoder(StoredJson).decode


def replay_of(
    history: History, pending: Pending | None = None, *, secrets: bool | None = None
) -> Replay:
    """Unless it is told otherwise, it has the game's secrets only once the game is over."""
    secrets = history.table.result is not None if secrets is None else secrets
    replay = replay_from(history.json, history.indexes.texts.known, secrets=secrets)
    return replace(replay, pending=msgspec.to_builtins(pending))


def replay_from(stored: Sequence[bytes], texts: Texts, *, secrets: bool) -> Replay:
    events = list(_exported(stored, secrets))
    return Replay(*_names(events[0], events[-1]), events, texts=dict(texts))


def replay_lines(
    stored: Sequence[bytes],
    texts: Texts,
    *,
    secrets: bool,
    pending: StoredJson | None = None,
    report: ReplayReport | None = None,
) -> Iterator[bytes]:
    """The file of the events that there are now, made as it is read."""
    first, last = _parsed(1, stored[0]), _parsed(len(stored), stored[-1])
    events = _exported(islice(stored, len(stored)), secrets)
    marker = {"erasable": first.get("erasable")}
    return _lines(Replay(*_names(first, last), [marker], pending, dict(texts), report), events)


def _exported(events: Iterable[bytes], secrets: bool) -> Iterator[StoredJson]:
    for version, stored in enumerate(events, 1):
        event = _parsed(version, stored)
        if not secrets:
            event.pop("secret", None)
        yield event


def _parsed(version: int, stored: bytes) -> StoredJson:
    try:
        return _parse_event(stored)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise DamagedLog(version, error) from error


def _names(first: StoredJson, last: StoredJson) -> tuple[str, str, str]:
    return str(first.get("game")), str(first.get("ruleset")), str(last.get("hash"))


def encode_replay(replay: Replay) -> bytes:
    return b"".join(_lines(replay, replay.events))


def _lines(replay: Replay, events: Iterable[StoredJson]) -> Iterator[bytes]:
    encode = msgspec.json.encode
    heading: StoredJson = {"format": FORMAT, "format_version": 2 if replay.erasable else 1}
    heading |= {"game": replay.game, "ruleset": replay.ruleset, "head": replay.head}
    if replay.pending:
        heading["pending"] = replay.pending
    if replay.report:
        heading["report"] = replay.report
    yield encode(heading)[:-1]
    if replay.erasable:
        yield b',"texts":{'
        for place, (digest, text) in enumerate(sorted(replay.texts.items())):
            yield b"," * bool(place) + b"\n%s:%s" % (encode(digest), encode(text))
        yield b"\n}"
    yield b',"events":[\n'
    for place, event in enumerate(events):
        yield b",\n" * bool(place) + encode({k: event[k] for k in _LEADING if k in event} | event)
    yield b"\n]}\n"


def read_replay(path: Path) -> Replay:
    """The path `-` is standard input."""
    try:
        return decode_replay(read_bytes(path))
    except OSError as error:
        raise UnusableInput(f"{path} cannot be read: {error.strerror}.") from error
    except MemoryError as error:
        raise UnusableInput(f"{path} cannot be read: {OUT_OF_MEMORY}.") from error
    except ValueError as error:
        message = f"{path} is not a usable replay: {error}."
        if isinstance(error, _EndsEarly):
            raise TruncatedReplay(message, error.whole) from error
        raise UnusableInput(message) from error


def decode_replay(document: bytes) -> Replay:
    """Raises ValueError, with the cause, for anything but a replay."""
    text = unwrap(document, mark=FORMAT)
    try:
        # A pack lies three levels down.
        parsed = parse(text, MAX_NESTING + 3)
    except CutShort as cut:
        whole = _whole_part(text)
        where = f"after event {len(whole.events)}" if whole else "before any whole event"
        message = f"{cut}, {where}; get the whole file again"
        raise (_EndsEarly(message, whole) if whole else ValueError(message)) from cut
    return _as_replay(parsed)


def _as_replay(parsed: object) -> Replay:
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise ValueError(f'it lacks "format":"{FORMAT}"; get one with `dungeonlog export`')
    version = parsed.get("format_version")
    if type(version) is not int or version < 1:
        raise ValueError("its format_version is not a whole number from 1; export it again")
    if version > FORMAT_VERSION:
        raise ValueError(
            f"its format_version is {version} and this dungeonlog reads {FORMAT_VERSION}; "
            "upgrade dungeonlog"
        )
    try:
        replay = msgspec.convert(parsed | ({} if version > 1 else {"texts": {}}), Replay)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ValueError(error) from error
    # If the first event was altered instead, that is for `verify` to say.
    if replay.erasable != (version > 1) and any(map(_begins_a_chain, replay.events[:1])):
        raise ValueError(
            "only an erasable game has format_version 2, and it always does; export it again"
        )
    return replay


def _begins_a_chain(event: StoredJson) -> bool:
    return link_json(event, "")[0] == event.get("hash")


def _whole_part(text: str) -> Replay | None:
    heading, events = read_until_cut(text)
    if not (events and isinstance(events[0], dict) and isinstance(events[-1], dict)):
        return None
    # A tool that sorts keys puts the heading after the events, where the cut takes it.
    implied: StoredJson = {
        "format": FORMAT,
        "format_version": 2 if events[0].get("erasable") else 1,
    }
    implied |= {key: str(events[0].get(key)) for key in ("game", "ruleset")}
    ending = {
        "events": events,
        "head": str(events[-1].get("hash")),
        "pending": None,
        "report": None,
    }
    replay = _as_replay(implied | heading | ending)
    # The others belong to events after the cut.
    named = {place.digest for event in replay.events for place in places(event)}
    return replace(replay, texts={d: text for d, text in replay.texts.items() if d in named})


def as_json(value: object) -> object:
    return msgspec.json.decode(msgspec.json.encode(value))
