import pytest

from dungeonlog.core.games.dungeonquest.facts.cards import CardDrawn
from dungeonlog.core.games.dungeonquest.facts.dungeon import DoorOpened, Entered, TilePlaced
from dungeonlog.core.games.dungeonquest.facts.heroes import Tested as Trial
from dungeonlog.core.games.dungeonquest.model.actions import Escape, Go, Move, Search, Use
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import Dungeon

HERE, NORTH, EAST, SOUTH, WEST = Cell(3, 3), Cell(3, 2), Cell(4, 3), Cell(3, 4), Cell(2, 3)
EMPTY = "dungeon/empty"


def hugo_in(sides="oooo", kind="room", **fields):
    """Hugo has strength 7 and agility 4."""
    return Dungeon("hugo", "lindel").tile(3, 3, kind, sides).put(0, 3, 3, **fields)


def between(near, far):
    """These two sides face each other on Hugo's way east."""
    return hugo_in(f"o{near}oo").tile(4, 3, sides=f"ooo{far}").begin()


def cells(game):
    return {move.to for move in game.actions(Move)}


def test_dq_12_a_passage_has_no_wall_on_either_side():
    game = hugo_in("-ooo").tile(4, 3, sides="ooo-").tile(3, 4, sides="d---").begin()

    assert cells(game) == {SOUTH, WEST}


@pytest.mark.parametrize("to", [NORTH, EAST, HERE, Cell(4, 4), Cell(1, 3), Cell(99, -1)])
def test_dq_12_no_move_goes_through_a_wall_or_beyond_the_next_cell(to):
    game = hugo_in("-ooo").tile(4, 3, sides="ooo-").begin()

    assert game.refuses(Move(to)).rule == "DQ-12"


def test_dq_12_the_edge_of_the_board_is_a_wall():
    game = Dungeon("hugo", "lindel")

    assert cells(game.begin(0)) == {Cell(1, 0), Cell(0, 1)}
    assert cells(game.begin(1)) == {Cell(11, 0), Cell(12, 1)}


def test_dq_13_another_hero_bars_his_chamber():
    assert hugo_in().put(1, 4, 3).begin().refuses(Move(EAST)).rule == "DQ-13"


@pytest.mark.parametrize("whereabouts", ["below", "dead", "left"])
def test_dq_13_a_hero_below_or_gone_occupies_nothing(whereabouts):
    assert EAST in cells(hugo_in().put(1, 4, 3, whereabouts=whereabouts).begin())


def test_dq_13_the_treasure_chamber_has_room_for_all():
    assert Cell(6, 4) in cells(hugo_in().put(0, 5, 4).put(1, 6, 4).begin())


def test_dq_14_the_crossing_then_both_barriers_then_the_encounter():
    game = hugo_in("opoo", "cave_in", side="west").tile(4, 3, sides="oood").begin()

    game.play(Move(EAST), test=[1, 1, 1, 1], door="door/open", dungeon=EMPTY)

    steps = [fact.rule for fact in game.happened(Trial | CardDrawn | Entered)]
    assert steps == ["DQ-28", "DQ-16", "DQ-15", "DQ-18", "DQ-19"]


def test_dq_14_a_failure_ends_the_turn_before_any_tile_is_drawn():
    game = hugo_in("odoo").begin().play(Move(EAST), door="door/jammed")

    assert (game.hero().at, game.state.chamber(EAST), game.to_act) == (HERE, None, (1,))


@pytest.mark.parametrize(
    ("barrier", "passes", "fails"),
    [
        ("d", {"door": "door/open"}, {"door": "door/jammed"}),
        ("p", {"test": [1, 1]}, {"test": [6, 6]}),
    ],
)
def test_dq_14_two_facing_barriers_count_as_one_and_do_not_stay_open(barrier, passes, fails):
    game = between(barrier, barrier).play(Move(EAST), dungeon=EMPTY, **passes)
    assert game.hero().at == EAST

    assert game.begin().play(Move(HERE), **fails).hero().at == EAST


@pytest.mark.parametrize("sides", ["do", "od"])
@pytest.mark.parametrize(
    ("draws", "ends"),
    [
        ({"door": "door/open", "dungeon": EMPTY}, EAST),
        ({"door": ["door/shuffle", "door/open"], "dungeon": EMPTY}, EAST),
        ({"door": "door/jammed"}, HERE),
        ({"door": "door/hidden_trap", "trap": "trap/snakes", "test": [1, 1]}, HERE),
    ],
)
def test_dq_15_a_door_is_passed_only_on_open(sides, draws, ends):
    game = between(*sides).play(Move(EAST), **draws)

    assert (game.hero().at, game.to_act) == (ends, (1,))


@pytest.mark.parametrize("sides", ["po", "op"])
def test_dq_16_a_portcullis_needs_a_strength_test(sides):
    assert between(*sides).play(Move(EAST), test=[3, 4], dungeon=EMPTY).hero().at == EAST
    assert between(*sides).play(Move(EAST), test=[4, 4]).hero().at == HERE


def test_example_3_a_door_then_a_portcullis():
    game = between("d", "p").play(Move(EAST), door="door/jammed")
    assert (game.hero().at, game.happened(Trial), game.hero().determination) == (HERE, [], 0)

    game.begin().play(Move(EAST), door="door/open", test=[4, 5])
    assert (game.hero().at, game.hero().determination) == (HERE, 1)

    game.begin().play(Move(EAST), door="door/open", test=[4, 4], dungeon=EMPTY)
    assert (game.hero().at, game.hero().determination) == (EAST, 0)


@pytest.mark.parametrize(
    ("to", "sides"), [(NORTH, "d-p-"), (EAST, "-d-p"), (SOUTH, "p-d-"), (WEST, "-p-d")]
)
def test_dq_17_a_tile_is_laid_back_first_and_its_portcullis_needs_no_test(to, sides):
    game = hugo_in().begin().play(Move(to), tile="room:p-d-", dungeon=EMPTY)

    assert (game.hero().at, game.state.chamber(to).sides) == (to, sides)
    assert (len(game.state.bag), game.happened(DoorOpened)) == (116, [])


@pytest.mark.parametrize(
    ("to", "sides"), [(NORTH, "--oo"), (EAST, "o--o"), (SOUTH, "oo--"), (WEST, "-oo-")]
)
def test_dq_17_left_and_right_are_those_of_the_entering_hero(to, sides):
    game = hugo_in().begin().play(Move(to), tile="room:oo--", dungeon=EMPTY)

    assert game.state.chamber(to).sides == sides


def test_dq_17_a_door_at_the_back_of_a_new_tile_needs_no_card():
    game = hugo_in().set(bag=("room:dooo",)).begin()

    assert game.play(Move(EAST), tile="room:dooo", dungeon=EMPTY).hero().at == EAST


def test_dq_17_an_empty_bag_gives_an_open_room():
    game = hugo_in().set(bag=()).begin().play(Move(EAST), dungeon=EMPTY)

    room = game.state.chamber(EAST)
    assert (room.kind, room.sides, game.hero().at, game.state.bag) == ("room", "oooo", EAST, ())


def test_dq_18_a_move_resets_searches_and_sets_his_side_and_way_back():
    game = hugo_in(searches=2).tile(4, 3).begin().play(Move(EAST), dungeon=EMPTY)

    assert (game.hero().searches, game.hero().side, game.hero().way_back) == (0, "west", HERE)


@pytest.mark.parametrize(("sides", "side"), [("oooo", "west"), ("ooo-", None)])
def test_dq_18_a_secret_door_frees_him_from_a_web_and_leaves_no_way_back(sides, side):
    game = hugo_in(kind="web", stuck=True, way_back=WEST).tile(4, 3, sides=sides)

    game.give(0, "rune/passing").begin().play(Use("rune/passing")).play(Go(EAST), dungeon=EMPTY)

    assert (game.hero().stuck, game.hero().side, game.hero().way_back) == (False, side, None)


def test_dq_18_the_way_back_to_the_treasure_chamber_is_the_half_next_to_him():
    game = hugo_in().put(0, 6, 4).tile(5, 5).monster(5, 5, "troll", 3).begin()

    game.play(Move(Cell(5, 5))).play(Escape(), hero_power="hugo_4", foe_power="troll_1")

    assert (game.hero().at, game.to_act) == (Cell(6, 5), (1,))


def test_dq_19_an_explored_chamber_is_encountered_again():
    game = hugo_in().tile(4, 3).begin().play(Move(EAST), dungeon="dungeon/gold_50")

    assert (game.hero().loot, game.happened(TilePlaced)) == (("dungeon/gold_50",), [])


@pytest.mark.parametrize("rune", ["rune/fire", "rune/banishing"])
def test_dq_19_the_chamber_follows_a_monster_that_is_killed_or_cancelled(rune):
    game = hugo_in().tile(4, 3).monster(4, 3, "skeleton", 2).give(0, rune).begin()
    assert game.play(Move(EAST)).happened(CardDrawn) == []

    assert game.play(Use(rune), dungeon="dungeon/gold_50").hero().loot == ("dungeon/gold_50",)


def test_dq_19_a_hero_who_escapes_never_meets_the_chamber():
    game = hugo_in().tile(4, 3, "pit", "-o-o").monster(4, 3, "troll", 3).begin()

    game.play(Move(EAST)).play(Escape(), hero_power="hugo_4", foe_power="troll_1")

    assert (game.hero().at, game.happened(Trial), game.to_act) == (HERE, [], (1,))


def test_dq_20_moving_again_is_compulsory_and_may_lead_back_to_where_he_began():
    game = hugo_in().begin().play(Move(EAST), tile="corridor:o-o-")

    assert set(game.actions()) == {Move(HERE), Move(Cell(5, 3))}
    assert game.refuses(Search()).rule == "DQ-20"
    assert game.play(Move(HERE), dungeon=EMPTY).hero().at == HERE


def test_dq_20_no_chamber_is_entered_twice_in_a_turn():
    game = hugo_in().begin().play(Move(EAST), tile="corridor:o-o-")

    game.play(Move(Cell(5, 3)), tile="corridor:oooo")

    assert game.refuses(Move(EAST)).rule == "DQ-20"


def test_dq_20_with_no_legal_move_the_turn_ends_and_the_next_starts_afresh():
    game = hugo_in().tile(4, 3, "corridor", "-o-o").tile(5, 3, "corridor", "---o").begin()

    game.play(Move(EAST)).play(Move(Cell(5, 3)))
    assert (game.hero().at, game.to_act) == (Cell(5, 3), (1,))

    game.play(Move(Cell(11, 0)), tile="room:oooo", dungeon=EMPTY)
    assert cells(game) == {EAST}
