import msgspec
import pytest

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import CommittedDice
from dungeonlog.core.games.dungeon_noob.model.actions import ChooseHero, Roll
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.model.state import Chest
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.table import STONE, given, new_game, row_of


def set_up(seats=2, first_seat=0):
    return new_game(seats, layout=row_of(10), first_seat=first_seat).start()


def test_dn_1_the_start_tile_lies_face_up_and_nine_face_down():
    view = set_up().view()

    assert [(tile.id, tile.plot) for tile in view.tiles] == [("start", Plot(-1, 0))]
    assert view.face_down == tuple(Plot(x, 0) for x in range(9))


def test_dn_2_without_a_layout_the_shape_is_grown_by_chance():
    column = [Plot(0, y) for y in range(1, 10)]

    table = new_game(first_seat=0).start(layout=column)

    assert table.view().face_down == tuple(column)


@pytest.mark.parametrize(
    ("layout", "where"),
    [
        (row_of(9), "layout`"),
        ((*row_of(9), Plot(3, 0)), "layout[9]"),
        ((*row_of(9), Plot(8, 1)), "layout[9]"),
    ],
    ids=["a tile short", "two in one place", "joined by a corner"],
)
def test_dn_2_a_layout_is_ten_distinct_positions_in_one_piece(layout, where):
    with pytest.raises(Refusal) as caught:
        new_game(layout=layout)

    assert (caught.value.code, caught.value.rule) == (Code.INVALID_OPTIONS, "DN-2")
    assert f"$.options.{where}" in caught.value.detail


def test_dn_3_each_guild_has_three_hearts_on_the_stone_and_chooses_its_hero():
    table = set_up(3)

    assert [(guild.hearts, guild.at) for guild in table.view().guilds] == [(3, Cell(*STONE))] * 3
    assert [action.hero for action in table.actions()] == ["warrior", "dwarf", "elf", "mage"]
    assert table.refuses(ChooseHero("bard")).rule == "DN-3"


def test_dn_4_guilds_choose_in_turn_order_and_the_chosen_hero_plays_first():
    table = set_up(3, first_seat=2)

    assert table.refuses(ChooseHero("elf"), by=0).rule == "DN-4"
    table.play(ChooseHero("elf"), by=2).play(ChooseHero("elf"), by=0).play(ChooseHero("mage"), by=1)

    assert (table.to_act, table.actions()) == ((2,), [Roll()])
    assert [guild.hero for guild in table.view().guilds] == ["elf", "mage", "elf"]


def test_dn_4_chance_names_who_begins():
    assert new_game(3, layout=row_of(10)).start(first_seat=1).to_act == (1,)


def test_dn_4_the_first_seat_is_one_at_the_table():
    with pytest.raises(Refusal, match=r"from 0 to 1 - at `\$.options.first_seat`"):
        new_game(2, first_seat=2)


def test_dn_5_a_chest_starts_at_six():
    assert given("troll_die").view().chests == (Chest(Cell(2, 3), 6),)


def test_dn_5_dice_have_six_faces():
    play = runner.act(RULESET, given().state, 0, Roll(), CommittedDice(b"key", {}))

    assert [draw[:2] for draw in play.draws] == [("green", 6), ("black", 6)]


@pytest.mark.parametrize(
    "options",
    [{"max_rounds": 0}, {"max_rounds": 1001}, {"first_seat": -1}, {"layout": []}, {"keys": True}],
)
def test_options_out_of_bounds_cannot_be_read(options):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(options, NoobOptions)
