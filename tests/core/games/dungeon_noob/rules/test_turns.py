import pytest

from dungeonlog.core.games.dungeon_noob.facts.movement import Moved
from dungeonlog.core.games.dungeon_noob.facts.turns import HeartBought
from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    EndTurn,
    Move,
    PlayCard,
    Reroll,
)
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from tests.core.games.dungeon_noob.table import given


def test_dn_6_the_next_hero_takes_over_each_turn():
    table = given(hero="dwarf")

    heroes = [table.rest().rest().guild.hero for _ in range(4)]

    assert heroes == ["elf", "mage", "warrior", "dwarf"]


def test_dn_7_roll_then_move_then_resolve():
    table = given()

    assert table.refuses_move(-3, 1).rule == "DN-7"
    table.roll(5, 3)
    assert (table.turn.green, table.turn.black) == (5, 3)
    assert "move on, or stop" in table.refuses(EndTurn()).detail
    assert table.move(-3, 1).stop().actions() == [EndTurn()]
    assert table.play(EndTurn()).to_act == (1,)


def test_dn_7_nobody_acts_out_of_turn():
    table = given(others=[{"hand": ("mov_2",)}])

    assert table.actions(by=1) == []
    assert "another guild's turn" in table.refuses(PlayCard("mov_2"), by=1).detail


def test_dn_8_any_number_of_cards_are_played_and_what_is_unused_is_lost():
    table = given(hero="warrior", hand=("mov_2", "mov_4"))

    table.play(PlayCard("mov_2")).roll(1, 1).play(PlayCard("mov_4"))

    assert (table.turn.steps_left, table.guild.hand) == (8, ())
    assert table.view().discards == ("mov_2", "mov_4")
    assert table.stop().next_round().roll(1, 1).turn.steps_left == 2


@pytest.mark.parametrize(
    ("card", "rule"),
    [("mov_2", "DN-8"), ("atk_2", "DN-8"), ("roll_1", "DN-8"), ("ap_3", "DN-17")],
)
def test_dn_8_a_card_that_can_no_longer_act_is_kept(card, rule):
    assert given(hand=(card,)).roll(1, 1).stop().refuses(PlayCard(card)).rule == rule


def test_dn_9_hero_item_permanent_and_one_shot_add_up():
    table = given(hero="elf", items=("winged_socks",), in_play=("mov_1",), hand=("mov_2",))

    assert table.play(PlayCard("mov_2")).turn.mov_left == 1 + 1 + 1 + 2


def test_dn_10_the_new_result_of_a_reroll_stands():
    table = given(hero="mage").roll(5, 3).play(Reroll("green"), green=1)

    assert (table.turn.green, table.turn.steps_left) == (1, 4)
    assert table.refuses(Reroll("black")).rule == "DN-10"


def test_dn_11_mage_and_troll_die_each_reroll_once_a_throw():
    table = given("lair", hero="mage", items=("troll_die",), at=(1, 4)).roll(1, 1)

    table.play(Reroll("black"), black=2).play(Reroll("black"), black=3)
    assert table.actions(Reroll) == []
    table.move(2, 4, red=1)
    assert table.refuses(Reroll("black")).rule == "DN-11"
    table.play(Reroll("red"), red=2).play(Reroll("red"), red=4)

    assert (table.actions(Reroll), table.turn.fight.total) == ([], 7)


def test_dn_11_a_card_gives_one_reroll_in_all():
    table = given("lair", hand=("roll_1",), at=(1, 4)).roll(1, 1).play(PlayCard("roll_1"))

    table.play(Reroll("green"), green=2).move(2, 4, red=1)

    assert table.actions(Reroll) == []


def test_dn_11_the_reroll_of_a_card_is_used_last():
    table = given("lair", hero="mage", hand=("roll_1",), at=(1, 4)).play(PlayCard("roll_1"))

    table.roll(1, 1).play(Reroll("green"), green=2).move(2, 4, red=1)

    assert table.turn.rerolls_left == 2


@pytest.mark.parametrize("spending", [Move(Cell(-3, 1)), BuyHeart(0, 3)])
def test_dn_11_no_reroll_once_a_pip_is_spent(spending):
    table = given(hero="mage").roll(3, 3).play(spending)

    assert table.refuses(Reroll("green")).rule == "DN-11"


def test_dn_12_green_is_split_between_steps_and_ap():
    table = given().roll(5, 1).move(-3, 0).play(BuyHeart(3, 0))

    assert (table.guild.hearts, table.turn.green_left) == (4, 0)
    assert table.refuses_move(-1, 0).rule == "DN-12"


def test_dn_13_black_that_has_walked_does_not_fight():
    table = given("lair", at=(0, 4)).roll(1, 6).move(2, 4, red=2)

    assert table.turn.fight.total == 2


def test_dn_14_fewer_steps_may_be_taken_and_the_rest_is_lost():
    table = given().roll(6, 6).move(-3, 1).stop()

    assert (table.guild.at, table.turn.steps_left) == (Cell(-3, 1), 0)


def test_dn_15_steps_are_paid_from_green_then_mov_then_black():
    table = given(hero="elf").roll(2, 4)

    assert [(m.green, m.mov, m.black) for m in table.move(-3, 1).happened(Moved)] == [(1, 0, 0)]
    assert [(m.green, m.mov, m.black) for m in table.move(-1, 0).happened(Moved)] == [(1, 1, 1)]


def test_dn_15_mov_never_becomes_ap():
    table = given(hero="elf", hand=("mov_4",)).roll(1, 1).play(PlayCard("mov_4"))

    assert table.actions(BuyHeart) == []


@pytest.mark.parametrize(("bought", "price"), [(0, 3), (1, 4), (2, 5), (3, 6), (9, 6)])
def test_dn_16_hearts_grow_dearer_and_one_is_bought_a_turn(bought, price):
    table = given(hearts_bought=bought).roll(6, 6)

    assert table.actions(BuyHeart) == [BuyHeart(green, price - green) for green in range(price + 1)]
    assert table.play(BuyHeart(price, 0)).actions(BuyHeart) == []


def test_dn_17_ap_from_cards_is_spent_first():
    table = given(hearts_bought=2, hand=("ap_3",), in_play=("ap_1",)).roll(4, 4)

    table.play(PlayCard("ap_3"))

    assert table.actions(BuyHeart) == [BuyHeart(0, 1), BuyHeart(1, 0)]
    assert table.play(BuyHeart(1, 0)).facts == [HeartBought("DN-16", 0, 4, 1, 0, hearts=4)]


@pytest.mark.parametrize("card", ["ap_3", "ap_6"])
def test_dn_17_ap_that_covers_the_price_leaves_no_pips_to_pay(card):
    table = given(hand=(card,)).roll(4, 4).play(PlayCard(card))

    assert table.actions(BuyHeart) == [BuyHeart(0, 0)]
    assert table.play(BuyHeart(0, 0)).facts == [HeartBought("DN-16", 0, 3, 0, 0, hearts=4)]


def test_dn_17_a_heart_is_bought_after_the_roll_and_before_the_movement_ends():
    assert given().refuses(BuyHeart(3, 0)).rule == "DN-17"
    assert given().roll(6, 6).stop().refuses(BuyHeart(3, 0)).rule == "DN-17"


def test_dn_17_a_guild_holds_twelve_hearts_at_most():
    assert given(hearts=11).roll(6, 6).play(BuyHeart(3, 0)).guild.hearts == 12
    assert given(hearts=12).roll(6, 6).refuses(BuyHeart(3, 0)).rule == "DN-17"
