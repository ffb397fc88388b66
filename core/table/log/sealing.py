"""How an erasable game keeps personal text out of its events.

In stored JSON each such text stands as `{"sealed": DIGEST}`. An event in memory always holds plain
strings, so only the commit that seals them and the history that opens them need this module.
"""

import hashlib
import re
from collections.abc import Callable, Container, Iterable, Iterator
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.text.languages import N_
from dungeonlog.core.table.log.records import EventRecord, PersonalText, Texts
from dungeonlog.core.table.model.events import (
    Claimed,
    Digest,
    Event,
    Left,
    Rewound,
    UndoRequested,
    Voted,
)
from dungeonlog.core.table.model.names import seat_name
from dungeonlog.core.table.model.roles import Person, Role, holder_of

ERASED_TEXT = N_("[erased]")
WITHHELD_TEXT = N_("[withheld]")
MARK = b'{"sealed":'
_DIGEST = re.compile(rb'\{"sealed":"([0-9a-f]{64})"\}')
# An event's own fields, and a bug report's.
WRITTEN = ("reason", "claim", "note", "description")
_BORNE = ("name", "player")
_HOLDING_TEXT = frozenset({*WRITTEN, *_BORNE, "seats", "referee", "report", "client", "tags"})
"""Every key that `_places` looks under. A move has none of them."""

JsonObject: TypeAlias = dict[str, object]
_parse = msgspec.json.Decoder(JsonObject).decode


class Sealed(Struct, frozen=True, forbid_unknown_fields=True):
    """A personal text's digest. The replay's `texts` has it, unless it is erased or withheld."""

    sealed: Digest


class Place(NamedTuple):
    """Where a personal text stands in an event's JSON, and whose it is."""

    holder: JsonObject
    key: str
    owner: str
    """The actor's name of the person who wrote it, or who bears the name."""
    item: int | None = None
    """Its place in a list, such as the tags."""

    def get(self) -> object:
        value = self.holder[self.key]
        return value[self.item] if self.item is not None and isinstance(value, list) else value

    def set(self, text: object) -> None:
        if self.item is not None and isinstance(items := self.holder[self.key], list):
            items[self.item] = text
        else:
            self.holder[self.key] = text

    @property
    def digest(self) -> str | None:
        match self.get():
            case {"sealed": str(digest), **others} if not others:
                return digest
        return None

    def when_absent(self, *, withheld: bool) -> str | None:
        if self.key == "name":
            seat = self.holder.get("seat")
            return seat_name(seat) if isinstance(seat, int) else "Referee"
        if self.key == "player":
            return None
        return WITHHELD_TEXT if withheld else ERASED_TEXT


def places(event: JsonObject) -> Iterable[Place]:
    return () if _HOLDING_TEXT.isdisjoint(event) else _places(event)


def _places(event: JsonObject) -> Iterator[Place]:
    seats = event.get("seats")
    for holder in (
        event,
        event.get("referee"),
        *(seats if isinstance(seats, list | tuple) else ()),
    ):
        if isinstance(holder, dict):
            bearer = holder_of(seat if isinstance(seat := holder.get("seat"), int) else None).name
            yield from (Place(holder, k, bearer) for k in _BORNE if holder.get(k) is not None)
    if isinstance(report := event.get("report"), dict):
        yield from places(report)
    if isinstance(client := event.get("client"), dict) and client.get("details") is not None:
        yield Place(client, "details", str(event.get("reporter")))
    author = str(event.get("actor"))
    yield from (Place(event, key, author) for key in WRITTEN if event.get(key) is not None)
    if isinstance(tags := event.get("tags"), list | tuple):
        event["tags"] = list(tags)
        yield from (Place(event, "tags", author, item) for item in range(len(tags)))


def places_in(json: bytes) -> list[Place]:
    """Those that are sealed."""
    return [place for place in places(_parse(json)) if place.digest] if MARK in json else []


def labelled_seats(json: bytes) -> list[int]:
    """Those with a sealed `player`."""
    seats = (place.holder.get("seat") for place in places_in(json) if place.key == "player")
    return [seat for seat in seats if isinstance(seat, int)]


def may_name(json: bytes) -> list[str]:
    """Every digest that the JSON could name, found without parsing it."""
    return [digest.decode() for digest in _DIGEST.findall(json)] if MARK in json else []


def seal(
    event: JsonObject, new_salt: Callable[[], str], copied: str | None = None
) -> dict[str, PersonalText]:
    """Replace its texts by their digests, and give the new texts. `copied` is an old one's."""
    texts = {}
    for place in places(event):
        digest = copied
        if digest is None:
            text = PersonalText(new_salt(), str(place.get()))
            texts[digest := text.digest] = text
        place.set({"sealed": digest})
    return texts


def opened(json: bytes, *sources: Texts, withheld: Container[str] = ()) -> bytes:
    """With each digest replaced by its text, or by what stands for an absent one."""
    if MARK not in json:
        return json
    event = _parse(json)
    for place in places(event):
        if digest := place.digest:
            found = (texts[digest].text for texts in sources if digest in texts)
            place.set(next(found, place.when_absent(withheld=digest in withheld)))
    return msgspec.json.encode(event)


def texts_of(records: Iterable[EventRecord]) -> dict[str, PersonalText]:
    return {
        digest: record.texts[digest]
        for record in records
        for place in (places_in(record.json) if record.texts else ())
        if (digest := place.digest) and digest in record.texts
    }


def with_first_texts(records: Iterable[EventRecord]) -> list[EventRecord]:
    """As they are stored: each text with the first event that names it."""
    seen: set[str] = set()
    stored = []
    for record in records:
        stored.append(
            replace(record, texts={d: t for d, t in record.texts.items() if d not in seen})
        )
        seen.update(record.texts)
    return stored


def with_hashed_entropy(event: Event) -> Event:
    """So that it holds no words. An agreed rewind only repeats what is recorded already."""
    match event:
        case Claimed() | UndoRequested() | Voted() if event.entropy:
            return replace(event, entropy=_hashed(event.entropy))
        case Rewound(entropy=tuple(sent)) if event.basis != "consent":
            return replace(event, entropy=tuple(map(_hashed, sent)))
    return event


def _hashed(entropy: str) -> str:
    return entropy and hashlib.sha256(entropy.encode()).hexdigest()


class Use(NamedTuple):
    """What a text is, and whose."""

    key: str
    person: Person


class GameTexts:
    """The personal texts that one game's events name."""

    def __init__(self, withheld: Iterable[str] = ()) -> None:
        self.withheld = set(withheld)
        self.known: dict[str, PersonalText] = {}
        self.uses: dict[str, Use] = {}
        self.erased: set[str] = set()
        self._by_version: dict[int, tuple[str, ...]] = {}
        self._names: dict[str, str] = {}
        self._turnover: dict[str, int] = {}
        self._left_at: dict[Person, int] = {}

    def copy(self) -> "GameTexts":
        other = GameTexts()
        vars(other).update({name: part.copy() for name, part in vars(self).items()})
        return other

    def note(self, record: EventRecord, event: Event) -> None:
        for place in places_in(record.json):
            digest = place.digest or ""
            self._by_version[record.version] = (*self.named_at(record.version), digest)
            self.uses.setdefault(digest, Use(place.key, self.holder(place.owner)))
            if place.key == "name":
                self._names[place.owner] = digest
            if digest in record.texts and digest not in self.erased:
                self.known[digest] = record.texts[digest]
        if isinstance(event, Left):
            leaver = self.holder(holder_of(event.seat).name)
            self._left_at[leaver], self._turnover[leaver.owner] = event.version, leaver.turnover + 1

    def erase(self, digests: Iterable[str]) -> bool:
        """Whether any of them now reads differently."""
        self.erased.update(digests := set(digests))
        changed = (digests & self.known.keys()) | (digests & self.withheld)
        self.withheld -= changed
        for digest in changed:
            self.known.pop(digest, None)
        return bool(changed)

    def holder(self, owner: str) -> Person:
        """Whoever has that place now, or will have it next."""
        return Person(owner, self._turnover.get(owner, 0))

    def holders(self, owner: str) -> list[Person]:
        return [Person(owner, n) for n in range(self.holder(owner).turnover + 1)]

    def tenure(self, person: Person) -> range:
        """The versions at which nobody else had their place."""
        before = Person(person.owner, person.turnover - 1)
        return range(self._left_at.get(before, 0), self._left_at.get(person, 2**31))

    def of_people(self, people: Container[Person]) -> list[str]:
        return [digest for digest, use in self.uses.items() if use.person in people]

    def labelled(self, player: str) -> list[Person]:
        """Wherever that label has sat."""
        labels = (self.uses[digest] for digest, one in self.known.items() if one.text == player)
        return [use.person for use in labels if use.key == "player"]

    def named_at(self, version: int) -> tuple[str, ...]:
        return self._by_version.get(version, ())

    def name_of(self, role: Role) -> str | None:
        """The digest of the name that it bears now."""
        return self._names.get(role.name)
