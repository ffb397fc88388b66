import pytest

from dungeonlog.core.games.dungeonquest.model.actions import Accept, Go, Move, Search, Use
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.state import Token
from tests.core.games.dungeonquest.dungeon import Dungeon
from tests.core.games.dungeonquest.rules.test_cards import EAST, HERE, drawn, room, turn_is_over


def search(game):
    return game.begin().play(Search(), search="search/empty")


def find_door(game):
    return game.begin().play(Search(), search="search/secret_door")


@pytest.mark.parametrize("kind", ["room", "stairs", "rotating"])
def test_dq_34_a_search_draws_a_search_card_and_does_not_encounter_the_chamber(kind):
    game = search(room().tile(3, 3, kind))

    assert drawn(game) == ["search/empty"]
    assert turn_is_over(game)


@pytest.mark.parametrize(
    "kind",
    ["corridor", "trap_room", "pit", "web", "bridge", "cave_in", "chasm_left", "chasm_right"],
)
def test_dq_34_a_tile_without_the_icon_cannot_be_searched(kind):
    game = room().tile(3, 3, kind).put(0, side="south").begin()

    assert game.refuses(Search()).rule == "DQ-34"


@pytest.mark.parametrize("cell", [(0, 0), (6, 4)])
def test_dq_34_nor_can_a_tower_room_or_the_treasure_chamber(cell):
    assert room().put(0, *cell).begin().refuses(Search()).rule == "DQ-34"


def test_dq_34_a_monster_token_bars_the_search():
    assert room().monster(3, 3, "troll", 4).begin().refuses(Search()).rule == "DQ-34"


def test_dq_34_he_searches_twice_and_twice_more_when_he_comes_back():
    game = room().tile(4, 3)

    for _ in range(2):
        assert search(search(game)).begin().refuses(Search()).rule == "DQ-34"
        game.play(Move(EAST), dungeon="dungeon/empty")
        game.begin().play(Move(HERE), dungeon="dungeon/empty")


@pytest.mark.parametrize("side", "-dp")
def test_dq_35_a_secret_door_ignores_walls_and_barriers_and_encounters_at_once(side):
    game = find_door(room().tile(3, 3, sides=f"o{side}oo").tile(4, 3, sides=f"ooo{side}"))

    game.play(Accept()).play(Go(EAST), dungeon="dungeon/gold_50")

    assert (game.hero().at, game.hero().loot) == (EAST, ("dungeon/gold_50",))
    assert turn_is_over(game)


@pytest.mark.parametrize("kind", ["chasm_left", "chasm_right", "web", "bridge", "cave_in"])
def test_dq_35_it_ignores_banks_and_crossing_tests_and_is_the_turns_move(kind):
    game = room().tile(3, 3, kind).tile(3, 2).put(0, side="south").give(0, "rune/passing")

    game.begin().play(Use("rune/passing")).play(Go(Cell(3, 2)), dungeon="dungeon/empty")

    assert game.hero().at == Cell(3, 2)
    assert turn_is_over(game)


def test_dq_35_a_new_tile_is_laid_with_its_back_toward_him():
    game = find_door(room()).play(Accept())

    game.play(Go(EAST), tile="room:o---", dungeon="dungeon/empty")

    assert game.state.chamber(EAST).sides == "---o"


def test_dq_35_he_meets_a_monster_token_beyond_it():
    game = find_door(room().tile(4, 3).monster(4, 3, "troll", 4).give(0, "rune/fire"))

    assert game.play(Accept()).play(Go(EAST)).state.fight.monster.token == Token("troll", 4)


def test_dq_35_it_leads_to_no_chamber_with_a_hero_but_the_treasure_chamber():
    game = Dungeon("lindel", "hugo", "gherinn").put(0, 5, 4).put(1, 6, 4).put(2, 4, 4)

    doors = find_door(game).play(Accept()).actions()

    assert set(doors) == {Go(Cell(5, 3)), Go(Cell(6, 4)), Go(Cell(5, 5))}


def test_dq_35_with_no_cell_to_go_to_it_does_nothing():
    game = Dungeon("lindel", "hugo", "gherinn", "challara")
    game.tile(1, 0, sides="----").put(0, 1, 0).put(1, 0, 0).put(2, 2, 0).put(3, 1, 1)

    find_door(game).play(Accept())

    assert game.hero().at == Cell(1, 0)
    assert turn_is_over(game)
