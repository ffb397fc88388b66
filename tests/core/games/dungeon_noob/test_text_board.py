from dungeonlog.core.games.dungeon_noob.model.actions import Explore
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.table import given


def drawn(table, seat=None):
    return RULESET.board(table.view(seat), table.narrator)


def test_the_tiles_lie_under_their_coordinates_with_the_pawns_on_them():
    lines = drawn(given("red_key", at=(0, 4), keys=("blue",)).roll(3, 5))

    assert [line[:37] for line in lines[2:8]] == [
        "     -5 -4 -3 -2 -1  0  1  2  3  4  5",
        "  0   .  .  .  .  .  .  .  .  .  . ??",
        "  1   . ~~  . ~~  .  . ^K ^^ ^^  . ??",
        "  2   .  . @2  .  .  . ~~ ~~ ^y  . ??",
        "  3   . ~~  . ~~  .  .  . ~~ == ~~ ??",
        "  4   .  .  .  .  . @1  .  .  4  . ??",
    ]
    assert lines[0] == "Round 1 of 200: Ann to move"
    assert "Keys: red key at (1, 1)" in lines
    assert "   Keys: blue key" in lines
    assert "Dice: green 3 (3 left), black 5 (5 left)" in lines


def test_a_tile_that_is_found_is_drawn_in_each_rotation():
    lines = drawn(given(at=(-1, 0)).roll(3, 5).play(Explore("east"), tiles="toothpick"))

    assert "The new tile is the toothpick room, to be entered at (0, 0)." in lines
    assert " ".join(lines[-7].split()) == "turned 0 turned 90 turned 180 turned 270"
    assert lines[-5].startswith("  0   .  .  5  .  .   0   .  .  .  .  .")


def test_a_hand_is_drawn_for_its_holder_alone():
    table = given(hand=("ap_6",))

    assert "AP +6" in "\n".join(drawn(table, 0))
    assert "AP +6" not in "\n".join(drawn(table, 1))
    assert "   Hand: 1 card" in drawn(table, 1)
