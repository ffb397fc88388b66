"""Who is asking."""

from typing import NamedTuple

from msgspec import Struct

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import tr
from dungeonlog.core.engine.viewers import Viewer


class Role(Struct, frozen=True):
    """`name` is what events record as their `actor`."""

    name: str
    seat: int | None = None
    in_app: bool = False
    """A spectator who belongs to the game's app, and so sees its `player`s and tags."""

    @property
    def officiates(self) -> bool:
        return self.seat is None and self in (REFEREE, OPERATOR, APP)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.seat, sees_all=self.officiates, in_app=self.in_app)

    def require_seat(self, otherwise: str) -> int:
        if self.seat is None:
            raise self.forbidden(otherwise)
        return self.seat

    def require_official(self, otherwise: str) -> None:
        if not self.officiates:
            raise self.forbidden(otherwise)

    def forbidden(self, message: str, **parameters: object) -> Refusal:
        """`message` is marked with `N_`, and says who may."""
        detail = tr(message, **parameters)
        if self.name == SPECTATOR.name:
            detail += " " + tr("Without a player's or an official's token, you can only watch.")
        return Refusal(Code.FORBIDDEN, detail)


REFEREE = Role("referee")
OPERATOR = Role("operator")
APP = Role("app")
OPERATORS = (OPERATOR, APP)
"""An app is the operator of its own games."""
CLOCK = Role("clock")
SPECTATOR = Role("spectator")
MEMBER = Role(SPECTATOR.name, in_app=True)
ANONYMOUS = Role("anonymous")
"""Whoever creates a game with no credential, and later holds its creator's token."""
BOT = "bot"
AUTOMATIC_ACTORS = (BOT, CLOCK.name)


def seat_role(seat: int) -> Role:
    return Role(f"seat:{seat}", seat)


def holder_of(seat: int | None) -> Role:
    """The role of a token that is for this seat, or for none and so for the referee."""
    return REFEREE if seat is None else seat_role(seat)


def bot_role(seat: int) -> Role:
    return Role(BOT, seat)


class Person(NamedTuple):
    """One of a place's holders. An open seat can change hands, so a seat does not say who."""

    owner: str
    """The name of their role."""
    turnover: int = 0
    """How many had given that place up before them."""

    @property
    def role(self) -> Role:
        seat = self.owner.removeprefix("seat:")
        return seat_role(int(seat)) if seat.isdecimal() else Role(self.owner)
