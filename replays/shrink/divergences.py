"""Today's rules refuse a recorded move, or make something else of it.

There is no old rule to ask. So each of these says where else the record is taken to hold.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import Refusal, RuleCrash
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import AnyFact, AnyRuleset, GameState
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.recorded import STAND_IN_TEXT
from dungeonlog.core.table.log.sealing import seal
from dungeonlog.core.table.model.events import Corrected
from dungeonlog.core.table.model.roles import OPERATOR
from dungeonlog.replays.format.file import Replay, StoredJson
from dungeonlog.replays.format.rehashing import with_events
from dungeonlog.replays.shrink.failures import CONTEXT, Failure, gist
from dungeonlog.replays.shrink.script import forced
from dungeonlog.replays.shrink.trace import Move, Moved, Trace, replay_of_trace, step_of


class Divergence(Failure):
    """The draws differ. Nothing says what the record would be in another game."""

    searchable = False

    def __init__(self, event: StoredJson, description: str) -> None:
        self.event, self.description = event, description

    def replay(self, trace: Trace, source: str) -> Replay:
        replay, seat = (
            replay_of_trace(replace(trace, moves=trace.moves[:-1]), source),
            trace.moves[-1].seat,
        )
        stamp = {"at": replay.events[0]["at"], "actor": f"seat:{seat}", "seat": seat}
        kept = {k: v for k, v in self.event.items() if k not in ("deadline", "clocks", "reason")}
        if kept["type"] == "forfeited":
            kept["type"] = "resigned"
        kept.pop("attested", None)
        if trace.moves[-1].is_correction:
            stamp = {"at": stamp["at"], "actor": OPERATOR.name}
            kept["reason"] = STAND_IN_TEXT
            texts = seal(kept, lambda: SeededEnvironment(source).random_hex(16))
            replay = replace(replay, texts={**replay.texts, **texts})
        elif (action := trace.moves[-1].action) and action.attested:
            kept["attested"] = True
        return with_events(replay, [*replay.events, kept | stamp | self._outcome(trace)])

    def _outcome(self, trace: Trace) -> StoredJson:
        """The fields of the record that would differ in this game."""
        return {}


class Refused(Divergence):
    """It holds where the move is refused in the same words, among the same moves of its type, and
    its first recorded fact changes the same numbers in the same way.
    """

    searchable = True

    def __init__(
        self,
        event: StoredJson,
        description: str,
        ruleset: AnyRuleset,
        state: GameState,
        recorded: Moved,
        refusal: Refusal,
    ) -> None:
        super().__init__(event, description)
        self._ruleset, self.recorded, self._words = ruleset, recorded, refusal.detail
        self._action = step_of(recorded).action
        self._is_awaited = step_of(recorded).seat in runner.awaited(ruleset, state)
        self._signs = self._signs_of(state, step_of(recorded).seat)

    def next_move(self, state: GameState, seats: int) -> Move | None:
        awaited = runner.awaited(self._ruleset, state)
        is_correction = isinstance(self.recorded, Corrected)
        for seat in range(1 if is_correction else seats):
            if not is_correction and (seat in awaited) != self._is_awaited:
                continue
            try:
                (move := Move(seat, self._action)).make(self._ruleset, state, forced(()))
            except Refusal as refusal:
                if refusal.detail == self._words and self._signs_of(state, seat) == self._signs:
                    return move
        return None

    def _signs_of(self, state: GameState, seat: int) -> object:
        facts = _for_seat(self.recorded.facts, step_of(self.recorded).seat, seat)
        offers = runner.legal_actions(self._ruleset, state, seat)
        alike = [action for action in offers if type(action) is type(self._action)]
        if not (states := _reduced(state, facts)):
            return alike, None
        is_sound = not runner.broken_invariants(self._ruleset, states[-1])
        # A number that the fact sets outright, such as a new total, says nothing of the old rule.
        stated, changed = asdict(facts[0]), _changed_numbers(state, states[0])
        return alike, is_sound, Counter(one for one in changed if one[0] not in stated)

    def _outcome(self, trace: Trace) -> StoredJson:
        facts = _for_seat(self.recorded.facts, step_of(self.recorded).seat, trace.moves[-1].seat)
        return {"facts": msgspec.to_builtins(facts)}


class OtherKind(Divergence):
    """At `place`, today's rules give another type of fact, or one too many or too few.

    It holds where the same type of move gives today's type of fact, or none, after the same facts.
    """

    searchable = True

    def __init__(
        self,
        event: StoredJson,
        description: str,
        recorded: Moved,
        today: Sequence[AnyFact],
        place: int,
    ) -> None:
        super().__init__(event, description)
        self.recorded, self.place = recorded, place
        self._gists = self._run(today, place)

    def in_move(self, before: GameState, move: Move, play: Play[GameState]) -> bool:
        is_alike = type(move.action) is type(step_of(self.recorded).action)
        facts = self._as_recorded(move.seat, play.facts) if is_alike else None
        return facts is not None and _reduced(before, facts) is not None

    def _as_recorded(self, seat: int, today: Sequence[AnyFact]) -> list[AnyFact] | None:
        for place in range(len(self._gists) - 1, len(today) + 1):
            if self._run(today, place) == self._gists:
                rest = _for_seat(
                    self.recorded.facts[self.place :], step_of(self.recorded).seat, seat
                )
                return [*today[:place], *rest]
        return None

    def _run(self, facts: Sequence[AnyFact], place: int) -> list[object]:
        before = facts[max(0, place - min(CONTEXT, self.place)) : place]
        return [*map(gist, before), [(type(one), one.rule) for one in facts[place : place + 1]]]

    def _outcome(self, trace: Trace) -> StoredJson:
        ruleset, state = trace.setup.ruleset, trace.setup.start(forced(trace.opening)).state
        for move in trace.moves:
            play = move.make(ruleset, state, forced(move.outcomes))
            state = play.state
        facts = self._as_recorded(trace.moves[-1].seat, play.facts) or self.recorded.facts
        return {"facts": msgspec.to_builtins(facts), "draws": msgspec.to_builtins(play.draws)}


def _for_seat(facts: Sequence[AnyFact], old: int, new: int) -> list[AnyFact]:
    """The two seats change places."""
    swapped = {old: new, new: old}
    return [
        replace(fact, seat=swapped[seat]) if (seat := asdict(fact).get("seat")) in swapped else fact
        for fact in facts
    ]


def _reduced(state: GameState, facts: Sequence[AnyFact]) -> list[GameState] | None:
    """The state after each, if they fit."""
    with suppress(RuleCrash):
        return [state := runner.guarded(fact.reduce, state) for fact in facts]
    return None


def _changed_numbers(old: object, new: object, name: str = "") -> Iterator[tuple[str, int, int]]:
    """By field, for whichever seat or place."""
    if old is new:
        return
    if isinstance(old, Struct) and type(old) is type(new):
        for field in old.__struct_fields__:
            yield from _changed_numbers(getattr(old, field), getattr(new, field), field)
    elif isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from _changed_numbers(*pair, name)
    elif isinstance(old, int) and isinstance(new, int) and old != new and name != "seat":
        yield name, old, new
