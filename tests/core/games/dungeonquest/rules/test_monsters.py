"""Meeting a monster and escaping it: DQ-44 to DQ-49, and DQ-90."""

import pytest

from dungeonlog.core.games.dungeonquest.facts.cards import CardDrawn
from dungeonlog.core.games.dungeonquest.facts.monsters import EscapeCardDrawn, MonsterKilled
from dungeonlog.core.games.dungeonquest.model.actions import (
    Accept,
    Attack,
    Escape,
    Go,
    Move,
    MoveMonster,
    PlayCard,
    Proceed,
    Search,
    Surface,
    TakeToken,
    Use,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.state import Lurker, Token
from dungeonlog.core.games.dungeonquest.rules.turns import NextTurn
from dungeonlog.core.games.dungeonquest.ruleset import PROCEDURE
from tests.core.games.dungeonquest.dungeon import Dungeon
from tests.core.games.dungeonquest.fights import LAIR, WAY_BACK, Lair

GETS_AWAY = {"hero_power": "lindel_4", "foe_power": "troll_1"}
SKELETON = Token("skeleton", 3)


def told(table, seat, kind):
    return next(fact for fact in table.told(seat) if fact["type"] == kind)


def challara_meets_a_skeleton():
    table = Dungeon("challara", "hugo").put(0, 1, 0).begin()
    return table.play(Move(LAIR), tile="room:oooo", dungeon="dungeon/skeleton", token=SKELETON)


def skeletons_all_on_the_board(*heroes):
    table = Dungeon(*heroes).put(0, 1, 0).tile(2, 0)
    for x, life in enumerate((2, 3, 3, 4), start=3):
        table.tile(x, 8).monster(x, 8, "skeleton", life)
    table.tile(8, 8).monster(8, 8, "troll", 3)
    return table.begin().play(Move(LAIR), dungeon="dungeon/skeleton")


@pytest.mark.parametrize(
    ("neighbour", "keeper"), [("inside", 1), ("dead", 1), ("left", 1), ("resigned", 2)]
)
def test_dq_44_the_player_on_the_left_plays_the_monster_unless_he_resigned(neighbour, keeper):
    table = Lair(others=("hugo", "gherinn")).put(1, whereabouts=neighbour)

    table.attack(foe_power="troll_3")

    assert table.to_act == (0, keeper)
    assert "troll_3" in [pick.card for pick in table.actions(by=keeper)]


def test_dq_44_the_first_seat_is_on_the_left_of_the_last():
    table = Dungeon("lindel", "hugo", "gherinn").put(2, 1, 0).tile(2, 0).monster(2, 0, "troll", 4)

    table.begin(2).play(Move(LAIR))

    assert table.view().fight.foe.seat == 0


def test_dq_44_with_every_other_seat_resigned_nobody_plays_the_monster():
    table = Lair(life=3).put(1, whereabouts="resigned").attack_alone()

    assert (table.to_act, table.fight.foe.seat, table.fight.foe.hand) == ((0,), None, ())


def test_dq_45_a_token_met_on_the_board_is_the_monster():
    table = Lair(life=5).meet()

    assert table.fight.monster.token == Token("troll", 5)
    assert (table.view().monsters, table.view().pool_size) == ([], 19)


def test_dq_45_a_monster_card_draws_a_token_of_its_kind_from_the_pool():
    table = challara_meets_a_skeleton()

    assert table.state.fight.monster.token == SKELETON
    assert [token.life for token in table.state.pool if token.kind == "skeleton"] == [2, 3, 4]


def test_dq_45_with_none_in_the_pool_the_monster_player_takes_one_unseen_from_the_board():
    table = skeletons_all_on_the_board("challara", "hugo")
    assert table.to_act == (1,)
    assert table.actions() == [TakeToken(Cell(x, 8)) for x in (3, 4, 5, 6)]
    assert {monster.life for monster in table.view(1).monsters} == {None}

    table.play(TakeToken(Cell(6, 8)))
    assert table.view(1).fight.monster.life == 4

    table.play(Escape(), hero_power="challara_3", foe_power="skeleton_1")
    assert table.state.lurker(Cell(6, 8)) is None
    assert table.state.lurker(LAIR).token == Token("skeleton", 4)


@pytest.mark.parametrize(("viewer", "life"), [(0, None), (1, 4), (2, None), (None, None)])
def test_dq_45_the_monster_player_alone_reads_the_life_and_all_see_the_kind(viewer, life):
    table = Lair(others=("hugo", "gherinn")).meet()

    monster, met = table.view(viewer).fight.monster, told(table, viewer, "monster_met")
    assert (monster.kind, monster.life) == (met["kind"], met.get("life")) == ("troll", life)
    assert ("4" in met["text"]) == (life is not None)


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_hidden_a_life_is_not_shown_once_the_meeting_is_over(viewer):
    table = Lair().meet().play(Escape(), **GETS_AWAY)

    assert [(m.kind, m.life) for m in table.view(viewer).monsters] == [("troll", None)]


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_hidden_everybody_reads_the_life_of_a_killed_monster(viewer):
    table = Lair(kind="skeleton", life=2).attack(foe=["ranged_1"]).clash("lindel_1", "ranged_1")

    assert told(table, viewer, "monster_killed")["life"] == 2


def test_dq_46_the_hero_attacks_or_tries_once_to_escape():
    table = challara_meets_a_skeleton()
    assert table.actions() == [Attack(), Escape()]

    table.play(
        Escape(),
        hero_power=["challara_1", "challara_2"],
        foe_power=["skeleton_4", "skeleton_1"],
        combat=["melee_1"] * 4 + ["magic_1"] * 4,
    )

    table.refuses(Escape(), by=0)


@pytest.mark.parametrize("sides", ["pooo", "opoo", "oopo"])
def test_dq_46_no_escape_from_a_chamber_with_a_portcullis_on_any_side(sides):
    table = Lair().tile(2, 0, "room", sides).begin()

    table.play(Move(LAIR), hero_power="lindel_1", foe_power="troll_1")

    assert table.decision == "pick_card"


def test_dq_46_no_escape_after_a_secret_door():
    table = Lair().give(0, "rune/passing").begin().play(Use("rune/passing"))

    table.play(Go(LAIR), hero_power="lindel_1", foe_power="troll_1")

    assert table.decision == "pick_card"


def test_dq_46_no_escape_on_coming_up_from_the_catacombs():
    table = Lair().put(0, 1, 1, whereabouts="below", heading="east", way_back=WAY_BACK).begin()
    table.play(Proceed(), catacomb="catacomb/exit").play(Accept())
    table.play(Surface("left"), surfacing=1).begin()

    table.play(Proceed(), hero_power="lindel_1", foe_power="troll_1")

    assert (table.hero().at, table.decision) == (LAIR, "pick_card")


def test_dq_46_a_hero_may_flee_to_a_monster_and_meets_it_on_his_next_turn():
    table = Lair().monster(1, 0, "golem", 6).meet()

    table.play(Escape(), **GETS_AWAY)
    assert (table.hero().at, table.fight) == (Cell(1, 0), None)

    table.begin().play(Proceed(), hero_power="lindel_1", foe_power="golem_1")
    assert table.fight.monster.token == Token("golem", 6)


@pytest.mark.parametrize(
    ("plight", "may_escape"),
    [({}, True), ({"stuck": True}, False), ({"held_by": "dungeon/spider"}, False)],
)
def test_dq_46_no_escape_while_held_or_stuck(plight, may_escape):
    table = Lair(servants=True).tile(3, 0, "web").tile(4, 0).put(1, whereabouts="dead")
    table.put(0, 3, 0, way_back=Cell(4, 0), **plight).set(agenda=(NextTurn(1),))
    table.run(PROCEDURE.around(lambda play: None))
    powers = {} if may_escape else {"hero_power": "lindel_1", "foe_power": "troll_1"}

    table.play(MoveMonster(LAIR, Cell(3, 0)), **powers)

    assert (Escape() in table.actions(by=0)) == may_escape


@pytest.mark.parametrize("card", ["troll_2", "troll_3"])
def test_dq_47_a_higher_or_equal_escape_value_gets_away_unhurt(card):
    table = Lair().meet().play(Escape(), hero_power="lindel_1", foe_power=card)

    assert (table.hero().at, table.hero().wounds) == (WAY_BACK, 0)


@pytest.mark.parametrize(
    ("card", "life", "wounds"),
    [("skeleton_1", 2, 1), ("sorcerer_1", 2, 2), ("troll_2", 3, 3), ("demon_4", 4, 3)],
)
def test_dq_47_a_lower_escape_value_takes_the_cards_damage_and_must_fight(card, life, wounds):
    kind = card.partition("_")[0]
    table = Lair("krutzbeck", kind, life).meet()

    table.play(Escape(), hero_power=["krutzbeck_1", "krutzbeck_2"], foe_power=[card, f"{kind}_3"])

    assert (table.hero().at, table.hero().wounds, table.decision) == (LAIR, wounds, "pick_card")


ESCAPE_VALUES = {
    "challara": (3, 4, 5, 2),
    "gherinn": (2, 3, 3, 4),
    "hugo": (1, 2, 3, 4),
    "krutzbeck": (1, 2, 2, 4),
    "lindel": (3, 4, 5, 6),
    "tatianna": (3, 4, 4, 5),
}
ESCAPE_AND_DAMAGE = {
    "skeleton": ((2, 1), (3, 1), (3, 1), (4, 2)),
    "sorcerer": ((2, 2), (3, 1), (4, 2), (5, 1)),
    "troll": ((1, 3), (2, 3), (3, 2), (4, 2)),
    "golem": ((1, 2), (2, 2), (2, 3), (3, 3)),
    "demon": ((3, 2), (4, 2), (5, 3), (6, 3)),
}


@pytest.mark.parametrize("hero", ESCAPE_VALUES)
def test_dq_47_each_heros_power_card_has_its_escape_value(hero):
    for number, value in enumerate(ESCAPE_VALUES[hero], start=1):
        table = Lair(hero, others=("lindel" if hero == "hugo" else "hugo",)).meet()

        table.play(Escape(), hero_power=f"{hero}_{number}", foe_power="troll_1")

        assert [drawn.escape for drawn in table.happened(EscapeCardDrawn)] == [value, 1]


@pytest.mark.parametrize("kind", ESCAPE_AND_DAMAGE)
def test_dq_47_each_monsters_power_card_has_its_escape_value_and_damage(kind):
    for number, (escape, damage) in enumerate(ESCAPE_AND_DAMAGE[kind], start=1):
        table, card = Lair("hugo", kind, others=()).meet(), f"{kind}_{number}"

        table.play(Escape(), hero_power="hugo_1", foe_power=card)

        assert table.happened(EscapeCardDrawn)[1].escape == escape
        assert table.pack.power_card[card].damage == damage
        # No hero's card is lower than an escape value of 1.
        assert table.hero().wounds == (damage if escape > 1 else 0)


def test_dq_47_a_failed_escape_that_kills_leaves_the_monster_in_the_chamber():
    table = Lair().put(0, wounds=13).meet()

    table.play(Escape(), hero_power="lindel_1", foe_power="troll_4")

    assert (table.hero().whereabouts, table.to_act) == ("dead", (1,))
    assert table.token_stays


@pytest.mark.parametrize("kind", ["room", "corridor", "pit", "trap_room"])
def test_dq_48_an_escape_ends_the_turn_on_the_way_back_with_no_encounter(kind):
    table = Lair().meet().tile(1, 0, kind)

    table.play(Escape(), **GETS_AWAY)

    assert (table.hero().at, table.hero().owes_encounter, table.to_act) == (WAY_BACK, True, (1,))
    assert table.token_stays


def test_dq_48_on_his_next_turn_he_encounters_the_chamber_that_he_fled_to():
    table = Lair().meet().play(Escape(), **GETS_AWAY).begin()

    table.play(Proceed(), dungeon="dungeon/gold_50")

    assert (table.hero().loot, table.to_act) == (("dungeon/gold_50",), (1,))
    assert table.begin().decision == "choose_deed"


@pytest.mark.parametrize("sides", ["odoo", "opoo"])
def test_dq_48_neither_a_barrier_nor_another_hero_stops_an_escape(sides):
    table = Lair().meet().tile(1, 0, "room", sides).put(1, 1, 0)

    table.play(Escape(), **GETS_AWAY)

    assert table.hero(0).at == table.hero(1).at == WAY_BACK


def test_dq_49_a_surviving_monster_has_its_full_life_next_time():
    table = Lair(life=3).give(0, "rune/fire").meet().play(Use("rune/fire"))
    table.play(Escape(), **GETS_AWAY).begin().play(Proceed(), dungeon="dungeon/empty")

    table.attack(foe=["ranged_1"]).clash("lindel_1", "ranged_1")

    assert (table.fight.hurt, table.damage) == (0, (0, 2))


def test_dq_49_a_hero_who_escapes_in_the_catacombs_stays_below_and_the_token_goes_to_the_pool():
    table = Dungeon("lindel", "hugo").put(0, 3, 3, whereabouts="below").begin()
    table.play(Proceed(), catacomb="catacomb/troll", token=Token("troll", 4))

    table.play(Escape(), **GETS_AWAY)

    assert (table.hero().whereabouts, table.hero().at, table.to_act) == ("below", Cell(3, 3), (1,))
    assert (table.state.lurkers, len(table.state.pool)) == ((), 20)


def test_dq_49_a_second_token_in_a_chamber_goes_to_the_pool():
    table = Dungeon("lindel", "hugo").put(0, 2, 0, way_back=WAY_BACK).tile(1, 0).begin()
    table.play(Search(), search="search/skeleton", token=SKELETON).monster(2, 0, "golem", 6)

    table.play(Escape(), hero_power="lindel_4", foe_power="skeleton_1")

    assert table.state.lurkers == (Lurker(LAIR, Token("golem", 6)),)
    assert table.state.pool.count(SKELETON) == 2


def test_dq_49_a_hero_beside_a_token_in_his_own_chamber_does_not_meet_it():
    table = Lair().put(0, 2, 0).begin()
    assert table.decision == "choose_deed"

    table.play(Move(WAY_BACK), dungeon="dungeon/empty")

    assert table.token_stays


def test_dq_90_a_die_below_the_tokens_life_draws_a_treasure_card():
    table = Lair(kind="skeleton", life=2, monsters_treasure=True).attack(foe=["ranged_1"])

    table.show("lindel_1", "ranged_1", spoils=1, treasure="treasure/gold_500")

    assert table.hero().loot == ("treasure/gold_500",)


@pytest.mark.parametrize("die", [2, 6])
def test_dq_90_a_die_that_reaches_the_life_draws_nothing(die):
    table = Lair(kind="skeleton", life=2, monsters_treasure=True).attack(foe=["ranged_1"])

    table.show("lindel_1", "ranged_1", spoils=die)

    assert table.token_is_in_pool
    assert not table.happened(CardDrawn)


def test_dq_90_the_printed_life_counts_whatever_was_struck_off():
    table = Lair(others=(), monsters_treasure=True).give(0, "rune/fire").meet()
    table.play(Use("rune/fire"))

    table.play(Attack(), combat="melee_4").amid(stack=("melee_1",))
    table.play(PlayCard("melee_4"), combat="magic_1", spoils=3, treasure="treasure/gold_500")

    assert table.hero().loot == ("treasure/gold_500",)


def test_dq_90_a_strike_that_kills_earns_the_roll():
    table = Lair(kind="skeleton", life=2, monsters_treasure=True).give(0, "rune/fire").meet()

    table.play(Use("rune/fire"), spoils=1, treasure="treasure/gold_500")

    assert table.hero().loot == ("treasure/gold_500",)


def test_dq_90_a_monster_sent_away_earns_no_roll():
    table = Lair(monsters_treasure=True).give(0, "rune/banishing").meet()

    table.play(Use("rune/banishing"))

    assert table.token_is_in_pool
    assert not table.happened(MonsterKilled)


def test_dq_90_a_hero_who_loses_does_not_roll():
    table = Lair(others=(), monsters_treasure=True).put(0, wounds=14).attack_alone("magic_1")

    table.play(PlayCard("magic_1"), combat="melee_4")

    assert (table.hero().whereabouts, table.hero().loot) == ("dead", ())


def test_example_4_an_equal_escape_value_gets_away():
    table = challara_meets_a_skeleton()

    table.play(Escape(), hero_power="challara_1", foe_power="skeleton_2")

    assert (table.hero().at, table.state.lurkers) == (WAY_BACK, (Lurker(LAIR, SKELETON),))
    assert table.state.stock("dungeon").discards == ("dungeon/skeleton",)
    table.play(Move(Cell(11, 0)), tile="room:oooo", dungeon="dungeon/empty")
    assert (table.to_act, table.decision) == ((0,), "begin")


def test_example_4_a_failed_escape_wounds_and_keeps_both_cards_out_of_the_hands():
    table = challara_meets_a_skeleton()

    table.play(
        Escape(),
        hero_power=["challara_1", "challara_2"],
        foe_power=["skeleton_4", "skeleton_1"],
        combat=["melee_1"] * 4 + ["magic_1"] * 4,
    )

    hero, foe = table.state.fight.hero, table.state.fight.foe
    assert (table.hero().wounds, table.decision) == (2, "pick_card")
    assert "challara_1" not in hero.hand + hero.powers
    assert "skeleton_4" not in foe.hand + foe.powers
