"""Previews, audits, old versions and undone branches tell a seat nothing new."""

from random import Random

import msgspec

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime.chance import DrawMismatch, RecordedDraws
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.execution import execute
from dungeonlog.core.table.commands.recorded import command_behind
from dungeonlog.core.table.commands.undo import Undo
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Played, Started
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE, seat_role
from dungeonlog.core.table.views.audit import audit
from dungeonlog.core.table.views.game import show_game, show_logged
from tests.conformance.games import games_with_secrets
from tests.conformance.test_secrecy import twins
from tests.support.sitting import preview_as


def ending_with(sitting, event):
    """The game up to this event, which is decided anew from its action and draws."""
    history = History.load(sitting.records[: event.version - 1], find_ruleset)
    role = seat_role(event.seat) if isinstance(event, Played) else OPERATOR
    command, draws = command_behind(event, history.table), RecordedDraws(event.draws)
    execute(history, role, command, SeededEnvironment("twin"), script=draws).accept()
    return history


def without_hashes(shown):
    if isinstance(shown, dict):
        return {k: without_hashes(v) for k, v in shown.items() if k not in ("hash", "head")}
    return [without_hashes(item) for item in shown] if isinstance(shown, list | tuple) else shown


def told(history, version, seat):
    shown = show_logged(history, version, seat_role(seat).viewer)
    return without_hashes(msgspec.to_builtins(shown))


def hindsight(history, version, seat):
    role = seat_role(seat)
    seen = [audit(history, version, role.viewer), show_game(history.at(version), role.viewer)]
    for target in (version - 1, version):
        try:
            seen.append(preview_as(role, history, target))
        except Refusal as refusal:
            seen.append(refusal.detail)
    return without_hashes(msgspec.to_builtins(seen))


def test_twins_look_alike_in_hindsight_before_and_after_an_undo(ruleset):
    rng, compared = Random(0), 0
    for sitting in games_with_secrets(ruleset):
        found = [
            t for t in twins(ruleset, sitting.history, rng) if isinstance(t[1], Played | Started)
        ]
        for version, other in rng.sample(found, min(4, len(found))):
            try:
                pair = [ending_with(sitting, e) for e in (sitting.history.event(version), other)]
            except DrawMismatch:
                continue
            if pair[0].table.result or pair[0].table.undoable == pair[1].table.undoable:
                continue
            seats = range(len(sitting.table.seats))
            unaware = [s for s in seats if told(pair[0], version, s) == told(pair[1], version, s)]
            for undone in (False, True)[: version - 1]:
                for history in pair if undone else ():
                    undo = Undo(version, version - 1, exact=True)
                    execute(history, REFEREE, undo, SeededEnvironment("undo")).accept()
                for seat in unaware:
                    assert hindsight(pair[0], version, seat) == hindsight(pair[1], version, seat)
                    compared += 1
    assert compared > 0 or not any(fact.public for fact in ruleset.fact_types)
