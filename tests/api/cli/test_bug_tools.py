"""shrink, anonymise, to-test and fork."""

import json
from random import Random

import pytest
from showdown import RULESET, Cheer, Gamble

from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.automatic_moves import RunDue
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule
from dungeonlog.core.table.commands.officials import Forfeit
from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.commands.seats import Claim
from dungeonlog.core.table.log.sealing import places
from dungeonlog.core.table.model.events import Clock, Referee, Seat
from dungeonlog.core.table.model.roles import CLOCK, REFEREE
from dungeonlog.replays.format.file import encode_replay, read_replay
from tests.replays.planted import COUNTERS
from tests.replays.shrink.test_search import run, tells_apart
from tests.support.cli import run_cli
from tests.support.forgery import sealed_anew, verdict_on
from tests.support.server import ROOT, Game, ok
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


def test_a_move_that_is_refused_today_is_shrunk_and_still_fails(tmp_path):
    sitting = Sitting(RULESET)
    for seat in (0, 1):
        sitting.act(seat, Cheer())
    document = sitting.finish().document()
    document["events"][3] |= {"seat": 0, "actor": "seat:0"}
    small = tmp_path / "small.json"

    done = run_cli("shrink", saved(tmp_path, sealed_anew(document)), "--out", small)

    verdict = verdict_on(json.loads(small.read_text()))
    assert "it is refused today" in done.stderr
    assert (verdict.events, verdict.version, verdict.rule) == (4, 4, "SD-4")
    assert "add --mended" in run_cli("to-test", small).stderr
    run(test := run_cli("to-test", small, "--mended").stdout)
    assert "== ['illegal_action', 'SD-4']" in test


@pytest.fixture
def wrong_dice(tmp_path):
    path = tmp_path / "bug.json"
    path.write_bytes(encode_replay(next(COUNTERS.found_by_simulation(20))))
    return path


def test_wrong_dice_in_an_intact_chain_become_a_test(wrong_dice, tmp_path):
    small = tmp_path / "small.json"

    report = json.loads(
        run_cli("shrink", wrong_dice, "--out", small, "--seconds", 1, "--json").stdout
    )

    assert report["before"] > 20
    assert verdict_on(json.loads(small.read_text())).cause == "dice"
    assert tells_apart(run_cli("to-test", small).stdout, COUNTERS)
    assert "has wrong dice" in run_cli("anonymise", wrong_dice).stderr


def test_anonymise_leaves_no_name_text_time_or_id_and_the_game_still_verifies(tmp_path):
    seats = (Seat(0, "Private", True, "Private"), Seat(1, "Private", False))
    sitting = Sitting(RULESET, seats, referee=Referee("Private", False), clock=Clock(60, "bot"))
    sitting.environment.now = lambda: "2031-05-05T05:05:05.000Z"
    sitting.do(0, Claim("an invite", "Private", "Private"))
    sitting.act(0, Gamble())
    sitting.vote(1, sitting.undo(0, 3, chance="fresh", entropy="Private", reason="Private"))
    sitting.do(
        REFEREE,
        Rule("rejected", "Private", version=sitting.do(0, OpenDispute(3, "Private")).version),
    )
    sitting.environment.now = lambda: "2031-05-05T06:05:05.000Z"
    sitting.do(CLOCK, RunDue(0))
    sitting.do(0, Resign("Private"))
    document = sitting.document()

    text = run_cli("anonymise", saved(tmp_path, document)).stdout

    created = document["events"][0]
    for gone in ("Private", "2031", document["game"], created["secret"], created["commitment"]):
        assert gone not in text
    assert verdict_on(json.loads(text)).ok


def test_an_anonymised_crash_still_crashes(crash, tmp_path):
    run_cli("anonymise", crash, "--out", tmp_path / "anon.json")

    assert '"cause": "crash"' in run_cli("verify", tmp_path / "anon.json", "--json").stdout


def test_a_fork_stands_where_its_source_stood_and_plays_on_with_its_own_dice(
    server, ruleset, tmp_path
):
    sitting, tables = random_game(ruleset, 0)
    at = tables[len(tables) // 2].version

    forked = run_cli(
        "fork", saved(tmp_path, sitting.document()), "--at", at, "--data", server.data, "--json"
    )

    game = Game(server, json.loads(forked.stdout))
    view, then = (
        game.view(0),
        run_cli("show", tmp_path / "game.json", "--at", at, "--seat", 0, "--json"),
    )
    assert view["state"] == json.loads(then.stdout)["state"]
    assert (view["derived_from"], view["seeded"]) == (sitting.table.head, True)
    assert view["commitment"] != sitting.view().commitment
    replay = ok(game.finish(bot=ruleset.bot_names[-1]).get("/replay"))
    assert verdict_on(replay).ok


def fork_of(source, server, *more):
    """The live fork, and its export."""
    forked = run_cli("fork", source, "--data", server.data, "--json", *more)
    game = Game(server, json.loads(forked.stdout))
    return game, json.loads(run_cli("export", game.id, "--data", server.data).stdout)


@pytest.mark.parametrize("visibility", ["private", "unlisted", "public"])
def test_a_fork_is_as_visible_as_its_source_and_has_none_of_its_text(server, tmp_path, visibility):
    seats = tuple(Seat(seat, "Personal", seat == 0, f"Personal {seat}") for seat in range(4))
    plan = {"referee": Referee("Personal", False), "tags": ("Personal",)}
    sitting = Sitting(find_ruleset("dungeonquest"), seats, visibility=visibility, **plan)
    sitting.do(0, Claim("an invite", "Personal", "Personal"))
    sitting.step(Random(0))
    sitting.undo(REFEREE, 3, chance="fresh", entropy="Personal", reason="Personal")
    dispute = sitting.do(0, OpenDispute(3, "Personal"))
    sitting.do(REFEREE, Rule("rejected", "Personal", version=dispute.version))
    sitting.do(2, Resign("Personal"))
    sitting.do(REFEREE, Forfeit(3, "Personal"))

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


def test_the_dice_rolled_after_a_fresh_fork_are_checked(server, tmp_path):
    forked = run_cli(
        "fork",
        saved(tmp_path, Sitting(RULESET).document()),
        "--data",
        server.data,
        "--json",
        "--fresh",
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

    assert "never overwritten" in run_cli(tool, crash, "--out", tmp_path / "alias.json").stderr
    assert crash.read_text() == before
    crash.write_text(before.replace('"seat:0"', '"seat:1"'))
    assert "was altered" in run_cli(tool, crash, "--out", tmp_path / "out").stderr


def test_there_is_nothing_to_shrink_in_a_sound_game_nor_to_fork_at_its_end(tmp_path):
    game = saved(tmp_path, Sitting(RULESET).finish().document())

    assert "This replay verifies" in run_cli("shrink", game, "--out", tmp_path / "out").stderr
    assert "is finished at version" in run_cli("fork", game, "--data", tmp_path / "data").stderr
