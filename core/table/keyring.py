"""What a game knows in private: whose token is whose, and which requests it has answered."""

import hashlib

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.table.records import Grant, Record, Request
from dungeonlog.core.table.roles import REFEREE, Role, seat_role


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Keyring:
    def __init__(self) -> None:
        self.next_secret: str | None = None
        self._grants: dict[int | None, Grant] = {}
        self._answered: dict[str, tuple[str, int]] = {}

    def note(self, record: Record) -> None:
        private = record.private
        for grant in private.grants:
            self._grants[grant.seat] = grant
        if private.request:
            self._answered[private.request.key] = private.request.body, record.version
        if private.next_secret:
            self.next_secret = private.next_secret

    def role_of(self, token: str) -> Role:
        wanted = digest(token)
        for grant in self._grants.values():
            if grant.digest == wanted:
                return REFEREE if grant.seat is None else seat_role(grant.seat)
        raise Refusal(
            Code.BAD_TOKEN,
            "That token does not belong to this game. Send the one that you were given for it.",
        )

    def answered_at(self, request: Request) -> int | None:
        """The version that this request led to, if it has been carried out already."""
        if request.key not in self._answered:
            return None
        body, version = self._answered[request.key]
        if body != request.body:
            raise Refusal(
                Code.KEY_REUSED,
                "This Idempotency-Key was used for another request. Take a new key for each.",
            )
        return version
