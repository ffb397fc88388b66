"""A new live game that stands where an old one stood."""

from msgspec.structs import replace

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import Creation, GamePlan, create_game
from dungeonlog.core.table.commands.environment import Environment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.records import Private
from dungeonlog.core.table.model.events import (
    Corrected,
    Decided,
    Forfeited,
    Played,
    Referee,
    Resigned,
    Seat,
)
from dungeonlog.core.table.model.names import seat_name
from dungeonlog.core.table.model.roles import BOT, OPERATOR, Role, bot_role, seat_role
from dungeonlog.core.table.model.table import Table
from dungeonlog.replays.reenactment import script_of


def fork(source: History, version: int, environment: Environment, seed: str | None) -> Creation:
    """The events in force are copied as they were decided.

    The same moves then meet the source's draws, and others the seed's. With None, a fresh rewind
    brings new dice. No personal text is copied, as an erasure in the source would never reach it.
    """
    then = source.at(version)
    if not then.undoable.started or then.result:
        raise UnusableInput(
            f"The game is {then.status} at version {version}. Name another with --at."
        )
    plan = GamePlan(
        seats=tuple(
            Seat(seat.seat, seat_name(seat.seat), invited=False, bot=seat.bot)
            for seat in then.seats
        ),
        seed=seed,
        options=then.created.options,
        content=then.created.content,
        referee=Referee("Referee", invited=False),
        derived_from=source.table.head,
        visibility=then.created.visibility,
    )
    creation = create_game(source.ruleset, plan, environment, scripted=True)
    copied = [1]
    for event in map(source.event, source.indexes.branches.line_to(version)):
        if isinstance(event, Decided):
            copied.append(event.version)
            commit = Commit(creation.history, _role_in_fork(event, then), environment)
            event = replace(event, attested=False)
            if isinstance(event, Corrected):
                event = replace(event, reason="Forked.")
            if isinstance(event, Played):
                event = replace(event, attested=event.action.attested and commit.role.name != BOT)
            if isinstance(event, Resigned):
                event = replace(event, reason=None)
            commit.add(replace(event, **commit.stamp(), deadline=None, clocks=None, hash=""))
            creation.accept(commit)
    if seed is not None:
        script = script_of(source, [*copied[:-1], version], seed, is_kept=True)
        creation.records[-1] = replace(creation.records[-1], private=Private(script=script))
        return replace(creation, history=History.load(creation.records, lambda _: source.ruleset))
    now = creation.history.table.version
    redraw = Undo(now, now, "Forked.", "fresh", exact=True)
    creation.accept(execute(creation.history, OPERATOR, redraw, environment))
    return creation


def _role_in_fork(event: Decided, then: Table) -> Role:
    """A move that another made for a person is the operator's, who makes the fork."""
    if isinstance(event, Forfeited) or not isinstance(event, Played | Resigned):
        return OPERATOR
    then.require_seat(event.seat)
    if then.seats[event.seat].bot:
        return bot_role(event.seat)
    own = seat_role(event.seat)
    return own if event.actor == own.name or isinstance(event, Resigned) else OPERATOR
