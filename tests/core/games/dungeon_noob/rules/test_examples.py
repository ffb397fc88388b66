import pytest

from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.games.dungeon_noob.facts.fights import FightBegan
from dungeonlog.core.games.dungeon_noob.facts.movement import Moved
from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    EndTurn,
    PlayCard,
    Reroll,
    SettleFight,
)
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.state import Chest
from tests.core.games.dungeon_noob.table import STONE, given


def test_example_1_the_elf_fetches_the_crystal_ball():
    table = given("crystal_ball", hero="elf", at=(0, 0), keys=("blue",)).roll(5, 3).move(2, 2)

    assert [(m.green, m.mov, m.black) for m in table.happened(Moved)] == [(5, 1, 2)]
    assert (table.stop().guild.items, table.turn.cards_due) == (("crystal_ball",), 2)


def test_example_1_without_the_key_the_ball_is_not_offered():
    table = given("crystal_ball", hero="elf", at=(0, 0)).roll(5, 3)

    assert table.refuses_move(2, 2).rule == "DN-20"


@pytest.mark.parametrize(("ties_lose", "hearts"), [(False, 3), (True, 2)])
def test_example_2_the_warrior_ties_with_the_troll(ties_lose, hearts):
    table = given("lair", hero="warrior", at=(0, 3), options={"ties_lose": ties_lose})

    assert table.roll(3, 4).move(2, 4, red=2).turn.fight.total == 7
    assert table.play(SettleFight()).guild.hearts == hearts


def test_example_3_one_black_step_forfeits_the_reserve():
    table = given("lair", hero="warrior", at=(0, 2))

    assert table.roll(3, 4).move(2, 4, red=2).turn.fight.total == 3
    assert table.play(SettleFight()).guild.hearts == 2


def test_example_4_a_second_heart_is_paid_in_black():
    table = given("lair", at=(0, 4), hearts_bought=1).roll(2, 5).play(BuyHeart(0, 4))

    assert (table.refuses(BuyHeart(2, 1)).rule, table.guild.heart_price) == ("DN-16", 5)
    assert table.move(2, 4, red=3).turn.fight.total == 3 + 1


def test_example_5_three_cards_are_due_and_two_are_drawn():
    table = given("troll_die", hero="dwarf", items=("crystal_ball",), at=(2, 4))
    table.change(chests=(Chest(Cell(2, 3), 2),)).roll(1, 1).move(2, 3)
    assert table.turn.cards_due == 3

    table.stop(chest=["ap_3", "ap_6"])

    assert (table.guild.hand_size, table.view().chests[0].counter) == (2, 0)


def test_example_6_the_mage_beats_noob():
    table = given(
        "lair",
        hero="mage",
        hearts=4,
        items=("toothpick",),
        hand=("atk_2",),
        keys=("red",),
        at=(2, 3),
    )

    assert table.roll(2, 3).move(2, 1, red=1).turn.fight.total == 9
    assert table.play(Reroll("red"), red=2).turn.fight.total == 10
    assert table.play(PlayCard("atk_2")).turn.fight.total == 12
    assert table.play(SettleFight()).state.result == Result((0,), "noob_beaten")


def test_example_7_the_socks_of_a_dead_guild_can_be_taken_again():
    dying = {"hearts": 1, "keys": ("green",), "items": ("winged_socks",), "at": (4, 1)}
    table = given("winged_socks", **dying, others=[{"at": (3, 2)}])

    table.roll(1, 1).move(4, 2, red=1).play(SettleFight())

    guild = table.guild
    assert (guild.at, guild.hearts, guild.keys, guild.items) == (Cell(*STONE), 3, (), ())
    assert table.roll(1, 1).move(2, 2).stop().view().guilds[1].items == ("winged_socks",)


def test_example_8_resting_on_the_orc_is_no_fight():
    table = given("toothpick", at=(2, 0)).roll(1, 2).play(BuyHeart(1, 2)).stop()

    assert (table.happened(FightBegan), table.guild.hearts) == ([], 4)
    assert table.actions() == [EndTurn()]
