"""A new game for the people of a finished one."""

from msgspec.structs import replace

from dungeonlog.core.table.commands.authorisation import allow_rematch
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import GamePlan
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import RematchOffered
from dungeonlog.core.table.model.roles import ANONYMOUS, Role


def rematch_plan(history: History, role: Role) -> GamePlan:
    """Its id is the same for every caller, so that two who call at once get one game."""
    table, created = history.table, history.table.created
    allow_rematch(table, role)
    grant = history.credentials.grant_of(None)
    seats = [replace(seat, invited=seat.invited and not seat.bot) for seat in table.seats]
    # An older release took labels from anyone, and a stranger must not add to a record.
    if created.actor == ANONYMOUS.name or not created.erasable:
        seats = [replace(seat, player=None) for seat in seats]
    return GamePlan(
        id=history.credentials.derive_token(table.id, "rematch")[:32],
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


def note_rematch(commit: Commit, game: str) -> None:
    if commit.table.rematch is None:
        seat = allow_rematch(commit.table, commit.role)
        commit.add(RematchOffered(**commit.stamp(), seat=seat, rematch=game))
