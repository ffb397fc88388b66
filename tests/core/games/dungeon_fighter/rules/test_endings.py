"""The bosses, victory, defeat, the score and resigning."""

import pytest

from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.runtime.chance import DrawMismatch
from dungeonlog.core.games.dungeon_fighter.facts.party import Scored
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    ChooseRoom,
    Concede,
    PlaceScar,
    Recall,
    ReportToss,
    ResolveThrow,
    Throw,
    UseItem,
    UsePower,
)
from dungeonlog.core.games.dungeon_fighter.model.state import Treasury
from tests.core.games.dungeon_fighter.party import Party

HEROES = ("torm", "kesh", "dagna", "ilwen", "orsolo", "fridolin")
BOSSES = [
    ("elder_dragon", 36, 4),
    ("lich_queen", 34, 3),
    ("goblin_emperor", 36, 3),
    ("archfiend", 36, 2),
    ("bullrog", 40, 3),
]
LANDED = ReportToss(flipped=True, touches_table=False)


def facing(boss):
    party = Party("torm", "kesh", fire=boss == "bullrog").boss(boss)
    return party.play(LANDED) if boss == "bullrog" else party


def victory(party):
    return party.boss("elder_dragon").change_fight(life=2).throw("red", "ring2")


def score(party):
    (scored,) = party.happened(Scored)
    return scored


def spend_the_coloured_dice(party):
    return party.throw("red", "ring2").throw("green", "ring2").throw("blue", "ring2")


@pytest.mark.parametrize(("boss", "life", "damage"), BOSSES)
def test_df_62_every_boss_is_fought_like_any_monster(boss, life, damage):
    party = facing(boss)
    assert (party.view().boss.id, party.monster_life) == (boss, life)
    assert party.throw("red", "off").hero(0).life == 9 - damage
    assert party.throw("green", "ring5").monster_life == life - 5


def test_df_62_the_elder_dragon_is_fought_from_afar():
    party = facing("elder_dragon").throw("red", "ring6", failed_styles=("far",))
    assert [style.id for style in party.view().fight.styles] == ["far"]
    assert (party.monster_life, party.lives) == (36, [5, 9])


def test_df_62_the_lich_queen_regenerates():
    assert facing("lich_queen").throw("red", "ring5").throw("green", "off").monster_life == 31


def test_df_62_the_goblin_emperor_is_small_and_breaks_equipment():
    party = facing("goblin_emperor").give(0, "maul").throw("red", "ring1")
    assert (party.monster_life, party.lives, party.hero(0).equipment) == (36, [6, 9], ())


def test_df_62_the_archfiend_strikes_everyone():
    assert facing("archfiend").throw("red", "off").lives == [7, 7]


def test_df_62_bullrog_explodes_and_burns():
    party = facing("bullrog").throw("red", "ring3", contact="tile", tiles=("explosion",))
    # The Explosion deals 2 to each, and the thrower's token burns as the next turn starts.
    assert (party.monster_life, party.lives) == (37, [6, 7])


def test_df_62_bullrog_needs_the_expansion():
    with pytest.raises(DrawMismatch, match="'bullrog' cannot come"):
        Party("torm").boss("bullrog")


def test_df_62_abilities_work_on_the_boss():
    party = facing("elder_dragon").throw("green", "ring2", "hero")
    assert party.play(ResolveThrow("ability", "green")).monster_life == 36 - 2 - 4


def test_df_62_there_is_no_recall_and_the_game_is_lost_with_the_last_die():
    party = spend_the_coloured_dice(facing("archfiend"))
    assert party.actions() == [Throw("white")]
    assert party.refuses(Recall()).rule == "DF-62"
    assert party.throw("white", "ring2").state.result == Result((), "out_of_dice")


def test_df_62_the_last_die_may_still_win():
    party = spend_the_coloured_dice(facing("archfiend")).change_fight(life=2)
    assert party.throw("white", "ring2").state.result.winners == (0, 1)


def test_df_63_the_burn_tick_comes_before_the_loss():
    party = Party("torm", fire=True).fund(white_dice=0).boss("archfiend")
    party.change_fight(life=7).throw("red", "ring2").throw("green", "ring2").change_fight(burn=1)
    assert party.throw("blue", "ring2").state.result.winners == (0,)


@pytest.mark.parametrize(
    ("life", "deed", "reason"),
    [
        (4, UsePower("flame_lance"), "boss_beaten"),
        (5, UsePower("flame_lance"), "out_of_dice"),
        (4, Concede(), "out_of_dice"),
    ],
)
def test_df_63_a_power_card_comes_before_the_loss(life, deed, reason):
    party = Party("torm", fire=True).fund(white_dice=0, xp=6).give(0, "flame_lance")
    spend_the_coloured_dice(party.boss("archfiend")).change_fight(life=life)
    assert party.play(deed).state.result.reason == reason


def test_df_63_a_bottled_flame_is_a_die_to_throw():
    party = Party("torm", fire=True).fund(white_dice=0).give(0, "bottled_flame")
    assert spend_the_coloured_dice(party.boss("archfiend")).actions() == [Throw("fire")]


def test_df_63_nobody_concedes_with_a_die_left():
    assert Concede() not in facing("archfiend").actions()


def test_df_63_the_boss_has_no_room_and_no_clean_up():
    party = victory(Party("torm"))
    assert (party.state.treasury, party.state.offer) == (Treasury(gold=2, white_dice=1), ())
    assert (len(party.state.path), party.to_act) == (12, ())


@pytest.mark.parametrize("boss", [boss for boss, _, _ in BOSSES])
def test_df_64_all_win_when_any_boss_reaches_0(boss):
    party = facing(boss).change_fight(life=3).throw("red", "ring2")
    assert party.state.result is None
    result = party.throw("green", "ring2").state.result
    assert (result.winners, result.reason) == ((0, 1), "boss_beaten")


def test_df_64_all_lose_when_every_hero_has_fainted():
    party = Party("torm", "kesh").put(0, life=1).put(1, life=1).fight("slime").throw("red", "off")
    assert party.state.result is None
    assert party.throw("green", "off").state.result == Result((), "all_fainted")


@pytest.mark.parametrize(("difficulty", "bonus"), [("easy", 5), ("normal", 10), ("hellish", 20)])
@pytest.mark.parametrize("seats", [1, 6])
def test_df_65_a_win_scores_difficulty_players_dice_gold_and_never_fainting(
    difficulty, bonus, seats
):
    party = victory(Party(*HEROES[:seats], difficulty=difficulty).fund(gold=7, white_dice=2))
    assert party.state.result.scores == (bonus + seats + 4 + 3 + 5,) * seats


RANKS = [
    (-1, 0),
    (1, 5),
    (6, 10),
    (11, 15),
    (16, 20),
    (21, 25),
    (26, 30),
    (31, 35),
    (36, 39),
    (40, 42),
]


@pytest.mark.parametrize(
    ("total", "rank"), [(total, rank) for rank, ends in enumerate(RANKS, 1) for total in ends]
)
def test_df_65_the_ten_ranks(total, rank):
    # Three players, two of them eliminated, score 5 + 3 - 10 on easy and 20 + 3 - 10 on hellish.
    difficulty, rest = ("easy", total + 2) if total < 13 else ("hellish", total - 13)
    party = Party(*HEROES[:3], difficulty=difficulty).set(anyone_fainted=True)
    party.put(1, life=0, eliminated=True).put(2, life=0, eliminated=True)
    dice = min(rest // 2, 9)
    scored = score(victory(party.fund(white_dice=dice, gold=2 * (rest - 2 * dice))))
    assert (scored.total, scored.rank) == (total, rank)


def test_df_65_an_earlier_faint_costs_its_scar_and_the_bonus():
    party = Party("torm", "kesh").put(0, life=1).fight("cellar_rat")
    party.throw("red", "off").throw("green", "ring4").play(PlaceScar("red"))
    assert score(victory(party.fund(gold=0, white_dice=0))).total == 5 + 2 - 1


def test_df_66_fainting_against_the_boss_gives_no_scar_but_forfeits_the_bonus():
    party = facing("elder_dragon").put(0, life=1).fund(gold=0, white_dice=0).change_fight(life=2)
    party.throw("red", "off").throw("green", "ring2")
    assert (party.hero(0).scars, party.state.result.scores) == ((), (7, 7))


def test_df_66_xp_scores_nothing():
    party = Party("torm", fire=True).fund(gold=0, white_dice=0, xp=12)
    assert score(victory(party)).total == 5 + 1 + 5


def test_df_66_a_loss_has_no_score():
    party = Party("torm").put(0, life=1).boss("archfiend").throw("red", "off")
    assert (party.state.result.scores, party.happened(Scored)) == (None, [])


def test_example_8_four_battered_players_score_12():
    party = Party(*HEROES[:4], difficulty="normal").fund(white_dice=2, gold=5)
    party.put(1, life=3, scars=("red", "green")).put(2, life=6, scars=("red",))
    party.put(3, life=0, scars=("red", "green"), eliminated=True).set(anyone_fainted=True)
    scored = score(victory(party))
    assert (scored.difficulty, scored.players, scored.white_dice, scored.gold) == (10, 4, 4, 2)
    assert (scored.never_fainted, scored.scars, scored.eliminated) == (0, -3, -5)
    assert party.state.result == Result((0, 1, 2, 3), "boss_beaten", (12, 12, 12, 12))


def test_df_132_a_seat_that_resigns_wins_nothing():
    party = facing("elder_dragon").change_fight(life=2).resign(0).throw("red", "ring2")
    assert party.state.result == Result((1,), "boss_beaten", (0, 5 + 2 + 2 + 1 + 5))


def test_df_132_the_next_seat_that_has_not_resigned_plays_the_hero():
    party = Party(*HEROES[:3]).set(starter=2).fight("slime")
    assert party.resign(2).to_act == (0,)
    assert party.resign(0).to_act == (1,)
    party.refuses(Throw("red"), by=2)
    assert party.throw("red", "off").lives == [9, 9, 8]


def test_df_132_the_next_seat_decides_for_a_leader_who_resigned():
    party = Party(*HEROES[:3]).fight("cellar_rat").throw("red", "ring4").resign(0)
    assert (party.to_act, party.view().leader) == ((1,), 0)
    assert party.play(ChooseRoom("B1"), monster_1="slime").state.path == ("A", "B1")


def test_df_132_the_next_seat_uses_the_healing_items_of_the_hero():
    party = Party("torm", "kesh").put(0, life=4).give(0, "small_potion").fight("slime").resign(0)
    assert party.actions(by=0) == []
    assert party.play(UseItem("small_potion", 0, holder=0), by=1).lives == [7, 9]


def test_df_132_the_game_is_lost_when_every_seat_has_resigned():
    party = Party("torm", "kesh").fight("slime").resign(1)
    assert party.state.result is None
    assert party.resign(0).state.result == Result((), "all_resigned")
