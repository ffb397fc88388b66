"""Writes a failing replay as a pytest file. All that comes from the replay goes through `ascii`."""

import re
from contextlib import suppress

from msgspec.structs import asdict

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.errors import Refusal, RuleCrash, UnusableInput
from dungeonlog.core.table.model.events import Event
from dungeonlog.core.table.model.roles import OPERATOR, Role
from dungeonlog.core.table.model.timestamps import format_timestamp, parse_timestamp
from dungeonlog.replays.format.file import as_json
from dungeonlog.replays.shrink.cases import Case, RulesCase, TableCase
from dungeonlog.replays.shrink.divergences import Divergence, OtherKind, Refused
from dungeonlog.replays.shrink.failures import (
    BrokenInvariant,
    Crash,
    Failure,
    WrongFact,
)
from dungeonlog.replays.shrink.forced_draws import Outcomes, RecordingChance
from dungeonlog.replays.shrink.requests import as_request
from dungeonlog.replays.shrink.script import ScriptedTable, Setting, Step, forced
from dungeonlog.replays.shrink.table_failures import Disallowed, stored
from dungeonlog.replays.shrink.trace import Move, Setup, Trace

_REFUSED = "with pytest.raises(Refusal) as refused:"
_FACT_TYPES = "[fact['type'] for fact in game.facts]"
# What a table decides about a request, as opposed to what it is told.
_DECISIONS = ("awaiting", "basis", "chance", "attested", "clocks", "deadline")


def regression_test(case: Case, *, mended: bool = False) -> str:
    """It expects what was recorded or, if the rules were `mended` since, what they give today."""
    if isinstance(case, RulesCase):
        trace, setup = case.trace, case.trace.setup
        title, ending = (_as_today if mended else _as_recorded)(trace, case.failure)
        opening, calls = _opening(setup, trace.opening), list(map(_call, trace.moves[:-1]))
    else:
        setup = case.script.setup
        opening = _opening(setup, case.script.opening, case.script.setting)
        title, calls, ending = _at_the_table(case, mended=mended)
    name = re.sub(r"[^a-z0-9]+", "_", f"{setup.ruleset.id} {title}".lower())
    imports = ["from dungeonlog import Rehearsal"]
    if ending[0] == _REFUSED:
        imports = ["import pytest", "", "from dungeonlog import Refusal, Rehearsal"]
    remark = "The old record differs" if mended else "When this was written"
    body = [
        f"# {remark}: {ascii(case.failure.description)[1:-1]}",
        opening,
        "",
        *calls,
        *ending,
    ]
    lines = [*imports, "", "", f"def test_{name}():", *(f"    {line}".rstrip() for line in body)]
    return "\n".join(lines) + "\n"


def _opening(setup: Setup, outcomes: Outcomes, setting: Setting | None = None) -> str:
    ruleset = setup.ruleset
    defaults = asdict(ruleset.options_type())
    options = {
        name: value for name, value in asdict(setup.options).items() if value != defaults[name]
    }
    given = [_literal(ruleset.id), f"seats={setup.seats}"]
    given += [f"options={_literal(options)}"] if options else []
    given += [f"content={_literal(setup.content)}"] if setup.content != ruleset.default_pack else []
    given += [f"draws={draws}" for draws in _draws(outcomes)]
    given += [f"table={_literal(unusual)}"] if setting and (unusual := setting.unusual()) else []
    return f"game = Rehearsal({', '.join(given)})"


def _call(move: Move, *more: str) -> str:
    action = [] if move.action is None else [_literal(move.action)]
    if move.is_correction:
        return f"game.correct({', '.join([*action, *_draws(move.outcomes), *more])})"
    arguments = ", ".join([str(move.seat), *action, *_draws(move.outcomes), *more])
    return f"game.{'play' if action else 'resign'}({arguments})"


def _as_recorded(trace: Trace, failure: Failure) -> tuple[str, list[str]]:
    """The test's title, and its lines from the last move on."""
    match failure:
        case WrongFact(recorded=fact):
            title, check = f"keeps to {fact.rule}", f"{_literal(fact)} in game.facts"
        case Refused(recorded=recorded):
            first = [type_of(fact) for fact in recorded.facts[:1]]
            title, check = "allows it", f"{_FACT_TYPES}[:1] == {_literal(first)}"
        case OtherKind(recorded=recorded, place=place):
            types = _literal([type_of(fact) for fact in recorded.facts[: place + 1]])
            title, check = "plays as recorded", f"{_FACT_TYPES}[:{place + 1}] == {types}"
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
    ruleset, state = trace.setup.ruleset, trace.setup.start(forced(trace.opening)).state
    for move in earlier:
        state = move.make(ruleset, state, forced(move.outcomes)).state
    try:
        play = last.make(ruleset, state, chance := RecordingChance(forced(last.outcomes)))
    except RuleCrash as crash:
        raise UnusableInput(f"The rules are not mended: {crash.fault}.") from crash
    except Refusal as refusal:
        return "refuses it", _refused(_call(last), refusal)
    last = Move(last.seat, last.action, tuple(chance.outcomes))
    return "plays as mended", [_call(last), "", f"assert game.facts == {_literal(play.facts)}"]


def _refused(call: str, refusal: Refusal) -> list[str]:
    why = _literal([refusal.code, refusal.rule])
    return [
        _REFUSED,
        f"    {call}",
        "",
        f"assert [refused.value.code, refused.value.rule] == {why}",
    ]


def _at_the_table(case: TableCase, *, mended: bool) -> tuple[str, list[str], list[str]]:
    """The test's title, its lines before the last step, and those from there on."""
    script, failure, calls = case.script, case.failure, []
    *earlier, last = script.steps
    try:
        table = ScriptedTable(script.setup, script.setting, forced(script.opening))
        for step in earlier:
            calls += _calls(table.resolved(step))
            table.take(step, forced(step.outcomes))
    except Refusal as refusal:
        raise UnusableInput(f"This game cannot be played again: {refusal}") from refusal
    *waits, call = _calls(last := table.resolved(last))
    calls += waits
    if not isinstance(failure, Disallowed):
        return "draws from its secret", calls, [call, "", "assert game.flaw is None"]
    recorded, version = failure.event, table.history.table.version
    try:
        events = table.decide(last, forced(last.outcomes)).events
    except Refusal as refusal:
        if mended:
            return "refuses it", calls, _refused(call, refusal)
        events = []
    # A vote or a ruling comes before the rewind that it brings.
    place = int(getattr(recorded, "basis", None) in ("consent", "ruling"))
    today = events[place] if place < len(events) else None
    check = _check(recorded, today, version + place, mended=mended)
    return f"plays as {'mended' if mended else 'recorded'}", calls, [call, "", check]


def _check(recorded: Event, today: Event | None, after: int, *, mended: bool) -> str:
    """That the event after a version is today's or the recorded one, in what they differ."""
    events = f"game.events('referee', after={after})"
    if type(today) is not type(recorded) or today is None:
        expected = today if mended else recorded
        types = _literal([type_of(expected)] if expected else [])
        return f"assert [event['type'] for event in {events}][:1] == {types}"
    old, new = stored(recorded), stored(today)
    # A record with no deadline, or with one that is no time, is compared as it stands.
    with suppress(ValueError):
        left = parse_timestamp(recorded.deadline or "") - parse_timestamp(recorded.at)
        old["deadline"] = format_timestamp(parse_timestamp(today.at) + left)
    for name in (*_DECISIONS, "facts"):
        if old.get(name) != new.get(name):
            actual = "game.facts" if name == "facts" else f"{events}[0].get({name!r})"
            return f"assert {actual} == {_literal((new if mended else old).get(name))}"
    raise UnusableInput(
        f"Played again, version {recorded.version} comes out as recorded, so no test can show the "
        "failure. It may lie in what a `Rehearsal` lacks, such as an invite or an app."
    )


def _calls(step: Step) -> list[str]:
    deed, role = step.deed, step.role
    waits = [f"game.wait({step.wait / 1000})"] if step.wait else []
    if isinstance(deed, Move):
        by = [f"by={_who(role)}"] if role and deed.action else []
        return [*waits, _call(Move(deed.seat, deed.action, step.outcomes), *by)]
    who = _who(role or OPERATOR)
    return [
        *waits,
        f"game.request({', '.join([who, _literal(as_request(deed)), *_draws(step.outcomes)])})",
    ]


def _who(role: Role) -> str:
    return _literal(role.name if role.seat is None else role.seat)


def _draws(outcomes: Outcomes) -> list[str]:
    by_stream: dict[str, list[object]] = {}
    for stream, outcome in outcomes:
        by_stream.setdefault(stream, []).append(outcome)
    return [_literal(by_stream)] if by_stream else []


def _literal(value: object) -> str:
    return ascii(as_json(value))
