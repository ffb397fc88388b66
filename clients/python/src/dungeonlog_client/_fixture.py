"""Plays the messages that a stream once sent, with no network."""

import json
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from os import PathLike
from pathlib import Path

from dungeonlog_client._clock import ServerClock
from dungeonlog_client._follower import Follower
from dungeonlog_client._refusal import Refusal
from dungeonlog_client._routes import Routes
from dungeonlog_client._shapes import Json, Query

Fixture = str | PathLike[str] | Iterable[Json]


def _lines(fixture: Fixture) -> list[str]:
    if isinstance(fixture, str) and fixture.lstrip("\ufeff \r\n")[:1] in ("{", ""):
        text = fixture.removeprefix("\ufeff")
    elif isinstance(fixture, str | PathLike):
        text = Path(fixture).read_text("utf-8-sig")
    else:
        return [json.dumps(message) for message in fixture]
    # Not `splitlines`, which also splits at characters that a player's text may hold.
    return [line for line in text.split("\n") if line.strip()]


class FixtureTransport:
    """Holds a fixture in the place of a server, and refuses every request."""

    def __init__(self, fixture: Fixture) -> None:
        self.clock, self.lines = ServerClock(), _lines(fixture)
        for version, line in enumerate(self.lines or [""], 1):
            try:
                message = json.loads(line)
                is_sound = message["event"]["version"] == message["game"]["version"] == version
            except (ValueError, KeyError, TypeError):
                is_sound = False
            if not is_sound:
                detail = f"Message {version} is not a fixture's. `dungeonlog fixture` makes one."
                raise Refusal.of("bad_fixture", detail)

    async def request(
        self, method: str, path: str, token: str | None, query: Query, body: Json
    ) -> str:
        raise _no_server()

    def stream(
        self, path: str, token: str | None, query: Query
    ) -> AbstractAsyncContextManager[AsyncIterator[Json]]:
        raise _no_server()

    async def close(self) -> None:
        pass


def _no_server() -> Refusal:
    detail = "A fixture has only a stream's messages. For more, use `dungeonlog serve --replay`."
    return Refusal.of("not_recorded", detail)


class Stepper(Follower):
    """A follower that takes each message when it is asked to."""

    def __init__(self, game: Routes, lines: list[str], *, record: bool) -> None:
        self._lines, self._messages = lines, [json.loads(line) for line in lines]
        super().__init__(game, None, labels=False, frames=False, pictures=False, record=record)
        self.connected = self.caught_up = True
        self.step()

    @property
    def last_version(self) -> int:
        return len(self._messages)

    def step(self) -> Json:
        if self.failure:
            raise self.failure
        known = len(self.events)
        if known == self.last_version:
            return None
        event, self.view = self._messages[known]["event"], self._messages[known]["game"]
        self.events.append(event)
        self._recent[known + 1] = {"view": self.view}
        if self.recorded is not None:
            self.recorded.append(self._lines[known])
        self._game.transport.clock.has_passed(datetime.fromisoformat(event["at"]))
        self.notify()
        return {"event": event, "view": self.view}

    async def stepping(self, after: int) -> AsyncIterator[Json]:
        """The updates after that version, with a step whenever the reader needs one."""
        for version, message in enumerate(self._messages[after:], after + 1):
            while len(self.events) < version:
                self.step()
            yield {"event": message["event"], "view": message["game"]}

    def version_of(self, action: Json, seat: int | None) -> int:
        """Where the seat's next recorded move is, if it is this one."""
        for message in self._messages[len(self.events) :]:
            event = message["event"]
            if event.get("action") and event.get("seat") == seat:
                version: int = event["version"]
                if event["action"] == action:
                    return version
                detail = f"The move at version {version} was {json.dumps(event['action'])}."
                raise Refusal.of("not_recorded", f"{detail} A fixture can play no other.")
        raise Refusal.of("not_recorded", "The fixture has no further move by this seat.")
