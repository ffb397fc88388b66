"""A game's view, events and replay."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Annotated

import msgspec
from litestar.response.base import ASGIResponse
from msgspec import Meta, Struct

from dungeonlog.api.http.context import GameContext
from dungeonlog.api.http.downloads import replay_download
from dungeonlog.api.http.inputs import After, Frames, Labels, Nothing
from dungeonlog.api.http.operations import GAME, READING, SVG, TEXT, Operations
from dungeonlog.api.http.requests import list_header
from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text.guides import Named
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.engine.viewers import Shown, Viewer
from dungeonlog.core.table.commands.validation import SeatNumber, Version
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import Role
from dungeonlog.core.table.views.game import (
    GameView,
    narrator_of,
    show_logged,
    show_state_at,
    show_version,
    shown_texts,
)
from dungeonlog.core.table.views.picture import draw_game
from dungeonlog.replays.format.file import ErasableReplayDocument, ReplayDocument

operations: Operations[GameContext] = Operations("reading", refuses=READING)

_QUICK_PAGE = 200
_INERT = {"Content-Security-Policy": "default-src 'none'"}
_LOOKING = (Code.UNKNOWN_VERSION, Code.UNKNOWN_SEAT, Code.FORBIDDEN)


class BoardQuery(Data, frozen=True):
    version: Annotated[Version | None, Meta(description="An earlier version to show.")] = None
    seat: Annotated[SeatNumber | None, Meta(description="For the referee: whose view to show.")] = (
        None
    )


class ViewQuery(BoardQuery, frozen=True):
    labels: Labels = False


class EventsQuery(Data, frozen=True):
    after: After = 0
    limit: Annotated[int, Meta(ge=1, le=1_000, description="The most events to send.")] = 200
    frames: Frames = False


class PackNames(Struct, frozen=True):
    """By each id of the game's pack, and by `option/NAME`."""

    names: Mapping[str, Named]


class CallersRole(Struct, frozen=True):
    """`seat:N`, `referee`, `operator`, `app` or `spectator`, as an event's `actor` has it."""

    role: str


class EventPage(Struct, frozen=True):
    """Events in order. `next` is the `after` of the following page, or null on the last."""

    events: list[Shown]
    next: int | None


@operations.add("GET", GAME, takes=ViewQuery, answers=GameView, refuses=_LOOKING)
async def get_game(context: GameContext, query: ViewQuery) -> ASGIResponse:
    """See the game, now or as it was."""
    shown = await context.show(
        lambda history, role: show_version(
            history, *_asked_for(query, history, role), labels=query.labels
        )
    )
    view = msgspec.json.encode(shown)
    # From the body, as callers see one version differently; weak, as it may be compressed.
    tag, known = f'"{sha256(view).hexdigest()[:32]}"', list_header(context.scope, b"if-none-match")
    if tag in known or known == "*":
        return ASGIResponse(status_code=304, headers={"ETag": f"W/{tag}"})
    return ASGIResponse(body=view, headers={"ETag": f"W/{tag}"})


@operations.add(
    "GET", f"{GAME}/board.svg", takes=BoardQuery, answers=str, media_type=SVG, refuses=_LOOKING
)
async def get_board(context: GameContext, query: BoardQuery) -> ASGIResponse:
    """See the caller's view as a picture.

    An element with `data-actions` marks where on the board those of the view's `actions` lead.
    With `Accept: text/plain` the same document comes as plain text.
    """

    def draw(history: History, role: Role) -> str:
        version, viewer = _asked_for(query, history, role)
        return draw_game(history.at(version), show_version(history, version, viewer, labels=True))

    picture = await context.show(draw)
    as_text = list_header(context.scope, b"accept") == TEXT
    return ASGIResponse(body=picture.encode(), media_type=TEXT if as_text else SVG, headers=_INERT)


@operations.add(
    "GET",
    f"{GAME}/board.txt",
    takes=BoardQuery,
    answers=str,
    media_type=TEXT,
    refuses=(*_LOOKING, Code.RULE_CRASHED),
)
async def get_text_board(context: GameContext, query: BoardQuery) -> ASGIResponse:
    """See the caller's view as lines of text, for a terminal or a chat."""

    def write(history: History, role: Role) -> Sequence[str]:
        version, viewer = _asked_for(query, history, role)
        if (state := show_state_at(history, version, viewer)) is None:
            return [tr("The game has not started")]
        return runner.guarded(context.ruleset.board, state, narrator_of(history.at(version)))

    lines = await context.show(write)
    return ASGIResponse(body="".join(f"{line}\n" for line in lines).encode(), media_type=TEXT)


def _asked_for(query: BoardQuery, history: History, role: Role) -> tuple[int, Viewer]:
    viewer = role.viewer
    if query.seat is not None and query.seat != role.seat:
        if not history.table.widened(viewer).sees_all:
            role.require_official(N_("Only an official can see another seat's view."))
        history.table.require_seat(query.seat)
        viewer = Viewer(query.seat)
    return query.version or history.table.version, viewer


@operations.add("GET", f"{GAME}/names", answers=PackNames, refuses=(Code.RULE_CRASHED,))
async def get_names(context: GameContext, query: Nothing) -> PackNames:
    """Read what each card, hero and option of this game is called, and what it does."""
    return await context.show(
        lambda history, role: PackNames(
            runner.guarded(context.ruleset.names, history.table.content)
        )
    )


@operations.add("GET", f"{GAME}/role", answers=CallersRole)
async def get_role(context: GameContext, query: Nothing) -> CallersRole:
    """Learn whose token this is. The officials' views are alike, and do not say."""
    _, role = await context.read()
    return CallersRole(role.name)


@operations.add("GET", f"{GAME}/events", takes=EventsQuery, answers=EventPage)
async def list_events(context: GameContext, query: EventsQuery) -> EventPage:
    """Read the game's events, undone ones included, with a sentence for each fact."""

    def build(history: History, role: Role) -> EventPage:
        end = history.table.version
        page = history.first_that_fit(
            range(query.after + 1, min(query.after + query.limit, end) + 1)
        )
        events = [
            show_logged(history, version, role.viewer, frames=query.frames) for version in page
        ]
        return EventPage(events, page[-1] if page and page[-1] < end else None)

    return await context.show(build, slow=query.frames or query.limit > _QUICK_PAGE)


@operations.add(
    "GET",
    f"{GAME}/replay",
    answers=(ReplayDocument, ErasableReplayDocument),
    refuses=(Code.FORBIDDEN,),
)
async def get_replay(context: GameContext, query: Nothing) -> ASGIResponse:
    """Download the replay file.

    While the game is live only the referee or operator may, and its secrets are left out.
    """
    history, role = await context.read()
    finished = history.table.result is not None
    if not finished:
        role.require_official(
            N_("Only an official can download the replay before the game is over.")
        )
    return replay_download(history.json, shown_texts(history, role.viewer), secrets=finished)
