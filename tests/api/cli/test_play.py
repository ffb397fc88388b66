import json
import re
from functools import partial
from random import Random

import pytest

import dungeonlog
from tests.support.cli import run_cli


@pytest.fixture
def play(tmp_path):
    return partial(run_cli, "play", cwd=tmp_path)


def any_numbers():
    rng = Random(0)
    return "".join(f"{rng.choice([1, 1, 2, 3, 4, 5, 6, 7, 8])}\n" for _ in range(10_000))


def test_each_game_is_played_to_its_end_against_its_best_bot(play, ruleset, tmp_path):
    done = play(ruleset.id, "--seed", "1", typed=any_numbers())

    path = tmp_path / f"{ruleset.id}.json"
    view = dungeonlog.load(path).view()
    assert (done.returncode, view["status"]) == (0, "finished")
    assert [seat.get("bot") for seat in view["seats"]] == [None, ruleset.bot_names[-1]]
    assert "Game over. " in done.stdout
    assert dungeonlog.verify(path)["ok"]


def test_real_throws_are_reported_from_the_list(play, tmp_path):
    play("dungeon-fighter", "--seed", "1", "--option", "mode=reported", typed=any_numbers())

    game = dungeonlog.load(tmp_path / "dungeon-fighter.json")
    assert game.result
    assert any(event.get("attested") and event["seat"] == 0 for event in game.events())


def test_only_your_own_cards_are_told(play):
    told = play("showdown", "--name", "Ada", "--seats", "3").stdout

    assert len(re.findall(r"Ada is dealt a \d", told)) == 3
    assert told.count("Random 2 is dealt a card") == 3
    assert "Random 3 picks a card" in told
    assert not re.search(r"Random \d (is dealt|picks) a \d", told)


def test_undo_takes_back_one_decision_at_a_time(play, tmp_path):
    done = play("showdown", typed="1\n1\nu\nU\nu\nq\n")

    game = dungeonlog.load(tmp_path / "showdown.json")
    mine = [e for e in game.events() if e["type"] == "played" and e["seat"] == 0]
    assert ["undone_by" in event for event in mine] == [True, True]
    assert len(game.view(0)["state"]["players"][0]["hand"]) == 3
    assert done.stdout.count("no decision to undo") == 1
    assert dungeonlog.verify(tmp_path / "showdown.json")["ok"]


def test_anything_else_gets_a_kind_answer_and_b_shows_the_choices_again(play):
    done = play("showdown", typed=f"\n0\n99\n²\n\udcff\n{'9' * 5000}\nb\n")

    assert done.returncode == 0
    assert done.stdout.count("not one of the choices") == 6
    assert done.stdout.count("\n  1. ") == 2


def test_a_file_is_overwritten_only_if_out_names_it(play, tmp_path):
    mine = tmp_path / "showdown.json"
    mine.write_text("mine")

    assert "saved as showdown-2.json" in play("showdown", typed="q\n").stdout
    assert mine.read_text() == "mine"
    play("showdown", "--out", "showdown.json")
    assert dungeonlog.verify(mine)["ok"]


def test_a_crash_is_saved_with_the_action_that_caused_it(play, tmp_path):
    done = play("faulty", "--seed", "1", typed="7\n")

    assert (done.returncode, "The rules raise" in done.stderr) == (1, True)
    assert json.loads((tmp_path / "faulty.json").read_text())["pending"]["action"]
    verdict = run_cli("verify", "faulty.json", "--json", cwd=tmp_path).stdout
    assert json.loads(verdict)["cause"] == "crash"


def test_a_name_with_terminal_escapes_stays_text(play):
    told = play("showdown", "--name", "\x1b[2JAda", typed="1\n" * 3).stdout

    assert "[2JAda" in told
    assert "\x1b" not in told


@pytest.mark.parametrize(
    ("flag", "value", "why"),
    [
        ("--out", ".", "could not be saved"),
        ("--bot", "genius", "has no bot"),
        ("--seats", "999999999999", "2 to 3 seats"),
        ("--name", "\udcff", "--name"),
    ],
)
def test_unusable_flags_are_refused_before_play(play, tmp_path, flag, value, why):
    done = play("showdown", flag, value)

    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert why in done.stderr
