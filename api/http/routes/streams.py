"""Live streams of a game, as server-sent events."""

import asyncio
import hmac
from collections import deque
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated

from litestar.response.base import ASGIResponse
from litestar.response.streaming import ASGIStreamingResponse
from msgspec import Meta, Struct
from msgspec.structs import replace

from dungeonlog.api.http.context import GameContext, Outcome
from dungeonlog.api.http.inputs import After, Frames, Labels, Nothing, read_query
from dungeonlog.api.http.operations import EVENT_STREAM, GAME, READING, Operations
from dungeonlog.api.http.requests import client_of
from dungeonlog.api.server.callers import RECHECK_SECONDS, Caller
from dungeonlog.api.server.services import Services
from dungeonlog.api.server.streams import Subscription
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import Data
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.store.repository.games import YIELD_SECONDS
from dungeonlog.core.table.commands.validation import Phrase
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from dungeonlog.core.table.views.event_pictures import Lines
from dungeonlog.core.table.views.messages import Extras

operations: Operations[GameContext] = Operations("following", refuses=READING)

TICKET_SECONDS = 60

# The second tells nginx not to hold messages back.
STREAM_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}


class StreamQuery(Data, frozen=True):
    after: After = 0
    labels: Labels = False
    frames: Frames = False
    pictures: Annotated[bool, Meta(description="Whether each message has `pictures`.")] = False
    state: Annotated[bool, Meta(description="With false, each view has a null `state`.")] = True
    ticket: Annotated[Phrase | None, Meta(description="In place of the token's header.")] = None


class StreamTicket(Struct, frozen=True):
    """It opens this game's stream as its caller until `expires`, and can do nothing else."""

    ticket: str
    expires: str


@operations.add(
    "POST",
    f"{GAME}/stream-tickets",
    answers=StreamTicket,
    refuses=(Code.FORBIDDEN, Code.KEY_REUSED),
)
async def make_stream_ticket(context: GameContext, body: Nothing) -> StreamTicket:
    """Get a ticket for a browser's `EventSource`, which cannot send a token."""
    history, _ = await context.read()
    caller = context.caller
    if caller.credential is None:
        raise Refusal(
            Code.FORBIDDEN, tr("A spectator needs no ticket. Open the stream without one.")
        )
    expires = parse_timestamp(context.services.environment.now()) + TICKET_SECONDS * 1000
    # An app's key and a player token are not the game's, and are found again by their basis.
    ticket = _ticket(history, "" if caller.app else caller.credential, caller.basis, expires)
    made = StreamTicket(ticket, format_timestamp(expires))
    return await context.once(body, StreamTicket, lambda: made, context.game)


@operations.add(
    "GET",
    f"{GAME}/stream",
    takes=StreamQuery,
    answers=Outcome,
    media_type=EVENT_STREAM,
    refuses=(Code.UNKNOWN_VERSION, Code.TOO_MANY_STREAMS),
)
async def follow_game(context: GameContext, query: StreamQuery) -> ASGIResponse:
    """Follow the game live.

    Each message's `id` is a version, and its `data` holds that event and the view just after it.
    The stream begins after `Last-Event-ID`, or else after `after`.
    """
    history = await context.history()
    caller = (
        context.caller if query.ticket is None else await _holder(context, history, query.ticket)
    )
    caller.role_in(history)
    if resumed := context.header(b"last-event-id"):
        query = replace(query, after=read_query([("after", resumed)], StreamQuery).after)
    if query.after:
        history.require(query.after)
    messages = _messages(context, caller, query, _Sent(history, query.after))
    # Its place is taken, or refused, before any other request can run.
    await anext(messages)
    return ASGIStreamingResponse(iterator=messages, media_type=EVENT_STREAM, headers=STREAM_HEADERS)


def _ticket(history: History, credential: str, basis: str | None, expires: object) -> str:
    named = f".{basis}" if basis else ""
    proof = history.indexes.credentials.derive_token(credential, f"ticket until {expires}{named}")
    return f"{expires}.{proof}{named}"


async def _holder(context: GameContext, history: History, ticket: str) -> Caller:
    authenticator, (expires, _, basis, *_) = (
        context.services.authenticator,
        [*ticket.split("."), "", ""],
    )
    if expires.isdecimal() and int(expires) > parse_timestamp(context.services.environment.now()):
        for credential in (
            "",
            *history.indexes.credentials.digests(),
            authenticator.operator_credential,
        ):
            if hmac.compare_digest(
                ticket.encode(), _ticket(history, credential, basis, expires).encode()
            ):
                return await authenticator.resume(credential, basis or None)
    raise Refusal(
        Code.BAD_TOKEN, tr("That ticket has expired, or is not this game's. Get a new one.")
    )


class _Sent:
    """How far a stream has got, with fingerprints of its last events in case the log loses some."""

    def __init__(self, history: History, version: int) -> None:
        self.version = version
        self.picture: Lines = ()
        self._last = deque(map(hash, history.json[max(0, version - 16) : version]), maxlen=16)

    def next_in(self, history: History) -> int | None:
        """It goes back to where this history parts from what was sent, or else to the start."""
        reached = self.version
        while self._last and not self._is_in(history):
            self._last.pop()
            self.version = self.version - 1 if self._last else 0
        if self.version == history.table.version:
            # Its last event again, or the reader would never learn of the loss.
            return None if self.version == reached else self.version
        self._last.append(hash(history.json[self.version]))
        self.version += 1
        return self.version

    def _is_in(self, history: History) -> bool:
        events = history.json
        return self.version <= len(events) and hash(events[self.version - 1]) == self._last[-1]


async def _messages(
    context: GameContext, caller: Caller, query: StreamQuery, sent: _Sent
) -> AsyncIterator[bytes]:
    """Made one at a time as the reader takes them, so a slow one costs no memory."""
    services = context.services
    with services.streams.subscribe(
        context.game, caller.app.id if caller.is_app and caller.app else client_of(context.scope)
    ) as subscription:
        yield b""
        yield b"retry: 1000\n\n"
        # If it is refused, the reader learns why when it tries to resume.
        with suppress(Refusal):
            while not services.streams.closed:
                await services.authenticator.resume(caller.credential, caller.basis)
                at_least = (
                    None if subscription.must_check else max(subscription.latest, sent.version)
                )
                subscription.must_check = False
                if message := await _next_message(context, caller, query, sent, at_least):
                    yield message
                    # A long backlog must not keep other requests waiting.
                    await asyncio.sleep(0 if sent.version % 8 else YIELD_SECONDS)
                    continue
                # An event that was announced and is not in the log was lost, and will not come.
                if subscription.latest == at_least:
                    subscription.latest = 0
                while subscription.latest <= sent.version and not subscription.must_check:
                    if not await wait_while_valid(services, caller, subscription):
                        yield b": still here\n\n"


async def wait_while_valid(services: Services, caller: Caller, subscription: Subscription) -> bool:
    """False if nothing happened until a heartbeat is due. Raises once the caller is revoked."""
    left = services.settings.heartbeat_seconds
    step = 2 * RECHECK_SECONDS if caller.basis else left
    while left > 0:
        if await subscription.wait(min(step, left)):
            return True
        await services.authenticator.resume(caller.credential, caller.basis)
        left -= step
    return False


async def _next_message(
    context: GameContext, caller: Caller, query: StreamQuery, sent: _Sent, at_least: int | None
) -> bytes | None:
    games, history = context.services.games, await context.history(at_least)
    viewer, version = caller.role_in(history).viewer, sent.next_in(history)
    if version is None:
        return None
    messages = context.services.streams.messages(history.table, version)
    extras = Extras(query.labels, query.frames, query.state, query.pictures)
    message = await games.offloader.run(
        history, lambda history: messages.to(viewer, history, extras, sent.picture)
    )
    sent.picture = message.picture
    return b"id: %d\ndata: %s\n\n" % (version, message.json)
