"""A new live game that stands where an old one stood."""

from msgspec.structs import replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.table import undoing
from dungeonlog.core.table.commit import Clerk, Commit
from dungeonlog.core.table.events import Decided, Played, Referee, Resigned, Seat
from dungeonlog.core.table.history import History
from dungeonlog.core.table.opening import Opening, Plan, lay_game
from dungeonlog.core.table.roles import OPERATOR, bot_role, seat_role
from dungeonlog.core.table.terms import Terms


def fork(source: History, version: int, clerk: Clerk) -> Opening:
    """The events in force are copied as they were decided, and a fresh rewind brings new dice."""
    then = source.at(version)
    if not then.position.started or then.result:
        raise UnusableInput(
            f"The game is {then.status} at version {version}. Name another with --at."
        )
    plan = Plan(
        seats=tuple(Seat(seat.seat, seat.name, invited=False, bot=seat.bot) for seat in then.seats),
        options=then.created.options,
        content=then.created.content,
        referee=Referee("Referee", invited=False),
        derived_from=source.table.head,
    )
    opening = lay_game(source.ruleset, plan, clerk, scripted=True)
    for event in map(source.event, source.branches.line_to(version)):
        if isinstance(event, Decided):
            role = OPERATOR
            if isinstance(event, Played | Resigned):
                then.require_seat(event.seat)
                role = (bot_role if plan.seats[event.seat].bot else seat_role)(event.seat)
            commit = Commit(opening.history, role, clerk)
            commit.add(replace(event, **commit.stamp(), deadline=None, hash=""))
            _keep(commit, opening)
    commit = Commit(opening.history, OPERATOR, clerk)
    undoing.rewind(commit, Terms(commit.table.version, "fresh", "referee"), (), "Forked.")
    _keep(commit, opening)
    return opening


def _keep(commit: Commit, opening: Opening) -> None:
    commit.accept()
    opening.records.extend(commit.records)
