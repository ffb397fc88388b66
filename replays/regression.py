"""Writes a failing replay as a pytest file. All that comes from the replay goes through `ascii`."""

import re

from msgspec.structs import asdict

from dungeonlog.replays.rehearsal import as_json
from dungeonlog.replays.steering import Outcomes
from dungeonlog.replays.symptoms import Crash, Flaw, OtherCourse, Symptom, WrongFact
from dungeonlog.replays.trace import Trace


def regression_test(trace: Trace, symptom: Symptom) -> str:
    setup, ruleset = trace.setup, trace.setup.ruleset
    defaults = asdict(ruleset.options_type())
    options = {
        name: value for name, value in asdict(setup.options).items() if value != defaults[name]
    }
    given = [_literal(ruleset.id), f"seats={setup.seats}"]
    given += [f"options={_literal(options)}"] if options else []
    given += [f"content={_literal(setup.content)}"] if setup.content != ruleset.default_pack else []
    given += [f"draws={draws}" for draws in _draws(trace.opening)]
    body = [f"game = Rehearsal({', '.join(given)})", ""]
    for move in trace.moves:
        action = [] if move.action is None else [_literal(move.action)]
        arguments = ", ".join([str(move.seat), *action, *_draws(move.outcomes)])
        body.append(f"game.{'play' if action else 'resign'}({arguments})")
    title, check = _expectation(symptom)
    name = re.sub(r"[^a-z0-9]+", "_", f"{ruleset.id} {title}".lower())
    lines = [
        "from dungeonlog import Rehearsal",
        "",
        "",
        f"def test_{name}():",
        f"    # When this was written: {ascii(symptom.description)[1:-1]}",
        *(f"    {line}".rstrip() for line in (*body, "", check)),
    ]
    return "\n".join(lines) + "\n"


def _expectation(symptom: Symptom) -> tuple[str, str]:
    match symptom:
        case WrongFact():
            return (
                f"keeps to {symptom.recorded.rule}",
                f"assert {_literal(symptom.recorded)} in game.facts",
            )
        case OtherCourse():
            return "plays as recorded", f"assert game.facts == {_literal(symptom.event['facts'])}"
        case Crash():
            return "does not crash", "assert game.facts"
        case Flaw():
            return "keeps its invariants", "assert game.flaw is None"
    raise TypeError(symptom)


def _draws(outcomes: Outcomes) -> list[str]:
    by_stream: dict[str, list[object]] = {}
    for stream, outcome in outcomes:
        by_stream.setdefault(stream, []).append(outcome)
    return [_literal(by_stream)] if by_stream else []


def _literal(value: object) -> str:
    return ascii(as_json(value))
