"""A game with all that happened round its moves, and a real table at which to play it again."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.play import Chance
from dungeonlog.core.engine.runtime.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.table.commands import schedule
from dungeonlog.core.table.commands.automatic_moves import EndFreeze, ExtendDeadline, TimeOut
from dungeonlog.core.table.commands.command import Command
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.creation import GamePlan, create_and_start
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.start import Start
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.clocks import deadlines
from dungeonlog.core.table.model.events import (
    OPEN_POLICY,
    Clock,
    Event,
    Played,
    Policy,
    Referee,
    Rewound,
    Seat,
    Started,
    TimedOut,
)
from dungeonlog.core.table.model.roles import (
    APP,
    CLOCK,
    OPERATOR,
    REFEREE,
    Role,
    bot_role,
    seat_role,
)
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from dungeonlog.replays.shrink.forced_draws import ForcedChance, Outcomes, RecordingChance
from dungeonlog.replays.shrink.requests import renumbered, request_behind
from dungeonlog.replays.shrink.trace import Move, Moved, Setup, move_of

STARTED = 2
"""The version at which a table with no invites starts."""


class Setting(Struct, frozen=True, forbid_unknown_fields=True):
    """What a table has besides its game. `bots` is by seat."""

    clock: Clock | None = None
    policy: Policy = OPEN_POLICY
    referee: bool = False
    bots: dict[int, str] = {}
    reported: bool = False

    def unusual(self) -> dict[str, object]:
        usual = asdict(Setting())
        return {name: value for name, value in asdict(self).items() if value != usual[name]}


class Step(Struct, frozen=True):
    """A move or a request. A move has a `role` only if it is a correction, or made for another."""

    deed: Move | Command
    role: Role | None = None
    outcomes: Outcomes = ()
    wait: int | None = 0
    """The milliseconds that pass before it. None is until it is due."""
    version: int = 0
    """That of its last event, by which later steps refer to it."""


class Script(Struct, frozen=True):
    setup: Setup
    setting: Setting
    opening: Outcomes
    steps: tuple[Step, ...]


class _Environment(SeededEnvironment):
    elapsed = 0

    def now(self) -> str:
        return format_timestamp(parse_timestamp(super().now()) + self.elapsed)


class ScriptedTable:
    """A table with its own time. Where it is given no chance, it rolls its committed dice."""

    def __init__(
        self, setup: Setup, setting: Setting, chance: Chance | None, source: str | None = None
    ) -> None:
        self.environment = _Environment(source or "")
        plan = GamePlan(
            seats=tuple(
                Seat(seat, f"Seat {seat}", invited=False, bot=setting.bots.get(seat))
                for seat in range(setup.seats)
            ),
            options=setup.options,
            content=setup.content,
            seed=None if chance else source,
            referee=Referee("Referee", invited=False) if setting.referee else None,
            clock=setting.clock,
            policy=setting.policy,
            derived_from=source,
            reported=setting.reported,
        )
        self.history = create_and_start(setup.ruleset, plan, self.environment, chance).history
        if setting.reported:
            execute(self.history, OPERATOR, Start(), self.environment, script=chance).accept()
        self._old, self._new = [0], [STARTED]

    def version_for(self, old: int) -> int:
        """The version here that stands for one of the script's."""
        return self._new[max(0, bisect_right(self._old, old) - 1)]

    def take(self, step: Step, chance: Chance | None) -> None:
        self.accept(step, self.decide(self.resolved(step), chance))

    def resolved(self, step: Step) -> Step:
        """The step with this table's versions, and a definite wait."""
        deed = step.deed if isinstance(step.deed, Move) else renumbered(step.deed, self.version_for)
        return replace(
            step, deed=deed, wait=self._until_due(deed) if step.wait is None else step.wait
        )

    def decide(self, step: Step, chance: Chance | None) -> Commit:
        """Nothing changes until it is accepted, not even the time."""
        deed, before = step.deed, self.environment.elapsed
        role = step.role or (self._mover(deed) if isinstance(deed, Move) else OPERATOR)
        if role.seat is not None:
            self.history.table.require_seat(role.seat)
        if role == REFEREE and not self.history.table.referee:
            raise Refusal(Code.FORBIDDEN, "This game has no referee. Give its `table` one.")
        version = self.history.table.version
        command = deed.command(version) if isinstance(deed, Move) else deed
        if isinstance(command, Undo):
            command = replace(command, expected_version=version)
        self.environment.elapsed += step.wait or 0
        try:
            return execute(
                self.history, role, command, self.environment, script=chance, purpose="rehearse"
            )
        finally:
            self.environment.elapsed = before

    def accept(self, step: Step, commit: Commit) -> None:
        commit.accept()
        now = parse_timestamp(self.environment.now())
        self.environment.elapsed += parse_timestamp(commit.events[-1].at) - now
        self._old.append(max(step.version, self._old[-1]))
        self._new.append(commit.table.version)

    def stand_in(self) -> Role | None:
        """Who must move now, for a seat that has just timed out."""
        table = self.history.table
        last = self.history.event(table.version)
        if not isinstance(last, TimedOut):
            return None
        return schedule.role_after_time_out(table, last.seat)

    def _mover(self, move: Move) -> Role:
        if move.is_correction:
            return OPERATOR
        table, stand_in = self.history.table, self.stand_in()
        table.require_seat(move.seat)
        is_bots = table.seats[move.seat].bot or move.seat in schedule.seats_for_bots(table)
        due = Role(CLOCK.name, move.seat) if move.action is None else bot_role(move.seat)
        if stand_in == due:
            return due
        return bot_role(move.seat) if is_bots else seat_role(move.seat)

    def _until_due(self, deed: Move | Command) -> int:
        table, now = self.history.table, parse_timestamp(self.environment.now())
        due = schedule.freeze_ends_at(table) if isinstance(deed, EndFreeze) else None
        if isinstance(deed, TimeOut | ExtendDeadline):
            own = (parse_timestamp(one.at) for one in deadlines(table) if one.seat == deed.seat)
            due = next(own, None)
        return max(0, (due or now) - now)


def forced(outcomes: Outcomes) -> Chance:
    """Mended rules may draw more than the record holds."""
    return ForcedChance(outcomes, lambda stream, possible: 0)


def script_of(history: History, last: Event | None = None) -> Script | None:
    """All that a started game holds, and perhaps one more event, which need not be allowed."""
    table, created = history.table, history.table.created
    if not table.undoable.started:
        return None
    setup = Setup(history.ruleset, len(table.seats), created.options, created.content)
    has_referee = table.referee is not None and None not in table.unclaimed
    bots = {seat.seat: seat.bot for seat in created.seats if seat.bot}
    events = [*_since_the_start(history), *([last] if last else [])]
    started = next(event for event in events if isinstance(event, Started))
    with suppress(Refusal, DrawMismatch):
        setup.start(opening := RecordingChance(RecordedDraws(started.draws)))
    steps = _steps(history, events)
    setting = Setting(created.clock, table.policy, has_referee, bots, table.is_reported)
    return Script(setup, setting, tuple(opening.outcomes), tuple(steps))


def _since_the_start(history: History) -> list[Event]:
    """A reported game may have started more than once. Only the start in force counts."""
    events, starts = list(map(history.event, range(1, history.table.version + 1))), [0]
    for event in events:
        before = starts[event.to_version if isinstance(event, Rewound) else -1]
        starts.append(event.version if isinstance(event, Started) else before)
    return [event for event in events if starts[event.version] == starts[-1]]


def _steps(history: History, events: Sequence[Event]) -> list[Step]:
    """The first of the events is `started`."""
    table, steps, then = history.table, list[Step](), parse_timestamp(events[0].at)
    roles = {one.name: one for one in (CLOCK, REFEREE, *map(seat_role, range(len(table.seats))))}
    roles |= {OPERATOR.name: OPERATOR, APP.name: OPERATOR}
    for event, following in zip(events[1:], [*events[2:], None], strict=False):
        role, deed = roles.get(event.actor), request_behind(event, following, table)
        now, outcomes = max(then, parse_timestamp(event.at)), _outcomes(history, event)
        wait: int | None = now - then if table.created.clock else 0
        # An anonymised game keeps only the order of its times.
        if role == CLOCK and deed and (table.created.derived_from or not table.created.clock):
            wait = None
        if deed:
            steps.append(Step(deed, role, outcomes, wait, event.version))
        elif isinstance(event, Moved):
            move = move_of(event)
            may_be_anothers = table.is_reported and isinstance(event, Played)
            is_named = move.is_correction or (may_be_anothers and role != seat_role(move.seat))
            by = role if role and (role.officiates or is_named) else None
            steps.append(Step(move, by, outcomes, wait, event.version))
        else:
            if isinstance(event, Rewound) and steps:
                steps[-1] = replace(steps[-1], version=event.version)
            continue
        then = now
    return steps


def _outcomes(history: History, event: Event) -> Outcomes:
    if not (isinstance(event, Moved) and event.draws):
        return ()
    chance, state = RecordingChance(RecordedDraws(event.draws)), history.at(event.version - 1)
    with suppress(Refusal, DrawMismatch):
        move_of(event).make(history.ruleset, state.undoable.state, chance)
    return tuple(chance.outcomes)


def play_again(script: Script, source: str | None = None) -> ScriptedTable:
    """With the recorded draws. It raises where today's table refuses a step."""
    table = ScriptedTable(script.setup, script.setting, forced(script.opening), source)
    for step in script.steps:
        table.take(step, forced(step.outcomes))
    return table
