import pytest

from dungeonlog.core.engine.text.languages import languages, speaking
from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    Move,
    PlayCard,
    SettleFight,
    Steal,
    Stop,
)
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from tests.core.games.dungeon_noob.table import given, pack_with


def label(table, action):
    assert action in table.actions()
    return table.label(action)


def test_a_move_says_what_waits_on_the_cell():
    table = given("lair", at=(1, 4)).roll(1, 3)

    assert label(table, Move(Cell(2, 4))) == "Move to (2, 4) (1 step): fight the troll, 7 needed"
    assert label(table, Move(Cell(0, 4))) == "Move to (0, 4) (1 step)"
    assert label(table, Stop()) == "Rest here, and take no step this turn"


def test_a_key_is_named_only_to_a_guild_that_lacks_it():
    def toward_the_key(*keys):
        return label(given("blue_key", at=(2, 1), keys=keys).roll(1, 1), Move(Cell(3, 1)))

    assert toward_the_key() == "Move to (3, 1) (1 step): blue key"
    assert toward_the_key("blue") == "Move to (3, 1) (1 step)"


def test_settling_says_how_the_fight_would_end():
    def against_the_troll(red):
        return label(given("lair", at=(1, 4)).roll(1, 3).move(2, 4, red=red), SettleFight())

    assert against_the_troll(4) == "Beat the troll with 7 (7 needed)"
    assert against_the_troll(3) == "Lose to the troll with 6 (7 needed), and lose a heart"


def test_a_heart_names_the_pips_that_pay_for_it():
    table = given().roll(6, 6)

    assert label(table, BuyHeart(2, 1)) == "Buy a heart with 2 green pips and 1 black pip"


def test_cards_that_read_the_same_are_told_apart_by_a_number():
    boots = [{"id": side, "name": "Boot", "effect": "mov"} for side in ("left", "right")]
    table = given(pack=pack_with(cards=boots), hand=("left", "mov_2", "right")).roll(1, 1)

    assert [label(table, play) for play in table.actions(PlayCard)] == [
        "Play and discard Boot: 1 more step (1)",
        "Play and discard Mov +2: 2 more steps",
        "Play and discard Boot: 1 more step (2)",
    ]


def test_a_move_says_when_it_spends_the_black_die_or_a_key():
    def toward_the_green_key(green, **options):
        table = given("green_key", at=(2, 4), keys=("blue",), options=options).roll(green, 4)
        return label(table, Move(Cell(2, 2))).removeprefix("Move to (2, 2) ")

    assert toward_the_green_key(2) == "(2 steps): green key"
    assert toward_the_green_key(1) == "(2 steps, spends the black die): green key"
    assert toward_the_green_key(2, spend_keys=True) == "(2 steps, spends the blue key): green key"


def test_settling_warns_of_death():
    table = given("lair", at=(1, 4), hearts=1).roll(1, 1).move(2, 4, red=1)

    assert label(table, SettleFight()).endswith("lose your last heart and all you hold")


def test_a_theft_names_its_victim():
    table = given(thief=True, at=(-5, 2), others=({"hand": ("ap_6",)},))

    table.roll(1, 1).move(-4, 2).stop()

    assert label(table, Steal(1)) == "Steal a card from Bob, who holds 1"


@pytest.mark.parametrize("language", languages())
def test_long_names_that_begin_alike_leave_room_for_the_effect(language):
    cards = [{"id": end, "name": "x" * 79 + end, "effect": "ap", "amount": 12} for end in "ab"]
    table = given(pack=pack_with(cards=cards), hand=("a", "b"))

    with speaking(language):
        one, other = (label(table, play) for play in table.actions(PlayCard))

    assert one != other and "12" in one and len(one) <= 120
