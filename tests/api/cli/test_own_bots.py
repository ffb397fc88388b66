"""`--bot module:function`, as the author of a bot would use it."""

import json

import pytest

from tests.support.cli import run_cli
from tests.support.server import ROOT

BOTS = """
def last(view, actions, rng):
    return actions[-1]

def imaginative(view, actions, rng, *, seat, position):
    return position(1).actions(seat)[0]

def cheat(view, actions, rng):
    return {"type": "end_turn"}

def broken(view, actions, rng):
    return actions[99]
"""
SHORT = ("dungeon-noob", "--option", "max_rounds=2")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path


def simulate(folder, bot, *more):
    return run_cli(
        "simulate", *SHORT, "--games", 2, "--bot", bot, "--bot", "greedy", *more, cwd=folder
    )


@pytest.mark.parametrize("bot", ["mine:last", "mine:imaginative"])
def test_a_bot_in_the_current_folder_plays_games_that_verify(folder, bot):
    assert simulate(folder, bot, "--out", "games").returncode == 0
    assert "2 files: 2 ok" in run_cli("verify", "games", cwd=folder).stdout


@pytest.mark.parametrize(
    ("bot", "status", "said"),
    [
        ("mine:missing", 2, "cannot be loaded"),
        ("nowhere:bot", 2, "No module named 'nowhere'"),
        ("mine:broken", 2, "IndexError"),
        ("mine:cheat", 1, "a bot's action is refused"),
    ],
)
def test_a_bot_that_fails_is_named_with_its_cause(folder, bot, status, said):
    done = simulate(folder, bot)

    assert done.returncode == status and said in done.stdout + done.stderr


def test_a_person_plays_against_it(folder):
    command = ["play", *SHORT, "--bot", "mine:imaginative", "--out", "game.json"]

    played = run_cli(*command, typed="1\n" * 200, cwd=folder)

    assert "Imaginative 2" in played.stdout and "Game over" in played.stdout
    assert run_cli("verify", "game.json", cwd=folder).returncode == 0


def test_the_example_search_bot_plays_a_game():
    bots = ("--bot", "search_bot:search", "--bot", "greedy")
    short = ("dungeon-noob", "--option", "max_rounds=1", "--games", 1, "--json")

    done = run_cli("simulate", *short, *bots, cwd=ROOT / "docs/examples")

    assert (json.loads(done.stdout)["games"], done.returncode) == (1, 0)
