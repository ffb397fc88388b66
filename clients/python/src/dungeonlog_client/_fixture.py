"""Plays the messages that a stream once sent, with no network."""

import json
import re
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, suppress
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
    if isinstance(fixture, str) and fixture.lstrip("\ufeff \t\r\n")[:1] in ("{", ""):
        text = fixture.removeprefix("\ufeff")
    elif isinstance(fixture, str | PathLike):
        saved = Path(fixture).read_bytes()
        text = saved.decode(json.detect_encoding(saved))
    else:
        return [json.dumps(message) for message in fixture]
    # Not `splitlines`, which also splits at characters that a player's text may hold.
    return [line for line in re.split("[\r\n]", text) if line.strip()]


def _is_message(line: str, version: int) -> bool:
    """Whether it has all that a table itself reads."""
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        match json.loads(line):
            case {
                "event": {"type": str(), "version": int()} as event,
                "game": {
                    "version": int(),
                    "viewer": {"seat": int() | None},
                    "to_act": list(),
                    "actions": list(),
                    "deadlines": list(deadlines),
                } as view,
            }:
                return (
                    event["version"] == view["version"] == version
                    and view.keys() >= {"head", "commitment", "status", "result", "undo"}
                    and all("seat" in deadline for deadline in deadlines)
                    and all(datetime.fromisoformat(one["at"]).tzinfo for one in (event, *deadlines))
                )
    return False


def _bad(why: str) -> Refusal:
    return Refusal.of("bad_fixture", f"{why} Make one with `dungeonlog fixture`.")


class FixtureTransport:
    """Holds a fixture in the place of a server, and refuses every request."""

    def __init__(self, fixture: Fixture) -> None:
        try:
            self.clock, self.lines = ServerClock(), _lines(fixture)
        except (OSError, ValueError, TypeError) as error:
            raise _bad(f"The fixture cannot be read ({str(error)[:300]}).") from error
        if not self.lines:
            raise _bad("The fixture is empty.")
        for version, line in enumerate(self.lines, 1):
            if not _is_message(line, version):
                raise _bad(f"Line {version} is not the whole message of version {version}.")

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
