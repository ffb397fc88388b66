"""What a table promises of any game: its clock, its secrets, and a way out when the rules fail."""

import dataclasses
from random import Random

import msgspec
import pytest

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.commands.automatic_moves import RunDue
from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.commands.play import Act
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.model.events import Clock, Played
from dungeonlog.core.table.model.roles import CLOCK, REFEREE
from dungeonlog.core.table.views.audit import audit
from dungeonlog.core.table.views.game import show_game, show_logged
from tests.conformance.games import actions_played, games
from tests.support.forgery import verdict_on
from tests.support.sitting import Sitting, refusal


def under_way(ruleset, **plan):
    sitting, rng = Sitting(ruleset, max(2, ruleset.seats[0]), **plan), Random(0)
    for _ in range(3):
        sitting.step(rng)
    return sitting


def test_a_game_whose_rules_all_raise_can_be_audited_exported_and_aborted(ruleset):
    def fail(*_):
        raise ZeroDivisionError

    sitting = under_way(ruleset)
    seat, version = runner.awaited(ruleset, sitting.state)[0], sitting.version
    action = sitting.actions(seat)[0]
    rules = ("start", "to_act", "actions", "objection", "decide", "resign", "view")
    broken = dataclasses.replace(ruleset, **dict.fromkeys(rules, fail))
    sitting.history = History.load(sitting.records, lambda _: broken)

    with refusal(Code.RULE_CRASHED):
        sitting.act(seat, action)
    audited = audit(sitting.history, version, ALL_SEEING)
    sitting.do(REFEREE, Abort())

    assert audited.event["facts"]
    assert "ZeroDivisionError" in audited.fault
    assert (sitting.version, sitting.table.status) == (version + 1, "finished")
    assert verdict_on(sitting.document()).ok


@pytest.mark.parametrize(("on_expiry", "outcome"), [("bot", "played"), ("resign", "resigned")])
def test_a_time_out_is_in_the_log_and_its_undo_starts_the_clock_afresh(ruleset, on_expiry, outcome):
    sitting = under_way(ruleset, clock=Clock(60, on_expiry))
    before = sitting.table
    sitting.environment.now = lambda: "2000-01-01T01:00:00.000Z"

    sitting.do(CLOCK, RunDue(0))

    assert [record.type for record in sitting.records[before.version :]] == ["timed_out", outcome]
    assert History.load(sitting.records, find_ruleset).table == sitting.table

    sitting.undo(REFEREE, before.version, exact=True)

    assert sitting.state == before.undoable.state
    assert sitting.view().deadline == "2000-01-01T01:01:00.000Z"
    assert verdict_on(sitting.document()).ok


def test_nothing_that_foretells_the_dice_leaves_a_live_game(ruleset):
    sitting = under_way(ruleset, seed="the-seed-itself")
    history, dice = sitting.history, sitting.table.undoable.dice
    secrets = [
        "the-seed-itself",
        dice.secret,
        dice.key.hex(),
        history.indexes.credentials.next_secret,
    ]
    assert sitting.table.status == "playing"

    outputs = [sitting.document()]
    for viewer in (SPECTATOR, Viewer(0), ALL_SEEING):
        for version in range(1, sitting.version + 1):
            outputs.append(show_game(history.at(version), viewer, labels=True))
            outputs.append(audit(history, version, viewer))
            assert not {"salt", "draws"} & set(show_logged(history, version, viewer))

    assert [secret for secret in secrets if secret.encode() in msgspec.json.encode(outputs)] == []


def test_a_refusal_leaves_the_table_and_its_dice_as_they_were(ruleset):
    sitting, untried = under_way(ruleset), under_way(ruleset)
    seat = runner.awaited(ruleset, sitting.state)[0]
    listed = sitting.actions(seat)
    unlisted = [a for a in actions_played(ruleset) if a not in listed and not a.attested]
    assert unlisted

    for action in unlisted[:50]:
        with refusal(Code.ILLEGAL_ACTION):
            sitting.act(seat, action)
    with refusal(Code.STALE_VERSION):
        sitting.do(seat, Act(1, listed[0]))

    assert sitting.table == untried.table
    assert sitting.act(seat, listed[0]) == untried.act(seat, listed[0])


def simultaneous_picks(ruleset):
    """Two seats' secret picks in a row, both of which were awaited before the first."""
    for sitting, tables in games(ruleset):
        for table in tables[:-2]:
            pair = [sitting.history.event(table.version + later) for later in (1, 2)]
            if all(isinstance(event, Played) and event.action.secret for event in pair):
                seats = sorted(event.seat for event in pair)
                if seats == sorted(runner.awaited(ruleset, table.undoable.state)):
                    yield sitting.records[: table.version], pair


def test_secret_picks_from_one_version_both_land_in_either_order(ruleset):
    found = list(simultaneous_picks(ruleset))[:5]
    assert found or not any(action.secret for action in ruleset.action_types)

    for records, pair in found:
        states = []
        for order in (pair, pair[::-1]):
            sitting = under_way(ruleset)
            sitting.history = History.load(records, find_ruleset)
            for event in order:
                sitting.do(event.seat, Act(len(records), event.action))
            states.append(sitting.state)
        assert states[0] == states[1]
