import pytest

from dungeonlog import Rehearsal, load, verify
from tests.support.sitting import refusal


@pytest.fixture
def about_to_roll():
    game = Rehearsal("dungeon-noob", seats=2, options={"first_seat": 0})
    for seat, hero in enumerate(["elf", "mage"]):
        game.play(seat, {"type": "choose_hero", "hero": hero})
    return game


def test_an_impossible_draw_is_refused_with_those_that_are_possible(about_to_roll):
    with refusal("malformed_request", "'green' cannot give 7 now. Name one of 1, 2, 3, 4, 5, 6"):
        about_to_roll.play(0, {"type": "roll"}, {"green": [7]})

    about_to_roll.play(0, {"type": "roll"}, {"green": [6]})
    assert about_to_roll.facts[0]["green"] == 6


@pytest.mark.parametrize(
    ("code", "move"),
    [
        ("unknown_seat", (2, {"type": "roll"})),
        ("unknown_seat", (-2, {"type": "roll"})),
        ("malformed_request", (0, {"type": "dance"})),
        ("malformed_request", (0, {"type": "roll"}, {"green": 6})),
        ("illegal_action", (1, {"type": "roll"})),
    ],
)
def test_a_slip_in_a_move_is_a_refusal_and_no_crash_of_the_rules(about_to_roll, code, move):
    with refusal(code):
        about_to_roll.play(*move)


@pytest.mark.parametrize(
    ("code", "given"),
    [
        ("invalid_seats", {"seats": "two"}),
        ("invalid_options", {"seats": 2, "options": {"cheat": True}}),
        ("invalid_content", {"seats": 2, "content": {"tiles": 1}}),
        ("malformed_request", {"seats": 2, "draws": {"first_seat": [9]}}),
    ],
)
def test_a_slip_in_the_setup_is_a_refusal(code, given):
    with refusal(code):
        Rehearsal("dungeon-noob", **given)


def test_it_is_a_whole_game(about_to_roll, tmp_path):
    game, before = about_to_roll, about_to_roll.view(0)
    assert (game.to_act, game.actions(0), game.actions(1)) == ([0], [{"type": "roll"}], [])

    game.play(0, {"type": "roll"}, {"green": [5]})
    game.undo(before["version"])
    assert game.view(0)["state"] == before["state"]
    assert "dice_rolled" not in [fact["type"] for fact in game.facts]
    game.play(0, {"type": "roll"}, {"green": [2]})
    game.save(tmp_path / "game.json")

    verdict = verify(tmp_path / "game.json")
    assert (verdict["ok"], verdict["dice"], game.flaw) == (True, "scripted", None)
    assert load(tmp_path / "game.json").view(0) == game.view(0)


def test_a_reopened_game_takes_chosen_draws_and_verifies(about_to_roll, tmp_path):
    about_to_roll.resign(1)
    about_to_roll.undo(4)
    for green in (1, 2):
        about_to_roll.play(0, {"type": "roll"}, {"green": [green]})
        about_to_roll.undo(6)
    about_to_roll.save(tmp_path / "game.json")

    assert verify(tmp_path / "game.json")["ok"]


def test_a_seat_times_out_only_when_its_time_has_passed():
    clock = {"seconds": 60, "on_expiry": "resign"}
    game = Rehearsal("dungeon-noob", seats=2, options={"first_seat": 0}, table={"clock": clock})

    game.wait(59.9)
    with refusal("forbidden", "has not run out"):
        game.request("clock", {"type": "time_out", "seat": 0})
    game.wait(0.1)
    game.request("clock", {"type": "time_out", "seat": 0})
    game.resign(0)

    assert (game.events()[-1]["actor"], game.result["winners"]) == ("clock", [1])


@pytest.mark.parametrize(
    ("code", "by", "asked"),
    [
        ("malformed_request", "king", {"type": "pause"}),
        ("malformed_request", 0, {"type": "dance"}),
        ("unknown_seat", 5, {"type": "pause"}),
        ("forbidden", 0, {"type": "pause"}),
        ("forbidden", "referee", {"type": "pause"}),
        ("forbidden", 0, {"type": "time_out", "seat": 0}),
        ("unknown_undo", 0, {"type": "vote", "request": 3, "approve": True}),
        ("unknown_version", "operator", {"type": "undo", "to_version": 99}),
    ],
)
def test_a_slip_in_a_request_is_a_refusal(about_to_roll, code, by, asked):
    with refusal(code):
        about_to_roll.request(by, asked)
