"""One request to a game's routes: who is calling, and the way to the game."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from litestar import Request
from litestar.datastructures import State
from msgspec import Struct

from dungeonlog.core.engine.canonical import canonical
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.viewers import Shown
from dungeonlog.core.store.games import Games
from dungeonlog.core.table import records
from dungeonlog.core.table.commit import Clerk, Commit
from dungeonlog.core.table.history import History
from dungeonlog.core.table.keyring import digest
from dungeonlog.core.table.roles import OPERATOR, SPECTATOR, Role
from dungeonlog.core.table.views import GameView, show_event, show_game

HttpRequest: TypeAlias = Request[object, object, State]

MAX_KEY_LENGTH = 255


@dataclass(frozen=True)
class Services:
    games: Games
    clerk: Clerk
    operator_key: str


class Outcome(Struct, frozen=True):
    """The last event that a request led to, and the game just after it."""

    event: Shown
    game: GameView


@dataclass(frozen=True)
class Call:
    services: Services
    ruleset: AnyRuleset
    request: HttpRequest

    @property
    def token(self) -> str | None:
        header = self.request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Refusal(Code.BAD_TOKEN, "Send the token as `Authorization: Bearer TOKEN`.")
        return token.strip()

    async def read(self) -> tuple[History, Role]:
        history = await self.services.games.read(self.request.path_params["id"])
        return history, self._role(history)

    async def submit(self, body: Struct, command: Callable[[Commit], None]) -> Outcome:
        """Carry out a command once, however often it is sent under its idempotency key."""
        request = self._idempotent(body)

        def decide(history: History) -> Commit:
            commit = Commit(history, self._role(history), self.services.clerk)
            try:
                if request and (answered := history.keyring.answered_at(request)):
                    commit.table = history.at(answered)
                    return commit
                command(commit)
            except Refusal as refusal:
                refusal.version = history.table.version
                raise
            if request:
                commit.remember(request)
            return commit

        commit = await self.services.games.change(self.request.path_params["id"], decide)
        table, viewer = commit.table, commit.role.viewer
        event = commit.history.event(table.version)
        return Outcome(show_event(event, table, viewer), show_game(table, viewer))

    def _role(self, history: History) -> Role:
        if history.ruleset is not self.ruleset:
            raise Refusal(Code.UNKNOWN_GAME, "That id is another ruleset's game; use its routes.")
        token = self.token
        if token is None:
            if history.table.created.visibility == "private":
                raise Refusal(Code.BAD_TOKEN, "This game is private. Send one of its tokens.")
            return SPECTATOR
        if hmac.compare_digest(token.encode(), self.services.operator_key.encode()):
            return OPERATOR
        return history.keyring.role_of(token)

    def _idempotent(self, body: Struct) -> records.Request | None:
        key = self.request.headers.get("idempotency-key")
        if key is None:
            return None
        if not 0 < len(key) <= MAX_KEY_LENGTH:
            detail = f"An Idempotency-Key has 1 to {MAX_KEY_LENGTH} characters."
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        asked = canonical([self.request.scope["path"], body]).decode()
        # Half a digest is ample to tell requests apart, and is stored with every action.
        return records.Request(digest(f"{self.token}\n{key}")[:32], digest(asked)[:32])
