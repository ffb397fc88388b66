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


def outcome_of(commit: Commit) -> Outcome:
    table, viewer = commit.table, commit.role.viewer
    event = commit.history.event(table.version)
    return Outcome(show_event(event, table, viewer), show_game(table, viewer))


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

    @property
    def version(self) -> int:
        """The event that the path names."""
        return int(self.request.path_params["version"])

    async def read(self) -> tuple[History, Role]:
        history = await self.services.games.read(self.request.path_params["id"])
        return history, self._role(history)

    async def submit(self, body: Struct, command: Callable[[Commit], None]) -> Outcome:
        return outcome_of(await self.change(body, command))

    async def change(
        self, body: Struct, command: Callable[[Commit], None], *, invite: str | None = None
    ) -> Commit:
        """Carry out a command once, however often it is sent under its idempotency key."""
        request = self._idempotent(self.token if invite is None else invite, body)

        def decide(history: History) -> Commit:
            commit = Commit(history, self._role(history, invite), self.services.clerk)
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

        return await self.services.games.change(self.request.path_params["id"], decide)

    def token_maker(self, credential: str) -> Callable[[Commit], str]:
        """Gives the token that this request issues, and a repeat of it the same one."""
        key = self.request.headers.get("idempotency-key") or self.services.clerk.random_hex(16)
        return lambda commit: commit.history.keyring.derive_token(credential, key)

    def _role(self, history: History, invite: str | None = None) -> Role:
        if history.ruleset is not self.ruleset:
            raise Refusal(Code.UNKNOWN_GAME, "That id is another ruleset's game; use its routes.")
        if invite is not None:
            return history.keyring.invited_role(invite)
        token = self.token
        if token is None:
            if history.table.created.visibility == "private":
                raise Refusal(Code.BAD_TOKEN, "This game is private. Send one of its tokens.")
            return SPECTATOR
        if hmac.compare_digest(token.encode(), self.services.operator_key.encode()):
            return OPERATOR
        return history.keyring.role_of(token)

    def _idempotent(self, credential: str | None, body: Struct) -> records.Request | None:
        key = self.request.headers.get("idempotency-key")
        if key is None:
            return None
        if not 0 < len(key) <= MAX_KEY_LENGTH:
            detail = f"An Idempotency-Key has 1 to {MAX_KEY_LENGTH} characters."
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        asked = canonical([self.request.scope["path"], body]).decode()
        # Half a digest is ample to tell requests apart, and is stored with every action.
        return records.Request(digest(f"{credential}\n{key}")[:32], digest(asked)[:32])
