import pytest

from dungeonlog.core.games.dungeon_noob.facts.movement import DoorOpened, Moved, MovementEnded
from dungeonlog.core.games.dungeon_noob.model.actions import (
    EndTurn,
    Explore,
    Move,
    PlaceTile,
    PlayCard,
    SettleFight,
)
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from tests.core.games.dungeon_noob.table import STONE, given, room

OPEN = ".. .. .. .. .."


def path_of(table):
    [moved] = table.happened(Moved)
    return [(cell.x, cell.y) for cell in moved.path]


def test_dn_18_a_step_is_orthogonal_and_never_onto_lava():
    table = given().roll(1, 1).move(-3, 1)

    assert table.actions(Move) == [Move(Cell(-3, 0)), Move(Cell(-3, 2))]
    assert table.refuses_move(-2, 1).rule == "DN-18"
    assert table.refuses_move(-3, 1).rule == "DN-18"


def test_dn_19_high_slabs_are_reached_by_stairs_only():
    table = given("troll_die", at=(1, 0)).roll(5, 1)

    assert path_of(table.move(1, 1)) == [(2, 0), (3, 0), (3, 1), (2, 1), (1, 1)]
    assert not table.offers(1, 0)


def test_dn_19_a_slab_without_stairs_is_out_of_reach():
    table = given("room", pack=room(OPEN, OPEN, ".. .. ^. .. ..", OPEN, OPEN), at=(1, 2))

    assert table.roll(6, 6).refuses_move(2, 2).rule == "DN-19"


def test_dn_20_a_door_needs_the_key_of_its_colour():
    refusal = given("green_key", at=(2, 4), keys=("red",)).roll(3, 3).refuses_move(2, 3)

    assert (refusal.rule, "blue key" in refusal.detail) == ("DN-20", True)
    assert given("green_key", at=(2, 4), keys=("blue",)).roll(3, 3).offers(2, 3)


def test_dn_20_the_jail_needs_the_purple_key():
    assert "purple key" in given("crystal_ball", at=(1, 0)).roll(1, 1).refuses_move(1, 1).detail
    assert given("crystal_ball", at=(1, 0), in_play=("purple_key",)).roll(1, 1).offers(1, 1)


def test_dn_21_a_key_is_kept():
    assert given("green_key", at=(2, 4), keys=("blue",)).roll(2, 1).move(2, 2).guild.keys == (
        "blue",
    )


def test_dn_21_a_spent_key_opens_one_door_for_one_guild():
    table = given(
        "green_key",
        "crystal_ball",
        at=(2, 4),
        keys=("blue",),
        others=[{"at": (1, 4)}],
        options={"spend_keys": True},
    )

    table.roll(6, 6).move(2, 2)
    assert (table.guild.keys, table.guild.opened_doors) == ((), (Cell(2, 3),))
    assert table.move(4, 4).happened(DoorOpened) == []
    assert table.refuses_move(7, 3).rule == "DN-20"
    assert table.stop().play(EndTurn()).roll(6, 6).refuses_move(2, 3).rule == "DN-20"


def test_dn_21_one_spent_key_does_not_pass_two_doors():
    pack = room(OPEN, ".. ~. ~. ~. ..", ".. .b .b ~. ..", ".. ~. ~. ~. ..", OPEN)
    table = given("room", pack=pack, at=(0, 2), keys=("blue",), options={"spend_keys": True})

    assert table.roll(6, 6).offers(1, 2)
    assert table.refuses_move(2, 2).rule == "DN-20"


def test_dn_21_the_purple_key_is_never_spent():
    table = given("crystal_ball", at=(1, 0), in_play=("purple_key",), options={"spend_keys": True})

    assert table.roll(1, 1).move(1, 1).guild.in_play == ("purple_key",)


def test_dn_22_two_heroes_never_end_on_one_cell():
    assert given(others=[{"at": (-3, 1)}]).roll(3, 3).refuses_move(-3, 1).rule == "DN-22"


def test_dn_23_the_start_stone_holds_any_number():
    assert given(at=(-3, 1), others=[{}, {}]).roll(1, 1).move(*STONE).guild.at == Cell(*STONE)


def test_dn_22_a_path_goes_round_a_hero():
    table = given(others=[{"at": (-3, 1)}])

    assert table.roll(1, 1).refuses_move(-3, 0).rule == "DN-22"
    table = given(others=[{"at": (-3, 1)}]).roll(6, 1).move(-3, 0)
    assert path_of(table) == [(-2, 2), (-1, 2), (-1, 1), (-1, 0), (-2, 0), (-3, 0)]


def test_dn_22_a_hero_on_the_orc_lets_nobody_past_it():
    table = given("troll_die", "toothpick", at=(6, 0), others=[{"at": (7, 0)}]).roll(6, 6)

    assert table.refuses_move(7, 2).rule == "DN-22"


def test_dn_23_only_a_hero_who_is_shut_in_crosses_another():
    def by_the_blue_door(at):
        return given("green_key", at=at, keys=("blue",), others=[{"at": (2, 3)}]).roll(3, 3)

    assert by_the_blue_door((2, 4)).refuses_move(2, 2).rule == "DN-22"
    assert by_the_blue_door((2, 2)).refuses_move(2, 3).rule == "DN-22"
    assert path_of(by_the_blue_door((2, 2)).move(2, 4)) == [(2, 3), (2, 4)]


def test_dn_23_a_hero_who_is_shut_in_passes_no_monster():
    table = given("toothpick", at=(2, 2), others=[{"at": (2, 0)}]).roll(6, 6)

    assert table.actions(Move) == [Move(Cell(2, 1))]


def test_dn_24_a_revealed_tile_is_turned_clockwise_and_the_movement_goes_on():
    table = given(at=(-1, 0)).roll(3, 1).play(Explore("east"), tiles="lair").play(PlaceTile(90))

    assert table.view().tiles[1].rows == (
        ".. .. .. .. ..",
        ".. ~. ~. ^. ..",
        ".6 =. ^r ^N ..",
        ".. ~. ~. ^. ..",
        ".. .. .. .. ..",
    )
    assert (table.guild.at, table.turn.steps_left) == (Cell(0, 0), 3)
    assert table.offers(3, 0)


def test_dn_24_only_a_face_down_tile_is_explored():
    table = given(at=(-1, 0)).roll(3, 1)

    assert table.actions(Explore) == [Explore("east")]
    assert table.refuses(Explore("north")).rule == "DN-24"
    assert table.refuses_move(0, 0).rule == "DN-24"


def test_dn_25_only_rotations_that_allow_the_step_are_offered():
    table = given(hero="mage", at=(-1, 3)).roll(3, 3).play(Explore("east"), tiles="blue_key")

    assert table.actions() == [PlaceTile(90), PlaceTile(180), PlaceTile(270)]
    assert [tile.rotation for tile in table.turn.discovery.placements] == [90, 180, 270]
    assert table.refuses(PlaceTile(0)).rule == "DN-25"


def test_dn_25_exploring_takes_a_step():
    assert given().roll(1, 1).move(-1, 2).refuses(Explore("east")).rule == "DN-25"


def test_dn_25_a_card_may_be_played_before_placing_a_tile_onto_a_monster():
    table = given(hand=("mov_2",)).roll(2, 4).move(-1, 2).play(Explore("east"), tiles="lair")

    table.play(PlayCard("mov_2")).play(PlaceTile(90), red=3)

    assert table.turn.fight.total == 3 + 4


def test_dn_26_a_monster_ends_the_movement_and_is_not_crossed():
    table = given("lair", at=(1, 4)).roll(6, 6)

    assert table.refuses_move(2, 3).rule == "DN-26"
    assert table.move(2, 4, red=1).actions() == [SettleFight()]
    assert table.refuses_move(3, 4).rule == "DN-26"


def test_dn_26_a_path_goes_round_a_monster():
    table = given("room", pack=room(OPEN, OPEN, ".. .. .1 .. ..", OPEN, OPEN), at=(1, 2))

    assert path_of(table.roll(4, 1).move(3, 2)) == [(1, 1), (2, 1), (3, 1), (3, 2)]


@pytest.mark.parametrize(
    ("to", "first_step"), [((-1, 0), (-3, 1)), ((-1, 4), (-2, 2)), ((-5, 4), (-3, 3))]
)
def test_dn_26_paths_try_north_east_south_west(to, first_step):
    assert path_of(given().roll(4, 1).move(*to))[0] == first_step


@pytest.mark.parametrize(("green", "keys_left"), [(3, ("blue",)), (1, ())])
def test_dn_26_a_key_is_spent_only_if_the_target_needs_it(green, keys_left):
    pack = room(OPEN, OPEN, ".. .. .b .. ..", OPEN, OPEN)
    table = given("room", pack=pack, at=(1, 2), keys=("blue",), options={"spend_keys": True})

    assert table.roll(green, 1).move(3, 2).guild.keys == keys_left


def test_dn_27_a_hero_who_took_no_step_resolves_nothing():
    table = given("troll_die", at=(2, 3)).roll(1, 1).stop()

    assert table.facts == [MovementEnded("DN-27", 0, Cell(2, 3), rested=True)]
