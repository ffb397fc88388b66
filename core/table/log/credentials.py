"""Whose token is whose in a game, and the secrets that the server holds for it."""

import hashlib
import hmac
from collections import Counter
from copy import copy

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.log.records import EventRecord, Grant
from dungeonlog.core.table.model.events import TokenReplaced
from dungeonlog.core.table.model.roles import ANONYMOUS, SPECTATOR, Person, Role, holder_of

TOKEN_BYTES = 24
SEAT_TOKEN = "dls_"
"""How a seat's token begins if a player token obtained it. That token's id follows."""


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def derived_token(pepper: str, credential: str, key: str) -> str:
    token = hmac.digest(pepper.encode(), f"{credential}\n{key}".encode(), "sha256")
    return token[:TOKEN_BYTES].hex()


def grant_for(token: str, seat: int | None) -> Grant:
    return Grant(digest(token), seat, revocable=token.startswith(SEAT_TOKEN))


class Credentials:
    """Each table of grants is by digest."""

    def __init__(self) -> None:
        self.next_secret: str | None = None
        self.resets: Counter[int | None] = Counter()
        """By place, how often its tokens have been ended."""
        self.given_up: dict[str, Person] = {}
        """The tokens of those who left before the start. They can still erase."""
        self._pepper = ""
        self._creator = ""
        self._tokens: dict[str, Grant] = {}
        self._invites: dict[str, Grant] = {}

    def copy(self) -> "Credentials":
        other = copy(self)
        vars(other).update({k: v.copy() for k, v in vars(self).items() if isinstance(v, dict)})
        return other

    def note(self, record: EventRecord) -> None:
        private = record.private
        for grant in private.grants:
            if record.type == type_of(TokenReplaced):
                self._revoke(grant.seat)
            if grant.creator:
                self._creator = grant.digest
            else:
                (self._invites if grant.invite else self._tokens)[grant.digest] = grant
        self.next_secret = private.next_secret or self.next_secret
        self._pepper = private.pepper or self._pepper

    def give_up(self, seat: int, person: Person) -> None:
        self.given_up |= {grant.digest: person for grant in self.grants_of(seat)}
        self._revoke(seat)

    def grants_of(self, seat: int | None) -> list[Grant]:
        """Its tokens, or else its invite."""
        tokens = [grant for grant in self._tokens.values() if grant.seat == seat]
        return tokens or [grant for grant in self._invites.values() if grant.seat == seat]

    def digests(self) -> list[str]:
        return [*self._tokens, *self._invites, *filter(None, [self._creator])]

    def open_invite(self, credential: str | None) -> Grant | None:
        invite = self._invites.get(credential or "")
        return invite if invite and invite in self.grants_of(invite.seat) else None

    def role_of(self, credential: str) -> Role:
        """Given a token's digest. An invite lets its holder watch, until it is claimed."""
        if grant := self._tokens.get(credential):
            return holder_of(grant.seat)
        if credential == self._creator:
            return ANONYMOUS
        if self.open_invite(credential):
            return SPECTATOR
        raise Refusal(
            Code.BAD_TOKEN,
            tr(
                "That token is not this game's, or has been replaced. An official can issue a new "
                "one."
            ),
        )

    def invited_role(self, invite: str) -> Role | None:
        """Also once it is claimed, so that a repeat of the claim can be answered."""
        grant = self._invites.get(digest(invite))
        return holder_of(grant.seat) if grant else None

    def derive_token(self, credential: str, key: str) -> str:
        """The same token for every repeat of a request, which the log alone cannot give away."""
        return derived_token(self._pepper, credential, key)

    def _revoke(self, seat: int | None) -> None:
        self.resets[seat] += 1
        self._tokens = {name: one for name, one in self._tokens.items() if one.seat != seat}
        self._invites = {name: one for name, one in self._invites.items() if one.seat != seat}
