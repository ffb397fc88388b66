from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from dungeonlog.core.engine.pictures import Box
from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.games.dungeon_noob.model.actions import Explore, Move, PlaceTile
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell, Plot
from dungeonlog.core.games.dungeon_noob.picture import symbols
from dungeonlog.core.games.dungeon_noob.picture.ground import CELL, on_cell
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.table import given, new_game, pack_with


def drawn(table, seat=0):
    return RULESET.picture(table.view(seat), table.narrator, table.actions() if seat == 0 else ())


def cell(x, y):
    return Box(x * CELL, y * CELL, CELL, CELL)


def within(frame, box):
    across = frame.x <= box.x <= frame.x + frame.width - box.width
    return across and frame.y <= box.y <= frame.y + frame.height - box.height


def shows(scene, symbol, x, y):
    return on_cell(Cell(x, y), symbol) in "".join(scene.shapes)


def tree(shapes):
    return ElementTree.fromstring(f"<g>{''.join(shapes)}</g>")


def lettering(*shapes):
    return list(tree(shapes).itertext())


def test_a_tile_is_drawn_described_and_explained():
    picture = drawn(given("red_key"))

    dungeon = picture.scenes[0]
    assert shows(dungeon, symbols.key("red"), 1, 1)
    assert shows(dungeon, symbols.door("yellow"), 3, 2)
    assert "to (4, 4): yellow door at (3, 2); stairs at (3, 3); high" in dungeon.description
    assert {"Red key", "Yellow door", "Monster: 5 to beat"} <= set(picture.legend)
    assert "Chest: cards left" not in picture.legend


@pytest.mark.parametrize("symbol", [symbols.key, symbols.door])
def test_keys_and_doors_are_told_apart_by_a_letter(symbol):
    colours = ("blue", "green", "yellow", "red")

    assert lettering(*map(symbol, colours)) == ["B", "G", "Y", "R"]


def test_a_tile_drawn_in_one_language_does_not_serve_another():
    table = given("red_key")
    assert "Y" in lettering(*drawn(table).scenes[0].shapes)

    with speaking("fr"):
        dungeon = drawn(table).scenes[0]

    assert {"Y", "J"}.intersection(lettering(*dungeon.shapes)) == {"J"}
    assert "porte jaune en (3, 2)" in dungeon.description


def test_a_monster_bears_the_total_that_beats_it():
    picture = drawn(given("red_key", options={"ties_lose": True}))

    assert lettering(picture.legend["Monster: 6 to beat"]) == ["6"]


def test_an_item_and_the_thief_leave_the_board_with_their_holder():
    before = drawn(given("crystal_ball")).scenes[0]
    after = drawn(given("crystal_ball", items=("crystal_ball",), thief=True)).scenes[0]

    assert shows(before, symbols.item("draw"), 2, 2)
    assert shows(before, symbols.jail(holds_thief=True), 1, 1)
    assert shows(after, symbols.taken_item(), 2, 2)
    assert shows(after, symbols.jail(holds_thief=False), 1, 1)


def test_a_chest_bears_the_cards_that_it_has_left():
    table = given("green_key", hero="warrior", at=(1, 0)).roll(1, 1).move(1, 1)

    assert shows(drawn(table).scenes[0], symbols.chest(6), 1, 1)
    assert shows(drawn(table.stop(chest="ap_6")).scenes[0], symbols.chest(5), 1, 1)


def test_four_pawns_on_the_start_stone_stand_apart():
    stone = drawn(given(others=({}, {}, {}))).scenes[0].shapes[-1]

    assert lettering(stone) == ["1", "2", "3", "4"]
    assert len({pawn.get("transform") for pawn in tree([stone]).iterfind(".//text/..")}) == 4


def test_each_step_has_a_spot_on_its_cell_for_the_seat_that_may_take_it():
    table = given(at=(-1, 0)).roll(1, 1)

    dungeon = drawn(table).scenes[0]

    reach = [(-2, 0), (-3, 0), (-1, 1), (-1, 2)]
    assert dungeon.spots == {Explore("east"): cell(0, 0)} | {
        Move(Cell(*at)): cell(*at) for at in reach
    }
    assert shows(dungeon, symbols.arrow("east"), 0, 0)
    assert not drawn(table, 1).scenes[0].spots


def test_a_found_tile_is_offered_in_each_legal_rotation():
    # Unturned, the blue key room has lava at (0, 3).
    table = given(at=(-1, 3)).roll(3, 5).play(Explore("east"), tiles="blue_key")

    choices = drawn(table).scenes[1]

    assert list(choices.spots) == [PlaceTile(90), PlaceTile(180), PlaceTile(270)]
    assert [words for words in lettering(*choices.shapes) if "turned" in words] == [
        "turned 90°",
        "turned 180°",
        "turned 270°",
    ]
    assert len(set(choices.spots.values())) == 3
    assert drawn(table, 1).scenes[1].shapes == choices.shapes
    assert not drawn(table, 1).scenes[1].spots


def test_far_face_down_tiles_are_left_out_of_the_frame():
    frame = drawn(given("red_key", "lair")).scenes[0].frame

    assert within(frame, cell(-5, 0))
    assert within(frame, cell(10, 4))
    assert not within(frame, cell(11, 4))


def test_a_tall_dungeon_still_fits_a_screen():
    table = new_game(layout=tuple(Plot(0, y) for y in range(10)), first_seat=0).start()
    start = table.state.tiles[0]
    table.change(tiles=tuple(replace(start, plot=Plot(0, y)) for y in range(10)), face_down=())

    frame = drawn(table).scenes[0].frame

    assert within(frame, cell(4, 49))
    assert frame.height <= 1.1 * frame.width


def test_a_wide_dungeon_has_a_close_up_for_the_hero_who_walks():
    table = given("red_key", "lair", "toothpick", at=(0, 0)).roll(6, 6)

    dungeon, _, close_up = drawn(table).scenes

    assert close_up.frame.width < 12 * CELL < dungeon.frame.width
    assert close_up.spots[Move(Cell(5, 0))] == cell(5, 0)
    assert Move(Cell(6, 0)) in dungeon.spots.keys() - close_up.spots.keys()
    assert len(drawn(table, 1).scenes) == 2


def test_a_fight_is_drawn_as_its_sum():
    table = given("lair", hero="warrior", at=(0, 4)).roll(3, 4).move(2, 4, red=1)

    tray = drawn(table).scenes[1]

    assert tray.description == "The dice show green 3, black 4 and red 1."
    assert " ".join(lettering(*tray.shapes)).startswith("red black kept 1 Atk 6 too little")
    assert lettering(tray.shapes[-1]) == ["7", "Troll"]


def test_a_long_name_is_cut_to_fit_the_tray():
    pack = pack_with(
        monsters=[{"mark": "9", "name": "<b>Very long name</b>", "resistance": 30}],
        tiles=[{"id": "den", "name": "den", "rows": [".. .9 .. .. .."] * 5}],
    )
    table = given("den", pack=pack, at=(0, 0)).roll(1, 1).move(1, 0, red=1)

    assert lettering(drawn(table).scenes[1].shapes[-1]) == ["30", "<b>Very …"]


def test_a_hand_is_shown_to_its_holder_alone():
    table = given(hand=("lottery",))

    own, others = (drawn(table, seat).panels[0].rows[0] for seat in (0, 1))
    assert ([face.name for face in own.faces], own.face_down) == (["Lottery"], 0)
    assert (others.faces, others.face_down) == ([], 1)
    assert "Lottery" not in as_svg(drawn(table, 1))
