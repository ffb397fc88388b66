"""A game reduced to what determines it: its set-up, its moves and how their draws fell."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypeAlias

from msgspec import Struct

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.corrections import Correction
from dungeonlog.core.engine.errors import Refusal, RuleCrash, UnusableInput
from dungeonlog.core.engine.packs import Data, Pack
from dungeonlog.core.engine.play import Chance, Play
from dungeonlog.core.engine.ruleset import AnyRuleset, GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.table.commands.corrections import Correct
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.recorded import STAND_IN_TEXT
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Corrected, Decided, Played, Resigned, Seat
from dungeonlog.core.table.model.roles import OPERATOR, seat_role
from dungeonlog.replays.format.file import Pending, Replay, replay_of
from dungeonlog.replays.shrink.forced_draws import ForcedChance, Outcomes, RecordingChance

Moved: TypeAlias = Played | Resigned | Corrected
"""An event that records a move."""


class Setup(Struct, frozen=True):
    ruleset: AnyRuleset
    seats: int
    options: Data
    content: str | Pack

    def start(self, chance: Chance) -> Play[GameState]:
        pack = runner.pack_of(self.ruleset, self.content)
        return runner.start(
            self.ruleset, self.ruleset.initial(self.seats, self.options, pack), chance
        )


class Move(Struct, frozen=True):
    """With no action, a resignation. A correction is a move too, and its `seat` means nothing."""

    seat: int
    action: Action | None
    outcomes: Outcomes = ()

    @property
    def is_correction(self) -> bool:
        return isinstance(self.action, Correction)

    def command(self, version: int) -> Act | Resign | Correct:
        if isinstance(self.action, Correction):
            return Correct(version, self.action, STAND_IN_TEXT)
        return Resign() if self.action is None else Act(version, self.action, self.seat)

    def make(self, ruleset: AnyRuleset, state: GameState, chance: Chance) -> Play[GameState]:
        if self.action is None:
            return runner.resign(ruleset, state, self.seat, chance)
        if isinstance(self.action, Correction):
            return runner.correct(ruleset, state, self.action, chance)
        play = runner.act(ruleset, state, self.seat, self.action, chance)
        runner.look_ahead(ruleset, play)
        return play


class Trace(Struct, frozen=True):
    setup: Setup
    opening: Outcomes
    moves: tuple[Move, ...]


def trace_of(history: History, last: Pending | None = None) -> Trace:
    """The moves that are in force, and perhaps one more, which need not succeed."""
    table, ruleset = history.table, history.ruleset
    setup = Setup(ruleset, len(table.seats), table.created.options, table.created.content)
    line = map(history.event, history.indexes.branches.line_to(table.version))
    decided = [event for event in line if isinstance(event, Decided)]
    if not decided:
        raise UnusableInput("This game never started, so it has no moves to work on.")
    recorded = [step_of(event) for event in decided[1:] if isinstance(event, Moved)]
    moves = []
    try:
        state = setup.start(opening := RecordingChance(RecordedDraws(decided[0].draws))).state
        for step in recorded:
            chance = RecordingChance(RecordedDraws(step.draws))
            state = Move(step.seat, step.action).make(ruleset, state, chance).state
            moves.append(Move(step.seat, step.action, tuple(chance.outcomes)))
    except (Refusal, DrawMismatch) as error:
        raise UnusableInput(f"Today's rules cannot play this game: {error}") from error
    if last:
        moves.append(Move(last.seat, last.action, _outcomes_so_far(ruleset, state, last)))
    return Trace(setup, tuple(opening.outcomes), tuple(moves))


def step_of(event: Moved) -> Pending:
    if isinstance(event, Corrected):
        return Pending(0, event.correction, event.draws, "")
    return Pending(event.seat, event.action if isinstance(event, Played) else None, event.draws, "")


def move_of(event: Moved) -> Move:
    step = step_of(event)
    return Move(step.seat, step.action)


def _outcomes_so_far(ruleset: AnyRuleset, state: GameState, step: Pending) -> Outcomes:
    chance = RecordingChance(RecordedDraws(step.draws))
    with suppress(Refusal, DrawMismatch):
        Move(step.seat, step.action).make(ruleset, state, chance)
    return tuple(chance.outcomes)


def replay_of_trace(trace: Trace, source: str) -> Replay:
    """The trace as a new game under today's rules. A last move that raises becomes `pending`."""
    setup, environment = trace.setup, SeededEnvironment(source)
    seats = tuple(Seat(seat, f"Seat {seat}", invited=False) for seat in range(setup.seats))
    plan = GamePlan(seats=seats, options=setup.options, content=setup.content, derived_from=source)
    history, pending = (
        create_and_start(setup.ruleset, plan, environment, _exactly(trace.opening)).history,
        None,
    )
    for move in trace.moves:
        command, chance = move.command(history.table.version), _exactly(move.outcomes)
        role = OPERATOR if move.is_correction else seat_role(move.seat)
        try:
            execute(history, role, command, environment, script=chance).accept()
        except RuleCrash as crash:
            pending = Pending(move.seat, move.action, crash.draws, crash.error)
            break
    return replay_of(history, pending, secrets=False)


def _exactly(outcomes: Outcomes) -> ForcedChance:
    def missing(stream: str, possible: Sequence[object]) -> int:
        raise DrawMismatch(f"the rules draw from '{stream}' more often than a moment ago")

    return ForcedChance(outcomes, missing)
