"""A game's whole log in memory, and its table at any version."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.log.indexes import Indexes
from dungeonlog.core.table.log.records import (
    NO_TEXTS,
    PLAYED,
    EventRecord,
    Texts,
    event_decoders,
)
from dungeonlog.core.table.log.sealing import labelled_seats, opened
from dungeonlog.core.table.model.events import (
    Created,
    Erased,
    Event,
    Forfeited,
    Rewound,
)
from dungeonlog.core.table.model.reducer import fold, initial_table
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
        self.json: list[bytes] = []
        self.indexes = Indexes(withheld)
        self._decoders = event_decoders(ruleset)
        self._imported = first.private.imported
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
            self.add(record, event, self.folded(record, event))

    def folded(self, record: EventRecord, event: Event) -> Table:
        """The table after the next record, whose event is decoded already."""
        due = self.table.version + 1
        try:
            if event.version != due or record.version != due:
                raise ValueError(f"event {event.version} stands in its place")
            return fold(self.table, event, self.at)
        except Exception as error:
            raise DamagedLog(due, error) from error

    def add(self, record: EventRecord, event: Event, table: Table) -> None:
        """Take in the next record, with its event and the table that it folds to."""
        self.json.append(record.json)
        self.indexes.note(record, event)
        # With the table after each rewind cached, `at` never has to follow a rewind.
        if table.version % CHECKPOINT_EVERY == 1 or isinstance(event, Rewound):
            self._checkpoints[table.version] = table
        self._latest, self._at_hand = event, self.table
        self.table = table
        if isinstance(event, Erased) and self.indexes.texts.erase(event.digests):
            self._fold_again()

    def decode(self, record: EventRecord) -> Event:
        """The event of a record that it has yet to take in."""
        if record.type == PLAYED:
            return self._decoders.played(record.json)
        return self._decode(record.json, record.texts)

    def _decode(self, json: bytes, texts: Texts = NO_TEXTS) -> Event:
        if self.erasable:
            own = self.indexes.texts
            json = opened(json, texts, own.known, withheld=own.withheld)
        return self._decoders.event(json)

    def _first_table(self, json: bytes, texts: Texts = NO_TEXTS) -> Table:
        created = self._decode(json, texts)
        if not isinstance(created, Created) or created.version != 1:
            raise ValueError("a game begins with `created`, at version 1")
        table = initial_table(self.ruleset, created, labelled_seats(json) if created.app else ())
        return replace(table, imported=self._imported)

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
        frozen.indexes = self.indexes.copy()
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

    def removed_seats(self) -> set[int]:
        """Those that an official's forfeit keeps out of the game as it now stands."""
        events = map(self.event, self.table.undoable.forfeits)
        return {event.seat for event in events if isinstance(event, Forfeited)}

    def require(self, version: int) -> None:
        if not 1 <= version <= self.table.version:
            raise Refusal(
                Code.UNKNOWN_VERSION,
                tr("This game has versions 1 to {last} only.", last=self.table.version),
            )
