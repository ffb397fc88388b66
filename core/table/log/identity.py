"""Who is calling, and what that makes them in a game."""

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.table.log.credentials import SEAT_TOKEN
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import App
from dungeonlog.core.table.model.roles import (
    APP,
    OPERATOR,
    SPECTATOR,
    Person,
    Role,
    holder_of,
    seat_role,
)


class Identity(Struct, frozen=True, kw_only=True):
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
            role = history.indexes.credentials.role_of(self.credential)
            return table.watcher if role == SPECTATOR else role
        at_home = self.app and table.created.app and self.app.id == table.created.app.id
        if at_home and self.is_app:
            return APP
        for seat in table.seats if at_home else ():
            if seat.player == self.player:
                return seat_role(seat.seat)
        if table.visibility == "private":
            raise Refusal(
                Code.BAD_TOKEN,
                tr("This game is private. It takes one of its tokens or invites to see it."),
            )
        return table.watcher if at_home else SPECTATOR

    def people_in(self, history: History) -> list[Person]:
        """Who they are or have been in this game: also if they have left, or have yet to come."""
        credentials, texts = history.indexes.credentials, history.indexes.texts
        if self.player and self.app == history.table.created.app:
            return texts.labelled(self.player)
        if person := credentials.given_up.get(self.credential or ""):
            return [person]
        invite = credentials.open_invite(self.credential)
        role = holder_of(invite.seat) if invite else self.standing_in(history)
        return [] if role.name == SPECTATOR.name else [texts.holder(role.name)]


NOBODY = Identity()
