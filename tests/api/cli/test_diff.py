import json

import pytest
import showdown
from showdown import Cheer, Pick, Report

from dungeonlog.core.table.commands.disputes import OpenDispute
from dungeonlog.core.table.commands.environment import SeededEnvironment
from dungeonlog.core.table.commands.play import Resign
from tests.support.cli import run_cli
from tests.support.forgery import sealed_anew
from tests.support.sitting import Sitting


@pytest.fixture
def diff(tmp_path):
    def run(documents, *flags, status):
        files = ["a.json", "b.json"][: len(documents)]
        for name, document in zip(files, documents, strict=True):
            (tmp_path / name).write_text(json.dumps(document))
        done = run_cli("diff", *files, *flags, cwd=tmp_path)
        assert done.returncode == status, done
        return done.stderr if status == 2 else done.stdout

    return run


def game(*moves, **plan):
    sitting = Sitting(showdown.RULESET, **plan)
    for seat, action in moves:
        sitting.act(seat, action)
    return sitting


def cheered(**plan):
    return game((0, Cheer()), **plan).document()


def test_ids_times_salts_and_hashes_make_no_difference(diff):
    first, second = cheered(), cheered(environment=SeededEnvironment("another"))
    second["events"][-1]["at"] = "2031-01-01T00:00:00.000Z"
    assert first["game"] != second["game"]

    assert "have the same events" in diff([first, sealed_anew(second)], status=0)


def test_two_games_part_at_their_first_different_move(diff):
    games = [game((0, Cheer()), (1, Report(heads))).document() for heads in (0, 1)]

    assert diff(games, status=1).splitlines() == [
        "The replays part at version 4, in: facts, action.",
        "  a.json:",
        "    Attested by Bob.",
        "    Bob scores 0 by a report.",
        "  b.json:",
        "    Attested by Bob.",
        "    Bob scores 1 by a report.",
        "Changes from version 4 of a.json to version 4 of b.json:",
        "  /players/1/score: 0 -> 1",
    ]
    once = json.loads(diff(games, "--at", 3, "--json", status=1))
    assert (once["parting"]["version"], once["versions"], once["changes"]) == (4, [3, 3], [])
    twice = json.loads(diff(games, "--at", 2, "--at", 3, "--json", status=1))
    assert {"path": "/players/0/score", "before": 0, "after": 1} in twice["changes"]


@pytest.mark.parametrize("flags", [(), ("--seat", 1)])
def test_a_game_parts_from_its_own_beginning_where_that_ends(diff, flags):
    sitting = game((0, Cheer()))
    beginning = sitting.document()
    sitting.do(1, Resign())

    parting = json.loads(diff([beginning, sitting.document()], "--json", *flags, status=1))[
        "parting"
    ]

    assert (parting["version"], parting["events"][0]) == (4, None)
    assert parting["events"][1]["sentences"][0] == "Bob resigns."


def test_a_seat_cannot_tell_one_secret_pick_from_another(diff):
    hand = game().state.players[0].hand
    games = [game((0, Pick(card))).document() for card in (min(hand), max(hand))]

    assert f"/players/0/pick: {min(hand)} -> {max(hand)}" in diff(games, status=1)
    assert "have the same events" in diff(games, "--seat", 1, status=0)


def test_a_difference_that_the_words_leave_out_is_spelt(diff):
    told = diff([cheered(), cheered(options=showdown.Options(rounds=2))], status=1)

    assert "part at version 1, in: options." in told
    assert 'options: {"rounds": 2}' in told


def test_two_versions_of_one_game(diff):
    assert diff([cheered()], "--at", 2, "--at", 3, status=1).splitlines() == [
        "Changes from version 2 to version 3:",
        "  /players/0/score: 0 -> 1",
        '  /players/0/used/0: (absent) -> "cheer"',
    ]
    assert "is the same" in diff([cheered()], "--at", 3, "--at", 3, status=0)


def test_an_older_rule_parts_where_it_first_decided_otherwise(diff):
    older = cheered()
    older["events"][-1]["facts"][0]["points"] = 5
    for event in older["events"][1:]:
        event["rules_version"] = 0

    told = diff([sealed_anew(older), cheered()], status=1)

    assert "part at version 3, in: facts." in told
    assert "/players/0/score: 5 -> 1" in told


def test_a_claim_stays_text(diff):
    sitting = game((0, Cheer()))
    sitting.do(1, OpenDispute(3, '\x1b[2J\n"; import os'))

    told = diff([cheered(), sitting.document()], status=1)

    assert '    Bob disputes line 3 of the log: "[2J \'; import os"' in told.split("\n")


@pytest.mark.parametrize(
    ("files", "flags", "message"),
    [
        (1, ("--at", 2), "Name a second replay, or give --at twice"),
        (2, ("--at", 1) * 3, "twice at most"),
        (2, ("--at", 2, "--at", 9), "b.json: This game has versions 1 to 3 only"),
        (2, ("--seat", 2), "a.json: This game has seats 0 to 1 only"),
    ],
)
def test_what_cannot_be_compared_is_refused(diff, files, flags, message):
    assert message in diff([cheered()] * files, *flags, status=2)


def test_a_list_that_shifts_shows_only_what_came_and_went(diff):
    lowest, *rest = game().state.players[0].hand

    told = diff([game((0, Pick(lowest))).document()], "--at", 2, "--at", 3, status=1)

    assert f"/players/0/hand: {len(rest) + 1} -> {len(rest)} items\n    - {lowest}\n  /" in told
