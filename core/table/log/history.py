"""A game's whole log in memory, and its table at any version."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import copy

import msgspec
from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.log.branches import Branches
from dungeonlog.core.table.log.credentials import Credentials
from dungeonlog.core.table.log.idempotency import AnsweredRequests
from dungeonlog.core.table.log.records import (
    NO_TEXTS,
    NOTHING_PRIVATE,
    EventRecord,
    RequestDigest,
    Texts,
    event_decoder,
)
from dungeonlog.core.table.log.sealing import GameTexts, labelled_seats, opened
from dungeonlog.core.table.model.events import (
    Created,
    Erased,
    Event,
    Left,
    Noted,
    Played,
    Rewound,
    UndoRequested,
)
from dungeonlog.core.table.model.reducer import fold, initial_table
from dungeonlog.core.table.model.roles import AUTOMATIC_ACTORS
from dungeonlog.core.table.model.table import Table

# Events stay as JSON to save memory. An old table is rebuilt from the checkpoint before it.
CHECKPOINT_EVERY = 16
ANSWER_BYTES = 2 * 2**20


class _Heading(Struct):
    ruleset: str
    erasable: bool = False


class DamagedLog(Refusal):
    def __init__(self, version: int, why: object) -> None:
        super().__init__(
            Code.DAMAGED_LOG,
            f"Event {version} of this game cannot be read. The operator can find out why with "
            "`dungeonlog check`.",
        )
        self.version = version
        self.why = str(why)


class History:
    def __init__(
        self, ruleset: AnyRuleset, first: EventRecord, withheld: Iterable[str] = ()
    ) -> None:
        """`withheld` are the digests of texts that a replay lacks, though nobody erased them."""
        self.ruleset = ruleset
        self.credentials = Credentials()
        self.requests = AnsweredRequests()
        self.branches = Branches()
        self.json: list[bytes] = []
        self.size = 0
        """The bytes that its events and their texts take in a replay."""
        self.last_by_a_person = 1
        self.undo_text: Counter[str] = Counter()
        """By actor, the characters that they have sent with undos."""
        self.reports_in_a_row: Counter[int] = Counter()
        """By seat, its attested actions since another seat played."""
        self.notes: dict[int, tuple[int, ...]] = {}
        """By the version that they are about, the versions of officials' notes."""
        self.texts = GameTexts(withheld)
        self._decoder = event_decoder(ruleset)
        self._checkpoints: dict[int, Table] = {}
        try:
            self.erasable = msgspec.json.decode(first.json, type=_Heading).erasable
            self.table = self._first_table(first.json, first.texts)
        except Exception as error:
            raise DamagedLog(1, error) from error
        self.add(first, self.table.created, self.table)

    @classmethod
    def load(
        cls,
        records: Sequence[EventRecord],
        find: Callable[[str], AnyRuleset],
        withheld: Iterable[str] = (),
    ) -> "History":
        try:
            heading = msgspec.json.decode(records[0].json, type=_Heading)
        except msgspec.DecodeError as error:
            raise DamagedLog(1, error) from error
        history = cls(find(heading.ruleset), records[0], withheld)
        history.extend(records[1:])
        return history

    def continues_with(self, records: Sequence[EventRecord]) -> bool:
        """Whether the first of these is one of its own events, and the rest can be added.

        After an erasure it is loaded anew instead, which a server can do a little at a time.
        """
        if not records or any(record.erases for record in records[1:]):
            return False
        version = records[0].version
        return self.json[version - 1 : version] == [records[0].json]

    def extend(self, records: Iterable[EventRecord]) -> None:
        """Records that it has already are passed over."""
        for record in records:
            if record.version <= self.table.version:
                continue
            try:
                event = self.decode(record)
            except Exception as error:
                raise DamagedLog(self.table.version + 1, error) from error
            self.take(record, event)

    def take(self, record: EventRecord, event: Event) -> None:
        """Fold in the next record, whose event is decoded already."""
        due = self.table.version + 1
        try:
            if event.version != due or record.version != due:
                raise ValueError(f"event {event.version} stands in its place")
            table = fold(self.table, event, self.at)
        except Exception as error:
            raise DamagedLog(due, error) from error
        self.add(record, event, table)

    def add(self, record: EventRecord, event: Event, table: Table) -> None:
        """Take in the next record, with its event and the table that it folds to."""
        self.json.append(record.json)
        self.size += record.size
        if self.erasable:
            self.texts.note(record, event)
        if event.actor not in AUTOMATIC_ACTORS:
            self.last_by_a_person = event.version
        self.undo_text[event.actor] += undo_text_length(event)
        if record.private is not NOTHING_PRIVATE:
            self.credentials.note(record)
            self.requests.note(record)
        if isinstance(event, Left):
            self.credentials.revoke(event.seat)
        if isinstance(event, Played) and (event.attested or self.reports_in_a_row):
            count = self.reports_in_a_row[event.seat] + event.attested
            self.reports_in_a_row = Counter({event.seat: count} if count else {})
        if isinstance(event, Noted) and event.about:
            self.notes[event.about] = (*self.notes.get(event.about, ()), event.version)
        self.branches.note(event)
        # With the table after each rewind cached, `at` never has to follow a rewind.
        if table.version % CHECKPOINT_EVERY == 1 or isinstance(event, Rewound):
            self._checkpoints[table.version] = table
        self._latest, self._at_hand = event, self.table
        self.table = table
        if isinstance(event, Erased) and self.texts.erase(event.digests):
            self._fold_again()

    def decode(self, record: EventRecord) -> Event:
        """The event of a record that it has yet to take in."""
        return self._decode(record.json, record.texts)

    def _decode(self, json: bytes, texts: Texts = NO_TEXTS) -> Event:
        if self.erasable:
            json = opened(json, texts, self.texts.known, withheld=self.texts.withheld)
        return self._decoder(json)

    def _first_table(self, json: bytes, texts: Texts = NO_TEXTS) -> Table:
        created = self._decode(json, texts)
        if not isinstance(created, Created) or created.version != 1:
            raise ValueError("a game begins with `created`, at version 1")
        return initial_table(self.ruleset, created, labelled_seats(json) if created.app else ())

    def _fold_again(self) -> None:
        """The tables that are kept may hold an erased text."""
        table = self._at_hand = self._checkpoints[1] = self._first_table(self.json[0])
        for stored in self.json[1:]:
            table = fold(table, self._decode(stored), self.at)
            if table.version in self._checkpoints:
                self._checkpoints[table.version] = table
        self.table = self._at_hand = table

    def snapshot(self) -> "History":
        """A copy for another thread to read, which stays as it is while this one grows."""
        frozen = copy(self)
        frozen.json, frozen._checkpoints = self.json.copy(), self._checkpoints.copy()
        frozen.branches, frozen.requests = self.branches.copy(), self.requests.copy()
        frozen.credentials, frozen.texts = self.credentials.copy(), self.texts.copy()
        frozen.notes = self.notes.copy()
        return frozen

    def event(self, version: int) -> Event:
        self.require(version)
        if (latest := self._latest).version == version:
            return latest
        return self._decode(self.json[version - 1])

    def at(self, version: int) -> Table:
        self.require(version)
        for table in (self.table, self._at_hand):
            if table.version == version:
                return table
        known = version
        while known not in self._checkpoints:
            known -= 1
        # Readers mostly want the table before the latest event, or go through a game in order.
        table = self._at_hand
        if not known <= table.version <= version:
            table = self._checkpoints[known]
        for stored in self.json[table.version : version]:
            table = fold(table, self._decode(stored), self.at)
        self._at_hand = table
        return table

    def answered_at(self, request: RequestDigest) -> int | None:
        return self.requests.answered_at(request, self.texts.known)

    def first_that_fit(self, versions: Iterable[int]) -> list[int]:
        """As many as one answer should hold, and at least one. A pack can make events huge."""
        fitting, size = [], 0
        for version in versions:
            if size > ANSWER_BYTES:
                break
            fitting.append(version)
            size += len(self.json[version - 1])
        return fitting

    def holds(self, version: int, kind: type[Event]) -> bool:
        return 1 <= version <= self.table.version and isinstance(self.event(version), kind)

    def require(self, version: int) -> None:
        if not 1 <= version <= self.table.version:
            raise Refusal(
                Code.UNKNOWN_VERSION,
                tr("This game has versions 1 to {last} only.", last=self.table.version),
            )


def undo_text_length(event: Event) -> int:
    """Of what its own actor wrote. An agreed rewind only repeats the request and the votes."""
    if isinstance(event, UndoRequested):
        return len(event.reason or "") + len(event.entropy or "")
    if isinstance(event, Rewound) and event.basis in ("own", "unopposed"):
        return len(event.reason or "") + sum(map(len, event.entropy or ()))
    return 0
