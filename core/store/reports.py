"""Bug reports, kept in the log beside the games.

There is a stream for each report, one that lists them all, and one that counts each reporter's.
"""

import asyncio
import logging
from typing import Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import Code, Refusal, RuleCrash
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.text.languages import ENGLISH, language, tr
from dungeonlog.core.store.database.interface import (
    in_batches,
    placeholders,
    reading,
    select,
    writing,
)
from dungeonlog.core.store.environment import SystemEnvironment
from dungeonlog.core.store.log.allowance import Allowance, Ceiling, is_anonymous
from dungeonlog.core.store.log.event_log import REPORTS, Append, EventLog
from dungeonlog.core.store.log.group_commit import GroupCommit
from dungeonlog.core.store.log.locks import FailFastLock
from dungeonlog.core.store.side.tables import change_side_store
from dungeonlog.core.store.side.texts import erase_texts
from dungeonlog.core.table.commands.validation import Name, Reason, require_words
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import DamagedLog, History
from dungeonlog.core.table.log.idempotency import is_repeat, salted
from dungeonlog.core.table.log.records import EventRecord, RequestDigest, Texts
from dungeonlog.core.table.log.sealing import Sealed, opened, seal
from dungeonlog.core.table.model.roles import APP, OPERATOR

T = TypeVar("T")

ReportStatus: TypeAlias = Literal["open", "closed"]

SERVER = "server"
MAX_SCANNED = 2_000

logger = logging.getLogger("dungeonlog")


class Closing(Struct, frozen=True):
    """How a report was settled, when, and by the `operator` or the game's `app`."""

    resolution: str
    at: str
    by: str


class ReportingClient(Data, frozen=True, omit_defaults=True):
    """The program that a report came from."""

    name: Name
    """What it is called."""
    version: Name
    """Its own version."""
    details: Reason | None = None
    """Anything else that may help, such as the device. It is personal text, and can be erased."""


class LoggedReport(Struct, frozen=True, kw_only=True):
    """What the log holds of a bug report."""

    id: str
    at: str
    game: str
    ruleset: str
    version: int
    reporter: str
    """`seat:N`, `referee` or `operator`, or `server` for a crash."""
    description: str
    """The reporter's words, or the error that the rules raised."""
    fault: str | None
    """Where the rules raised: the same for the same crash in any game. Null if a person filed."""
    lang: str = ENGLISH
    """The language in which it was filed."""
    client: ReportingClient | None = None
    """The program that it came from, if that said so."""


class Report(LoggedReport, frozen=True, kw_only=True):
    """A bug report, pinned to a version of a game, and whether it has been dealt with."""

    status: ReportStatus
    closing: Closing | None


class StoredReport(Struct, frozen=True, omit_defaults=True):
    """A report, with all that its replay needs besides the game's events."""

    report: LoggedReport
    finished: bool
    pending: dict[str, object] | None = None
    request: RequestDigest | None = None
    app: str | None = None
    filed_at: int | None = None
    """The game's version then, if the report is about an earlier one."""


class _Counted(Struct):
    id: str


class ReportRepository:
    """An id is a digest of what makes a report the same one, so the log itself refuses a second."""

    def __init__(
        self, log: EventLog, writer: GroupCommit, limit: int, allowance: Allowance
    ) -> None:
        self._log = log
        self._writer = writer
        self._limit = limit
        self._allowance = allowance
        self._environment = SystemEnvironment()
        self._one_at_a_time = FailFastLock()

    async def file(
        self,
        history: History,
        reporter: str,
        description: str,
        request: RequestDigest | None,
        version: int | None = None,
        client: ReportingClient | None = None,
    ) -> LoggedReport:
        """A repeat of the request gets the first report, with or without an idempotency key."""
        require_words("description", description)
        occasion = request.key if request else self._environment.random_hex(16)
        draft = self._draft(history, occasion, reporter, description, request)
        then = history.at(version or history.table.version)
        report = replace(draft.report, version=then.version, lang=language.get(), client=client)
        filed_at = None if then is history.table else history.table.version
        draft = replace(draft, report=report, finished=then.result is not None, filed_at=filed_at)
        is_counted = is_anonymous(history.table) and reporter != OPERATOR.name
        stored, texts = await self._once(draft, sealed=history.erasable, is_counted=is_counted)
        if request and stored.request and not is_repeat(request, stored.request, texts):
            detail = "This Idempotency-Key was used for another report. Take a new key for each."
            raise Refusal(Code.KEY_REUSED, detail)
        return stored.report

    async def file_crash(self, history: History, crash: RuleCrash) -> None:
        """Once for each fault and version. It never raises, as that would hide the crash."""
        try:
            occasion = f"{history.table.version} {crash.fault}"
            error = crash.error.encode(errors="backslashreplace").decode()
            draft = self._draft(history, occasion, SERVER, error, crash=crash)
            crash.report = (await self._once(draft, sealed=False))[0].report.id
        except Exception:
            logger.exception("No report could be filed of %s.", crash.fault)

    def erase(self, game: str, reporter: str, versions: range) -> None:
        """The words of the reports that were filed from that place at those versions."""
        digests: list[str] = []
        for record in self._log.read(_tally(game, reporter)):
            stored = self._stored(_decoded(record, _Counted).id) if record.texts else None
            if stored is None or (stored[0].filed_at or stored[0].report.version) in versions:
                digests += record.texts
        if digests:
            with writing():
                self._log.database.write(lambda transaction: erase_texts(transaction, digests))

    def page(
        self, app: str | None, after: int, limit: int, status: ReportStatus | None = None
    ) -> tuple[list[Report], int | None]:
        """Those that follow the first `after`, oldest first, and the next page's `after`."""
        records = self._log.read(_listing(app), after, MAX_SCANNED if status else limit + 1)
        scanned = enumerate(
            self._tracked([_decoded(one, LoggedReport) for one in records]), after + 1
        )
        wanted = [(place, one) for place, one in scanned if status in (None, one.status)]
        following = after + MAX_SCANNED if len(records) == MAX_SCANNED else None
        if len(wanted) > limit:
            following = wanted[limit - 1][0]
        return [one for _, one in wanted[:limit]], following

    def close(self, app: str | None, report: str, resolution: str) -> Report:
        """Closing it again replaces the resolution."""
        require_words("resolution", resolution)
        found = self.find(app, report).report
        closing = Closing(resolution, self._environment.now(), (APP if app else OPERATOR).name)
        sql = (
            "INSERT INTO report_closings VALUES (?, ?) "
            "ON CONFLICT (report) DO UPDATE SET closing = excluded.closing"
        )
        change_side_store(self._log.database, sql, report, msgspec.json.encode(closing))
        return self._tracked([found])[0]

    def _tracked(self, reports: list[LoggedReport]) -> list[Report]:
        closings: dict[str, Closing] = {}
        for some in in_batches([report.id for report in reports]):
            sql = f"SELECT * FROM report_closings WHERE report IN {placeholders(1, len(some))}"
            with reading():
                rows = select(self._log.database, tuple[str, bytes], sql, *some)
            closings |= {name: msgspec.json.decode(row, type=Closing) for name, row in rows}
        return [
            Report(
                **asdict(report),
                status="closed" if report.id in closings else "open",
                closing=closings.get(report.id),
            )
            for report in reports
        ]

    def find(self, app: str | None, report: str) -> StoredReport:
        stored = self._stored(report) if report.isascii() and report.isalnum() else None
        if stored and app in (None, stored[0].app):
            return stored[0]
        raise Refusal(Code.UNKNOWN_REPORT, "No report has that id. /v1/reports lists them.")

    def events_of(self, report: LoggedReport) -> list[EventRecord]:
        """The game is not loaded, so neither a later event nor today's rules can be in the way."""
        stored = {r.version: r for r in self._log.read(report.game, limit=report.version)}
        try:
            return [stored[version] for version in range(1, report.version + 1)]
        except KeyError as missing:
            raise DamagedLog(missing.args[0], "it is missing") from missing

    def _draft(
        self,
        history: History,
        occasion: str,
        reporter: str,
        description: str,
        request: RequestDigest | None = None,
        crash: RuleCrash | None = None,
    ) -> StoredReport:
        table = history.table
        pending: dict[str, object] | None = None
        report = LoggedReport(
            id=digest(f"{table.id}\n{occasion}")[:32],
            at=self._environment.now(),
            game=table.id,
            ruleset=table.ruleset.id,
            version=table.version,
            reporter=reporter,
            description=description,
            fault=crash.fault if crash else None,
        )
        if crash and crash.attempt:
            seat, action = crash.attempt
            pending = {"seat": seat, "action": action, "draws": crash.draws, "error": description}
        app = table.created.app.id if table.created.app else None
        return StoredReport(report, table.result is not None, pending, request, app)

    async def _once(
        self, draft: StoredReport, *, sealed: bool, is_counted: bool = False
    ) -> tuple[StoredReport, Texts]:
        async with self._one_at_a_time:
            while not (stored := await asyncio.to_thread(self._filed, draft)):
                appends = await asyncio.to_thread(self._appends, draft, sealed)
                if is_counted:
                    await self._allowance.spend(appends, Ceiling.PLAY, self._writer.append)
                else:
                    await self._writer.append(*appends)
            return stored

    def _filed(self, draft: StoredReport) -> tuple[StoredReport, Texts] | None:
        """The report of that id. With no key, also the reporter's last, if it says the same."""
        new = draft.report
        if (stored := self._stored(new.id)) or draft.request or new.fault:
            return stored
        tally = _tally(new.game, new.reporter)
        for record in self._log.read(tally, max(0, self._log.last_version(tally) - 1)):
            last = self._stored(_decoded(record, _Counted).id)
            if last and last[0].report.description == new.description:
                return last if last[0].report.version == new.version else None
        return None

    def _appends(self, draft: StoredReport, sealed: bool) -> list[Append]:
        report, encode = draft.report, msgspec.json.encode
        tally = _tally(report.game, report.reporter)
        number = self._log.last_version(tally) + 1
        if number > self._limit and report.reporter not in (SERVER, OPERATOR.name, APP.name):
            raise Refusal(
                Code.TOO_MANY_REPORTS,
                tr(
                    "You have filed {limit} reports of this game, which is the limit. Tell the "
                    "server's operator directly.",
                    limit=self._limit,
                ),
            )
        listed = msgspec.to_builtins(report)
        texts = seal(listed, lambda: self._environment.random_hex(16)) if sealed else {}
        request = draft.request and salted(draft.request, texts)
        filed = msgspec.to_builtins(replace(draft, request=request)) | {"report": listed}
        counted = {"id": report.id, "texts": [Sealed(name) for name in texts]}
        return [
            Append(
                REPORTS + report.id, [EventRecord(1, "report_filed", encode(filed), texts=texts)]
            ),
            Append(tally, [EventRecord(number, "report_counted", encode(counted))]),
            *(
                Append(
                    name,
                    [
                        EventRecord(
                            self._log.last_version(name) + 1, "report_listed", encode(listed)
                        )
                    ],
                )
                for name in dict.fromkeys((REPORTS, _listing(draft.app)))
            ),
        ]

    def _stored(self, report: str) -> tuple[StoredReport, Texts] | None:
        records = self._log.read(REPORTS + report)
        return (_decoded(records[0], StoredReport), records[0].texts) if records else None


def _listing(app: str | None) -> str:
    """Of one app's reports, or of all."""
    return f"{REPORTS}app:{app}" if app else REPORTS


def _tally(game: str, reporter: str) -> str:
    return f"{REPORTS}{game}:{reporter}"


def _decoded(record: EventRecord, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(opened(record.json, record.texts), type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        detail = "A stored report cannot be read. Look for it in a backup."
        raise Refusal(Code.DAMAGED_LOG, detail) from error
