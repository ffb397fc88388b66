"""One request: who is calling, and the way to the game that it names."""

import hmac
from collections.abc import Callable

from litestar.types import HTTPScope
from msgspec import Struct

from dungeonlog.api.http.requests import header
from dungeonlog.api.server.services import Services
from dungeonlog.core.engine.canonical import canonical
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import AnyRuleset
from dungeonlog.core.engine.viewers import Shown
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.log import records
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import OPERATOR, SPECTATOR, Role
from dungeonlog.core.table.views.game import GameView, show_event, show_game

MAX_KEY_LENGTH = 255


class Outcome(Struct, frozen=True):
    """An event, and the game just after it. A request is answered with its last event."""

    event: Shown
    game: GameView


def outcome_of(commit: Commit, *, labels: bool = False) -> Outcome:
    table, viewer = commit.table, commit.table.role_now(commit.role).viewer
    event = commit.history.event(table.version)
    return Outcome(show_event(event, table, viewer), show_game(table, viewer, labels=labels))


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

    async def submit(self, body: Struct, command: Callable[[Commit], None]) -> Outcome:
        return outcome_of(await self.change(body, command))

    async def change(
        self, body: Struct, command: Callable[[Commit], None], *, invite: str | None = None
    ) -> Commit:
        """Carry out a command once, however often it is sent under its idempotency key."""
        request = self.idempotent(self.token if invite is None else invite, body)

        def decide(history: History) -> Commit:
            if invite is None:
                role = self.role_in(history, self.credential)
            else:
                role = self._own(history).credentials.invited_role(invite)
            commit = Commit(history, role, self.services.environment)
            try:
                if request and (answered := history.requests.answered_at(request)):
                    commit.table = history.at(answered)
                    return commit
                command(commit)
            except Refusal as refusal:
                refusal.version = history.table.version
                raise
            if request:
                commit.remember(request)
            return commit

        return await self.services.games.change(self.game, decide)

    def token_maker(self, credential: str) -> Callable[[Commit], str]:
        """Gives the token that this request issues, and a repeat of it the same one."""
        key = self.header(b"idempotency-key") or self.services.environment.random_hex(16)
        return lambda commit: commit.history.credentials.derive_token(credential, key)

    def role_in(self, history: History, credential: str | None) -> Role:
        table = self._own(history).table
        if credential is None:
            if table.created.visibility == "private":
                raise Refusal(Code.BAD_TOKEN, "This game is private. Send one of its tokens.")
            return SPECTATOR
        if self.is_operator(credential):
            return OPERATOR
        return table.role_now(history.credentials.role_of(credential))

    def _own(self, history: History) -> History:
        if history.ruleset is not self.ruleset:
            raise Refusal(Code.UNKNOWN_GAME, "That id is another ruleset's game; use its routes.")
        return history

    def idempotent(self, credential: str | None, body: Struct) -> records.RequestDigest | None:
        key = self.header(b"idempotency-key")
        if key is None:
            return None
        if not 0 < len(key) <= MAX_KEY_LENGTH:
            detail = f"An Idempotency-Key has 1 to {MAX_KEY_LENGTH} characters."
            raise Refusal(Code.MALFORMED_REQUEST, detail)
        asked = canonical([self.scope["path"], body]).decode()
        # Part of a digest is ample to tell requests apart, and is stored with every action.
        return records.RequestDigest(digest(f"{credential}\n{key}")[:32], digest(asked)[:16])
