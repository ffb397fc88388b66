import pytest

from dungeonlog import Rehearsal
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
