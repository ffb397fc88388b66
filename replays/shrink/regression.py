"""Writes a failing replay as a pytest file. All that comes from the replay goes through `ascii`."""

import re

from msgspec.structs import asdict

from dungeonlog.core.engine.chance import Chance
from dungeonlog.core.engine.errors import Refusal, RuleCrash, UnusableInput
from dungeonlog.replays.format.file import as_json
from dungeonlog.replays.shrink.failures import (
    BrokenInvariant,
    Crash,
    Divergence,
    Failure,
    WrongFact,
)
from dungeonlog.replays.shrink.forced_draws import ForcedChance, Outcomes, RecordingChance
from dungeonlog.replays.shrink.trace import Move, Trace

_REFUSED = "with pytest.raises(Refusal) as refused:"


def regression_test(trace: Trace, failure: Failure, *, mended: bool = False) -> str:
    """It expects what was recorded or, if the rules were `mended` since, what they give today."""
    title, ending = (_as_today if mended else _as_recorded)(trace, failure)
    name = re.sub(r"[^a-z0-9]+", "_", f"{trace.setup.ruleset.id} {title}".lower())
    imports = ["from dungeonlog import Rehearsal"]
    if ending[0] == _REFUSED:
        imports = ["import pytest", "", "from dungeonlog import Refusal, Rehearsal"]
    remark = "The old record differs" if mended else "When this was written"
    body = [
        f"# {remark}: {ascii(failure.description)[1:-1]}",
        _opening(trace),
        "",
        *map(_call, trace.moves[:-1]),
        *ending,
    ]
    lines = [*imports, "", "", f"def test_{name}():", *(f"    {line}".rstrip() for line in body)]
    return "\n".join(lines) + "\n"


def _opening(trace: Trace) -> str:
    setup, ruleset = trace.setup, trace.setup.ruleset
    defaults = asdict(ruleset.options_type())
    options = {
        name: value for name, value in asdict(setup.options).items() if value != defaults[name]
    }
    given = [_literal(ruleset.id), f"seats={setup.seats}"]
    given += [f"options={_literal(options)}"] if options else []
    given += [f"content={_literal(setup.content)}"] if setup.content != ruleset.default_pack else []
    given += [f"draws={draws}" for draws in _draws(trace.opening)]
    return f"game = Rehearsal({', '.join(given)})"


def _call(move: Move) -> str:
    action = [] if move.action is None else [_literal(move.action)]
    arguments = ", ".join([str(move.seat), *action, *_draws(move.outcomes)])
    return f"game.{'play' if action else 'resign'}({arguments})"


def _as_recorded(trace: Trace, failure: Failure) -> tuple[str, list[str]]:
    """The test's title, and its lines from the last move on."""
    match failure:
        case WrongFact(recorded=fact):
            title, check = f"keeps to {fact.rule}", f"{_literal(fact)} in game.facts"
        case Divergence(event=event):
            title, check = "plays as recorded", f"game.facts == {_literal(event['facts'])}"
        case Crash():
            title, check = "does not crash", "game.facts"
        case BrokenInvariant():
            title, check = "keeps its invariants", "game.flaw is None"
        case _:
            raise TypeError(failure)
    return title, [_call(trace.moves[-1]), "", f"assert {check}"]


def _as_today(trace: Trace, failure: Failure) -> tuple[str, list[str]]:
    *earlier, last = trace.moves
    if isinstance(failure, WrongFact):
        fact = failure.today[-1]
        return f"keeps to {fact.rule}", [_call(last), "", f"assert {_literal(fact)} in game.facts"]
    if not isinstance(failure, Divergence):
        raise UnusableInput(f"The rules are not mended: {failure.description}. Leave out --mended.")
    ruleset, state = trace.setup.ruleset, trace.setup.start(_forced(trace.opening)).state
    for move in earlier:
        state = move.make(ruleset, state, _forced(move.outcomes)).state
    try:
        play = last.make(ruleset, state, chance := RecordingChance(_forced(last.outcomes)))
    except RuleCrash as crash:
        raise UnusableInput(f"The rules are not mended: {crash.fault}.") from crash
    except Refusal as refusal:
        why = _literal([refusal.code, refusal.rule])
        check = f"assert [refused.value.code, refused.value.rule] == {why}"
        return "refuses it", [_REFUSED, f"    {_call(last)}", "", check]
    last = Move(last.seat, last.action, tuple(chance.outcomes))
    return "plays as mended", [_call(last), "", f"assert game.facts == {_literal(play.facts)}"]


def _forced(outcomes: Outcomes) -> Chance:
    """Mended rules may draw more than the record holds."""
    return ForcedChance(outcomes, lambda stream, possible: 0)


def _draws(outcomes: Outcomes) -> list[str]:
    by_stream: dict[str, list[object]] = {}
    for stream, outcome in outcomes:
        by_stream.setdefault(stream, []).append(outcome)
    return [_literal(by_stream)] if by_stream else []


def _literal(value: object) -> str:
    return ascii(as_json(value))
