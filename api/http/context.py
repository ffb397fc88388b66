"""One request: who is calling, and the way to the game that it names."""

import hmac
import re
from collections.abc import Callable
from typing import TypeVar

from litestar.types import HTTPScope
from msgspec import Struct

from dungeonlog.api.http.requests import header
from dungeonlog.api.server.services import Services
from dungeonlog.core.engine.canonical import canonical
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.viewers import Shown
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import RequestDigest
from dungeonlog.core.table.model.events import Erased
from dungeonlog.core.table.model.roles import OPERATOR, SPECTATOR, Role
from dungeonlog.core.table.views.game import GameView, show_event, show_game

T = TypeVar("T")

MAX_KEY_LENGTH = 255
_QUOTED = re.compile(r'"(?:[^"\\]|\\["\\])+"')


class Outcome(Struct, frozen=True):
    """An event, and the game just after it. A request is answered with its last event."""

    event: Shown
    game: GameView


class RequestContext(Struct, frozen=True):
    """Any request."""

    services: Services
    scope: HTTPScope

    def header(self, name: bytes) -> str | None:
        return header(self.scope, name)

    @property
    def token(self) -> str | None:
        given = self.header(b"authorization")
        if given is None:
            return None
        scheme, _, token = given.partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Refusal(Code.BAD_TOKEN, "Send the token as `Authorization: Bearer TOKEN`.")
        return token.strip()

    @property
    def credential(self) -> str | None:
        """The token's digest."""
        return None if (token := self.token) is None else digest(token)

    def is_operator(self, credential: str | None) -> bool:
        return hmac.compare_digest(credential or "", self.services.operator_credential)

    def sent_by_operator(self) -> bool:
        """For a route outside any game, where the only other caller is one with no token."""
        if self.credential is None:
            return False
        if self.is_operator(self.credential):
            return True
        raise Refusal(
            Code.BAD_TOKEN, "A game's token means nothing here. Send none, or the operator's key."
        )

    def require_operator(self, deed: str) -> None:
        if not self.sent_by_operator():
            raise SPECTATOR.may_not(deed, "the operator's key")


class GameContext(RequestContext, frozen=True):
    """A request to one ruleset's routes."""

    ruleset: AnyRuleset

    @property
    def game(self) -> str:
        return str(self.scope["path_params"]["id"])

    @property
    def version(self) -> int:
        """The event that the path names."""
        return int(self.scope["path_params"]["version"])

    async def read(self) -> tuple[History, Role]:
        history = await self.services.games.read(self.game)
        return history, self.role_in(history, self.credential)

    async def show(self, build: Callable[[History, Role], T], *, slow: bool = False) -> T:
        """Read the game and build an answer from it, holding up no other game."""
        history, role = await self.read()
        offloader = self.services.games.offloader
        return await offloader.run(history, lambda history: build(history, role), slow=slow)

    async def submit(
        self, body: Struct, command: Callable[[Commit], None], *, slow: bool = False
    ) -> Outcome:
        return await self.outcome_of(await self.change(body, command, slow=slow))

    async def outcome_of(self, commit: Commit, *, labels: bool = False) -> Outcome:
        table, viewer = commit.table, commit.table.role_now(commit.role).viewer

        def build(history: History) -> Outcome:
            event = history.event(table.version)
            # Closing a dispute may complete an erasure, which is not what the caller did.
            while isinstance(event, Erased) and event.request:
                event = history.event(event.version - 1)
            return Outcome(
                show_event(event, table, viewer), show_game(table, viewer, labels=labels)
            )

        return await self.services.games.offloader.run(commit.history, build)

    async def change(
        self,
        body: Struct,
        command: Callable[[Commit], None],
        *,
        invite: str | None = None,
        slow: bool = False,
    ) -> Commit:
        """Carry out a command once, however often it is sent under its idempotency key."""
        token = self.token if invite is None else invite

        def decide(history: History) -> Commit:
            if invite is None:
                role = self.role_in(history, self.credential)
            else:
                role = self._own(history).credentials.invited_role(invite)
            request = self.idempotent(history, token, body)
            commit = Commit(history, role, self.services.environment)
            try:
                if request and (answered := history.answered_at(request)):
                    commit.table, commit.is_repeat = history.at(answered), True
                    return commit
                command(commit)
            except Refusal as refusal:
                refusal.version = history.table.version
                raise
            if request and commit.records:
                commit.remember(request)
            return commit

        return await self.services.games.change(self.game, decide, slow=slow)

    def token_maker(self, credential: str) -> Callable[[Commit], str]:
        """Gives the token that this request issues, and a repeat of it the same one."""
        unkeyed = self.services.environment.random_hex(16)

        def make(commit: Commit) -> str:
            key = self._idempotency_key(commit.history, credential) or unkeyed
            return commit.history.credentials.derive_token(credential, key)

        return make

    def role_in(self, history: History, credential: str | None) -> Role:
        table = self._own(history).table
        if credential is None:
            if table.created.visibility == "private":
                raise Refusal(Code.BAD_TOKEN, "This game is private. Send one of its tokens.")
            return SPECTATOR
        if self.is_operator(credential):
            return OPERATOR
        return table.role_now(history.credentials.role_of(credential))

    def own_role(self, history: History) -> Role:
        """The caller's role, even if they have since handed their seat to a bot."""
        role = self.role_in(history, credential := self.credential)
        return history.credentials.role_of(credential) if credential and role == SPECTATOR else role

    def _own(self, history: History) -> History:
        if history.ruleset is not self.ruleset:
            raise Refusal(Code.UNKNOWN_GAME, "That id is another ruleset's game; use its routes.")
        return history

    def idempotent(self, history: History, token: str | None, body: Struct) -> RequestDigest | None:
        if (key := self._idempotency_key(history, token)) is None:
            return None
        asked = canonical([self.scope["path"], body]).decode()
        return RequestDigest(_key_digest(token, key), digest(asked)[:16])

    def _idempotency_key(self, history: History, token: str | None) -> str | None:
        if (sent := self.header(b"idempotency-key")) is None:
            return None
        # The header's specification puts the key in quotes, and most clients do not. Release
        # 0.1.0 took the quotes for part of the key.
        quoted = _QUOTED.fullmatch(sent) and _key_digest(token, sent) not in history.requests
        key = re.sub(r"\\(.)", r"\1", sent[1:-1]) if quoted else sent
        if not 0 < len(key) <= MAX_KEY_LENGTH:
            detail = f"An Idempotency-Key has 1 to {MAX_KEY_LENGTH} characters."
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        return key


def _key_digest(token: str | None, key: str) -> str:
    """Part of a digest is ample to tell requests apart, and is stored with every action."""
    return digest(f"{token}\n{key}")[:32]
