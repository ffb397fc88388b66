"""A copy of one game's events and view, which a stream keeps current."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from datetime import datetime

from dungeonlog_client._pictures import PictureDecoder
from dungeonlog_client._refusal import Refusal
from dungeonlog_client._routes import Routes
from dungeonlog_client._shapes import Json, Picture
from dungeonlog_client._transport import Interrupted, pauses

# A reader who falls further behind than this has each view, and its picture, fetched again.
RECENT_VIEWS = 64
# How long a stream may take to bring an event that the server has acknowledged, at first.
PATIENCE_SECONDS = 2


class Diverged(Exception):
    """The server's log no longer has all the events that were read from it."""


class Follower:
    def __init__(
        self, game: Routes, view: Json, *, labels: bool, frames: bool, pictures: bool, record: bool
    ) -> None:
        self._game, self._labels, self._frames, self._pictures = game, labels, frames, pictures
        self.view = view
        self.events: list[Json] = []
        self.recorded: list[str] | None = [] if record else None
        self.connected = self.caught_up = False
        self.status_listeners: list[Callable[[bool], object]] = []
        self.failure: Exception | None = None
        # By version, an update without its event.
        self._recent: dict[int, Json] = {}
        # For each fail-over, the last version that survived it.
        self._survived: list[int] = []
        self._changed = asyncio.Event()
        self._connection: asyncio.Timeout | None = None

    def has(self, version: int, hash: str) -> bool:
        return version <= len(self.events) and self.events[version - 1]["hash"] == hash

    async def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            if self.failure:
                raise self.failure
            await self._changed.wait()

    def notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def stop(self, failure: Exception) -> None:
        self.failure = self.failure or failure
        self._set_connected(False)

    def updates(self, after: int) -> AsyncIterator[Json]:
        return self._updates(after, len(self._survived))

    async def _updates(self, version: int, fail_overs: int) -> AsyncIterator[Json]:
        def has_news() -> bool:
            return version < len(self.events) or fail_overs < len(self._survived)

        while True:
            await self.until(has_news)
            version, fail_overs = min([version, *self._survived[fail_overs:]]), len(self._survived)
            if version >= len(self.events):
                continue
            event = self.events[version]
            shown = self._recent.get(version + 1) or await self._fetch_past(event)
            if shown and fail_overs == len(self._survived):
                version += 1
                yield {"event": event, **shown}

    async def _fetch_past(self, event: Json) -> Json:
        """None if the event turns out to be lost, or the server must be asked again."""
        try:
            shown: Json = {}
            if self._pictures:
                svg = await self._game.text("/board.svg", version=event["version"])
                facts = len(event.get("facts") or ())
                shown["pictures"] = [Picture(facts=facts, svg=svg, illustration=None)]
            shown["view"] = await self.fetch(event["version"])
            if shown["view"]["head"] == event["hash"]:
                return shown
        except Refusal as refusal:
            if refusal.code not in ("unknown_version", "unreachable"):
                raise
        self._reconnect()
        await self.until(lambda: self.caught_up)
        return None

    async def fetch(self, version: int | None = None) -> Json:
        return await self._game.get(version=version, labels=self._labels)

    async def load(self) -> None:
        """Read the events up to the view."""
        while True:
            self.events = await self._read_events(self.view["version"])
            if self.has(self.view["version"], self.view["head"]):
                break
            self.view = await self.fetch()
        self._game.transport.clock.has_passed(datetime.fromisoformat(self.events[-1]["at"]))

    async def reach(self, version: int, hash: str) -> bool:
        """Wait for an event that the server has acknowledged. False if it has lost it since."""
        patience = PATIENCE_SECONDS
        while True:
            had = len(self.events)
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    await self.until(lambda: len(self.events) >= version)
                if self.has(version, hash):
                    return True
                # One of the two is from before a fail-over, and the server knows which.
                await self.audit()
                await self.until(lambda: self.caught_up)
                if len(self.events) >= version:
                    return self.has(version, hash)
            if (await self.audit())["version"] < version:
                return False
            if self.connected and len(self.events) == had:
                self._reconnect()
                patience *= 2

    async def catch_up(self) -> None:
        view = await self.audit()
        await self.reach(view["version"], view["head"])

    async def audit(self) -> Json:
        """Give the server's view, and begin again if it shows that events were lost."""
        known = len(self.events)
        view = await self.fetch()
        if self._contradicts(view, known):
            self._reconnect()
        return view

    async def audit_when_idle(self, seconds: float) -> None:
        """A stream tells of lost events only with the next event, which may be ours to make."""
        while True:
            before = self.view
            await asyncio.sleep(seconds)
            if self.connected and self.view is before:
                with suppress(Refusal):
                    await self.audit()

    def _contradicts(self, view: Json, known: int) -> bool:
        version: int = view["version"]
        is_other = version <= len(self.events) and not self.has(version, view["head"])
        return version < known or is_other

    def _reconnect(self) -> None:
        self.caught_up = False
        if self._connection and not self._connection.expired():
            self._connection.reschedule(0)

    async def run(self) -> None:
        """Follow until the server refuses for good."""
        backoff, diverged, is_first = pauses(), False, True
        while True:
            asked: float = 0
            try:
                if not is_first:
                    view = await self.fetch()
                    if diverged or self._contradicts(view, len(self.events)):
                        await self._drop_lost_events()
                        diverged = False
                await self._listen()
            except Diverged:
                diverged = True
            except Interrupted as fault:
                asked = fault.retry_after
            except Refusal as refusal:
                if refusal.code not in ("unreachable", "unknown_version") and refusal.status < 500:
                    raise
                if refusal.code == "damaged_log":
                    raise
            if self.connected:
                backoff = pauses()
            # A result stands without a connection. Whose turn it is does not.
            self.caught_up &= not diverged and bool(self.view["result"])
            self._set_connected(False)
            is_first = False
            await asyncio.sleep(asked + next(backoff))

    async def _listen(self) -> None:
        # The last event is asked for again: its hash shows that the log is still the same one.
        after = len(self.events) - 1
        if self.recorded is not None:
            after = min(after, len(self.recorded))
        query = {"after": after, "labels": self._labels, "frames": self._frames}
        decoder = PictureDecoder()
        try:
            async with (
                asyncio.timeout(None) as self._connection,
                self._game.stream("/stream", **query, pictures=self._pictures or None) as messages,
            ):
                async for message in messages:
                    pictures = [decoder.decode(sent) for sent in message.pop("pictures", ())]
                    await self._take(message, pictures)
                    self._record(message)
                    self._set_connected(True)
        except TimeoutError:
            self.caught_up = False
        finally:
            self._connection = None

    def _record(self, message: Json) -> None:
        if self.recorded is not None and message["event"]["version"] == len(self.recorded) + 1:
            self.recorded.append(json.dumps(message, separators=(",", ":")))

    @property
    def is_recorded(self) -> bool:
        """Whether the recording, if there is one, has every event so far."""
        return self.recorded is None or len(self.recorded) >= len(self.events)

    async def _take(self, message: Json, pictures: list[Picture]) -> None:
        event, view, known = message["event"], message["game"], len(self.events)
        version = event["version"]
        if version <= known:
            if not self.has(version, event["hash"]) or (message["caught_up"] and version < known):
                raise Diverged
            self.caught_up = message["caught_up"]
            return
        if version > known + 1:
            raise Interrupted("The stream skipped an event.")
        self._game.transport.clock.has_passed(datetime.fromisoformat(event["at"]))
        # These change how earlier events read: who is named, what is undone, what is secret.
        if event["type"] in ("erased", "rewound") or view["result"] != self.view["result"]:
            earlier = await self._read_events(known)
            if len(earlier) < known or earlier[-1]["hash"] != self.view["head"]:
                raise Diverged
            self.events = earlier
        if event["type"] == "erased":
            self._recent.clear()
        self.events.append(event)
        self.view = view
        self._recent[version] = {"view": view, "pictures": pictures} if pictures else {"view": view}
        self._recent.pop(version - RECENT_VIEWS, None)
        self.caught_up = message["caught_up"]

    async def _drop_lost_events(self) -> None:
        theirs = await self._read_events(len(self.events))
        shared = [event for event in theirs if self.has(event["version"], event["hash"])]
        if not shared:
            raise Refusal.of("unknown_game", "The server has another game under this id now.", 404)
        view = await self.fetch(len(shared))
        if len(shared) < len(self.events):
            self._survived.append(len(shared))
        self.events, self.view, self.caught_up = shared, view, False
        if self.recorded:
            del self.recorded[len(shared) :]
        self._recent.clear()

    async def _read_events(self, version: int) -> list[Json]:
        query = {"limit": 1000, "frames": self._frames}
        return [e async for e in self._game.rows("/events", "events", query, "after")][:version]

    def _set_connected(self, connected: bool) -> None:
        if connected != self.connected:
            self.connected = connected
            for listener in tuple(self.status_listeners):
                # So that a listener's exception is logged, and does not end the stream.
                asyncio.get_running_loop().call_soon(listener, connected)
        self.notify()
