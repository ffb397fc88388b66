import pytest

from dungeonlog.core.engine.piles import minus
from dungeonlog.core.games.dungeon_noob.facts.cards import DeckRemade
from dungeonlog.core.games.dungeon_noob.model.actions import PlayCard, Steal
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.state import Chest
from tests.core.games.dungeon_noob.table import given, pack_with

CHEST = Cell(2, 3)


def beside_a_chest(counter=6, hero="warrior", **guild):
    table = given("troll_die", at=(2, 4), hero=hero, **guild)
    return table.change(chests=(Chest(CHEST, counter),)).roll(6, 6)


def counter_of(table):
    return table.view().chests[0].counter


def test_dn_28_a_key_is_taken():
    assert given("blue_key", at=(2, 1)).roll(1, 1).move(3, 1).stop().guild.keys == ("blue",)


@pytest.mark.parametrize(("rival_holds", "taken"), [((), ("troll_die",)), (("troll_die",), ())])
def test_dn_28_an_item_is_taken_if_no_guild_holds_it(rival_holds, taken):
    table = given("troll_die", at=(2, 1), others=[{"items": rival_holds}])

    assert table.roll(1, 1).move(1, 1).stop().guild.items == taken


def test_dn_29_a_key_is_taken_only_where_the_movement_ends():
    table = given("blue_key", at=(2, 1)).roll(2, 1).move(3, 1).move(2, 1).stop()

    assert table.guild.keys == ()


def test_dn_29_a_guild_holds_one_key_of_a_colour():
    table = given("blue_key", at=(2, 1), keys=("blue",)).roll(1, 1).move(3, 1).stop()

    assert table.guild.keys == ("blue",)


def test_dn_30_a_chest_gives_one_card_and_one_for_each_draw_bonus():
    table = beside_a_chest(hero="dwarf").move(2, 3).stop(chest=["mov_2", "atk_2"])

    assert (table.guild.hand, counter_of(table)) == (("atk_2", "mov_2"), 4)


def test_dn_30_an_empty_chest_gives_nothing():
    assert beside_a_chest(0).move(2, 3).stop().guild.hand == ()


def test_dn_31_a_chest_gives_again_only_after_leaving_its_tile():
    table = beside_a_chest(hero="elf").move(2, 3).stop(chest="mov_2")

    table.next_round().roll(6, 6).move(0, 4).move(2, 3).stop()
    assert counter_of(table) == 5

    table.next_round().roll(6, 6).move(-1, 4).move(2, 3).stop(chest="mov_2")
    assert counter_of(table) == 4


def test_dn_32_a_permanent_card_stays_in_play_and_a_one_shot_goes_to_the_hand():
    table = beside_a_chest(hero="dwarf").move(2, 3).stop(chest=["atk_1", "atk_2"])

    assert (table.guild.in_play, table.guild.hand) == (("atk_1",), ("atk_2",))
    assert table.next_round().turn.atk == 1


def test_dn_33_a_permanent_card_acts_from_the_moment_it_is_drawn():
    pack = pack_with(cards=[{"id": "lamp", "name": "Lamp", "effect": "draw", "permanent": True}])

    table = beside_a_chest(pack=pack).move(2, 3).stop(chest=["lamp", "mov_2"])

    assert table.guild.hand == ("mov_2",)


def test_dn_33_an_empty_deck_is_remade_from_the_discards():
    table = beside_a_chest()
    table.change(deck=(), discards=table.state.deck).move(2, 3).stop(chest="mov_2")

    assert table.happened(DeckRemade)
    assert (table.view().deck_size, table.view().discards) == (23, ())


def test_dn_33_with_no_card_left_the_counter_stays():
    deck = given().state.deck
    permanent = ("ap_1", "atk_1", "mov_1", "purple_key", "purple_key")
    table = beside_a_chest(others=[{"in_play": permanent, "hand": minus(deck, *permanent)}])

    table.move(2, 3).stop()

    assert (counter_of(table), table.guild.searched_chests) == (6, ())


def test_dn_33_a_draw_card_is_played_before_the_movement_ends():
    early = beside_a_chest(hand=("draw_1",)).move(2, 3).play(PlayCard("draw_1"))
    late = beside_a_chest().move(2, 3).stop(chest="draw_1")

    assert early.stop(chest=["ap_3", "ap_6"]).guild.hand == ("ap_3", "ap_6")
    assert late.refuses(PlayCard("draw_1")).rule == "DN-33"


def test_dn_34_the_lottery_refills_a_chest_that_was_just_emptied():
    table = beside_a_chest(1, hero="dwarf").move(2, 3).stop(chest="lottery")

    table.play(PlayCard("lottery"), lottery=5, chest=["ap_3", "ap_6"])

    assert (table.guild.hand, counter_of(table)) == (("ap_3", "ap_6"), 3)


def test_dn_34_the_lottery_needs_a_movement_that_ended_on_an_empty_chest():
    full = beside_a_chest(2, hand=("lottery",)).move(2, 3).stop(chest="ap_3")
    moving = beside_a_chest(0, hand=("lottery",)).move(2, 3)
    assert full.refuses(PlayCard("lottery")).rule == "DN-34"
    assert moving.refuses(PlayCard("lottery")).rule == "DN-34"

    resting = moving.stop().next_round().roll(1, 1).stop()
    assert resting.refuses(PlayCard("lottery")).rule == "DN-34"


@pytest.mark.parametrize("rival_has_him", [False, True])
def test_dn_35_the_thief_is_freed_if_he_is_still_in_the_jail(rival_has_him):
    rival = {"thief": rival_has_him}
    table = given("crystal_ball", at=(1, 0), in_play=("purple_key",), others=[rival])

    table.roll(1, 1).move(1, 1).stop()

    assert [guild.has_thief for guild in table.view().guilds] == [not rival_has_him, rival_has_him]


def test_dn_36_the_thief_steals_one_card_a_turn_from_a_neighbour():
    table = given(thief=True, others=[{"hand": ("ap_6", "mov_2")}]).roll(1, 1).move(-3, 1).stop()

    table.play(Steal(1), thief="mov_2")

    assert (table.guild.hand, table.view(1).guilds[1].hand) == (("mov_2",), ("ap_6",))
    assert table.refuses(Steal(1)).rule == "DN-36"


@pytest.mark.parametrize(
    ("thief", "rival", "rule"),
    [
        (False, {"hand": ("ap_6",)}, "DN-35"),
        (True, {"in_play": ("ap_1",)}, "DN-36"),
        (True, {"hand": ("ap_6",), "at": (-2, 2)}, "DN-36"),
    ],
    ids=["no thief", "an empty hand", "a diagonal"],
)
def test_dn_36_a_theft_needs_the_thief_and_a_neighbour_with_a_hand(thief, rival, rule):
    table = given(thief=thief, others=[rival]).roll(1, 1).move(-3, 1).stop()

    assert table.refuses(Steal(1)).rule == rule


def test_dn_36_a_hero_who_rests_steals_nothing():
    table = given(thief=True, at=(-3, 1), others=[{"hand": ("ap_6",)}]).roll(1, 1).stop()

    assert table.refuses(Steal(1)).rule == "DN-27"
