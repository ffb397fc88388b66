"""Bug reports: filed at a table, and read by the operator."""

import asyncio
from itertools import islice
from typing import Annotated, Literal

from litestar.response.base import ASGIResponse
from litestar.response.streaming import ASGIStreamingResponse
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from dungeonlog.api.http.context import GameContext, RequestContext
from dungeonlog.api.http.downloads import replay_download
from dungeonlog.api.http.inputs import Frames, Labels, Nothing
from dungeonlog.api.http.operations import GAME, READING, TEXT, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.play import Draw
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.text.languages import N_, language_tag, speaking
from dungeonlog.core.store.reports import (
    SERVER,
    Closing,
    Report,
    ReportingClient,
    ReportStatus,
    StoredReport,
)
from dungeonlog.core.table.commands.validation import Reason, Version
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import EventRecord, PersonalText
from dungeonlog.core.table.log.sealing import texts_of
from dungeonlog.core.table.model.roles import OPERATOR, Person
from dungeonlog.core.table.views.messages import Extras, fixture_lines
from dungeonlog.replays.format.file import ReplayReport

operations: Operations[GameContext] = Operations(
    "reporting", refuses=(*READING, Code.FORBIDDEN, Code.KEY_REUSED)
)
operator_operations: Operations[RequestContext] = Operations(
    "server", refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.DAMAGED_LOG, Code.STORE_UNAVAILABLE)
)


class NewReport(Data, frozen=True):
    """What went wrong, and what you expected. Only the operator and the game's app can read it."""

    description: Reason
    version: Version | UnsetType = UNSET
    """The version that it is about. By default, the latest."""
    client: ReportingClient | UnsetType = UNSET
    """The program that you played with."""


class FixtureQuery(Data, frozen=True):
    labels: Labels = False
    frames: Frames = False


class FiledReport(Struct, frozen=True):
    """The report's id, and the version of the game that it is pinned to."""

    id: str
    version: int


class ReportsQuery(Data, frozen=True):
    after: Annotated[int, Meta(ge=0, lt=2**31, description="How many reports to pass over.")] = 0
    limit: Annotated[int, Meta(ge=1, le=200, description="The most reports to send.")] = 50
    status: Annotated[ReportStatus | None, Meta(description="Only reports that stand so.")] = None


class Resolution(Data, frozen=True):
    """What came of the report. Only the operator and the game's app can read it."""

    resolution: Reason


class ReportPage(Struct, frozen=True):
    """Reports, oldest first. `next` is the `after` of the following page, or null on the last."""

    reports: list[Report]
    next: int | None


class EventOutline(Struct, frozen=True):
    """What the stored events of every ruleset share. Each has further fields."""

    version: int
    type: str
    at: str
    actor: str
    hash: str


class ActionOutline(Struct, frozen=True):
    """An action of any ruleset, which may have further fields."""

    type: str


class PendingOutline(Struct, frozen=True):
    """The action that made the rules raise, after the last event. Null is a resignation."""

    seat: int
    action: ActionOutline | None
    draws: tuple[Draw, ...]
    error: str


class ReplayOutline(Struct, frozen=True, omit_defaults=True):
    """A replay file of any ruleset. That ruleset's `ReplayDocument` is its exact type."""

    format: Literal["dungeonlog-replay"]
    format_version: Literal[1, 2]
    game: str
    ruleset: str
    head: str
    events: tuple[EventOutline, ...]
    pending: PendingOutline | None = None
    texts: dict[str, PersonalText] | None = None
    report: ReplayReport | None = None


@operations.add(
    "POST",
    f"{GAME}/reports",
    takes=NewReport,
    answers=FiledReport,
    refuses=(Code.TOO_MANY_REPORTS, Code.UNKNOWN_VERSION),
    status=201,
)
async def file_report(context: GameContext, body: NewReport) -> FiledReport:
    """Report a bug, as a seat, the referee or the operator.

    The game does not change, and the other players are not told.
    """
    history, role = await context.read()
    request = key.stored if (key := context.key(body)) else None
    if role.seat is None and not role.officiates:
        raise role.forbidden(N_("Only a player or an official can report a bug."))
    if request:
        # This refuses a key that one of the game's events has used.
        history.indexes.answered_at(request)
    report = await context.services.games.reports.file(
        history, role.name, body.description, request, body.version or None, body.client or None
    )
    return FiledReport(report.id, report.version)


@operator_operations.add("GET", "/v1/reports", takes=ReportsQuery, answers=ReportPage)
async def list_reports(context: RequestContext, query: ReportsQuery) -> ReportPage:
    """List the bug reports of all games as the operator, or of an app's own."""
    app = context.caller.require_app_or_operator("read bug reports")
    page = context.services.games.reports.page
    return ReportPage(*await asyncio.to_thread(page, app, query.after, query.limit, query.status))


@operator_operations.add(
    "POST",
    "/v1/reports/{report:str}/closing",
    takes=Resolution,
    answers=Report,
    refuses=(Code.UNKNOWN_REPORT, Code.KEY_REUSED),
)
async def close_report(context: RequestContext, body: Resolution) -> Report:
    """Close a bug report, as the operator or its game's app. A later closing replaces this one."""
    app = context.caller.require_app_or_operator("close a bug report")
    reports, report = context.services.games.reports, context.scope["path_params"]["report"]

    def close() -> Closing:
        closing = reports.close(app, report, body.resolution).closing
        assert closing
        return closing

    # Only the closing is kept for a repeat, as the description may be erased.
    closing = await context.once(body, Closing, close)
    stored = await asyncio.to_thread(reports.find, app, report)
    return Report(**asdict(stored.report), status="closed", closing=closing)


@operator_operations.add(
    "GET", "/v1/reports/{report:str}/replay", answers=ReplayOutline, refuses=(Code.UNKNOWN_REPORT,)
)
async def get_report_replay(context: RequestContext, query: Nothing) -> ASGIResponse:
    """Download a report's game as a replay file that ends at its version.

    It has `pending` if an action crashed, and secrets only if the game was over at that version.
    """
    stored, records = await _with_events(context)
    report, events = stored.report, [record.json for record in records]
    client = f"{report.client.name} {report.client.version}" if report.client else None
    about = ReplayReport(report.reporter, report.lang, report.description, client)
    return replay_download(
        events,
        texts_of(records),
        secrets=stored.finished,
        pending=stored.pending,
        report=None if report.reporter == SERVER else about,
    )


@operator_operations.add(
    "GET",
    "/v1/reports/{report:str}/fixture",
    takes=FixtureQuery,
    answers=str,
    media_type=TEXT,
    refuses=(Code.UNKNOWN_REPORT,),
)
async def get_report_fixture(context: RequestContext, query: FixtureQuery) -> ASGIResponse:
    """Download what the reporter's stream sent up to the report's version, in their language.

    It is JSON Lines, one for each message. A crash's report has an official's stream.
    """
    stored, records = await _with_events(context)
    report, extras = stored.report, Extras(query.labels, query.frames)
    role = OPERATOR if report.reporter == SERVER else Person(report.reporter).role
    history = await asyncio.to_thread(History.load, records[:1], find_ruleset)
    lines = fixture_lines(history, records[1:], role, extras)

    def piece() -> bytes:
        with speaking(report.lang):
            return b"".join(islice(lines, 16))

    # Litestar takes each piece in a thread.
    pieces = iter(piece, b"")
    headers = {"Content-Language": language_tag(report.lang)}
    return ASGIStreamingResponse(iterator=pieces, media_type=TEXT, headers=headers)


async def _with_events(context: RequestContext) -> tuple[StoredReport, list[EventRecord]]:
    app = context.caller.require_app_or_operator("read bug reports")
    reports = context.services.games.reports
    stored = await asyncio.to_thread(reports.find, app, context.scope["path_params"]["report"])
    return stored, await asyncio.to_thread(reports.events_of, stored.report)
