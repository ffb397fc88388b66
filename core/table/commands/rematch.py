"""A new game for the people of a finished one."""

from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.text.languages import N_, tr
from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import GamePlan
from dungeonlog.core.table.commands.seats import claiming
from dungeonlog.core.table.log.credentials import digest
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import (
    RematchOffered,
)
from dungeonlog.core.table.model.roles import (
    ANONYMOUS,
    Role,
)
from dungeonlog.core.table.model.table import Table


class OfferRematch(Command, frozen=True):
    """In the finished game. `game` is the rematch's id."""

    game: str

    def decide(self, commit: Commit) -> Events:
        if commit.table.rematch is None:
            seat = _calling_seat(commit.table, commit.role)
            yield RematchOffered(**commit.stamp(), seat=seat, rematch=self.game)


class AcceptRematch(Command, frozen=True):
    """In the rematch. With the token that the seat has already, it does nothing."""

    token: str
    entropy: str

    def decide(self, commit: Commit) -> Events:
        held = commit.history.indexes.credentials.grant_of(commit.role.seat)
        if not (held and held.digest == digest(self.token)):
            yield from claiming(commit, self.token, None, self.entropy)


def rematch_plan(history: History, role: Role) -> GamePlan:
    """Its id is the same for every caller, so that two who call at once get one game."""
    table, created = history.table, history.table.created
    _calling_seat(table, role)
    grant = history.indexes.credentials.grant_of(None)
    seats = [replace(seat, invited=seat.invited and not seat.bot) for seat in table.seats]
    # An older release took labels from anyone, and a stranger must not add to a record.
    if created.actor == ANONYMOUS.name or not created.erasable:
        seats = [replace(seat, player=None) for seat in seats]
    return GamePlan(
        id=history.indexes.credentials.derive_token(table.id, "rematch")[:32],
        seats=tuple(seats),
        options=created.options,
        content=created.content,
        referee=table.referee and replace(table.referee, invited=bool(grant and grant.invite)),
        referee_grant=grant,
        visibility=created.visibility,
        clock=created.clock,
        policy=table.policy,
        creator=role,
        app=created.app,
        rematch_of=table.id,
    )


def _calling_seat(table: Table, role: Role) -> int:
    seat = role.require_seat(N_("Only a player can call for a rematch."))
    if not (table.result and table.undoable.started):
        raise Refusal(
            Code.GAME_UNFINISHED, tr("A rematch follows a game that was played to an end.")
        )
    return seat
