"""Bug reports: filed at a table, and read by the operator."""

import asyncio
from typing import Annotated, Literal

from litestar.response.base import ASGIResponse
from msgspec import Meta, Struct
from msgspec.structs import asdict

from dungeonlog.api.http.context import GameContext, RequestContext
from dungeonlog.api.http.downloads import replay_download
from dungeonlog.api.http.inputs import Nothing
from dungeonlog.api.http.operations import GAME, READING, Operations
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.play import Draw
from dungeonlog.core.engine.text.languages import N_
from dungeonlog.core.store.reports import Closing, Report, ReportStatus
from dungeonlog.core.table.commands.validation import Reason
from dungeonlog.core.table.log.records import PersonalText
from dungeonlog.core.table.log.sealing import texts_of

operations: Operations[GameContext] = Operations(
    "reporting", refuses=(*READING, Code.FORBIDDEN, Code.KEY_REUSED)
)
operator_operations: Operations[RequestContext] = Operations(
    "server", refuses=(Code.BAD_TOKEN, Code.FORBIDDEN, Code.DAMAGED_LOG, Code.STORE_UNAVAILABLE)
)


class NewReport(Data, frozen=True):
    """What went wrong, and what you expected. Only the operator and the game's app can read it."""

    description: Reason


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


@operations.add(
    "POST",
    f"{GAME}/reports",
    takes=NewReport,
    answers=FiledReport,
    refuses=(Code.TOO_MANY_REPORTS,),
    status=201,
)
async def file_report(context: GameContext, body: NewReport) -> FiledReport:
    """Report a bug at the game's current version, as a seat, the referee or the operator.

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
        history, role.name, body.description, request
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
    app, reports = (
        context.caller.require_app_or_operator("read bug reports"),
        context.services.games.reports,
    )
    stored = await asyncio.to_thread(reports.find, app, context.scope["path_params"]["report"])
    records = await asyncio.to_thread(reports.events_of, stored.report)
    events = [record.json for record in records]
    return replay_download(
        events, texts_of(records), secrets=stored.finished, pending=stored.pending
    )
