"""So that no game waits for someone who cannot come."""

from dungeonlog.core.table.commands.command import Command, Events
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.officials import Abort, removal
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.roles import Person


class RemovePeople(Command, frozen=True):
    """Before their label is erased. Whoever has come, with a token that outlives it, plays on."""

    people: tuple[Person, ...]

    def decide(self, commit: Commit) -> Events:
        history = commit.history
        for person in self.people:
            table, seat = commit.table, person.role.seat
            if table.result or seat is None or person != history.indexes.texts.holder(person.owner):
                continue
            if seat in (*table.absent, *table.unclaimed) or _needs_player_token(history, seat):
                yield removal(commit, seat, None)


class AbortIfStuck(Command, frozen=True):
    """Once its app is removed, nobody can join a game, accept it or use a player token there."""

    def decide(self, commit: Commit) -> Events:
        table = commit.table
        needs_the_app = (
            seat.open
            or (table.created.rematch_of and seat.seat in table.unclaimed)
            or _needs_player_token(commit.history, seat.seat)
            for seat in table.seats
        )
        if not table.result and any(needs_the_app):
            yield from Abort().decide(commit)


def _needs_player_token(history: History, seat: int) -> bool:
    """Whether a person plays there, all of whose tokens end with their player token."""
    table, credentials = history.table, history.indexes.credentials
    if table.seats[seat].bot or seat in table.undoable.resigned:
        return False
    # Store format 2 did not mark such grants, but only a player token joins an app's game.
    joined = bool(table.created.app) and table.created.seats[seat].open
    if joined and credentials.resets[seat] == history.indexes.texts.holder(f"seat:{seat}").turnover:
        return True
    # Whoever checked in with their player token left their invite unused, and it gives no token.
    has_come = seat not in table.unclaimed
    return all(one.revocable or (one.invite and has_come) for one in credentials.grants_of(seat))
