from random import Random

import pytest

from dungeonlog.core.games.dungeon_noob.bot.paths import Explorer, tiles_found
from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    Explore,
    Move,
    PlayCard,
    SettleFight,
)
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.playouts import play_out
from tests.core.games.dungeon_noob.table import given


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_greedy_bots_beat_noob(seats):
    assert play_out(seats, ["greedy"] * seats).result.reason == "noob_beaten"


@pytest.mark.parametrize("seed", range(3))
def test_greedy_beats_random(seed):
    assert play_out(seed, ["random", "greedy"]).result.winners == (1,)


def test_greedy_beats_noob_under_both_variants():
    options = NoobOptions(spend_keys=True, ties_lose=True)

    assert play_out(0, ["greedy"] * 2, options).result.reason == "noob_beaten"


def choice(table):
    return RULESET.bot("greedy")(table.view(0), table.actions(), Random(0))


def test_greedy_spends_a_card_only_to_save_its_last_heart_or_to_beat_noob():
    def against_the_troll(red, hearts):
        table = given("lair", at=(1, 4), hand=("atk_2",), hearts=hearts)
        return choice(table.roll(1, 2).move(2, 4, red=red))

    before_noob = given("lair", at=(2, 2), keys=("red",), hand=("atk_2",)).roll(1, 4)

    assert [against_the_troll(red, 1) for red in (2, 3, 5)] == [
        SettleFight(),
        PlayCard("atk_2"),
        SettleFight(),
    ]
    assert against_the_troll(3, 3) == SettleFight()
    assert choice(before_noob.move(2, 1, red=3)) == PlayCard("atk_2")


def test_greedy_buys_a_heart_with_the_pips_that_a_key_would_waste():
    table = given("green_key", at=(2, 3), keys=("blue",)).roll(1, 3)

    assert choice(table) == BuyHeart(0, 3)
    assert choice(table.play(BuyHeart(0, 3))) == Move(Cell(2, 2))


def test_greedy_makes_room_for_a_hero_who_waits_on_the_monster():
    table = given("yellow_key", at=(3, 2), keys=("green", "yellow"), others=[{"at": (4, 2)}])

    assert choice(table.roll(1, 1)) == Move(Cell(2, 2))


def test_greedy_steps_off_the_monster_for_a_hero_who_comes_out_with_the_key():
    rival = {"at": (3, 2), "keys": ("green", "yellow")}
    table = given("yellow_key", at=(4, 2), keys=("green",), others=[rival])

    assert isinstance(choice(table.roll(1, 1)), Move)


def test_greedy_waits_for_a_good_roll_only_while_it_holds_its_rival_in():
    def moves(roll, rival_at):
        keys = ("yellow", "red")
        table = given("red_key", at=(3, 4), keys=keys, others=[{"at": rival_at, "keys": keys}])
        return isinstance(choice(table.roll(*roll)), Move | Explore)

    assert not moves((1, 1), rival_at=(3, 3))
    assert moves((6, 6), rival_at=(3, 3))
    assert moves((1, 1), rival_at=(0, 0))


def test_a_tile_that_a_rival_reaches_first_is_not_worth_exploring():
    start, east = Cell(2, 2), [Plot(1, 0)]

    assert tiles_found(start, 0, [Explorer(0, 4, 2)], east) == 0
    assert tiles_found(start, 0, [Explorer(0, 0, 2)], east) > 0


def test_greedy_beats_noob_with_the_default_pack():
    pack = RULESET.packs[RULESET.default_pack]

    assert play_out(0, ["greedy"] * 3, pack=pack).result.reason == "noob_beaten"


def test_greedy_drinks_a_potion_and_frees_the_thief():
    pack = RULESET.packs["dungeon-noob-2"]
    by_the_jail = given("crystal_ball", at=(1, 0), in_play=("purple_key",))

    assert choice(given(pack=pack, hand=("potion",))) == PlayCard("potion")
    assert choice(by_the_jail.roll(1, 1)) == Move(Cell(1, 1))
