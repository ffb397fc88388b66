"""Who is calling, and what that makes them in a game. No other place reads a credential."""

import asyncio
import hmac
import math
import time

from cachetools import LRUCache
from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.store.feed.entries import Audience
from dungeonlog.core.store.log.locks import FailFastLock
from dungeonlog.core.store.side.apps import APP_KEY, PLAYER_TOKEN, Apps, PlayerGrant, token_id
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import App
from dungeonlog.core.table.model.roles import APP, OPERATOR, SPECTATOR, Role, seat_role

SEAT_TOKEN = "dls_"
"""How a seat's token begins if a player token obtained it. That token's id follows."""
RECHECK_SECONDS = 1
"""How long a process may go on trusting a key or token that another has revoked."""
_REMEMBERED = 20_000


class Caller(Struct, frozen=True, kw_only=True):
    """With no field set, someone who sent no credential."""

    credential: str | None = None
    """The digest of what they sent. If no other field is set, it can only be one game's token."""
    is_operator: bool = False
    app: App | None = None
    player: str | None = None
    basis: str | None = None
    """Names the row of the side store whose revocation ends this credential. It is no secret."""

    @property
    def is_app(self) -> bool:
        return self.app is not None and self.player is None

    @property
    def token_prefix(self) -> str:
        """For a seat's token that they obtain, so that it is revoked with their player token."""
        if self.basis is None or self.is_app:
            return ""
        return f"{SEAT_TOKEN}{self.basis[len(SEAT_TOKEN) :]}_"

    def role_in(self, history: History) -> Role:
        return history.table.role_now(self.standing_in(history))

    def standing_in(self, history: History) -> Role:
        """Their role, even if they have since handed their seat to a bot."""
        table = history.table
        if self.is_operator:
            return OPERATOR
        if self.credential and not self.app:
            role = history.credentials.role_of(self.credential)
            return table.watcher if role == SPECTATOR else role
        at_home = self.app and table.created.app and self.app.id == table.created.app.id
        if at_home and self.is_app:
            return APP
        for seat in table.seats if at_home else ():
            if seat.player == self.player:
                return seat_role(seat.seat)
        if table.created.visibility == "private":
            raise Refusal(
                Code.BAD_TOKEN,
                tr("This game is private. It takes one of its tokens or invites to see it."),
            )
        return table.watcher if at_home else SPECTATOR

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
