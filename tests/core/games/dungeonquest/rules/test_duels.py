"""Hero against hero: DQ-77 and DQ-78, alone and with other variants."""

import pytest

from dungeonlog.core.games.dungeonquest.facts.cards import CardDrawn
from dungeonlog.core.games.dungeonquest.model.actions import (
    Counter,
    Drop,
    Go,
    Move,
    PlayCard,
    TakeLoot,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import Dungeon

HUGO, LINDEL, TATIANNA = 0, 1, 2
WEST, ARENA, EAST, NORTH, SOUTH = Cell(2, 2), Cell(3, 2), Cell(4, 2), Cell(3, 1), Cell(3, 3)
GOLD, GEM = "crypt/gold_100", "treasure/gold_4000"
EMPTY = "dungeon/empty"


def rivals(kind="room", sides="oooo", **options):
    """Lindel is in the arena, with Hugo to the west and an empty room to the east."""
    game = Dungeon("hugo", "lindel", "tatianna", **{"hero_vs_hero": True, **options})
    return game.tile(3, 2, kind, sides).tile(4, 2).put(HUGO, 2, 2).put(LINDEL, 3, 2)


def attack(game, hugo=("melee_4",) * 4, lindel=("magic_1",) * 4):
    draws = {"hero_power": "hugo_1", "foe_power": "lindel_1", "combat": [*hugo, *lindel]}
    return game.begin().play(Move(ARENA), **draws)


def clash(game, hugo="melee_4", lindel="magic_1", **draws):
    return game.play(PlayCard(hugo), by=HUGO).play(PlayCard(lindel), by=LINDEL, **draws)


def duel(game, winner=HUGO, rounds=4, **draws):
    """The winner deals one card a round. `draws` are those that follow the last."""
    cards = ("melee_4", "magic_1") if winner == HUGO else ("magic_1", "melee_4")
    attack(game, *([card] * 4 for card in cards))
    for _ in range(rounds - 1):
        clash(game, *cards, combat=["ranged_1", "ranged_2"])
    return clash(game, *cards, **draws)


def test_dq_77_without_the_variant_an_occupied_chamber_is_closed():
    rivals(hero_vs_hero=False).begin().refuses(Move(ARENA))


def test_dq_77_a_hero_who_moves_in_must_attack_with_no_escape_and_no_monster_items():
    game = rivals().give(HUGO, "rune/fire").give(LINDEL, "rune/banishing")
    attack(game)
    assert game.hero(HUGO).at == ARENA
    assert game.to_act == (HUGO, LINDEL)
    assert set(game.actions(by=HUGO)) == {PlayCard("hugo_1"), PlayCard("melee_4")}
    assert set(game.actions(by=LINDEL)) == {PlayCard("lindel_1"), PlayCard("magic_1")}


def test_dq_77_there_is_no_duel_in_the_treasure_chamber():
    game = rivals().put(HUGO, 5, 4).put(LINDEL, 6, 4).begin()
    game.play(Move(Cell(6, 4)), dragon="dragon/sleeping", treasure=[GEM, "treasure/gold_100"])
    assert (game.state.fight, game.to_act) == (None, (LINDEL,))


def test_dq_77_a_chamber_with_two_heroes_cannot_be_attacked():
    rivals().put(TATIANNA, 3, 2).begin().refuses(Move(ARENA))


def test_dq_77_a_chamber_with_a_token_cannot_be_attacked():
    rivals().monster(3, 2, "troll", 4).begin().refuses(Move(ARENA))


def test_dq_77_the_attackers_power_acts_first():
    hands = ["melee_4"] * 4 + ["magic_1"] * 4
    game = Dungeon("hugo", "tatianna", hero_vs_hero=True).put(0, 3, 2).put(1, 2, 2).begin(1)
    game.play(Move(ARENA), hero_power="tatianna_2", foe_power="hugo_2", combat=hands)
    game.play(PlayCard("tatianna_2"), by=1).play(PlayCard("hugo_2"), by=0, combat=["magic_2"] * 2)
    assert [fact["type"] for fact in game.told() if fact["rule"] == "DQ-52"] == [
        "edge_gained",
        "card_blocked",
    ]


def test_dq_77_three_damage_cards_do_not_end_the_duel():
    game = duel(rivals(), rounds=3, combat=["ranged_1", "ranged_2"])
    assert len(game.state.fight.foe.damage) == 3
    assert game.to_act == (HUGO, LINDEL)


def test_dq_77_a_wound_total_that_reaches_life_also_loses():
    game = rivals().put(LINDEL, wounds=13).give(LINDEL, GOLD, GEM)
    assert duel(game, rounds=2).decision == "rob"


def test_dq_77_a_counterattack_may_take_a_damage_stack_past_four():
    game = attack(rivals(), hugo=["ranged_1"] * 4, lindel=["melee_2"] * 4)
    game.state = game.state.with_fighter("foe", damage=("magic_2",) * 3)
    clash(game, "ranged_1", "melee_2").play(Counter("ranged_1")).play(Counter("ranged_1"))
    assert (game.hero(LINDEL).wounds, game.decision) == (6, "give_way")


def test_dq_77_live_to_fight_offers_no_escape_and_a_hero_has_no_monsters_treasure():
    game = duel(rivals(live_to_fight=True, monsters_treasure=True))
    assert (game.decision, game.hero(HUGO).loot) == ("give_way", ())


def test_dq_78_the_winner_takes_a_loot_card_of_his_choice_before_the_wounds():
    game = duel(rivals().give(LINDEL, GOLD, GEM, "rune/fire"))
    assert (game.to_act, game.hero(LINDEL).wounds) == ((HUGO,), 0)
    assert set(game.actions()) == {TakeLoot(GOLD), TakeLoot(GEM)}
    game.play(TakeLoot(GEM))
    assert (game.hero(HUGO).loot, game.hero(LINDEL).loot) == ((GEM,), (GOLD,))


def test_dq_78_both_stacks_become_wounds():
    game = attack(rivals())
    game.state = game.state.with_fighter("hero", damage=("magic_2",) * 2)
    game.state = game.state.with_fighter("foe", damage=("melee_2",) * 3)
    clash(game)
    assert (game.hero(HUGO).wounds, game.hero(LINDEL).wounds) == (2, 4)


def test_dq_59_a_duel_undecided_after_round_30_is_broken_off_and_both_stacks_become_wounds():
    game = attack(rivals().give(LINDEL, GOLD))
    game.state = game.state.with_fight(round=30).with_fighter("hero", damage=("magic_2",) * 2)
    clash(game)
    assert (game.hero(HUGO).wounds, game.hero(LINDEL).wounds) == (2, 1)
    assert (game.state.fight, game.hero(LINDEL).loot, game.to_act) == (None, (GOLD,), (LINDEL,))


def test_dq_78_the_card_is_taken_from_a_loser_whom_the_wounds_then_kill():
    game = duel(rivals().put(LINDEL, wounds=14).give(LINDEL, GOLD, GEM), rounds=1)
    game.play(TakeLoot(GEM), dungeon=EMPTY)
    assert (game.hero(HUGO).loot, game.hero(LINDEL).whereabouts) == ((GEM,), "dead")
    assert game.state.stock("crypt").discards == (GOLD,)


def test_dq_78_the_loser_picks_an_explored_cell_ignoring_barriers_tests_and_heroes():
    game = rivals("web", "dpoo").put(TATIANNA, 3, 1)
    duel(game)
    assert game.to_act == (LINDEL,)
    assert set(game.actions()) == {Go(WEST), Go(NORTH), Go(EAST)}
    assert game.play(Go(NORTH)).hero(LINDEL).at == NORTH


def test_dq_78_he_does_not_go_through_a_wall_nor_to_a_token():
    game = rivals().tile(3, 1, sides="oo-o").tile(3, 3).monster(3, 3, "troll", 4)
    assert set(duel(game).actions()) == {Go(WEST), Go(EAST)}


def test_dq_78_he_does_not_go_to_the_treasure_chamber():
    game = rivals().put(HUGO, 4, 4).put(LINDEL, 5, 4).tile(5, 3).begin()
    hands = ["melee_4"] * 4 + ["magic_1"] * 4
    game.play(Move(Cell(5, 4)), hero_power="hugo_1", foe_power="lindel_1", combat=hands)
    game.state = game.state.with_fighter("foe", damage=("melee_2",) * 3)
    assert set(clash(game).actions()) == {Go(Cell(4, 4)), Go(Cell(5, 3))}


def test_dq_78_with_no_cell_he_stays():
    game = rivals(sides="---o").monster(2, 2, "troll", 4)
    duel(game, dungeon=EMPTY)
    assert game.hero(HUGO).at == game.hero(LINDEL).at == ARENA


def test_dq_78_a_loser_who_moves_is_not_held_and_owes_no_encounter():
    game = rivals().put(LINDEL, held_by="dungeon/spider", owes_encounter=True)
    duel(game).play(Go(EAST), dungeon=EMPTY)
    assert (game.hero(LINDEL).held_by, game.hero(LINDEL).owes_encounter) == (None, False)
    assert "dungeon/spider" in game.state.stock("dungeon").discards
    assert (game.to_act, game.decision) == ((LINDEL,), "choose_deed")


def test_dq_78_a_winning_attacker_then_encounters_the_chamber():
    game = duel(rivals()).play(Go(EAST), dungeon="dungeon/gold_50")
    assert game.hero(HUGO).loot == ("dungeon/gold_50",)


def test_dq_78_the_cell_that_the_loser_entered_is_still_open_to_the_winner():
    game = duel(rivals("corridor")).play(Go(EAST))
    assert game.decision == "move_again"
    assert set(game.actions()) == {Move(WEST), Move(NORTH), Move(EAST), Move(SOUTH)}


def test_dq_78_a_beaten_attacker_is_robbed_gives_way_and_encounters_nothing():
    game = duel(rivals().give(HUGO, GOLD), winner=LINDEL)
    assert (game.to_act, game.hero(LINDEL).loot) == ((HUGO,), (GOLD,))
    game.play(Go(EAST))
    assert (game.hero(HUGO).at, game.to_act, game.happened(CardDrawn)) == (EAST, (LINDEL,), [])


@pytest.mark.parametrize("loser", [HUGO, LINDEL])
def test_dq_83_the_loser_of_a_duel_is_robbed_pays_for_his_life_and_still_gives_way(loser):
    game, winner = rivals(death_can_wait=True), 1 - loser
    game.put(loser, wounds=game.state.sheet(loser).life - 1)
    game.give(loser, GOLD, GEM, "crypt/gold_250")
    duel(game, winner, rounds=1).play(TakeLoot(GEM), price_of_life=1).play(Drop(GOLD), by=loser)
    game.play(Go(EAST), by=loser, **({"dungeon": EMPTY} if winner == HUGO else {}))
    assert (game.hero(loser).at, game.hero(loser).loot) == (EAST, ("crypt/gold_250",))
    assert (game.hero(winner).loot, game.to_act) == ((GEM,), (LINDEL,))


def test_dq_86_the_winner_alone_sees_the_losers_loot_and_the_card_that_he_takes():
    game = duel(rivals(camouflage=True).give(LINDEL, GOLD, GEM))
    assert GOLD in str(game.told(HUGO))
    assert GEM in str(game.told(HUGO))
    assert "gold" not in str(game.told(TATIANNA)) + str(game.view(TATIANNA).heroes)
    game.play(TakeLoot(GEM))
    assert "4000" not in str(game.told(TATIANNA)) + str(game.view(TATIANNA))
    assert game.view(TATIANNA).heroes[HUGO].loot_decks == ("treasure",)


def test_dq_92_the_winner_is_asked_even_if_the_face_down_cards_are_alike():
    game = duel(rivals(camouflage=True).give(LINDEL, GOLD, GOLD))
    assert game.actions() == [TakeLoot(GOLD)]


def test_dq_92_the_winner_takes_a_single_face_down_card_without_being_asked():
    game = duel(rivals(camouflage=True).give(LINDEL, GOLD))
    assert (game.hero(HUGO).loot, game.decision) == ((GOLD,), "give_way")


def test_dq_79_a_hero_killed_in_a_duel_serves_on_his_turn():
    game = rivals(servants=True).put(LINDEL, wounds=14).tile(1, 0)
    duel(game, rounds=1, dungeon=EMPTY)
    assert (game.to_act, game.decision) == ((LINDEL,), "serve")
