"""The variants together, and death can wait, tower power and camouflage: DQ-76, DQ-83 to DQ-86."""

import pytest

from dungeonlog.core.games.dungeonquest.model.actions import (
    Decline,
    Drop,
    Escape,
    Go,
    Leave,
    Move,
    PlaceTile,
    PlayCard,
    Plunder,
    Proceed,
    Search,
    Use,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.model.state import Lurker, Token
from tests.core.games.dungeonquest.dungeon import Dungeon

SWITCHES = (
    "hero_vs_hero",
    "servants",
    "determination_kept",
    "death_can_wait",
    "tower_power",
    "camouflage",
    "live_to_fight",
    "no_guts_no_glory",
    "monsters_treasure",
    "time_is_short",
)
HERE, EAST = Cell(2, 2), Cell(3, 2)
NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST = Cell(0, 0), Cell(12, 0), Cell(0, 9), Cell(12, 9)
GOLD, GEM, POTION = "crypt/gold_100", "treasure/gold_4000", "crypt/potion"


def table(**options):
    """Hugo (life 16) is in an open room, and Lindel in the north-east tower."""
    return Dungeon("hugo", "lindel", **options).put(0, 2, 2)


def fall_in_pit(game, **draws):
    return game.tile(3, 2, "pit", "-o-o").begin().play(Move(EAST), test=[6, 6], **draws)


@pytest.mark.parametrize("variant", SWITCHES)
def test_dq_76_each_variant_is_off_by_default(variant):
    assert getattr(QuestOptions(), variant) is False


def test_dq_76_all_variants_may_be_combined():
    game = table(**dict.fromkeys(SWITCHES, True)).give(0, GOLD, GEM)
    fall_in_pit(game, price_of_life=1).play(Drop(GOLD))
    assert (game.hero().loot, game.hero().determination, game.to_act) == ((GEM,), 1, (1,))


def test_dq_76_duels_and_servants_do_nothing_with_one_seat():
    game = Dungeon("hugo", hero_vs_hero=True, servants=True).put(0, 2, 2).tile(1, 0)
    assert fall_in_pit(game).state.result.winners == ()


def test_dq_76_nobody_serves_when_death_can_wait():
    game = fall_in_pit(table(servants=True, death_can_wait=True).tile(1, 0), price_of_life=1)
    game.play(Move(Cell(11, 0)), tile="room:oooo", dungeon="dungeon/empty")
    assert (game.to_act, game.decision) == ((0,), "choose_deed")


@pytest.mark.parametrize(("wounds", "left"), [(0, 0), (1, 0), (7, 3), (8, 4)])
def test_dq_83_he_stays_discards_half_his_wounds_rounded_up_and_his_turn_ends(wounds, left):
    game = fall_in_pit(table(death_can_wait=True).put(0, wounds=wounds), price_of_life=3)
    assert (game.hero().whereabouts, game.hero().at, game.hero().wounds) == ("inside", EAST, left)
    assert game.to_act == (1,)


def test_dq_83_he_discards_a_die_of_loot_cards_of_his_choice():
    game = table(death_can_wait=True).give(0, GOLD, GEM, POTION, "rune/fire")
    fall_in_pit(game, price_of_life=2)
    assert set(game.actions()) == {Drop(GOLD), Drop(GEM), Drop(POTION)}
    game.play(Drop(POTION)).play(Drop(GOLD))
    assert (game.hero().loot, game.to_act) == ((GEM,), (1,))


@pytest.mark.parametrize("die", [2, 6])
def test_dq_83_with_no_more_than_the_die_he_discards_all_his_loot_but_no_rune(die):
    game = fall_in_pit(
        table(death_can_wait=True).give(0, GOLD, GEM, "rune/fire"), price_of_life=die
    )
    assert ([kept.card for kept in game.hero().kept], game.to_act) == (["rune/fire"], (1,))


def test_dq_83_wounds_count_up_to_life_and_the_rest_of_the_card_is_dropped():
    game = table(death_can_wait=True).put(0, wounds=15).tile(3, 2, "trap_room").begin()
    game.play(Move(EAST), trap="trap/explosion", price_of_life=1)
    assert (game.hero().wounds, game.hero().turns_to_lose) == (8, 0)
    assert game.state.stock("trap").discards == ("trap/explosion",)


def test_dq_83_he_is_no_longer_held():
    game = table(death_can_wait=True).put(0, wounds=14).tile(3, 2).begin()
    game.play(Move(EAST), dungeon="dungeon/spider", test=[6, 6])
    game.play(Move(Cell(11, 0)), tile="room:oooo", dungeon="dungeon/empty")
    game.play(Proceed(), test=[6, 6], price_of_life=1)
    assert (game.hero().held_by, game.hero().wounds, game.to_act) == (None, 8, (1,))
    assert game.state.stock("dungeon").discards == ("dungeon/empty", "dungeon/spider")


def test_dq_83_he_is_no_longer_stuck():
    game = table(death_can_wait=True, hero_vs_hero=True).tile(3, 2, "web", "---o")
    game.monster(2, 2, "troll", 4).put(1, 3, 2, wounds=14, stuck=True).begin()
    hands = ["melee_4"] * 4 + ["magic_1"] * 4
    game.play(Move(EAST), hero_power="hugo_1", foe_power="lindel_1", combat=hands)
    game.play(PlayCard("melee_4"), by=0).play(PlayCard("magic_1"), by=1, price_of_life=1)
    assert (game.hero(1).at, game.hero(1).wounds, game.hero(1).stuck) == (EAST, 7, False)


def test_dq_83_a_monster_that_beat_him_stays_too():
    game = table(death_can_wait=True).put(0, wounds=15).tile(3, 2).monster(3, 2, "troll", 4)
    game.begin().play(Move(EAST))
    game.play(Escape(), hero_power="hugo_1", foe_power="troll_2", price_of_life=1)
    assert game.state.lurkers == (Lurker(EAST, Token("troll", 4)),)
    assert (game.hero().at, game.state.fight, game.to_act) == (EAST, None, (1,))


def test_dq_83_each_hero_still_retreats_from_the_dragon():
    game = table(death_can_wait=True).put(0, 6, 4, wounds=15).put(1, 6, 5, wounds=14)
    game.tile(5, 4).tile(5, 5).begin()
    game.play(Plunder(), dragon="dragon/rage", wounds=[1, 1], price_of_life=1)
    game.play(Go(Cell(5, 4)), by=0, wounds=[1, 1], price_of_life=1).play(Go(Cell(5, 5)), by=1)
    assert [(h.at.y, h.wounds, h.owes_encounter) for h in game.state.heroes] == [
        (4, 8, True),
        (5, 7, True),
    ]


def test_dq_83_nightfall_is_not_averted():
    game = table(death_can_wait=True).set(sun=30).put(1, 9, 2).begin(1)
    game.play(Search(), search="search/empty", sun=1)
    assert [hero.whereabouts for hero in game.state.heroes] == ["dead", "dead"]


def test_dq_83_resignation_is_not_averted():
    assert table(death_can_wait=True).begin().resign(0).hero().whereabouts == "resigned"


def walled_in(game):
    game.tile(2, 2, sides="----").put(0, searches=1).begin()
    return game.play(Search(), search="search/empty", price_of_life=1)


def test_dq_84_a_walled_in_hero_pays_and_then_chooses_any_adjacent_cell():
    game = walled_in(table(death_can_wait=True).give(0, GOLD, GEM).put(1, 3, 2)).play(Drop(GOLD))
    assert set(game.actions()) == {Go(Cell(*at)) for at in [(2, 1), (3, 2), (2, 3), (1, 2)]}
    assert game.play(Go(EAST)).hero().at == game.hero(1).at


def test_dq_84_he_turns_a_new_tile_as_he_likes_and_owes_the_encounter():
    game = walled_in(table(death_can_wait=True)).play(Go(EAST), tile="rotating:o---")
    game.play(PlaceTile("north"))
    assert game.state.chamber(EAST).sides == "--o-"
    assert (game.hero().at, game.hero().owes_encounter, game.to_act) == (EAST, True, (1,))


def test_dq_84_he_meets_a_monster_there_on_his_next_turn():
    game = table(death_can_wait=True).give(0, "rune/fire").tile(3, 2).monster(3, 2, "troll", 4)
    assert walled_in(game).play(Go(EAST)).state.fight is None
    game.play(Move(Cell(11, 0)), tile="room:oooo", dungeon="dungeon/empty").play(Proceed())
    assert game.state.fight.monster.token == Token("troll", 4)


def reach_tower(game):
    return game.put(0, 1, 0).begin().play(Move(NORTH_WEST))


def test_dq_85_without_the_variant_no_tower_is_offered():
    assert reach_tower(table()).actions(Go) == []


def test_dq_85_a_hero_who_does_not_leave_must_go_to_a_free_tower():
    game = reach_tower(table(tower_power=True).give(0, GOLD))
    assert set(game.actions()) == {Leave(), Go(SOUTH_WEST), Go(SOUTH_EAST)}
    assert game.refuses(Move(Cell(0, 1))).rule == "DQ-85"


def test_dq_85_then_he_moves_again():
    game = reach_tower(table(tower_power=True).give(0, GOLD)).play(Go(SOUTH_EAST))
    assert (game.hero().at, game.to_act) == (SOUTH_EAST, (0,))
    assert set(game.actions()) == {Move(Cell(11, 9)), Move(Cell(12, 8))}


def test_dq_85_a_tower_entered_this_turn_is_not_offered():
    game = table(tower_power=True).give(0, GOLD)
    for x in range(1, 12):
        game.tile(x, 9, "corridor", "-o-o")
    reach_tower(game).play(Go(SOUTH_WEST)).play(Move(Cell(1, 9)))
    assert (game.hero().at, game.decision) == (SOUTH_EAST, "in_tower")
    assert game.actions(Go) == []


def test_dq_85_a_hero_who_cannot_move_must_go_too():
    game = table(tower_power=True).tile(0, 1, sides="-ooo").tile(1, 0, "corridor").put(0, 2, 0)
    game.begin().play(Move(Cell(1, 0))).play(Move(NORTH_WEST))
    assert set(game.actions()) == {Go(SOUTH_WEST), Go(SOUTH_EAST)}


def test_dq_85_a_hero_who_begins_his_turn_in_a_tower_does_not_encounter_it():
    assert Dungeon("hugo", "lindel", tower_power=True).begin().actions(Go) == []


def test_dq_85_an_occupied_tower_is_not_attacked_from_afar():
    reach_tower(table(tower_power=True, hero_vs_hero=True)).refuses(Go(NORTH_EAST))


@pytest.mark.parametrize("name", ["gold_150", "potion"])
@pytest.mark.parametrize("onlooker", [1, None])
def test_dq_86_loot_is_drawn_and_kept_face_down(name, onlooker):
    game = table(camouflage=True).begin().play(Search(), search=f"search/{name}")
    assert name in str(game.told(0))
    assert [loot.card for loot in game.view(0).heroes[0].loot] == [f"search/{name}"]
    assert name not in (str(game.told(onlooker)) + str(game.view(onlooker))).lower()


def test_dq_86_others_count_the_loot_and_see_its_decks_and_the_runes():
    game = table(camouflage=True).give(0, GOLD, POTION, GEM, "rune/fire").begin()
    seen = game.view(1).heroes[0]
    assert (seen.loot, seen.items) == (None, ("rune/fire",))
    assert seen.loot_decks == ("crypt", "crypt", "treasure")


def test_dq_86_a_card_is_shown_when_used():
    game = table(camouflage=True).put(0, wounds=5).give(0, POTION).begin().play(Use(POTION))
    assert POTION in str(game.told(1))


def test_dq_86_a_card_is_shown_when_discarded():
    game = table(camouflage=True, death_can_wait=True).give(0, GOLD, GEM)
    fall_in_pit(game, price_of_life=1).play(Drop(GOLD))
    assert GOLD in str(game.told(1))
    assert GEM not in str(game.told(1))


def test_dq_86_a_card_is_shown_when_scored_and_not_on_leaving():
    game = reach_tower(table(camouflage=True).give(0, GEM)).play(Leave())
    assert GEM not in str(game.told(1)) + str(game.view(1))
    assert GEM in str(game.resign(1).told())


@pytest.mark.parametrize(
    ("camouflage", "loot", "wounds", "asked"),
    [(True, GOLD, 6, True), (False, GOLD, 6, False), (True, GEM, 6, False), (True, GOLD, 4, False)],
)
def test_dq_92_he_is_asked_if_his_face_down_loot_could_be_a_potion_of_use(
    camouflage, loot, wounds, asked
):
    game = table(camouflage=camouflage).tile(2, 2, "trap_room", "-o--").tile(3, 2, "rotating")
    game.put(0, wounds=wounds).give(0, loot, "rune/healing").begin().play(Use("rune/healing"))
    assert (game.hero().at, game.to_act) == ((HERE, (0,)) if asked else (EAST, (1,)))


@pytest.mark.parametrize("loot", [GOLD, POTION])
def test_dq_92_below_ground_his_answer_does_not_tell_gold_from_a_potion(loot):
    game = table(camouflage=True).put(0, whereabouts="below", wounds=2).give(0, loot).begin()
    assert game.actions(Decline | Proceed) == [Decline()]


def test_dq_92_he_is_asked_what_to_discard_even_if_his_face_down_cards_are_alike():
    game = table(camouflage=True, death_can_wait=True).give(0, GOLD, GOLD)
    assert fall_in_pit(game, price_of_life=1).actions() == [Drop(GOLD)]
