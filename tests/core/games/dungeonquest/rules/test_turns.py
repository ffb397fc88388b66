import pytest

from dungeonlog.core.games.dungeonquest.facts.heroes import HeroKilled
from dungeonlog.core.games.dungeonquest.facts.turns import TurnLost
from dungeonlog.core.games.dungeonquest.model.actions import (
    Accept,
    Attack,
    Decline,
    Descend,
    Leave,
    Move,
    PlayCard,
    Plunder,
    Proceed,
    Search,
    Use,
    Wait,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import Dungeon


def pair():
    return Dungeon("hugo", "lindel")


def end_round(game, **draws):
    """Lindel, the last seat, searches a room in vain."""
    return game.put(1, 10, 7, searches=0).begin(1).play(Search(), search="search/empty", **draws)


def shut_in(kind="room", **fields):
    """Hugo's one open side faces a wall."""
    return pair().tile(3, 3, kind, "o---").tile(3, 2, sides="oo-o").put(0, 3, 3, **fields)


@pytest.mark.parametrize(
    "first_player",
    [{}, {"whereabouts": "dead"}, {"whereabouts": "left"}, {"turns_to_lose": 1}],
)
def test_dq_6_the_sun_moves_on_the_first_players_turn_whatever_became_of_him(first_player):
    game = end_round(pair().set(sun=5).put(0, **first_player))

    assert (game.state.sun, game.state.round) == (6, 2)


def test_dq_6_the_sun_does_not_move_on_another_turn():
    game = pair().put(0, 3, 3).begin().play(Search(), search="search/empty")

    assert (game.state.sun, game.to_act) == (1, (1,))


def test_dq_6_the_sun_stays_on_the_last_space():
    assert end_round(pair().set(sun=31), sun=6).state.sun == 31


def test_dq_7_no_die_is_rolled_before_the_numbered_spaces():
    game = end_round(pair().set(sun=25))

    assert (game.state.sun, game.to_act) == (26, (0,))


@pytest.mark.parametrize(("space", "number"), [(27, 1), (28, 2), (29, 3), (30, 4), (31, 5)])
def test_dq_7_night_falls_unless_the_die_is_higher_than_the_number(space, number):
    day = end_round(pair().set(sun=space - 1), sun=number + 1)
    night = end_round(pair().set(sun=space - 1), sun=number)

    assert day.to_act == (0,)
    assert (night.state.result.reason, night.to_act) == ("nightfall", ())


def test_dq_7_night_kills_everyone_inside_or_below():
    game = end_round(pair().set(sun=30).put(0, 3, 3, whereabouts="below"), sun=1)

    assert [hero.whereabouts for hero in game.state.heroes] == ["dead", "dead"]
    assert game.state.result.winners == ()


def test_dq_7_round_50_starts_with_nightfall_and_no_roll():
    game = end_round(pair().set(sun=31, round=48), sun=6)
    assert (game.state.round, game.to_act) == (49, (0,))

    assert end_round(game).state.result.reason == "nightfall"


@pytest.mark.parametrize("gone", ["dead", "left", "resigned"])
def test_dq_8_the_turn_of_a_hero_who_is_gone_is_skipped(gone):
    assert end_round(pair().put(0, whereabouts=gone)).to_act == (1,)


def test_dq_8_turns_are_lost_one_by_one_before_a_hold_is_tested():
    game = end_round(pair().put(0, turns_to_lose=2, held_by="trap/trapdoor"))

    assert (game.to_act, game.hero().turns_to_lose) == ((1,), 1)
    assert len(game.happened(TurnLost)) == 1


@pytest.mark.parametrize(("dice", "next_to_act"), [([2, 2], 0), ([2, 3], 1)])
def test_dq_8_a_held_hero_plays_on_only_if_he_passes(dice, next_to_act):
    game = pair().begin()
    game.play(Move(Cell(1, 0)), tile="room:oooo", dungeon="dungeon/torch_out", test=[6, 6])
    end_round(game.put(0, determination=0))
    assert game.actions() == [Proceed()]

    assert game.play(Proceed(), test=dice).to_act == (next_to_act,)


def test_dq_8_a_hero_below_draws_a_catacomb_card():
    game = pair().put(0, 3, 3, whereabouts="below").begin()

    game.play(Proceed(), catacomb="catacomb/empty")

    assert (game.hero().depth, game.to_act) == (1, (1,))


def test_dq_8_an_owed_encounter_is_the_whole_turn():
    game = pair().put(0, 3, 3, owes_encounter=True).begin()

    game.play(Proceed(), dungeon="dungeon/gold_50")

    assert (game.hero().loot, game.to_act) == (("dungeon/gold_50",), (1,))
    assert Search() in end_round(game).actions()


def test_dq_9_a_hero_moves_or_searches_but_not_both():
    def in_a_room():
        return pair().tile(3, 3, sides="-o--").put(0, 3, 3).begin()

    assert set(in_a_room().actions()) == {Move(Cell(4, 3)), Search()}
    moved = in_a_room().play(Move(Cell(4, 3)), tile="room:oooo", dungeon="dungeon/empty")
    searched = in_a_room().play(Search(), search="search/empty")

    assert moved.to_act == searched.to_act == (1,)


@pytest.mark.parametrize(
    ("deed", "rule", "x", "y"),
    [(Descend("east"), "DQ-62", 5, 1), (Plunder(), "DQ-67", 6, 4), (Leave(), "DQ-71", 0, 0)],
)
def test_dq_9_descending_plundering_and_leaving_each_need_their_place(deed, rule, x, y):
    game = pair().tile(5, 1, "stairs").give(0, "dungeon/gold_50")

    assert game.put(0, 3, 3).begin().refuses(deed).rule == rule
    assert deed in game.put(0, x, y).begin().actions()


def test_dq_9_the_turn_lasts_until_all_is_resolved():
    game = pair().begin().play(Move(Cell(1, 0)), tile="room:oooo", dungeon="dungeon/crypt")
    assert (game.to_act, game.actions()) == ((0,), [Accept(), Decline()])

    assert game.play(Accept(), crypt="crypt/empty").to_act == (1,)


def test_dq_10_a_blocked_hero_loses_his_turns_until_he_can_move():
    game = pair().tile(3, 3, "stairs", "-o--").give(0, "rune/passing")
    game.put(0, 3, 3).put(1, 4, 3).begin()

    assert game.actions() == [Wait()]
    assert game.refuses(Search()).rule == "DQ-10"

    game.play(Wait()).play(Move(Cell(5, 3)), tile="room:oooo", dungeon="dungeon/empty")
    assert {Move(Cell(4, 3)), Search()} <= set(game.actions())


def test_dq_10_a_hero_who_can_move_may_not_wait():
    assert pair().begin().refuses(Wait()).rule == "DQ-10"


def test_dq_10_a_hero_with_nothing_legal_at_all_waits():
    game = Dungeon("hugo", "lindel", "gherinn").tile(1, 0, "corridor", "----")
    game.tile(0, 1, "corridor", "----").put(1, 1, 0).put(2, 0, 1).give(0, "rune/passing")
    game.put(0, searches=2)

    assert game.begin().actions() == [Wait()]


def test_dq_11_in_a_dead_end_a_hero_turns_back_or_searches():
    game = pair().begin().play(Move(Cell(1, 0)), tile="room:o---", dungeon="dungeon/empty")

    assert set(end_round(game).actions()) == {Move(Cell(0, 0)), Search()}


def test_dq_11_a_hero_walled_in_dies_after_his_second_search():
    game = shut_in().begin()
    assert game.actions() == [Search()]

    game.play(Search(), search="search/empty")
    assert game.hero().whereabouts == "inside"
    end_round(game).play(Search(), search="search/empty")

    assert game.happened(HeroKilled) == [HeroKilled("DQ-11", 0, "walled_in")]


def test_dq_11_a_way_down_found_by_the_last_search_saves_him():
    game = shut_in(searches=1).begin().play(Search(), search="search/passage_down")

    assert len(end_round(game).actions(Descend, by=0)) == 4


def test_dq_11_a_secret_door_that_he_declines_does_not_save_him():
    game = shut_in(searches=1).begin().play(Search(), search="search/secret_door")

    assert game.play(Decline()).hero().whereabouts == "dead"


@pytest.mark.parametrize("kind", ["corridor", "trap_room", "darkness", "pit", "web", "cave_in"])
def test_dq_11_a_closed_tile_with_no_search_icon_gives_two_searches_too(kind):
    game = shut_in(kind)

    for whereabouts in ("inside", "dead"):
        assert game.begin().actions() == [Search()]
        assert game.play(Search(), search="search/empty").hero().whereabouts == whereabouts


def test_dq_11_a_way_down_found_by_the_last_search_of_a_cave_in_saves_him():
    game = shut_in("cave_in", searches=1).begin().play(Search(), search="search/passage_down")

    game.play(Move(Cell(11, 0)), tile="room:oooo", dungeon="dungeon/empty")

    assert game.play(Descend("north")).hero().whereabouts == "below"


def test_dq_11_with_no_search_left_he_dies_as_his_turn_begins():
    game = shut_in(searches=2).begin()
    assert game.actions() == [Proceed()]

    assert game.play(Proceed()).hero().whereabouts == "dead"


def test_dq_11_a_monster_token_does_not_bar_the_search_of_a_closed_chamber():
    assert shut_in().monster(3, 3, "troll", 3).begin().actions() == [Search()]


def test_dq_11_a_secret_door_item_keeps_him_alive():
    assert shut_in(searches=2).give(0, "rune/passing").begin().actions() == [Use("rune/passing")]


def test_dq_11_a_hero_who_can_leave_or_plunder_is_not_walled_in():
    game = pair().give(0, "dungeon/gold_50").put(0, searches=2)
    for x, y in [(1, 0), (0, 1), (6, 3), (6, 6), (5, 4), (5, 5), (7, 4), (7, 5)]:
        game.tile(x, y, sides="----")

    assert game.begin().actions() == [Leave()]
    assert game.put(0, 6, 4).begin().actions() == [Plunder()]


def test_dq_92_a_turn_opens_with_an_action_even_if_only_one_is_legal():
    game = end_round(pair().tile(1, 0, sides="----"))

    assert (game.to_act, game.actions()) == ((0,), [Move(Cell(0, 1))])


def test_dq_92_later_in_the_turn_the_only_action_is_taken_for_him():
    game = pair().tile(1, 0, sides="----").put(0, wounds=5).give(0, "rune/healing").begin()

    game.play(Use("rune/healing"), tile="room:oooo", dungeon="dungeon/empty")

    assert (game.hero().at, game.to_act) == (Cell(0, 1), (1,))


def fight(hero_cards, foe_cards):
    game = pair().tile(1, 0).monster(1, 0, "troll", 5).begin().play(Move(Cell(1, 0)))
    return game.play(
        Attack(), hero_power="hugo_1", foe_power="troll_1", combat=hero_cards + foe_cards
    )


def test_dq_92_the_only_card_in_a_hand_must_still_be_picked():
    game = fight(["melee_1"] * 4, ["magic_1"] * 4)
    game.state = game.state.with_fighter("hero", hand=("melee_1",))

    game.play(PlayCard("magic_1"), by=1)

    assert (game.to_act, game.actions()) == ((0,), [PlayCard("melee_1")])


def test_dq_92_a_counterattack_is_asked_whatever_the_hand_holds():
    game = fight(["ranged_1", "magic_4", "magic_4", "magic_4"], ["melee_3"] * 4)

    game.play(PlayCard("ranged_1"), by=0).play(PlayCard("melee_3"), by=1)

    assert (game.to_act, game.actions()) == ((0,), [Decline()])


def test_dq_11_a_last_search_that_ends_in_a_hold_still_walls_him_in():
    dungeon = shut_in(searches=1).begin()

    dungeon.play(Search(), search="search/hidden_trap", trap="trap/trapdoor", test=[6, 6])

    assert dungeon.hero().whereabouts == "dead"
