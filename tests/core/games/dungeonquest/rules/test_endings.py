"""Leaving, winning and resigning: DQ-71 to DQ-75, and DQ-89."""

import pytest

from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.games.dungeonquest.model.actions import (
    Attack,
    ChooseTower,
    Go,
    Leave,
    Move,
    PlayCard,
    Plunder,
    Proceed,
    Search,
)
from dungeonlog.core.games.dungeonquest.model.board import TOWERS, Cell
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.model.state import Lurker, Token
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon
from tests.support.scene import Scene

HEROES = ("hugo", "lindel", "tatianna")
ARENA, TROLL = Cell(1, 0), Token("troll", 4)
HAND = ["melee_4", "magic_1", "ranged_4", "ranged_1"]


def search(game, **draws):
    return game.play(Search(), search="search/empty", **draws)


def treasure(*values):
    return [f"treasure/gold_{value}" for value in values]


@pytest.mark.parametrize("card", ["crypt/gold_100", "search/potion"])
@pytest.mark.parametrize("tower", TOWERS)
def test_dq_71_any_loot_card_lets_him_leave_by_any_tower(tower, card):
    game = Dungeon("hugo", "lindel").put(1, 3, 3).put(0, at=tower).give(0, card).begin()
    assert game.play(Leave()).hero().whereabouts == "left"


def test_dq_71_he_may_leave_on_walking_in_and_never_comes_back():
    game = Dungeon("hugo", "lindel").put(0, 1, 0).put(1, 3, 3).give(0, "crypt/gold_100").begin()
    assert game.refuses(Leave()).rule == "DQ-71"
    search(game.play(Move(Cell(0, 0))).play(Leave()))
    assert (game.state.round, game.to_act, game.view().heroes[0].at) == (2, (1,), None)


def test_dq_71_a_rune_is_not_loot():
    assert Dungeon("hugo").give(0, "rune/fire").begin().refuses(Leave()).rule == "DQ-71"


def test_dq_72_the_game_ends_when_the_last_hero_leaves_and_the_most_gold_wins():
    game = Dungeon("hugo", "lindel").give(0, *treasure(400, 400)).give(1, *treasure(700)).begin()
    assert game.play(Leave()).state.result is None
    assert game.play(Leave()).state.result == Result((0,), "dungeon_empty", (800, 700))


def test_dq_72_a_hero_in_the_catacombs_is_inside_and_night_kills_him():
    game = Dungeon("hugo", "lindel").put(1, 3, 3, whereabouts="below").set(sun=26)
    game.give(0, *treasure(100)).give(1, *treasure(4000)).begin().play(Leave())
    game.play(Proceed(), catacomb="catacomb/empty", sun=1)
    assert game.hero(1).whereabouts == "dead"
    assert game.state.result == Result((0,), "nightfall", (100, 0))


def test_dq_72_dice_for_loot_are_rolled_in_turn_order_from_the_first_player():
    game = Dungeon(*HEROES).set(first_seat=1).give(0, "treasure/chest")
    game.give(1, "catacomb/chest").give(2, "catacomb/chest").begin(1)
    game.play(Leave()).play(Leave()).play(Leave(), gold=[1, 6, 3])
    assert game.state.result == Result((2,), "dungeon_empty", (900, 300, 1800))


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [
        (treasure(300, 300, 100), treasure(500, 200), (1,)),
        (treasure(500, 100, 100), treasure(500, 200), (0,)),
        (treasure(500), [*treasure(500), "search/potion"], (1,)),
        (treasure(500, 200, 200), treasure(500, 300, 100), (0, 1)),
    ],
)
def test_dq_73_a_tie_goes_to_the_best_card_then_the_most_cards_and_then_is_shared(
    first, second, winners
):
    game = Dungeon("hugo", "lindel").give(0, *first).give(1, *second).begin()
    assert game.play(Leave()).play(Leave()).state.result.winners == winners


def test_dq_73_a_chest_breaks_a_tie_by_what_it_rolled():
    game = Dungeon("hugo", "lindel").give(0, *treasure(500, 100)).give(1, "treasure/chest").begin()
    game.play(Leave()).play(Leave(), gold=2)
    assert game.state.result == Result((1,), "dungeon_empty", (600, 600))


def test_dq_73_worthless_loot_wins_if_nobody_else_got_out():
    game = Dungeon("hugo", "lindel").give(0, "search/potion").put(1, whereabouts="dead").begin()
    assert game.play(Leave()).state.result == Result((0,), "dungeon_empty", (0, 0))


@pytest.mark.parametrize("servants", [False, True])
def test_dq_73_with_every_hero_dead_the_game_ends_at_once_and_nobody_wins(servants):
    game = Dungeon("hugo", "lindel", servants=servants).tile(1, 0, "pit").tile(11, 0, "pit")
    game.give(0, *treasure(4000)).begin().play(Move(Cell(1, 0)), test=[6, 6])
    game.play(Move(Cell(11, 0)), test=[6, 6])
    assert game.state.result == Result((), "dungeon_empty", (0, 0))
    assert (game.state.sun, game.to_act) == (1, ())


@pytest.mark.parametrize(
    ("card", "winners"), [("treasure/gold_100", (0,)), ("catacomb/gold_5000", ())]
)
def test_dq_73_a_lone_hero_wins_only_with_a_treasure_card(card, winners):
    assert Dungeon("hugo").give(0, card).begin().play(Leave()).state.result.winners == winners


def test_dq_74_a_resigning_hero_is_removed_with_his_cards_even_out_of_turn():
    game = Dungeon(*HEROES).put(1, 1, 0).give(1, "crypt/gold_100", "rune/fire").begin().resign(1)
    assert (game.hero(1).kept, game.view().heroes[1].at) == ((), None)
    assert game.state.stock("crypt").discards == ("crypt/gold_100",)
    assert game.play(Move(Cell(1, 0)), by=0, dungeon="dungeon/empty").to_act == (2,)


def test_dq_74_one_who_had_left_cannot_win_after_resigning():
    game = Dungeon("hugo", "lindel").give(0, *treasure(4000)).give(1, *treasure(100)).begin()
    game.play(Leave()).resign(0).play(Leave())
    assert game.state.result == Result((1,), "dungeon_empty", (0, 100))


def test_dq_74_the_sun_still_moves_on_his_turn_and_the_last_hero_must_get_out():
    game = Dungeon("hugo", "lindel", servants=True).put(1, 3, 3).give(1, *treasure(100))
    search(game.set(sun=25).begin().resign(0))
    assert (game.state.sun, game.to_act) == (26, (1,))
    assert search(game, sun=1).state.result == Result((), "nightfall", (0, 0))


def test_dq_74_the_game_ends_when_the_last_hero_inside_resigns():
    game = Dungeon("hugo", "lindel").give(0, *treasure(100)).begin().play(Leave()).resign(1)
    assert game.state.result == Result((0,), "dungeon_empty", (100, 0))


def test_dq_74_a_seat_may_resign_before_it_has_a_tower():
    options = QuestOptions(heroes=("hugo", "lindel"), first_seat=0)
    game = Scene(RULESET, RULESET.initial(2, options, PACK), 2).start(rune=["rune/healing"] * 2)
    game.resign(0).play(ChooseTower(TOWERS[0]), by=1)
    assert (game.state.round, game.state.sun, game.to_act) == (1, 1, (1,))


def meet_troll(seats=3):
    game = Dungeon(*HEROES[:seats]).tile(1, 0).begin()
    return game.play(Move(ARENA), dungeon="dungeon/troll", token=TROLL)


def fight_troll(seats=3):
    return meet_troll(seats).play(
        Attack(), hero_power="hugo_1", foe_power="troll_1", combat=HAND * 2
    )


def trade_blows(game):
    """Each side wins one round, and deals one damage."""
    game.play(PlayCard("melee_4"), by=0).play(PlayCard("magic_1"), combat=["magic_2"] * 2)
    return game.play(PlayCard("magic_1"), by=0).play(PlayCard("melee_4"), combat=["magic_2"] * 2)


def test_dq_75_his_turn_ends_at_once_and_the_card_is_discarded():
    game = Dungeon(*HEROES).tile(1, 0).begin().play(Move(ARENA), dungeon="dungeon/crypt").resign(0)
    assert (game.to_act, game.state.stock("dungeon").discards) == ((1,), ("dungeon/crypt",))


def test_dq_75_the_dragon_still_strikes_the_others_when_the_drawer_resigns():
    game = Dungeon(*HEROES).put(0, 6, 4).put(2, 6, 5).begin()
    game.play(Plunder(), dragon="dragon/rage", wounds=[1, 1]).resign(0, wounds=[2, 3])
    assert game.hero(2).wounds == 5
    assert game.play(Go(Cell(6, 6)), by=2, tile="room:oooo").to_act == (1,)


@pytest.mark.parametrize("moment", [meet_troll, fight_troll])
def test_dq_75_his_combat_ends_and_the_monster_stays(moment):
    game = moment().resign(0)
    assert (game.state.fight, game.state.lurkers) == (None, (Lurker(ARENA, TROLL),))
    assert (game.to_act, game.decision) == ((1,), "choose_deed")


def test_dq_75_in_the_catacombs_the_monster_goes_to_the_pool():
    game = Dungeon(*HEROES).put(0, 3, 3, whereabouts="below").begin()
    game.play(Proceed(), catacomb="catacomb/troll", token=TROLL).resign(0)
    assert (game.state.lurkers, len(game.state.pool)) == ((), 20)
    assert game.state.stock("catacomb").discards == ("catacomb/troll",)


def duel():
    game = Dungeon(*HEROES, hero_vs_hero=True).put(1, 1, 0).begin()
    return trade_blows(
        game.play(Move(ARENA), hero_power="hugo_1", foe_power="lindel_1", combat=HAND * 2)
    )


def test_dq_75_the_defender_takes_his_damage_as_wounds_when_the_attacker_resigns():
    game = duel().resign(0)
    assert (game.state.fight, game.hero(1).wounds, game.to_act) == (None, 1, (1,))


def test_dq_75_the_attacker_takes_his_damage_and_the_chamber_when_the_defender_resigns():
    game = duel().resign(1, dungeon="dungeon/empty")
    assert (game.state.fight, game.hero(0).wounds, game.to_act) == (None, 1, (2,))


def test_dq_75_the_next_player_takes_over_the_monster_with_its_secret_pick():
    game = fight_troll().play(PlayCard("magic_1"), by=1).resign(1)
    fight = game.view(2).fight
    assert (fight.monster.life, fight.foe.pick, len(fight.foe.hand)) == (4, "magic_1", 4)
    for seat in (0, 1, None):
        fight = game.view(seat).fight
        assert (fight.monster.life, fight.foe.pick, fight.foe.hand) == (None, None, None)
        assert "magic_1" not in str(game.told(seat))
    game.play(PlayCard("melee_4"), by=0, combat=["magic_2"] * 2)
    assert (game.state.fight.foe.damage, game.to_act) == (("melee_4",), (0, 2))


def test_dq_75_with_no_player_left_the_monster_plays_from_the_deck_and_the_damage_stands():
    game = trade_blows(fight_troll(seats=2)).resign(1)
    fight = game.state.fight
    assert (game.to_act, fight.foe.hand, len(fight.discards)) == ((0,), (), 5)

    game.play(PlayCard("ranged_4"), combat=["melee_2", "magic_3"])

    assert (len(game.state.fight.hero.damage), len(game.state.fight.foe.damage)) == (1, 2)


def test_dq_75_the_last_monster_players_pick_stands():
    game = fight_troll(seats=2).play(PlayCard("melee_4"), by=1).resign(1)

    game.play(PlayCard("magic_1"), combat="magic_2")

    assert game.state.fight.hero.damage == ("melee_4",)


def test_dq_75_a_counterattack_that_he_had_not_begun_comes_from_the_deck():
    game = fight_troll(seats=2).play(PlayCard("melee_4"), by=0).play(PlayCard("ranged_1"))

    game.resign(1, combat=["ranged_3", "ranged_2", "magic_2", "magic_2", "magic_2", "magic_3"])

    assert game.state.fight.hero.damage == ("ranged_1", "ranged_2", "ranged_3")


def test_dq_75_before_the_first_round_the_hero_still_chooses_and_now_reads_the_life():
    game = meet_troll(seats=2).resign(1)
    assert (game.decision, game.view(0).fight.monster.life) == ("attack_or_escape", 4)


def test_dq_89_leaving_needs_a_treasure_card():
    game = Dungeon("hugo", "lindel", no_guts_no_glory=True).give(0, "catacomb/gold_5000").begin()
    assert game.refuses(Leave()).rule == "DQ-89"


def test_dq_89_a_treasure_won_from_a_monster_will_do():
    game = Dungeon("hugo", no_guts_no_glory=True, monsters_treasure=True).tile(1, 0).begin()
    game.play(Move(ARENA), dungeon="dungeon/troll", token=TROLL)
    game.play(Attack(), combat=[*HAND, "magic_2"])
    game.state = game.state.with_fight(hurt=3)
    game.play(PlayCard("melee_4"), combat="magic_1", spoils=1, treasure="treasure/gold_100")
    assert game.play(Move(TOWERS[0])).play(Leave()).state.result.winners == (0,)


def test_example_1_night_kills_the_richest_and_the_best_card_breaks_the_tie():
    game = Dungeon(*HEROES).set(sun=27).put(0, whereabouts="left").put(1, whereabouts="left")
    game.give(0, *treasure(200, 100)).give(1, "crypt/gold_250", "search/gold_50")
    search(game.put(2, 3, 3).give(2, *treasure(4000)).begin(2), sun=3)
    assert (game.state.sun, game.state.result) == (28, None)
    search(game, sun=3)
    assert (game.state.sun, game.hero(2).whereabouts) == (29, "dead")
    assert game.state.result == Result((1,), "nightfall", (300, 300, 0))
