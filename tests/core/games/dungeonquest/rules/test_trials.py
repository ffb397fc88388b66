"""Tests, determination, holds and death."""

import pytest

from dungeonlog.core.games.dungeonquest.facts.heroes import DeterminationSet
from dungeonlog.core.games.dungeonquest.facts.turns import TurnLost
from dungeonlog.core.games.dungeonquest.model.actions import Descend, Move, Proceed, Search, Use
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import Dungeon
from tests.core.games.dungeonquest.rules.test_cards import EAST, HERE, dice, draw, is_spent, room

NORTH, SOUTH = Cell(3, 2), Cell(3, 4)


def turn_after_turn(hero="lindel", **options):
    """Hugo loses his turns, so that each of the first hero's leads to his next."""
    return Dungeon(hero, "hugo", **options).put(0, 3, 3).put(1, turns_to_lose=9)


def at_portcullises(**options):
    """Lindel, of strength 5, has one to the north and one to the east."""
    return turn_after_turn(**options).tile(3, 3, sides="ppoo").tile(4, 3).tile(3, 4).begin()


def fail_twice(game):
    return game.play(Move(EAST), test=dice(12)).play(Move(EAST), test=dice(12))


def lift(game, total):
    return game.play(Move(EAST), test=dice(total), dungeon="dungeon/empty")


def test_dq_40_a_test_passes_up_to_the_attribute():
    assert lift(at_portcullises(), 5).hero().at == EAST


@pytest.mark.parametrize(
    ("failures", "total", "verdict"),
    [(0, 5, "passes"), (0, 6, "fails"), (1, 6, "passes"), (1, 7, "fails")],
)
def test_dq_40_the_log_tells_a_pass_up_to_the_attribute_plus_tokens(failures, total, verdict):
    game = at_portcullises()
    for _ in range(failures):
        game.play(Move(EAST), test=dice(12))
    card = {"dungeon": "dungeon/empty"} if verdict == "passes" else {}

    game.play(Move(EAST), test=dice(total), **card)

    [test] = [fact for fact in game.told() if fact["type"] == "tested"]
    assert test["passed"] == (verdict == "passes")
    limit = "strength 5 + determination 1" if failures else "strength 5"
    outcome = f"not above {limit}: a pass" if verdict == "passes" else f"above {limit}: a failure"
    assert test["text"].endswith(f"makes {total}, {outcome}.")


def test_dq_40_each_failure_gives_a_token_that_counts_in_the_next_try():
    game = at_portcullises()

    for tokens, total in enumerate([6, 7, 8], start=1):
        game.play(Move(EAST), test=dice(total))
        assert (game.hero().at, game.hero().determination) == (HERE, tokens)

    assert lift(game, 8).hero().at == EAST


def test_dq_41_passing_discards_all_his_tokens():
    game = turn_after_turn().tile(3, 3, "web").tile(4, 3, sides="oood").put(0, side="west").begin()

    fail_twice(game).play(Move(EAST), test=dice(2), door="door/jammed")

    assert (game.hero().at, game.hero().determination) == (HERE, 0)


@pytest.mark.parametrize("kind", ["cave_in", "web"])
def test_dq_41_a_cave_in_or_web_can_be_tried_again(kind):
    game = turn_after_turn().tile(3, 3, kind).put(0, side="west").begin()

    assert fail_twice(game).hero().determination == 2


def test_dq_41_after_a_cards_test_the_token_goes_at_once():
    assert draw("trap/snakes", test=dice(12)).hero().determination == 0


def test_dq_41_after_a_bridges_test_the_token_goes_at_once():
    game = room().tile(3, 3, "bridge", "-o-o").put(0, side="west").begin()

    game.play(Move(EAST), test=dice(12))

    assert Descend("north") in game.actions()
    assert game.hero().determination == 0


@pytest.mark.parametrize(
    ("action", "draws"),
    [(Search(), {"search": "search/empty"}), (Move(SOUTH), {"dungeon": "dungeon/empty"})],
)
def test_dq_41_he_gives_up_when_he_searches_or_leaves(action, draws):
    assert fail_twice(at_portcullises()).play(action, **draws).hero().determination == 0


def test_dq_41_he_gives_up_before_he_rolls_for_another_obstacle():
    game = fail_twice(at_portcullises()).play(Move(NORTH), test=dice(6))

    assert (game.hero().at, game.hero().determination) == (HERE, 1)


def test_dq_41_two_portcullises_on_one_side_of_the_treasure_chamber_are_two_obstacles():
    game = turn_after_turn().put(0, 6, 4).tile(7, 4, sides="ooop").tile(7, 5, sides="ooop").begin()
    game.play(Move(Cell(7, 4)), test=dice(12)).play(Move(Cell(7, 4)), test=dice(12))

    game.play(Move(Cell(7, 5)), test=dice(6))

    assert (game.hero().at, game.hero().determination) == (Cell(6, 4), 1)


def test_dq_41_he_gives_up_before_he_rolls_for_a_card():
    game = fail_twice(at_portcullises()).tile(3, 4, sides="dooo")

    game.play(Move(SOUTH), door="door/hidden_trap", trap="trap/snakes", test=dice(7))

    assert (game.hero().wounds, game.hero().determination) == (3, 0)


def test_dq_42_a_held_hero_repeats_the_test_and_its_cost_each_turn():
    game = draw("dungeon/spider", turn_after_turn(), test=dice(6))
    assert game.actions() == [Proceed()]

    game.play(Proceed(), test=dice(7))

    assert (game.hero().wounds, game.hero().determination) == (2, 2)
    assert game.hero().held_by == "dungeon/spider"
    assert game.happened(TurnLost)
    assert not is_spent(game, "dungeon/spider")


def test_dq_42_one_who_gets_free_below_draws_his_catacomb_card():
    game = draw("catacomb/torch_out", turn_after_turn(), test=dice(7))

    game.play(Proceed(), test=dice(7), catacomb="catacomb/empty")

    assert game.hero().held_by is None
    assert game.hero().trail == ("catacomb/empty", "catacomb/torch_out")


def test_dq_42_the_card_is_discarded_when_it_kills_him():
    game = draw("dungeon/spider", turn_after_turn().put(0, wounds=13), test=dice(12))

    game.play(Proceed(), test=dice(12))

    assert (game.hero().whereabouts, game.hero().held_by) == ("dead", None)
    assert game.state.stock("dungeon").discards == ("dungeon/spider",)


def test_example_2_determination():
    game = draw("trap/trapdoor", turn_after_turn("challara").tile(5, 3), test=dice(7))
    hero = game.hero()
    assert (hero.wounds, hero.determination, hero.held_by) == (1, 1, "trap/trapdoor")

    hero = game.play(Proceed(), test=dice(7)).hero()

    assert (hero.wounds, hero.determination, hero.held_by) == (1, 0, None)
    assert is_spent(game, "trap/trapdoor")
    assert not game.happened(TurnLost)
    assert Move(Cell(5, 3)) in game.actions(by=0)


@pytest.mark.parametrize(
    ("before", "after", "whereabouts"), [(10, 14, "inside"), (11, 15, "dead"), (14, 15, "dead")]
)
def test_dq_43_wounds_kill_at_his_life_and_count_no_higher(before, after, whereabouts):
    hero = draw("trap/explosion", room().put(0, wounds=before)).hero()

    assert (hero.wounds, hero.whereabouts) == (after, whereabouts)


def test_dq_43_his_figure_goes_and_his_cards_go_to_their_discards():
    held = ("rune/fire", "crypt/potion", "treasure/gold_500")
    game = draw("trap/explosion", room().give(0, *held).put(0, wounds=14).put(1, 5, 3))

    assert game.hero().kept == ()
    assert all(is_spent(game, card) for card in held)
    assert Move(EAST) in game.actions(by=1)


def test_dq_43_below_ground_his_catacomb_cards_go_too():
    game = draw("catacomb/empty", room().put(0, wounds=14))

    draw("catacomb/naga", game, test=dice(12))

    assert game.state.stock("catacomb").discards == ("catacomb/empty", "catacomb/naga")


@pytest.mark.parametrize(("total", "left"), [(4, 2), (5, 2), (6, 1), (7, 0)])
def test_dq_82_a_pass_spends_only_the_tokens_it_needed(total, left):
    game = lift(fail_twice(at_portcullises(determination_kept=True)), total)

    assert (game.hero().at, game.hero().determination) == (EAST, left)


def test_dq_82_a_roll_of_exactly_the_attribute_leaves_the_tokens_alone():
    game = lift(fail_twice(at_portcullises(determination_kept=True)), 5)

    assert (game.hero().at, game.happened(DeterminationSet)) == (EAST, [])


def test_dq_82_tokens_outlast_a_search_and_a_move_and_serve_any_later_test():
    game = fail_twice(at_portcullises(determination_kept=True))

    game.play(Search(), search="search/empty")
    game.play(Move(SOUTH), dungeon="dungeon/razorwing", test=dice(5))

    assert (game.hero().wounds, game.hero().determination) == (0, 1)


def test_dq_82_any_failure_spends_none_and_gives_one():
    game = room(determination_kept=True).put(0, determination=2)

    assert draw("trap/snakes", game, test=dice(9)).hero().determination == 3


def test_dq_82_a_pass_by_cancel_spends_none():
    game = room(determination_kept=True).put(0, determination=2).give(0, "rune/fortune")

    hero = draw("trap/snakes", game, test=dice(9)).play(Use("rune/fortune")).hero()

    assert (hero.wounds, hero.determination) == (0, 2)
