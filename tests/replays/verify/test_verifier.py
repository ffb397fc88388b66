import json
from copy import deepcopy
from dataclasses import replace

import pytest
import showdown
from showdown import RULESET, Cheer, Gamble

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.replays.format.file import decode_replay
from dungeonlog.replays.format.loading import history_of
from dungeonlog.replays.shrink.diagnosis import diagnose
from tests.support.forgery import fault_in, sealed_anew, verdict_on
from tests.support.scene import Script
from tests.support.sitting import Sitting, random_game


@pytest.fixture
def game():
    """Version 3 is a roll, and version 4 a cheer."""
    sitting = Sitting(RULESET)
    sitting.act(0, Gamble())
    sitting.act(1, Cheer())
    return sitting.finish().document()


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path


def changed(document, path):
    document = holder = deepcopy(document)
    for key in path[:-1]:
        holder = holder[key]
    old = holder[path[-1]]
    if isinstance(old, str):
        holder[path[-1]] = old[:-1] + ("1" if old[-1] == "0" else "0")
    else:
        holder[path[-1]] = old + 1 if isinstance(old, int) else 1
    return document


def test_changing_any_value_of_any_event_fails_at_its_version(game):
    for path in leaves(game["events"], ("events",)):
        cause = "dice" if path[-1] == "secret" else "hash"
        assert fault_in(changed(game, path)) == (cause, path[1] + 1), path


def test_removing_any_event_fails_at_its_version(game):
    events = game["events"]
    for index in range(len(events)):
        cut = game | {"events": events[:index] + events[index + 1 :]}
        assert fault_in(cut) == ("hash", index + 1)


@pytest.mark.parametrize("renumbered", [False, True])
def test_swapping_any_two_events_fails_at_the_first(game, renumbered):
    for first in range(len(game["events"])):
        for second in range(first + 1, len(game["events"])):
            events = deepcopy(game["events"])
            events[first], events[second] = events[second], events[first]
            if renumbered:
                events[first]["version"], events[second]["version"] = first + 1, second + 1
            assert fault_in(game | {"events": events}) == ("hash", first + 1)


def test_a_die_changed_and_sealed_anew_fails_the_dice(ruleset):
    document = random_game(ruleset, 0)[0].document()
    event = next(e for e in reversed(document["events"]) if any(n > 1 for _, n, _ in e["draws"]))
    draw = next(draw for draw in event["draws"] if draw[1] > 1)
    draw[2] = (draw[2] + 1) % draw[1]

    assert fault_in(sealed_anew(document)) == ("dice", event["version"])


def test_a_fact_changed_and_sealed_anew_fails_the_rules(ruleset):
    document = random_game(ruleset, 0)[0].document()
    fact = document["events"][3]["facts"][0]
    fact["rule"] = next(rule for rule in ruleset.rules if rule != fact["rule"])

    assert fault_in(sealed_anew(document)) == ("rules", 4)


@pytest.mark.parametrize(
    "forged",
    [
        {"facts": []},
        {
            "facts": [
                {"type": "bonus_used", "rule": "SD-4", "seat": 1, "bonus": "cheer", "points": 9}
            ]
        },
        {"facts": [{"type": "no_such_fact"}]},
        {"action": {"type": "pick", "card": 99}},
        {"actor": "seat:0"},
        {"seat": -1},
        {"attested": True},
        {"type": "started"},
        {"unheard_of": 1},
    ],
    ids=str,
)
def test_a_forged_event_fails_the_rules(game, forged):
    game["events"][3] |= forged

    assert fault_in(sealed_anew(game)) == ("rules", 4)


def test_play_after_the_end_fails_the_rules(game):
    extra = game["events"][3] | {"version": len(game["events"]) + 1}

    assert fault_in(sealed_anew(game | {"events": [*game["events"], extra]}))[0] == "rules"


def test_a_finished_game_without_its_secret_fails_the_dice(game):
    del game["events"][0]["secret"]

    assert fault_in(game) == ("dice", 1)


def test_a_live_game_verifies_with_its_dice_withheld():
    verdict = verdict_on(Sitting(RULESET).document())

    assert (verdict.ok, verdict.dice) == (True, "withheld")


def test_a_scripted_game_says_so():
    sitting = Sitting(RULESET, script=Script({"deck": [1, 1, 2, 2, 3, 3], "die": [6, 6]}))

    verdict = verdict_on(sitting.finish().document())

    assert (verdict.ok, verdict.dice) == (True, "scripted")


def generous(play, seat, action):
    if isinstance(action, Cheer):
        play.emit(showdown.BonusUsed("SD-4", seat, "cheer", 2))
    else:
        showdown.decide(play, seat, action)


def test_a_difference_under_another_rules_version_is_told_apart(game):
    corrected = replace(RULESET, decide=generous, rules_version=2)

    assert fault_in(game, ruleset=corrected) == ("rules_changed", 4)


def test_rules_that_raise_are_a_crash(game):
    assert fault_in(game, ruleset=replace(RULESET, decide=lambda *_: 1 / 0)) == ("crash", 3)


def test_a_difference_names_the_action_the_rule_and_both_facts(game):
    verdict = verdict_on(game, ruleset=replace(RULESET, decide=generous))

    assert (verdict.version, verdict.action, verdict.rule) == (4, {"type": "cheer"}, "SD-4")
    assert (verdict.recorded["points"], verdict.today["points"]) == (1, 2)


@pytest.mark.parametrize("field", ["at", "deadline"])
@pytest.mark.parametrize("time", ["none", "2026-12-25T10:00:00", "9999-12-31T23:59:59.999Z"])
def test_a_replay_with_an_unusable_time_neither_verifies_nor_loads(game, field, time):
    game["events"][2][field] = time
    forged = sealed_anew(game)

    assert fault_in(forged) == ("rules", 3)
    for tool in (history_of, diagnose):
        with pytest.raises(UnusableInput, match=f"its `{field}` is not a time"):
            tool(decode_replay(json.dumps(forged).encode()))
