"""One request: who is calling, and the way to the game that it names."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from litestar.types import HTTPScope
from msgspec import UNSET, Struct, UnsetType

from dungeonlog.api.http.idempotency import idempotency_key
from dungeonlog.api.http.requests import bearer_token, header
from dungeonlog.api.server.callers import NOBODY, Caller
from dungeonlog.api.server.services import Services
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.viewers import Shown
from dungeonlog.core.store.side.answers import FirstAnswer
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.idempotency import IdempotencyKey
from dungeonlog.core.table.model.events import Erased
from dungeonlog.core.table.model.roles import Role
from dungeonlog.core.table.views.event_pictures import EventPicture
from dungeonlog.core.table.views.game import GameView, show_event, show_game

T = TypeVar("T")


class Outcome(Struct, frozen=True):
    """An event, and the game just after it. A request is answered with its last event."""

    event: Shown
    game: GameView
    caught_up: bool | UnsetType = UNSET
    """Only in a stream: whether no later event was stored when it was sent."""
    pictures: list[EventPicture] | UnsetType = UNSET
    """Only in a stream with `pictures=true`: the table after each fact that is not `minor`."""


class RequestContext(Struct, frozen=True):
    """Any request."""

    services: Services
    scope: HTTPScope
    identified: Caller

    @staticmethod
    async def of(services: Services, scope: HTTPScope) -> "RequestContext":
        caller = await services.authenticator.identify(bearer_token(scope))
        return RequestContext(services, scope, caller)

    def header(self, name: bytes) -> str | None:
        return header(self.scope, name)

    @property
    def token(self) -> str | None:
        return bearer_token(self.scope)

    def key(self, body: Struct) -> IdempotencyKey | None:
        return idempotency_key(self.scope, self.token, body)

    async def once(self, body: Struct, shape: type[T], make: Callable[[], T], game: str = "") -> T:
        """The first answer under the request's key. `make` runs in a thread, and may run twice."""
        answer = FirstAnswer(self.services.log.database, self.key(body), shape, game)
        return await asyncio.to_thread(answer.or_make, make)

    @property
    def caller(self) -> Caller:
        """A route that never asks leaves the header to a proxy, which may use it for a password."""
        if self.identified is NOBODY and self.header(b"authorization") is not None:
            raise Refusal(Code.BAD_TOKEN, "Send the token as `Authorization: Bearer TOKEN`.")
        return self.identified


class GameContext(RequestContext, frozen=True):
    """A request to one ruleset's routes."""

    ruleset: AnyRuleset

    @staticmethod
    async def in_ruleset(
        services: Services, ruleset: AnyRuleset, scope: HTTPScope
    ) -> "GameContext":
        caller = await services.authenticator.identify(bearer_token(scope))
        return GameContext(services, scope, caller, ruleset)

    @property
    def game(self) -> str:
        return str(self.scope["path_params"]["id"])

    @property
    def version(self) -> int:
        """The event that the path names."""
        return int(self.scope["path_params"]["version"])

    async def history(self, at_least: int | None = None) -> History:
        return self._own(await self.services.games.read(self.game, at_least))

    async def read(self) -> tuple[History, Role]:
        history = await self.history()
        return history, self.caller.role_in(history)

    async def show(self, build: Callable[[History, Role], T], *, slow: bool = False) -> T:
        """Read the game and build an answer from it, holding up no other game."""
        history, role = await self.read()
        offloader = self.services.games.offloader
        return await offloader.run(history, lambda history: build(history, role), slow=slow)

    async def submit(self, command: Command, sent: Struct | None = None) -> Outcome:
        """`sent` is the request's body, where that is not the command itself."""
        return await self.outcome_of(await self.execute(command, self.key(sent or command)))

    async def execute(self, command: Command, key: IdempotencyKey | None) -> Commit:
        caller, environment = self.caller, self.services.environment

        def decide(history: History) -> Commit:
            return execute(self._own(history), caller, command, environment, key=key)

        return await self.services.games.change(self.game, decide, slow=command.slow)

    async def outcome_of(
        self, commit: Commit, *, labels: bool = False, with_state: bool = True, frames: bool = False
    ) -> Outcome:
        table, viewer = commit.table, _role_after(commit).viewer

        def build(history: History) -> Outcome:
            event = history.event(table.version)
            # Closing a dispute may complete an erasure, which is not what the caller did.
            while isinstance(event, Erased) and event.request:
                event = history.event(event.version - 1)
            return Outcome(
                show_event(history, event, table, viewer, frames=frames),
                show_game(table, viewer, history=history, labels=labels, with_state=with_state),
            )

        return await self.services.games.offloader.run(commit.history, build)

    def _own(self, history: History) -> History:
        if history.ruleset is not self.ruleset:
            raise Refusal(
                Code.UNKNOWN_GAME, tr("That id belongs to another kind of game. Check the link.")
            )
        return history


def _role_after(commit: Commit) -> Role:
    """Whoever gave up their seat only watches, as another may have it by now."""
    table, role = commit.table, commit.role
    return table.watcher if role.seat in table.open_seats else table.role_now(role)
