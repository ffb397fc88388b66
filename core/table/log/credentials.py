"""Whose token is whose in a game, and the secrets that the server holds for it."""

import hashlib
import hmac
from copy import copy

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.log.records import EventRecord, Grant
from dungeonlog.core.table.model.events import TokenReplaced
from dungeonlog.core.table.model.roles import SPECTATOR, Role, holder_of

TOKEN_BYTES = 24


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def derived_token(pepper: str, credential: str, key: str) -> str:
    token = hmac.digest(pepper.encode(), f"{credential}\n{key}".encode(), "sha256")
    return token[:TOKEN_BYTES].hex()


class Credentials:
    def __init__(self) -> None:
        self.next_secret: str | None = None
        self._pepper = ""
        self._tokens: dict[int | None, Grant] = {}
        self._invites: dict[int | None, Grant] = {}

    def copy(self) -> "Credentials":
        other = copy(self)
        other._tokens, other._invites = self._tokens.copy(), self._invites.copy()
        return other

    def note(self, record: EventRecord) -> None:
        private = record.private
        for grant in private.grants:
            if record.type == type_of(TokenReplaced):
                # Or a repeat of the claim would still be answered, with that seat's view.
                self._invites.pop(grant.seat, None)
            (self._invites if grant.invite else self._tokens)[grant.seat] = grant
        self.next_secret = private.next_secret or self.next_secret
        self._pepper = private.pepper or self._pepper

    def revoke(self, seat: int) -> None:
        self._tokens.pop(seat, None)
        self._invites.pop(seat, None)

    def grant_of(self, seat: int | None) -> Grant | None:
        """Its token, or else its invite."""
        return self._tokens.get(seat) or self._invites.get(seat)

    def digests(self) -> list[str]:
        """The digests of all its tokens and invites."""
        return [grant.digest for grant in (*self._tokens.values(), *self._invites.values())]

    def role_of(self, credential: str) -> Role:
        """Given a token's digest. An invite lets its holder watch, until it is claimed."""
        if grant := _find(self._tokens, credential):
            return holder_of(grant.seat)
        if (invite := _find(self._invites, credential)) and invite.seat not in self._tokens:
            return SPECTATOR
        raise Refusal(
            Code.BAD_TOKEN,
            tr(
                "That token is not this game's, or has been replaced. An official can issue a new "
                "one."
            ),
        )

    def invited_role(self, invite: str) -> Role:
        if grant := _find(self._invites, digest(invite)):
            return holder_of(grant.seat)
        detail = tr(
            "That invite is not this game's, or has been replaced. Ask for the current one."
        )
        raise Refusal(Code.BAD_TOKEN, detail)

    def derive_token(self, credential: str, key: str) -> str:
        """The same token for every repeat of a request, which the log alone cannot give away."""
        return derived_token(self._pepper, credential, key)


def _find(grants: dict[int | None, Grant], wanted: str) -> Grant | None:
    for grant in grants.values():
        if grant.digest == wanted:
            return grant
    return None
