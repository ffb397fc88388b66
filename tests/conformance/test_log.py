import json
import re

import pytest

from dungeonlog.core.engine.actions import type_of
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR
from dungeonlog.core.table.log.history import History
from dungeonlog.core.table.views.game import show_event
from dungeonlog.replays.format.file import decode_replay, encode_replay, replay_of
from dungeonlog.replays.verify.verifier import verify
from tests.conformance.games import games


def test_folding_the_stored_events_gives_the_live_state_at_every_version(ruleset):
    for sitting, tables in games(ruleset):
        loaded = History.load(sitting.records, find_ruleset)
        for live in tables:
            assert loaded.at(live.version) == live


def test_every_replay_verifies(ruleset):
    for sitting, _ in games(ruleset):
        verdict = verify(decode_replay(encode_replay(replay_of(sitting.history))))
        assert (verdict.ok, verdict.dice) == (True, "checked"), verdict


def test_events_hold_no_floats(ruleset):
    for sitting, _ in games(ruleset):
        for record in sitting.records:
            json.loads(record.json, parse_float=pytest.fail)


def test_every_fact_cites_a_known_rule_and_is_told_in_a_sentence(ruleset):
    for sitting, tables in games(ruleset):
        for table in tables:
            event = sitting.history.event(table.version)
            for viewer in (ALL_SEEING, SPECTATOR):
                for fact in show_event(sitting.history, event, table, viewer)["facts"]:
                    assert fact["rule"] in ruleset.rules
                    assert re.fullmatch(r"[A-Z0-9].*[.!?]", fact["text"]), fact
                    assert not re.search(r"UNSET|\bNone\b|\w\(\w+=", fact["text"]), fact


def test_no_stored_name_is_a_python_name(ruleset):
    """A class can then be renamed or moved without stranding a game."""
    for kinds in (ruleset.action_types, ruleset.fact_types):
        tags = [type_of(kind) for kind in kinds]
        assert len(set(tags)) == len(tags)
    for sitting, _ in games(ruleset):
        stored = set(re.findall(rb'"type":"([^"]*)"', b"".join(sitting.history.json)))
        assert stored
        assert [tag for tag in stored if not re.fullmatch(rb"[a-z][a-z0-9_-]*", tag)] == []
