"""Failures round the rules: in dice, undos, votes, disputes and clocks."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.recorded import STAND_IN_TEXT
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.log.sealing import seal, with_hashed_entropy
from dungeonlog.core.table.model.clocks import clocks_of
from dungeonlog.core.table.model.events import Decided, Event, Played, Rewound, UndoRequested
from dungeonlog.core.table.model.roles import APP, OPERATOR, seat_role
from dungeonlog.core.table.model.table import Table
from dungeonlog.replays.format.file import Replay, StoredJson, as_json, replay_of
from dungeonlog.replays.format.rehashing import with_events
from dungeonlog.replays.shrink.requests import request_behind, versions_in
from dungeonlog.replays.shrink.script import ScriptedTable, Step, forced
from dungeonlog.replays.verify.verifier import verify

# After so many right draws from a stream, an earlier rewind is no longer the suspect.
RIGHT_BY_LUCK = 3
_DRAWN_BEFORE = "drawn before"


class TableFailure:
    """Each method gives the game's replay, if the failure shows in it."""

    description: str
    searchable = True
    true_dice: tuple[bool, ...] = (False,)
    """Whether a shorter game rolls committed dice, or has its draws scripted, or either."""

    def at_step(self, table: ScriptedTable, step: Step, commit: Commit) -> Replay | None:
        """Before the step's commit is accepted."""
        return None

    def after_step(self, table: ScriptedTable) -> Replay | None:
        return None

    def at_end(self, table: ScriptedTable) -> Replay | None:
        return None


def replay_at(table: ScriptedTable, *more: StoredJson) -> Replay:
    is_true = table.history.table.created.chance == "committed"
    replay = replay_of(table.history, secrets=is_true)
    texts = dict(replay.texts)
    for event in more:
        texts |= seal(event, lambda: table.environment.random_hex(16))
    return with_events(replace(replay, texts=texts), [*replay.events, *more]) if more else replay


def stored(event: Event) -> StoredJson:
    fields = as_json(event)
    assert isinstance(fields, dict)
    return fields


class WrongDice(TableFailure):
    """A draw does not follow from the secret.

    If today's table `still` draws so, it judges a shorter game. Otherwise the record is taken to
    hold wherever that stream is drawn after the same kinds of event.
    """

    true_dice = (True,)

    def __init__(self, history: History, draw: tuple[str, int, int], *, still: bool) -> None:
        self._stream, _, self._value = draw
        self.description = f"a draw from {self._stream!r} that does not follow from the secret"
        self.still, self._suspects = still, self._suspects_in(history)
        self.searchable = still or bool(self._suspects - {_DRAWN_BEFORE})

    def at_step(self, table: ScriptedTable, step: Step, commit: Commit) -> Replay | None:
        event = commit.events[-1]
        if not self._draws(event):
            return None
        if not self.still:
            if not self._suspects <= self._suspects_in(table.history):
                return None
            dice = commit.history.table.undoable.dice.chance()
            try:
                event = table.decide(step, _Loaded(dice.draw, self._stream, self._value)).events[-1]
            except Refusal:
                return None
        replay = replay_at(table, stored(event))
        verdict = verify(replay, ruleset=table.history.ruleset)
        return replay if (verdict.cause, verdict.version) == ("dice", event.version) else None

    def _draws(self, event: Event) -> bool:
        return isinstance(event, Decided) and any(one[0] == self._stream for one in event.draws)

    def _suspects_in(self, history: History) -> set[object]:
        """What happened round the moves since the stream was last known to be right."""
        events = list(map(history.event, range(1, history.table.version + 1)))
        drawn = [event.version for event in events if self._draws(event)]
        since, suspects = max(drawn, default=0), set[object]([_DRAWN_BEFORE] if drawn else [])
        for event in reversed(events[([0] * RIGHT_BY_LUCK + drawn)[-RIGHT_BY_LUCK] :]):
            if isinstance(event, Rewound) and any(
                version < event.version and (event.chance == "fresh" or version > event.to_version)
                for version in drawn
            ):
                since = min(since, event.to_version)
                suspects.add(("undoes a draw", _kind(event)))
                break
        started = history.indexes.branches.line_to(history.table.version)[0]
        return suspects | _kinds(events[max(since, started) :], history.table)


@dataclass
class _Loaded:
    """Dice whose next draw from one stream gives a set value."""

    otherwise: Callable[[str, range], int]
    stream: str | None
    value: int

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        due = self.otherwise(stream, range(len(outcomes)))
        if stream != self.stream:
            return due
        self.stream = None
        return self.value % len(outcomes)


class Disallowed(TableFailure):
    """Today's table would not have recorded the last event.

    There is no old table to ask. So the record is taken to hold wherever `verify` says the same of
    that event, at a table that stands alike.
    """

    def __init__(self, history: History, event: Event, detail: str, *, searchable: bool) -> None:
        self.event, self.description, self.searchable = event, detail, searchable
        self._situation = _situation(history, event)

    def after_step(self, table: ScriptedTable) -> Replay | None:
        history = table.history
        if _standing(history) != self._situation[0]:
            return None
        with suppress(Refusal):
            for event in self._candidates(table):
                if _situation(history, event) != self._situation:
                    continue
                replay = replay_at(table, stored(event))
                verdict = verify(replay, ruleset=history.ruleset)
                said = _without_numbers(verdict.detail), verdict.version
                if said == (_without_numbers(self.description), event.version):
                    return replay
        return None

    def _candidates(self, table: ScriptedTable) -> Iterable[Event]:
        now, old = table.history.table, self.event
        fields = stored(old)
        texts = {name: STAND_IN_TEXT for name in ("reason", "claim") if name in fields}
        event = replace(
            old,
            **versions_in(fields, table.version_for),
            **texts,
            version=now.version + 1,
            at=table.environment.now(),
            salt=table.environment.random_hex(16),
            actor=OPERATOR.name if old.actor == APP.name else old.actor,
            deadline=None,
            clocks=None,
        )
        if not isinstance(event, Played):
            yield with_hashed_entropy(event)
            return
        # A move must be one that the rules allow, or the old table would have refused it too.
        ruleset, state = now.ruleset, now.undoable.state
        for seat in now.deciding:
            is_own = event.actor == seat_role(event.seat).name
            actor = seat_role(seat).name if is_own else event.actor
            for action in runner.legal_actions(ruleset, state, seat)[:1]:
                play = runner.act(ruleset, state, seat, action, forced(()))
                made = {"action": action, "facts": tuple(play.facts), "draws": tuple(play.draws)}
                if action.attested == event.action.attested:
                    yield replace(event, seat=seat, actor=actor, **made)


def _situation(history: History, event: Event) -> tuple[object, object]:
    """How the table stands, and what the event would undo."""
    if not isinstance(event, Rewound | UndoRequested):
        return _standing(history), None
    undone = map(history.event, range(max(event.to_version, 0) + 1, event.version))
    moves = [one for one in undone if isinstance(one, Decided)]
    asker = history.table.undo.seat if history.table.undo else None
    actor = event.actor if asker is None else seat_role(asker).name
    others = any(one.actor != actor for one in moves)
    return _standing(history), (bool(moves), any(one.draws for one in moves), others)


def _standing(history: History) -> object:
    table, undo = history.table, history.table.undo
    return (
        (table.status, table.paused, bool(table.disputes)),
        undo and (undo.chance, bool(undo.awaiting), bool(undo.approved)),
        any(clock.expired for clock in clocks_of(table)),
        _kinds([history.event(table.version)], table),
    )


def _kinds(events: Iterable[Event], table: Table) -> set[object]:
    """Of those that bear on play, and are no moves."""
    return {
        _kind(event)
        for event in events
        if isinstance(event, Rewound) or request_behind(event, None, table)
    }


def _kind(event: Event) -> object:
    if isinstance(event, Rewound):
        return event.chance, event.basis, any(event.entropy or ())
    return type_of(event)


def _without_numbers(text: str | None) -> str:
    return re.sub(r"\d+(, \d+)*", "", text or "")
