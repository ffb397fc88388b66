import re
from xml.etree import ElementTree

import msgspec
import pytest

from dungeonlog.core.engine.pictures import Box
from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.engine.viewers import SPECTATOR
from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.facts.treasure import KeyTaken
from dungeonlog.core.games.dungeon_noob.model.actions import (
    ChooseHero,
    Explore,
    Move,
    PlaceTile,
    PlayCard,
    Reroll,
    Roll,
    SettleFight,
)
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.state import Chest
from dungeonlog.core.games.dungeon_noob.picture import monsters, rooms, symbols
from dungeonlog.core.games.dungeon_noob.picture.ground import CELL
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from dungeonlog.core.table.views.game import narrator_of
from tests.core.games.dungeon_noob.table import given, new_game, pack_with, row_of, written_pack
from tests.support.sitting import random_game


def drawn(table, seat=0):
    return RULESET.picture(table.view(seat), table.narrator, table.actions() if seat == 0 else ())


def cell(x, y):
    return Box(x * CELL, y * CELL, CELL, CELL)


def within(frame, box):
    across = frame.x <= box.x <= frame.x + frame.width - box.width
    return across and frame.y <= box.y <= frame.y + frame.height - box.height


def piece(scene, key):
    [shape] = [shape for shape in scene.shapes if f'data-key="{key}"' in shape]
    return shape


def place(shape):
    return tree([shape])[0].get("transform")


def illustrated(table):
    scenes = (RULESET.illustration(fact, table.narrator) for fact in table.facts)
    return [scene.description for scene in scenes if scene]


def tree(shapes):
    return ElementTree.fromstring(f"<g>{''.join(shapes)}</g>")


def lettering(*shapes):
    return list(tree(shapes).itertext())


def test_a_tile_is_drawn_described_and_explained():
    picture = drawn(given("red_key"))

    dungeon = picture.scenes[0]
    assert rooms.on_tile(Cell(1, 1), symbols.key("red")) in piece(dungeon, "tile-0,0")
    assert rooms.on_tile(Cell(3, 2), symbols.door("yellow")) in piece(dungeon, "tile-0,0")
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

    assert symbols.item("crystal_ball", "draw") in piece(before, "item-2,2")
    assert symbols.THIEF in piece(before, "jail-1,1")
    assert symbols.TAKEN_ITEM in piece(after, "item-2,2")
    assert symbols.THIEF not in piece(after, "jail-1,1")


def test_a_chest_bears_the_cards_that_it_has_left():
    table = given("green_key", hero="warrior", at=(1, 0)).roll(1, 1).move(1, 1)

    assert lettering(piece(drawn(table).scenes[0], "chest-1,1")) == ["6"]
    assert lettering(piece(drawn(table.stop(chest="ap_6")).scenes[0], "chest-1,1")) == ["5"]


def test_a_monster_of_another_pack_is_not_drawn_as_the_one_whose_mark_it_has():
    pack = written_pack()
    pack["monsters"] = [{**one, "name": "Spider"} for one in pack["monsters"]]
    troll = monsters.portrait("Troll", is_noob=False)

    usual, other = given("lair"), given("lair", pack=msgspec.convert(pack, NoobPack))

    assert troll in piece(drawn(usual).scenes[0], "monster-2,4")
    assert troll not in piece(drawn(other).scenes[0], "monster-2,4")


def test_four_heroes_on_the_start_stone_stand_apart():
    dungeon = drawn(given(others=({}, {}, {}))).scenes[0]

    heroes = [piece(dungeon, f"hero-{seat}") for seat in range(4)]

    assert lettering(*heroes) == ["1", "2", "3", "4"]
    assert len(set(map(place, heroes))) == 4


def test_a_hero_who_walks_changes_only_its_place():
    table = given(at=(-1, 0)).roll(1, 1)

    before = piece(drawn(table).scenes[0], "hero-0")
    after = piece(drawn(table.move(-1, 2)).scenes[0], "hero-0")

    assert (place(before), place(after)) == ("translate(-12 12)", "translate(-12 60)")
    assert before.replace(place(before), place(after)) == after


def test_the_state_after_each_fact_is_drawn_in_one_frame_with_keys_of_its_own():
    sitting, _ = random_game(RULESET, 1)
    table, frames = sitting.table, set()
    state = RULESET.initial(len(table.seats), sitting.state.options, table.content)
    events = map(sitting.history.event, range(1, min(table.version, 40)))

    for fact in (fact for event in events for fact in getattr(event, "facts", ())):
        state = fact.reduce(state)
        scenes = RULESET.picture(RULESET.view(state, SPECTATOR), narrator_of(table), ()).scenes
        frames.add(scenes[0].frame)
        for scene in scenes:
            keys = re.findall('data-key="(.*?)"', "".join(scene.shapes))
            assert len(set(keys)) == len(keys) > 0

    assert len(frames) == 1


def test_each_step_has_a_spot_on_its_cell_for_the_seat_that_may_take_it():
    table = given(at=(-1, 0)).roll(1, 1)

    dungeon = drawn(table).scenes[0]

    reach = [(-2, 0), (-3, 0), (-1, 1), (-1, 2)]
    assert dungeon.spots == {Explore("east"): cell(0, 0)} | {
        Move(Cell(*at)): cell(*at) for at in reach
    }
    assert symbols.arrow("east") in piece(dungeon, "way-0,0")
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


def test_the_first_hero_and_the_dice_can_be_touched():
    choosing = new_game(layout=row_of(10), first_seat=0).start()
    table = given(hero="mage")

    heroes = ("warrior", "dwarf", "elf", "mage")
    assert list(drawn(choosing).scenes[1].spots) == [ChooseHero(hero) for hero in heroes]
    assert list(drawn(table).scenes[1].spots) == [Roll()]
    assert list(drawn(table.roll(1, 2)).scenes[1].spots) == [Reroll("green"), Reroll("black")]


@pytest.mark.parametrize("pips", [1, 6])
def test_the_focus_has_the_hero_in_it_and_cells_that_a_finger_can_touch(pips):
    dungeon = drawn(given("red_key", "lair", "toothpick", at=(0, 0)).roll(pips, pips)).scenes[0]

    focus = dungeon.focus

    assert within(dungeon.frame, focus)
    assert within(focus, cell(0, 0))
    # What a phone has left above the tray, in pixels.
    assert CELL * min(380 / focus.width, 250 / focus.height) >= 28
    assert all(within(focus, spot) for spot in dungeon.spots.values()) == (pips == 1)


def test_a_fight_is_drawn_as_its_sum():
    table = given("lair", hero="warrior", at=(0, 4)).roll(3, 4).move(2, 4, red=1)

    tray = drawn(table).scenes[1]

    assert tray.description == "The dice show green 3, black 4 and red 1."
    assert lettering(piece(tray, "atk"), piece(tray, "total")) == ["1", "Atk", "6", "too little"]
    assert lettering(piece(tray, "foe")) == ["7", "Troll"]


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


def test_cards_and_the_lotterys_die_are_illustrated():
    table = given("green_key", hero="warrior", at=(1, 0), hand=("lottery",)).roll(1, 1).move(1, 1)
    table.change(chests=(Chest(Cell(1, 1), 0),)).stop()

    played, die, card = illustrated(table.play(PlayCard("lottery"), lottery=4, chest="atk_2"))

    assert played.startswith("Lottery. ")
    assert die == "The die shows 4."
    assert card == "Atk +2. Adds 2 to your total in a fight."


def test_each_effect_has_an_emblem_of_its_own():
    assert len(set(map(symbols.card_emblem, EFFECTS))) == len(EFFECTS)


@pytest.mark.parametrize(
    ("red", "said"), [(1, "Defeat! Troll, 6 against 7."), (2, "Victory! Troll, 7 against 7.")]
)
def test_the_end_of_a_fight_is_illustrated(red, said):
    table = given("lair", hero="warrior", at=(0, 4)).roll(3, 4).move(2, 4, red=red)

    assert illustrated(table.play(SettleFight())) == [said]


def test_a_key_that_is_taken_says_what_it_opens():
    table = given()
    table.facts = [KeyTaken("DN-28", 0, "red")]

    assert illustrated(table) == ["Red key. Opens a red door."]
    with speaking("fr"):
        assert illustrated(table) == ["Clé rouge. Ouvre une porte rouge."]
