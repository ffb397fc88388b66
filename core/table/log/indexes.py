"""What is looked up about a game's log without reading it through. It grows with each record."""

from collections import Counter
from collections.abc import Iterable
from copy import copy

from dungeonlog.core.table.log.branches import Branches
from dungeonlog.core.table.log.credentials import Credentials
from dungeonlog.core.table.log.idempotency import AnsweredRequests
from dungeonlog.core.table.log.records import NOTHING_PRIVATE, EventRecord, RequestDigest
from dungeonlog.core.table.log.script import ScriptIndex
from dungeonlog.core.table.log.sealing import GameTexts
from dungeonlog.core.table.model.events import Event, Left, Noted, Played, Rewound, UndoRequested
from dungeonlog.core.table.model.roles import AUTOMATIC_ACTORS, seat_role


class Indexes:
    def __init__(self, withheld: Iterable[str]) -> None:
        self.branches = Branches()
        self.credentials = Credentials()
        self.requests = AnsweredRequests()
        self.texts = GameTexts(withheld)
        self.script: ScriptIndex | None = None
        self.notes: dict[int, tuple[int, ...]] = {}
        """By the version that they are about, the versions of officials' notes."""
        self.size = 0
        """The bytes that its events and their texts take in a replay."""
        self.last_by_a_person = 1
        self.undo_text: Counter[str] = Counter()
        """By actor, the characters that they have sent with undos."""
        self.reports_in_a_row: Counter[int] = Counter()
        """By seat, its attested actions since another seat played."""

    def copy(self) -> "Indexes":
        other = copy(self)
        vars(other).update(
            {k: v.copy() for k, v in vars(self).items() if not isinstance(v, int | None)}
        )
        return other

    def note(self, record: EventRecord, event: Event) -> None:
        self.size += record.size
        self.branches.note(event)
        if event.actor not in AUTOMATIC_ACTORS:
            self.last_by_a_person = event.version
        if self.script:
            self.script.note(event)
        if record.private is not NOTHING_PRIVATE:
            if script := record.private.script:
                self.script = ScriptIndex(script)
            self.credentials.note(record)
            self.requests.note(record)
        if isinstance(event, Played):
            if event.attested or self.reports_in_a_row:
                count = self.reports_in_a_row[event.seat] + event.attested
                self.reports_in_a_row = Counter({event.seat: count} if count else {})
            return
        self.undo_text[event.actor] += undo_text_length(event)
        if isinstance(event, Left):
            self.credentials.give_up(event.seat, self.texts.holder(seat_role(event.seat).name))
        self.texts.note(record, event)
        if isinstance(event, Noted) and event.about:
            self.notes[event.about] = (*self.notes.get(event.about, ()), event.version)

    def answered_at(self, request: RequestDigest) -> int | None:
        return self.requests.answered_at(request, self.texts.known)


def undo_text_length(event: Event) -> int:
    """Of what its own actor wrote. An agreed rewind only repeats the request and the votes."""
    if isinstance(event, UndoRequested):
        return len(event.reason or "") + len(event.entropy or "")
    if isinstance(event, Rewound) and event.basis in ("own", "unopposed"):
        return len(event.reason or "") + sum(map(len, event.entropy or ()))
    return 0
