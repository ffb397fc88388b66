import pytest

from dungeonlog.core.games.dungeonquest.model.actions import (
    Accept,
    ChooseSide,
    Descend,
    Drop,
    Go,
    Move,
    Proceed,
    Surface,
    Use,
    Wait,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import Dungeon

HERE, EAST, SOUTH, WEST = Cell(3, 3), Cell(4, 3), Cell(3, 4), Cell(2, 3)
EMPTY, GOLD, POTION = "dungeon/empty", "dungeon/gold_50", "search/potion"
CROSSINGS = ["cave_in", "web", "bridge"]


def beside(kind, sides="-o-o"):
    """Lindel (strength 5, agility 8) is west of the chamber, and a room lies east of it."""
    return Dungeon("lindel", "hugo").tile(3, 3, kind, sides).tile(4, 3).put(0, 2, 3)


def within(kind, side="west"):
    return beside(kind).put(0, 3, 3, side=side)


@pytest.mark.parametrize("kind", CROSSINGS)
def test_dq_28_he_goes_out_freely_by_his_own_side(kind):
    assert within(kind).begin().play(Move(WEST), dungeon=EMPTY).hero().at == WEST


@pytest.mark.parametrize("kind", CROSSINGS)
@pytest.mark.parametrize(("side", "to"), [("west", EAST), (None, EAST), (None, WEST)])
def test_dq_28_any_side_but_his_own_needs_a_test(kind, side, to):
    game = within(kind, side).begin().play(Move(to), test=[1, 1], dungeon=EMPTY)

    assert game.hero().at == to


@pytest.mark.parametrize("kind", CROSSINGS)
def test_dq_28_passing_makes_the_side_his_own_even_if_a_door_stops_him(kind):
    game = within(kind).tile(4, 3, sides="oood").begin()

    game.play(Move(EAST), test=[1, 1], door="door/jammed")
    assert (game.hero().at, game.hero().side) == (HERE, "east")

    assert game.begin().play(Move(EAST), door="door/open", dungeon=EMPTY).hero().at == EAST


def test_dq_29_a_cave_in_is_crossed_by_agility_on_a_later_turn():
    game = beside("cave_in").begin().play(Move(HERE), dungeon=EMPTY)
    assert game.to_act == (1,)

    assert game.begin().play(Move(EAST), test=[4, 4], dungeon=EMPTY).hero().at == EAST


def test_dq_29_failing_only_ends_the_turn():
    game = within("cave_in").begin().play(Move(EAST), test=[4, 5])
    assert (game.hero().at, game.hero().wounds, game.to_act) == (HERE, 0, (1,))

    assert game.begin().play(Move(WEST), dungeon=EMPTY).hero().at == WEST


def test_dq_30_a_web_is_crossed_by_strength():
    assert within("web").begin().play(Move(EAST), test=[2, 3], dungeon=EMPTY).hero().at == EAST


def test_dq_30_one_who_fails_is_stuck_and_must_cross():
    game = within("web").begin().play(Move(EAST), test=[3, 3])
    assert (game.hero().at, game.hero().stuck, game.to_act) == (HERE, True, (1,))

    assert game.begin().actions() == [Move(EAST)]
    assert game.refuses(Move(WEST)).rule == "DQ-30"
    game.play(Move(EAST), test=[3, 3], dungeon=EMPTY)

    assert (game.hero().at, game.hero().stuck) == (EAST, False)


def test_dq_30_he_waits_while_a_hero_stands_beyond_the_web():
    assert within("web").put(0, stuck=True).put(1, 4, 3).begin().actions() == [Wait()]


def test_dq_30_with_walls_ahead_he_may_go_back_by_the_test():
    game = within("web").put(0, stuck=True).tile(4, 3, sides="ooo-")

    assert game.begin().play(Move(WEST), test=[3, 3]).hero().at == HERE
    assert game.begin().play(Move(WEST), test=[3, 3], dungeon=EMPTY).hero().at == WEST


@pytest.mark.parametrize("is_new", [False, True])
def test_dq_33_by_a_secret_door_he_chooses_his_side_of_a_bridge(is_new):
    game = Dungeon("lindel", "hugo").put(0, 2, 3) if is_new else beside("bridge")
    game.give(0, "rune/passing").begin().play(Use("rune/passing"))

    game.play(Go(HERE), **({"tile": "bridge:o-o-"} if is_new else {}))

    assert set(game.actions()) == {ChooseSide("east"), ChooseSide("west")}
    assert set(game.play(ChooseSide("east")).actions()) == {Move(WEST), Wait()}


def test_dq_30_passing_frees_him_even_if_a_door_stops_him():
    game = within("web").put(0, stuck=True).tile(4, 3, sides="oood").begin()

    assert not game.play(Move(EAST), test=[1, 1], door="door/jammed").hero().stuck


@pytest.mark.parametrize(("loot", "dice"), [([], [4, 4]), ([GOLD, POTION], [3, 3])])
def test_dq_31_a_bridge_is_crossed_by_agility_less_one_for_each_loot_card(loot, dice):
    game = within("bridge").give(0, "rune/fire", *loot).begin()

    assert game.play(Move(EAST), test=dice, dungeon=EMPTY).hero().at == EAST


def test_dq_31_one_who_fails_falls_into_the_catacombs_and_is_then_wounded():
    game = within("bridge").give(0, GOLD, POTION).begin().play(Move(EAST), test=[3, 4])
    assert (len(game.actions(Descend)), game.hero().wounds) == (4, 0)

    hero = game.play(Descend("south"), wounds=5).hero()

    assert (hero.whereabouts, hero.at, hero.wounds, hero.determination) == ("below", HERE, 5, 0)
    assert game.to_act == (1,)


def test_dq_31_the_fall_may_kill():
    game = within("bridge").put(0, wounds=12).begin().play(Move(EAST), test=[6, 6])

    assert game.play(Descend("south"), wounds=3).hero().whereabouts == "dead"


@pytest.mark.parametrize("at_once", [True, False])
def test_dq_31_he_may_drop_loot_before_he_crosses(at_once):
    game = beside("bridge").give(0, GOLD, GOLD).begin().play(Move(HERE))
    if not at_once:
        game.play(Wait()).begin()
    assert game.actions(Drop) == [Drop(GOLD)]

    game.play(Drop(GOLD))
    assert game.state.stock("dungeon").discards == (GOLD,)

    game.play(Move(EAST), test=[3, 4], dungeon=EMPTY)
    assert (game.hero().at, game.hero().loot) == (EAST, (GOLD,))


def test_dq_31_nothing_is_dropped_without_a_bridge_to_cross():
    blocked = within("bridge").put(1, 4, 3)

    for game in (within("web"), blocked):
        assert game.give(0, GOLD).begin().refuses(Drop(GOLD)).rule == "DQ-31"


@pytest.mark.parametrize("kind", ["web", "bridge"])
def test_dq_32_on_entering_he_may_cross_at_once_but_not_go_back(kind):
    game = beside(kind).begin().play(Move(HERE))
    assert set(game.actions(by=0)) == {Move(EAST), Wait()}
    assert game.refuses(Move(WEST)).rule == "DQ-32"

    assert game.play(Move(EAST), test=[1, 1], dungeon=EMPTY).hero().at == EAST


@pytest.mark.parametrize("kind", ["web", "bridge"])
def test_dq_32_one_who_waited_may_later_go_back_or_cross(kind):
    game = beside(kind).begin().play(Move(HERE)).play(Wait())

    assert game.to_act == (1,)
    assert set(game.begin().actions()) == {Move(EAST), Move(WEST)}


def come_up_in(kind, sides):
    game = beside(kind, sides).put(0, 2, 2, whereabouts="below", heading="east").begin()
    game.play(Proceed(), catacomb="catacomb/exit").play(Accept())
    return game.play(Surface("right"), surfacing=1)


@pytest.mark.parametrize(
    ("kind", "sides", "offered"),
    [
        ("bridge", "-o-o", ["east", "west"]),
        ("chasm_left", "oooo", ["north", "east", "south", "west"]),
        ("chasm_right", "oooo", ["north", "east", "south", "west"]),
    ],
)
def test_dq_33_coming_up_in_a_chasm_or_bridge_he_chooses_an_open_side(kind, sides, offered):
    game = come_up_in(kind, sides)
    assert set(game.actions()) == set(map(ChooseSide, offered))

    game.play(ChooseSide("east"))

    assert (game.hero().at, game.hero().side, game.to_act) == (HERE, "east", (1,))


@pytest.mark.parametrize("kind", ["cave_in", "web"])
def test_dq_33_elsewhere_he_comes_up_with_no_side(kind):
    game = come_up_in(kind, "oooo")

    assert (game.hero().at, game.hero().side, game.to_act) == (HERE, None, (1,))


def test_dq_33_he_also_chooses_after_stepping_through_a_bridges_wall():
    game = beside("bridge", "o-o-").give(0, "rune/passing").begin()

    game.play(Use("rune/passing")).play(Go(HERE))
    assert set(game.actions()) == {ChooseSide("north"), ChooseSide("south")}

    assert set(game.play(ChooseSide("north")).actions()) == {Move(SOUTH), Wait()}
