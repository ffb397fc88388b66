"""Fighting a monster that nobody plays: DQ-60."""

import pytest

from dungeonlog.core.games.dungeonquest.model.actions import (
    Counter,
    Decline,
    Escape,
    Move,
    PlayCard,
    TakeToken,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import Dungeon
from tests.core.games.dungeonquest.fights import LAIR, WAY_BACK, Lair


def alone(*args, **options):
    return Lair(*args, others=(), **options)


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


def test_dq_60_an_escape_is_by_power_cards():
    table = alone().meet().play(Escape(), hero_power="lindel_1", foe_power="troll_3")

    assert (table.hero().at, table.hero().wounds) == (WAY_BACK, 0)
    assert table.token_stays


def test_dq_60_a_failed_escape_may_kill():
    table = alone().put(0, wounds=13).meet()

    table.play(Escape(), hero_power="lindel_1", foe_power="troll_4")

    assert table.hero().whereabouts == "dead"
    assert table.token_stays


def test_dq_60_the_hero_holds_five_combat_cards_and_the_monster_none():
    hand = ("magic_1", "magic_2", "melee_1", "melee_2", "ranged_1")

    table = alone().attack_alone(*hand)

    assert (table.fight.hero.hand, table.fight.foe.hand, table.to_act) == (hand, (), (0,))


@pytest.mark.parametrize(
    ("top", "damage"), [("magic_2", (0, 1)), ("melee_3", (0, 0)), ("melee_4", (1, 0))]
)
def test_dq_60_the_monster_plays_the_top_card(top, damage):
    table = alone().attack_alone("melee_3").play(PlayCard("melee_3"), combat=top)

    assert (table.damage, len(table.fight.hero.hand)) == (damage, 5)


def test_dq_60_a_counterattack_with_no_fitting_card_discards_all_five():
    five = ["magic_1", "magic_2", "magic_3", "melee_1", "ranged_4"]

    table = alone().attack_alone("melee_3").play(PlayCard("melee_3"), combat=["ranged_1", *five])

    assert (table.damage, table.fight.discards, table.fight.foe.hand) == ((0, 1), tuple(five), ())


@pytest.mark.parametrize("fitting", ["ranged_1", "ranged_3"])
def test_dq_60_a_counterattack_that_would_not_lead_is_not_made(fitting):
    five = ["magic_1", "magic_2", "magic_3", "melee_1", fitting]

    table = alone().attack_alone("melee_4").play(PlayCard("melee_4"), combat=["ranged_1", *five])

    assert table.damage == (0, 1)
    assert (table.fight.stack, table.fight.discards) == (("ranged_1",), tuple(five))


def test_dq_60_the_hero_counterattacks_as_usual():
    table = alone().attack_alone("ranged_2", "ranged_3")

    table.play(PlayCard("ranged_2"), combat="melee_4")
    assert table.actions() == [Counter("ranged_3"), Decline()]

    assert table.play(Counter("ranged_3")).damage == (0, 2)


def test_dq_60_the_deck_is_remade_amid_the_five_cards():
    table = alone().attack_alone("melee_3")
    table.amid(deck=("ranged_1", "ranged_2"), discards=("ranged_3",) * 2)

    table.play(PlayCard("melee_3"), combat=["ranged_1", "ranged_2", "ranged_3", "ranged_3"])

    assert table.damage == (3, 0)


def test_dq_59_a_monster_with_no_card_to_play_breaks_off():
    table = alone().attack_alone("melee_3").amid(deck=()).play(PlayCard("melee_3"))

    assert table.token_is_in_pool


def test_example_8_the_golem_stops_once_it_leads():
    table = alone("krutzbeck", "golem", 4).meet()
    table.play(Escape(), hero_power="krutzbeck_1", foe_power="golem_2", combat="melee_3")
    five = ["ranged_2", "ranged_3", "ranged_1", "ranged_4", "magic_1"]

    table.play(PlayCard("melee_3"), combat=["ranged_1", *five])

    assert (table.hero().wounds, table.damage) == (2, (3, 0))
    assert table.fight.discards == ("magic_1", "ranged_1", "ranged_4")
    assert "wins the round, 6 to 3" in table.story()
