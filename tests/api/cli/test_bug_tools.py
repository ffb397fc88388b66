"""shrink, anonymise, to-test and fork, through the real command."""

import json
import signal
import subprocess
import sys
from random import Random

import pytest
from showdown import RULESET, Cheer, Gamble

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands import automatic_moves, disputes, officials, play
from dungeonlog.core.table.commands.seats import claim
from dungeonlog.core.table.log.sealing import places
from dungeonlog.core.table.model.events import Clock, Referee, Seat
from dungeonlog.core.table.model.roles import CLOCK, REFEREE
from dungeonlog.replays.format.file import encode_replay, read_replay
from tests.replays.planted import COUNTERS
from tests.replays.shrink.test_search import run, tells_apart
from tests.support.forgery import sealed_anew, verdict_on
from tests.support.server import DUNGEONLOG, ROOT, Game, dungeonlog, environment, ok
from tests.support.sitting import Sitting, random_game

HOSTILE = '"""\x1b[2J\n__import__("os").abort()#'


def saved(folder, document):
    path = folder / "game.json"
    path.write_text(json.dumps(document))
    return path


@pytest.fixture
def crash(tmp_path):
    """A game of `faulty` whose hostile players picked and undid before a roll crashed."""
    sitting = Sitting(RULESET, tuple(Seat(seat, HOSTILE, False) for seat in range(3)))
    for seat in (0, 1, 2, 0):
        sitting.act(seat, sitting.actions(seat)[0])
    sitting.undo(REFEREE, 5)
    document = sitting.document()
    document["ruleset"] = document["events"][0]["ruleset"] = "faulty"
    pending = {"seat": 2, "action": {"type": "gamble"}, "draws": [["die", 6, 0]], "error": HOSTILE}
    return saved(tmp_path, sealed_anew(document) | {"pending": pending})


def test_three_commands_turn_a_crash_into_a_test_that_fails_until_it_is_mended(crash, tmp_path):
    small, test = tmp_path / "small.json", tmp_path / "test_bug.py"

    verified = dungeonlog("verify", crash)
    assert verified.returncode == 1
    assert "  fault:    KeyError in faulty" in verified.stdout
    assert "not mended" in dungeonlog("to-test", crash, "--mended").stderr
    report = json.loads(dungeonlog("shrink", crash, "--out", small, "--json").stdout)
    dungeonlog("to-test", small, "--out", test)

    assert (report["before"], report["after"]) == (5, 1)
    assert len(json.loads(small.read_text())["events"][0]["seats"]) == 2
    assert "abort" not in test.read_text() + dungeonlog("to-test", crash).stdout
    pytest_run = [sys.executable, "-m", "pytest", "-q", "-p", "no:schemathesis", test.name]
    for ruleset, status in (("faulty", 1), ("showdown", 0)):
        test.write_text(test.read_text().replace("'faulty'", repr(ruleset)))
        done = subprocess.run(pytest_run, cwd=tmp_path, env=environment(), capture_output=True)
        assert done.returncode == status, done.stdout


def test_shrink_keeps_whatever_the_users_own_test_looks_for(tmp_path):
    sitting = Sitting(RULESET, 3)
    for seat, action in [(0, Cheer()), (1, Cheer()), (2, Gamble()), (2, Cheer())]:
        sitting.act(seat, action)
    game, small = saved(tmp_path, sitting.finish().document()), tmp_path / "small.json"

    dungeonlog("shrink", game, "--out", small, "--test", "grep -q gamble")
    never = dungeonlog("shrink", game, "--out", small, "--test", "false")

    events = json.loads(small.read_text())["events"]
    assert [event["action"] for event in events[2:]] == [{"type": "gamble"}]
    assert (never.returncode, "must exit with 0" in never.stderr) == (2, True)


def test_ctrl_c_keeps_the_best_so_far(tmp_path):
    game, small = saved(tmp_path, Sitting(RULESET, 3).finish().document()), tmp_path / "small.json"
    command = [
        DUNGEONLOG,
        "shrink",
        game,
        "--out",
        small,
        "--test",
        "sleep 0.2; grep -q shown",
        "--json",
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment(), **pipes) as shrinking:
        next(line for line in shrinking.stderr if " action" in line)
        shrinking.send_signal(signal.SIGINT)
        report = json.loads(shrinking.communicate()[0])

    assert report["after"] == len(json.loads(small.read_text())["events"]) - 2
    assert report["after"] <= report["before"]
    assert verdict_on(json.loads(small.read_text())).ok


def test_a_move_that_is_refused_today_is_shrunk_and_still_fails(tmp_path):
    sitting = Sitting(RULESET)
    for seat in (0, 1):
        sitting.act(seat, Cheer())
    document = sitting.finish().document()
    document["events"][3] |= {"seat": 0, "actor": "seat:0"}
    small = tmp_path / "small.json"

    done = dungeonlog("shrink", saved(tmp_path, sealed_anew(document)), "--out", small)

    verdict = verdict_on(json.loads(small.read_text()))
    assert "it is refused today" in done.stderr
    assert (verdict.events, verdict.version, verdict.rule) == (4, 4, "SD-4")
    assert "add --mended" in dungeonlog("to-test", small).stderr
    run(test := dungeonlog("to-test", small, "--mended").stdout)
    assert "== ['illegal_action', 'SD-4']" in test


@pytest.fixture
def wrong_dice(tmp_path):
    path = tmp_path / "bug.json"
    path.write_bytes(encode_replay(next(COUNTERS.found_by_simulation(20))))
    return path


def test_wrong_dice_in_an_intact_chain_become_a_test(wrong_dice, tmp_path):
    small = tmp_path / "small.json"

    report = json.loads(
        dungeonlog("shrink", wrong_dice, "--out", small, "--seconds", 1, "--json").stdout
    )

    assert report["before"] > 20
    assert verdict_on(json.loads(small.read_text())).cause == "dice"
    assert tells_apart(dungeonlog("to-test", small).stdout, COUNTERS)
    assert "has wrong dice" in dungeonlog("anonymise", wrong_dice).stderr


def test_the_users_own_test_may_need_a_vote(tmp_path):
    sitting = Sitting(RULESET, 3)
    for seat, action in [(0, Cheer()), (1, Cheer()), (2, Gamble())]:
        sitting.act(seat, action)
    sitting.vote(0, sitting.undo(2, 4), approve=False)
    game, small = saved(tmp_path, sitting.finish().document()), tmp_path / "small.json"

    dungeonlog("shrink", game, "--out", small, "--test", "grep -q voted")

    types = [event["type"] for event in json.loads(small.read_text())["events"]]
    assert types[2:] == ["played", "undo_requested", "voted"]


def test_anonymise_leaves_no_name_text_time_or_id_and_the_game_still_verifies(tmp_path):
    seats = (Seat(0, "Private", True, "Private"), Seat(1, "Private", False))
    sitting = Sitting(RULESET, seats, referee=Referee("Private", False), clock=Clock(60, "bot"))
    sitting.environment.now = lambda: "2031-05-05T05:05:05.000Z"
    sitting.do(0, claim, "token", "Private", "Private")
    sitting.act(0, Gamble())
    sitting.vote(1, sitting.undo(0, 3, chance="fresh", entropy="Private", reason="Private"))
    sitting.do(
        REFEREE,
        disputes.rule,
        sitting.do(0, disputes.dispute, 3, "Private").version,
        "rejected",
        "Private",
    )
    sitting.environment.now = lambda: "2031-05-05T06:05:05.000Z"
    sitting.do(CLOCK, automatic_moves.run_due, 0)
    sitting.do(0, play.resign, "Private")
    document = sitting.document()

    text = dungeonlog("anonymise", saved(tmp_path, document)).stdout

    created = document["events"][0]
    for gone in ("Private", "2031", document["game"], created["secret"], created["commitment"]):
        assert gone not in text
    assert verdict_on(json.loads(text)).ok


def test_an_anonymised_crash_still_crashes(crash, tmp_path):
    dungeonlog("anonymise", crash, "--out", tmp_path / "anon.json")

    assert '"cause": "crash"' in dungeonlog("verify", tmp_path / "anon.json", "--json").stdout


def test_a_fork_stands_where_its_source_stood_and_plays_on_with_its_own_dice(
    server, ruleset, tmp_path
):
    sitting, tables = random_game(ruleset, 0)
    at = tables[len(tables) // 2].version

    forked = dungeonlog(
        "fork", saved(tmp_path, sitting.document()), "--at", at, "--data", server.data, "--json"
    )

    game = Game(server, json.loads(forked.stdout))
    view, then = (
        game.view(0),
        dungeonlog("show", tmp_path / "game.json", "--at", at, "--seat", 0, "--json"),
    )
    assert view["state"] == json.loads(then.stdout)["state"]
    assert (view["derived_from"], view["seeded"]) == (sitting.table.head, False)
    assert view["commitment"] != sitting.view().commitment
    replay = ok(game.finish(bot=ruleset.bot_names[-1]).get("/replay"))
    assert verdict_on(replay).ok


def fork_of(source, server, *more):
    """The live fork, and its export."""
    forked = dungeonlog("fork", source, "--data", server.data, "--json", *more)
    game = Game(server, json.loads(forked.stdout))
    return game, json.loads(dungeonlog("export", game.id, "--data", server.data).stdout)


@pytest.mark.parametrize("visibility", ["private", "unlisted", "public"])
def test_a_fork_is_as_visible_as_its_source_and_has_none_of_its_text(server, tmp_path, visibility):
    seats = tuple(Seat(seat, "Personal", seat == 0, f"Personal {seat}") for seat in range(4))
    plan = {"referee": Referee("Personal", False), "tags": ("Personal",)}
    sitting = Sitting(find_ruleset("dungeonquest"), seats, visibility=visibility, **plan)
    sitting.do(0, claim, "token", "Personal", "Personal")
    sitting.step(Random(0))
    sitting.undo(REFEREE, 3, chance="fresh", entropy="Personal", reason="Personal")
    dispute = sitting.do(0, disputes.dispute, 3, "Personal")
    sitting.do(REFEREE, disputes.rule, dispute.version, "rejected", "Personal")
    sitting.do(2, play.resign, "Personal")
    sitting.do(REFEREE, officials.forfeit, 3, "Personal")

    game, replay = fork_of(saved(tmp_path, sitting.document()), server)

    assert game.view(0)["visibility"] == visibility
    assert game.get("").status_code == (401 if visibility == "private" else 200)
    assert {"resigned", "forfeited"} <= {event["type"] for event in replay["events"]}
    assert "Personal" not in json.dumps(replay)
    assert verdict_on(replay).ok


def test_a_fork_of_an_old_plain_game_is_erasable_and_has_none_of_its_text(server):
    source = ROOT / "tests/released/0.1.0/replays/dungeon-fighter-unfinished.json.gz"
    old = read_replay(source)
    texts = {place.get() for event in old.events for place in places(event)}
    assert texts
    assert not old.erasable

    game, replay = fork_of(source, server)

    assert texts.isdisjoint(one["text"] for one in replay["texts"].values())
    assert all(place.digest for event in replay["events"] for place in places(event))
    ok(game.post("/erasures", 0))


def test_the_dice_rolled_after_a_fork_are_checked(server, tmp_path):
    forked = dungeonlog(
        "fork", saved(tmp_path, Sitting(RULESET).document()), "--data", server.data, "--json"
    )
    game = Game(server, json.loads(forked.stdout))
    ok(game.act(0, "gamble"))
    replay = ok(game.finish().get("/replay"))
    draw = replay["events"][3]["draws"][0]
    draw[2] = (draw[2] + 1) % 6

    assert verdict_on(sealed_anew(replay)).cause == "dice"


@pytest.mark.parametrize("tool", ["shrink", "anonymise", "to-test"])
def test_no_tool_overwrites_its_input_or_takes_an_altered_game(crash, tmp_path, tool):
    (tmp_path / "alias.json").symlink_to(crash)
    before = crash.read_text()

    assert "never overwritten" in dungeonlog(tool, crash, "--out", tmp_path / "alias.json").stderr
    assert crash.read_text() == before
    crash.write_text(before.replace('"seat:0"', '"seat:1"'))
    assert "was altered" in dungeonlog(tool, crash, "--out", tmp_path / "out").stderr


def test_there_is_nothing_to_shrink_in_a_sound_game_nor_to_fork_at_its_end(tmp_path):
    game = saved(tmp_path, Sitting(RULESET).finish().document())

    assert "This replay verifies" in dungeonlog("shrink", game, "--out", tmp_path / "out").stderr
    assert "is finished at version" in dungeonlog("fork", game, "--data", tmp_path / "data").stderr
