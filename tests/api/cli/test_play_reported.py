import json

import pytest

import dungeonlog
from dungeonlog.api.cli.replay.menus import Menu
from tests.support.cli import run_cli

DECK = {"id": "six", "cards": [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 9]}


@pytest.fixture
def record(tmp_path):
    (tmp_path / "deck.json").write_text(json.dumps(DECK))

    def record(typed, *more):
        flags = ["--chance", "reported", "--name", "Ann", "--name", "Bob", "--content", "deck.json"]
        lines = typed.replace(" ", "\n") + "\n"
        return run_cli("play", "showdown", *flags, *more, cwd=tmp_path, typed=lines)

    return record


def test_slips_are_asked_for_again_and_the_replay_has_what_stands(record, tmp_path):
    done = record("9 9 6 u 1 1 2 2 3 u 5 5 4 4 3 3")

    path = tmp_path / "showdown.json"
    first, second = (one for one in dungeonlog.load(path).events(0) if one["type"] == "started")
    assert done.stdout.count("That is not one of the choices.") == 1
    assert [one["card"] for one in first["facts"] if "card" in one] == [9, 1, 1, 2, 2, 3]
    assert [one["card"] for one in second["facts"] if "card" in one] == [5, 5, 4, 4, 3, 3]
    assert first["undone_by"] == 3
    assert dungeonlog.verify(path)["ok"]


def test_any_seats_move_is_found_by_a_few_letters(record, tmp_path):
    record("1 1 2 2 3 3 bob\tgamb 6")

    last = dungeonlog.load(tmp_path / "showdown.json").events(0)[-1]
    assert (last["seat"], last["action"]["type"], last["facts"][0]["points"]) == (1, "gamble", 1)


def test_a_real_table_has_no_bot(record):
    done = record("q", "--bot", "random")

    assert (done.returncode, "no --bot" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("typed", "places"), [("2", [1]), ("EPEE", [0]), ("ep", [0, 1]), ("lon", [1]), ("", [])]
)
def test_a_name_is_found_without_case_or_accents(typed, places):
    assert Menu(["Épée", "Épée longue", "Arc"]).matches(typed) == places
