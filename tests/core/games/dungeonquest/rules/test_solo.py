"""Fighting a monster that nobody plays: DQ-60, and DQ-88 with dice."""

import pytest

from dungeonlog.core.games.dungeonquest.actions import Attack, Escape, Move, TakeToken
from dungeonlog.core.games.dungeonquest.board import Cell
from dungeonlog.core.games.dungeonquest.facts.monsters import MonsterHurt
from tests.core.games.dungeonquest.dungeon import Dungeon
from tests.core.games.dungeonquest.fights import LAIR, WAY_BACK, Lair


def alone(*args, **options):
    return Lair(*args, others=(), **options)


def dealt(table):
    return [fact.damage for fact in table.happened(MonsterHurt)]


@pytest.mark.parametrize("viewer", [0, None])
def test_dq_60_the_tokens_life_is_public(viewer):
    table = alone().meet()

    assert table.view(viewer).fight.monster.life == 4
    assert [fact["life"] for fact in table.told(viewer) if fact["type"] == "monster_met"] == [4]


def test_dq_60_the_heros_player_takes_a_token_from_the_board():
    table = Dungeon("lindel").put(0, 1, 0).tile(2, 0)
    for x, life in enumerate((3, 4, 5, 5), start=3):
        table.tile(x, 8).monster(x, 8, "troll", life)
    table.begin().play(Move(LAIR), dungeon="dungeon/troll")

    table.play(TakeToken(Cell(3, 8)), by=0)

    assert table.view().fight.monster.life == 3


def test_dq_60_an_escape_is_an_agility_test():
    table = alone("lindel").meet().play(Escape(), test=[4, 4])

    assert (table.hero().at, table.hero().wounds) == (WAY_BACK, 0)
    assert table.token_stays


@pytest.mark.parametrize(("card", "wounds"), [("troll_1", 3), ("troll_4", 2)])
def test_dq_60_a_failed_escape_costs_the_damage_of_a_power_card(card, wounds):
    table = alone("lindel").meet()

    table.play(Escape(), test=[4, 5], foe_power=card, solo_combat=[6, 6])

    assert (table.hero().at, table.hero().wounds) == (LAIR, wounds)


def test_dq_60_a_failed_escape_may_kill():
    table = alone().put(0, wounds=12).meet().play(Escape(), test=[6, 6], foe_power="troll_1")

    assert table.hero().whereabouts == "dead"
    assert table.token_stays


@pytest.mark.parametrize(
    ("die", "wounds", "damage"),
    [(1, 1, 0), (2, 1, 0), (3, 1, 1), (4, 1, 1), (5, 0, 1), (6, 0, 2)],
)
def test_dq_60_a_combat_round_is_one_die(die, wounds, damage):
    finishing_blows = 4 - damage

    table = alone().meet().play(Attack(), solo_combat=[die] + [5] * finishing_blows)

    assert (table.hero().wounds, sum(dealt(table))) == (wounds, damage + finishing_blows)
    assert table.token_is_in_pool


@pytest.mark.parametrize("die", [1, 3])
def test_dq_60_a_monster_that_outlives_the_hero_stays(die):
    table = alone().put(0, wounds=14).meet().play(Attack(), solo_combat=die)

    assert table.hero().whereabouts == "dead"
    assert table.token_stays


def test_dq_60_if_both_die_the_token_goes_to_the_pool():
    table = alone().put(0, wounds=14).meet().play(Attack(), solo_combat=[6, 5, 4])

    assert table.hero().whereabouts == "dead"
    assert table.token_is_in_pool


@pytest.mark.parametrize(("first", "second"), [(5, 6), (6, 5)])
def test_dq_88_with_dice_two_rounds_won_by_a_5_or_6_escape(first, second):
    table = alone(live_to_fight=True).meet().play(Attack(), solo_combat=[3, first])

    table.play(Escape(), solo_combat=second)

    assert (table.hero().at, table.hero().wounds, dealt(table)) == (WAY_BACK, 1, [])
    assert table.token_stays


def test_dq_88_with_dice_any_other_face_cuts_the_flight_off():
    table = alone(live_to_fight=True).meet().play(Attack(), solo_combat=6)

    table.play(Escape(), solo_combat=[4, 6])
    assert (table.hero().wounds, dealt(table), table.actions()) == (1, [1], [Attack(), Escape()])

    table.play(Attack(), solo_combat=5)
    assert dealt(table) == [2]


def test_example_8_krutzbeck_fails_to_escape_and_kills_a_golem():
    table = alone("krutzbeck", "golem", 4).meet()

    table.play(Escape(), test=[4, 5], foe_power="golem_1", solo_combat=[1, 3, 6, 5])

    assert dealt(table) == [1, 2, 1]
    assert (table.hero().wounds, table.hero().determination) == (4, 0)
    assert table.token_is_in_pool
