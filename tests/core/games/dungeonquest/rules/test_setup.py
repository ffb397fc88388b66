import pytest

from dungeonlog.core.engine.runtime.chance import DrawMismatch
from dungeonlog.core.games.dungeonquest.model.actions import ChooseTower, Move
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import PACK
from tests.support.scene import Scene

HEROES = ("hugo", "lindel", "challara", "gherinn")
RUNES = ["rune/fire", "rune/warding", "rune/shelter", "rune/opening"]
CORNERS = [Cell(0, 0), Cell(12, 0), Cell(0, 9), Cell(12, 9)]


def table(seats, **options):
    chosen = QuestOptions(**{"heroes": HEROES[:seats], "first_seat": 0, **options})
    return Scene(RULESET, RULESET.initial(seats, chosen, PACK), seats)


def test_dq_1_the_sun_is_on_space_one_and_bag_decks_and_pool_are_full():
    seen = table(1).start(rune=RUNES[0]).view()

    assert (seen.sun, seen.bag_size, seen.pool_size, seen.monsters) == (1, 117, 20, [])
    assert {deck.deck: deck.size for deck in seen.decks if deck.deck != "rune"} == {
        "dungeon": 50,
        "search": 30,
        "door": 15,
        "trap": 15,
        "crypt": 15,
        "corpse": 15,
        "catacomb": 40,
        "treasure": 32,
        "dragon": 8,
    }
    assert {chamber.cell: (chamber.kind, chamber.sides) for chamber in seen.chambers} == {
        **dict.fromkeys(CORNERS, ("tower", "oooo")),
        **dict.fromkeys([Cell(6, 4), Cell(6, 5)], ("treasure", "oooo")),
    }


def test_dq_2_each_seat_is_dealt_a_hero():
    game = table(2, heroes=None).start(hero=["krutzbeck", "challara"], rune=RUNES[:2])

    dealt = [(hero.hero, hero.life, hero.uses) for hero in game.view().heroes]
    assert dealt == [("krutzbeck", 20, 2), ("challara", 12, 3)]


def test_dq_2_a_hero_is_not_dealt_twice():
    with pytest.raises(DrawMismatch, match="'hugo' cannot come from 'hero'"):
        table(2, heroes=None).start(hero=["hugo", "hugo"])


def test_dq_2_the_option_names_the_heroes_instead():
    game = table(2, heroes=("tatianna", "hugo")).start(rune=RUNES[:2])

    assert [hero.hero for hero in game.view().heroes] == ["tatianna", "hugo"]


@pytest.mark.parametrize(
    ("rolls", "first"), [([2, 5, 3], 1), ([5, 2, 5, 1, 4], 2), ([4, 4, 4, 6, 6, 1, 3, 2], 0)]
)
def test_dq_3_the_highest_roll_begins_and_those_tied_roll_again(rolls, first):
    game = table(3, first_seat=None).start(first_player=rolls, rune=RUNES[:3])

    assert (game.view().first_seat, game.to_act) == (first, (first,))


def test_dq_3_play_goes_by_rising_seat_from_the_named_one_and_round_again():
    game = table(3, first_seat=2).start(rune=RUNES[:3])
    for tower in CORNERS[:3]:
        game.play(ChooseTower(tower))

    order = []
    for to in (Cell(1, 0), Cell(11, 0), Cell(1, 9)):
        order += game.to_act
        game.play(Move(to), tile="room:oooo", dungeon="dungeon/empty")

    assert [*order, *game.to_act] == [2, 0, 1, 2]


def test_dq_4_runes_are_drawn_face_up_in_turn_order_and_the_rest_leave_the_game():
    game = table(3, first_seat=1).start(rune=RUNES[:3])

    held = [hero.items for hero in game.view().heroes]
    assert held == [("rune/shelter",), ("rune/fire",), ("rune/warding",)]
    assert (game.state.stock("rune").cards, len(game.state.out_of_game)) == ((), 9)


def test_dq_5_each_in_turn_takes_a_free_tower():
    game = table(2, first_seat=1).start(rune=RUNES[:2])
    assert set(game.actions(by=1)) == set(map(ChooseTower, CORNERS))
    assert game.refuses(ChooseTower(Cell(0, 0)), by=0).rule == "DQ-5"

    game.play(ChooseTower(Cell(12, 9)), by=1)
    assert game.refuses(ChooseTower(Cell(12, 9)), by=0).rule == "DQ-5"
    assert game.refuses(ChooseTower(Cell(3, 3)), by=0).rule == "DQ-5"
    game.play(ChooseTower(Cell(0, 9)), by=0)

    assert [hero.at for hero in game.view().heroes] == [Cell(0, 9), Cell(12, 9)]
    assert game.to_act == (1,)


def test_dq_5_the_fourth_hero_gets_the_tower_that_is_left():
    game = table(4).start(rune=RUNES)
    for tower in CORNERS[1:]:
        game.play(ChooseTower(tower))

    assert (game.view().heroes[3].at, game.to_act) == (Cell(0, 0), (0,))


def test_dq_6_the_sun_does_not_move_on_the_first_turn():
    game = table(1).start(rune=RUNES[0]).play(ChooseTower(Cell(0, 0)))

    assert (game.view().round, game.view().sun) == (1, 1)


@pytest.mark.parametrize(("die", "sun"), [(1, 2), (6, 7)])
def test_dq_91_when_time_is_short_the_sun_starts_a_die_further_on(die, sun):
    game = table(1, time_is_short=True).start(rune=RUNES[0], sun=die)

    game.play(ChooseTower(Cell(0, 0)))

    assert (game.view().round, game.view().sun) == (1, sun)
