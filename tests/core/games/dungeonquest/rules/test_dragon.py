"""The treasure chamber: DQ-66 to DQ-70."""

import pytest

from dungeonlog.core.games.dungeonquest.facts.heroes import Wounded
from dungeonlog.core.games.dungeonquest.model.actions import Go, Move, Plunder, Proceed, Search, Use
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import Dungeon

AROUND = {Cell(6, 3), Cell(5, 4), Cell(7, 4), Cell(5, 5), Cell(7, 5), Cell(6, 6)}
SLEEPING, RAGE = "dragon/sleeping", "dragon/rage"
HAUL = ["treasure/gold_100", "treasure/gold_200"]


def lair(*others, **options):
    """Hugo is in the treasure chamber, and three dragon cards have been drawn."""
    game = Dungeon("hugo", "tatianna", *others, **options).put(0, 6, 4)
    return game.deck("dragon", [RAGE, *[SLEEPING] * 4], [SLEEPING] * 3)


def dragon_cards(game):
    return len(game.state.stock("dragon").cards)


def cells(game, kind):
    return {action.to for action in game.actions(kind)}


@pytest.mark.parametrize("y", [4, 5])
def test_dq_66_the_two_cells_are_one_chamber_with_six_neighbours(y):
    assert cells(lair().put(0, 6, y).begin(), Move) == AROUND


def test_dq_66_the_sleeping_dragon_gives_two_treasures_and_its_card_stays_out():
    game = Dungeon("hugo", "tatianna").put(0, 5, 4).begin()
    game.play(Move(Cell(6, 4)), dragon=SLEEPING, treasure=HAUL)
    assert list(game.hero().loot) == HAUL
    assert (dragon_cards(game), game.to_act) == (7, (1,))


def test_dq_67_on_a_later_turn_he_may_plunder_again():
    game = lair().begin()
    assert set(game.actions()) == {Plunder(), *map(Move, AROUND)}
    game.play(Plunder(), dragon=SLEEPING, treasure=HAUL)
    assert list(game.hero().loot) == HAUL
    assert (dragon_cards(game), game.to_act) == (4, (1,))
    assert game.refuses(Plunder()).rule == "DQ-67"


def test_dq_67_he_moves_out_by_any_passage_but_not_through_a_wall():
    game = lair().tile(6, 3, sides="oo-o").tile(6, 6, sides="dooo").begin()
    assert cells(game, Move) == AROUND - {Cell(6, 3)}
    game.play(Move(Cell(6, 6)), door="door/open", dungeon="dungeon/empty")
    assert game.hero().at == Cell(6, 6)


def test_dq_68_rage_strikes_the_drawer_first_then_the_others_there_in_turn_order():
    game = lair("lindel", "krutzbeck").put(2, 6, 5).put(3, 6, 5)
    game.give(0, "treasure/gold_100").give(1, "treasure/gold_200").give(3, "treasure/gold_300")
    game.begin(2).play(Plunder(), dragon=RAGE, wounds=[1, 1])
    game.play(Go(Cell(5, 4)), by=2, tile="room:oooo", wounds=[2, 3])
    game.play(Go(Cell(7, 4)), by=3, tile="room:oooo", wounds=[6, 4])
    game.play(Go(Cell(6, 3)), by=0, tile="room:oooo")
    assert [hero.wounds for hero in game.state.heroes] == [10, 0, 2, 5]
    assert [hero.loot for hero in game.state.heroes] == [(), ("treasure/gold_200",), (), ()]
    assert game.to_act == (3,)


def test_dq_68_the_others_are_struck_even_if_the_drawer_dies():
    game = lair().put(0, wounds=15).put(1, 6, 5).begin()
    game.play(Plunder(), dragon=RAGE, wounds=[1, 1, 2, 2])
    assert (game.hero(0).whereabouts, game.hero(1).wounds) == ("dead", 4)
    assert (game.to_act, cells(game, Go)) == ((1,), AROUND)


def test_dq_68_a_hero_in_the_catacombs_underneath_is_spared():
    game = lair().put(1, 6, 5, whereabouts="below").begin()
    game.play(Plunder(), dragon=RAGE, wounds=[1, 1]).play(Go(Cell(6, 3)), tile="room:oooo")
    assert (game.hero(1).wounds, game.hero(1).whereabouts, dragon_cards(game)) == (0, "below", 8)


def test_dq_68_shelter_spares_the_wounds_but_not_the_treasure_nor_the_retreat():
    game = lair().give(0, "rune/shelter", "treasure/chest", "catacomb/chest").begin()
    game.play(Plunder(), dragon=RAGE).play(Use("rune/shelter"))
    assert not game.happened(Wounded)
    assert (game.hero().loot, cells(game, Go)) == (("catacomb/chest",), AROUND)


def test_dq_69_he_retreats_past_no_wall_door_or_portcullis_and_to_no_hero():
    game = lair().tile(6, 3, sides="oo-o").tile(5, 4, sides="odoo").tile(7, 4, sides="ooop")
    game.put(1, 5, 5).tile(7, 5, sides="dp-o").begin().play(Plunder(), dragon=RAGE, wounds=[1, 1])
    assert cells(game, Go) == {Cell(7, 5), Cell(6, 6)}


def test_dq_69_if_no_cell_qualifies_any_of_the_six_will_do():
    game = lair()
    for cell in AROUND:
        game.tile(cell.x, cell.y, sides="dddd")
    game.tile(5, 5).put(1, 5, 5).begin().play(Plunder(), dragon=RAGE, wounds=[1, 1])
    assert cells(game, Go) == AROUND
    assert game.play(Go(Cell(7, 4))).hero().at == Cell(7, 4)


def test_dq_69_a_new_tile_has_its_back_to_the_treasure_chamber():
    game = lair().begin().play(Plunder(), dragon=RAGE, wounds=[1, 1])
    game.play(Go(Cell(6, 6)), tile="room:o---")
    assert game.state.chamber(Cell(6, 6)).sides == "o---"


def test_dq_69_he_owes_the_encounter_in_an_explored_chamber_too():
    game = lair().tile(5, 4).put(1, 10, 8).begin().play(Plunder(), dragon=RAGE, wounds=[1, 1])
    game.play(Go(Cell(5, 4))).play(Search(), search="search/empty")
    assert game.actions() == [Proceed()]
    game.play(Proceed(), dungeon="dungeon/gold_50")
    assert (game.hero().loot, game.to_act) == (("dungeon/gold_50",), (1,))


@pytest.mark.parametrize(("tatianna", "cards"), [((6, 5), 5), ((10, 8), 8)])
def test_dq_70_the_dragon_cards_go_back_when_a_turn_ends_with_the_chamber_empty(tatianna, cards):
    game = lair().tile(5, 4).put(1, *tatianna).begin()
    assert dragon_cards(game.play(Move(Cell(5, 4)), dungeon="dungeon/empty")) == cards


def test_dq_70_they_stay_out_if_he_is_back_before_the_turn_ends():
    game = lair().tile(5, 4, "corridor").begin().play(Move(Cell(5, 4)))
    assert dragon_cards(game.play(Move(Cell(6, 4)), dragon=SLEEPING, treasure=HAUL)) == 4


def test_example_7_rage_robs_hugo_and_kills_tatianna():
    game = lair().put(0, wounds=3).put(1, 6, 5, wounds=6)
    game.give(0, "treasure/gold_500", "treasure/gold_1000", "crypt/gold_100").begin()
    game.play(Plunder(), dragon=RAGE, wounds=[3, 4])
    assert (game.hero().loot, game.hero().wounds) == (("crypt/gold_100",), 10)
    assert set(game.state.stock("treasure").discards) == {"treasure/gold_500", "treasure/gold_1000"}
    game.play(Go(Cell(7, 4)), tile="room:oooo", wounds=[4, 4])
    assert (game.hero(1).wounds, game.hero(1).whereabouts) == (14, "dead")
    assert (game.hero().at, game.hero().owes_encounter) == (Cell(7, 4), True)
    assert (dragon_cards(game), game.actions(by=0)) == (8, [Proceed()])
