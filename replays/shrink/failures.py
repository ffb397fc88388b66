"""The ways in which a game can fail, and how to tell that another fails the same way."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from dungeonlog.core.engine.errors import RuleCrash
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.ruleset import AnyFact, AnyRuleset, GameState
from dungeonlog.core.engine.runtime.exact_types import ExactTypes
from dungeonlog.replays.format.file import Replay
from dungeonlog.replays.format.rehashing import with_events
from dungeonlog.replays.shrink.trace import Move, Trace, replay_of_trace
from dungeonlog.replays.verify.rule_checks import flaw_in

# How many facts before a wrong one must match too, or it might be right for another reason.
CONTEXT = 3


class Failure:
    """It shows in a move's crash or outcome, or only in a whole game."""

    description: str
    searchable = True
    judges_whole_games = False

    def in_crash(self, crash: RuleCrash) -> bool:
        return False

    def in_move(self, before: GameState, move: Move, play: Play[GameState]) -> bool:
        return False

    def next_move(self, state: GameState, seats: int) -> Move | None:
        """One that the rules refuse here, and that shows the failure by that."""
        return None

    def in_game(self, trace: Trace) -> bool:
        return False

    def replay(self, trace: Trace, source: str) -> Replay:
        return replay_of_trace(trace, source)


class Crash(Failure):
    def __init__(self, crash: RuleCrash) -> None:
        self.description = crash.fault

    def in_crash(self, crash: RuleCrash) -> bool:
        return crash.fault == self.description


class BrokenInvariant(Failure):
    """A broken invariant, whichever seat or number it names."""

    def __init__(self, ruleset: AnyRuleset, description: str) -> None:
        self._ruleset = ruleset
        self.description = description

    def in_move(self, before: GameState, move: Move, play: Play[GameState]) -> bool:
        flaw = flaw_in(self._ruleset, play.state) or ""
        return re.sub(r"-?\d+", "", flaw) == re.sub(r"-?\d+", "", self.description)


@dataclass
class WrongFact(Failure):
    """Today's rules give the last of `today`, where the record has `recorded` of the same type.

    There is no old rule to ask. So the record is taken to hold wherever today's rules give the same
    fact after the same facts, for whichever seat and place.
    """

    today: Sequence[AnyFact]
    recorded: AnyFact
    rules_version: int

    def __post_init__(self) -> None:
        self.description = f"another outcome under {self.recorded.rule}"
        wrong = asdict(self.today[-1])
        self._corrections = {k: v for k, v in asdict(self.recorded).items() if v != wrong[k]}
        self._gists = self._gists_of(self.today[-CONTEXT - 1 :])

    def in_move(self, before: GameState, move: Move, play: Play[GameState]) -> bool:
        return self._place_in(play.facts) is not None

    def replay(self, trace: Trace, source: str) -> Replay:
        replay = replay_of_trace(trace, source)
        *earlier, last = replay.events
        facts: list[AnyFact] = msgspec.convert(
            last["facts"], ExactTypes(trace.setup.ruleset).of(list[AnyFact])
        )
        if (place := self._place_in(facts)) is not None:
            facts[place] = replace(facts[place], **self._corrections)
        corrected = {"facts": msgspec.to_builtins(facts), "rules_version": self.rules_version}
        return with_events(replay, [*earlier, last | corrected])

    def _gists_of(self, facts: Sequence[AnyFact]) -> list[object]:
        return [gist(fact, self._corrections) for fact in facts]

    def _place_in(self, facts: Sequence[AnyFact]) -> int | None:
        size = len(self._gists)
        for place in range(size - 1, len(facts)):
            run = facts[place + 1 - size : place + 1]
            if type(run[-1]) is type(self.recorded) and self._gists_of(run) == self._gists:
                return place
        return None


def gist(fact: AnyFact, also: Container[str] = ()) -> object:
    """The fact for whichever seat and place, unless those fields matter `also`."""

    def matters(name: str, value: object) -> bool:
        incidental = name in ("seat", "seen_by", *fact.unshown) or isinstance(value, Struct)
        return not incidental or name in also

    return type(fact), {name: v for name, v in asdict(fact).items() if matters(name, v)}
