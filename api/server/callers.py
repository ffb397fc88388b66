"""Who is calling. No other place reads a credential."""

import asyncio
import hmac
import math
import time

from cachetools import LRUCache

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.store.feed.entries import Audience
from dungeonlog.core.store.log.locks import FailFastLock
from dungeonlog.core.store.side.apps import APP_KEY, PLAYER_TOKEN, Apps, PlayerGrant, token_id
from dungeonlog.core.table.log.credentials import SEAT_TOKEN, digest
from dungeonlog.core.table.log.identity import Identity
from dungeonlog.core.table.model.events import App

RECHECK_SECONDS = 1
"""How long a process may go on trusting a key or token that another has revoked."""
_REMEMBERED = 20_000


class Caller(Identity, frozen=True, kw_only=True):
    """What they may do outside a game."""

    def outside_games(self) -> "Caller":
        if self.credential and not (self.is_operator or self.app):
            detail = (
                "A game's token means nothing here. Send none, or an app's or the operator's key."
            )
            raise Refusal(Code.BAD_TOKEN, detail)
        return self

    def require_operator(self, deed: str) -> None:
        if not self.outside_games().is_operator:
            raise self._may_not(deed, "the operator's key")

    def require_app(self, deed: str) -> App:
        if not (self.outside_games().is_app and self.app):
            raise self._may_not(deed, "an app's key")
        return self.app

    def require_app_or_player(self, deed: str) -> App:
        if not (app := self.outside_games().app):
            raise self._may_not(deed, "an app's key or a player token")
        return app

    def require_app_or_operator(self, deed: str) -> str | None:
        """Gives the app's id, or None for the operator."""
        if not (self.outside_games().is_operator or self.is_app):
            raise self._may_not(deed, "an app's or the operator's key")
        return self.app.id if self.app else None

    def audience(self) -> Audience:
        """Whose games their feed has."""
        if not (self.outside_games().is_operator or self.app):
            raise self._may_not(
                "read the feed", "a player token, or an app's or the operator's key"
            )
        return Audience(self.app.id if self.app else None, self.player)

    def _may_not(self, deed: str, needed: str) -> Refusal:
        """For the author of a client, which sent the wrong kind of credential."""
        return Refusal(Code.FORBIDDEN, f"You cannot {deed}. That takes {needed}.")


NOBODY = Caller()


class Authenticator:
    def __init__(self, apps: Apps, operator_key: str) -> None:
        self.operator_credential = digest(operator_key)
        self._apps = apps
        self._known = LRUCache[str, App | PlayerGrant](_REMEMBERED)
        self._last_changed, self._checked_at = 0, -math.inf
        self._checking = FailFastLock()

    async def identify(self, token: str | None) -> Caller:
        """Raises for an app's key or a player's token that is wrong, expired or revoked."""
        if token is None:
            return NOBODY
        kind, credential, basis = token[: len(APP_KEY)], digest(token), None
        if kind == APP_KEY:
            basis = APP_KEY + credential
        elif kind == PLAYER_TOKEN:
            basis = PLAYER_TOKEN + token_id(token)
        elif kind == SEAT_TOKEN:
            basis = token.rpartition("_")[0]
        return await self.resume(credential, basis)

    async def resume(self, credential: str | None, basis: str | None) -> Caller:
        """The caller who once showed this credential, if it still holds."""
        if hmac.compare_digest(credential or "", self.operator_credential):
            return Caller(credential=credential, is_operator=True)
        if basis is None:
            return Caller(credential=credential)
        match await self._look_up(basis):
            case App() as app:
                return Caller(credential=credential, basis=basis, app=app)
            case PlayerGrant() if basis.startswith(SEAT_TOKEN):
                return Caller(credential=credential, basis=basis)
            case PlayerGrant(app, player, expires) if expires > time.time() * 1000:
                return Caller(credential=credential, basis=basis, app=app, player=player)
        detail = tr("That key or token is wrong, has expired or was revoked. Get a new one.")
        raise Refusal(Code.BAD_TOKEN, detail)

    def forget(self) -> None:
        """After a revocation in this process, so that it holds here at once."""
        self._known = LRUCache(_REMEMBERED)

    async def _look_up(self, basis: str) -> App | PlayerGrant | None:
        if time.monotonic() > self._checked_at + RECHECK_SECONDS:
            await self._forget_if_changed()
        known = self._known
        if basis in known:
            return known[basis]
        kind, name = basis[: len(APP_KEY)], basis[len(APP_KEY) :]
        find = self._apps.with_key if kind == APP_KEY else self._apps.player_grant
        found = await asyncio.to_thread(find, name) if name.isascii() and name.isalnum() else None
        if found:
            known[basis] = found
        return found

    async def _forget_if_changed(self) -> None:
        """One look at the side store serves every caller, however many streams are open."""
        async with self._checking:
            if (now := time.monotonic()) > self._checked_at + RECHECK_SECONDS:
                changed = await asyncio.to_thread(self._apps.last_changed)
                if changed != self._last_changed:
                    self.forget()
                self._last_changed, self._checked_at = changed, now
