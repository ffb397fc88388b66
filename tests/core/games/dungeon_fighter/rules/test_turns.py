"""A hero's turn, the end check, the dice, and how decisions are put."""

import pytest

from dungeonlog.core.games.dungeon_fighter.facts.monsters import FightWon
from dungeonlog.core.games.dungeon_fighter.facts.party import RoomEntered
from dungeonlog.core.games.dungeon_fighter.facts.turns import TurnBegan
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    ChooseRoom,
    Concede,
    Done,
    PlaceScar,
    Recall,
    ReportThrow,
    ReportToss,
    ResolveThrow,
    StepDown,
    Throw,
    UseItem,
    UsePower,
    UseTome,
)
from tests.core.games.dungeon_fighter.party import Party

ALL_USED = ("red", "green", "blue")
LANDS = ReportToss(flipped=True, touches_table=False)
FALLS = ReportToss(flipped=True, touches_table=True)
TOME = UseTome("flammable_tome")


def trio(**options):
    return Party("torm", "dagna", "kesh", **options)


def dice(party):
    return {throw.die for throw in party.actions(Throw)}


def styles(party):
    return sorted(style.id for style in party.view().fight.throw.styles)


def test_df_32_turns_go_clockwise_from_the_starting_player_one_die_each():
    party = trio().set(starter=1).fight("giant")

    for seat, die in [(1, "red"), (2, "green"), (0, "blue"), (1, "white")]:
        assert party.to_act == (seat,)
        party.throw(die, "ring1")


@pytest.mark.parametrize("eliminated", [False, True])
def test_df_32_a_hero_who_is_not_conscious_is_skipped(eliminated):
    party = trio().put(1, life=0, eliminated=eliminated).fight("giant")

    assert party.throw("red", "ring1").to_act == (2,)


def test_df_33_a_fight_opens_with_the_reveal_the_step_down_and_the_toss():
    party = trio(fire=True, step_down=True).fight("torch_man", room="B2")
    assert (party.state.monster.id, party.decision) == ("torch_man", "step_down")

    assert party.play(StepDown(False)).decision == "report_toss"
    assert party.play(LANDS).decision == "turn"


def test_df_33_the_burn_tick_comes_before_any_choice():
    party = trio(fire=True).put(0, burn=2).fight("giant")

    assert (party.decision, party.hero().life, party.hero().burn) == ("turn", 8, 1)


def test_df_33_one_power_card_a_turn():
    party = trio(fire=True).fund(xp=12).give(0, "flame_lance", "red_storm").fight("giant")

    party.play(UsePower("flame_lance"))

    party.refuses(UsePower("flame_lance"))
    party.refuses(UsePower("red_storm"))
    party.throw("red", "ring1").throw("green", "ring1").throw("blue", "ring1")
    assert party.actions(UsePower) == [UsePower("flame_lance"), UsePower("red_storm")]


@pytest.mark.parametrize(
    "deeds", [(TOME, LANDS, UsePower("flame_lance")), (UsePower("flame_lance"), TOME, LANDS)]
)
def test_df_33_the_tome_goes_beside_a_power_card_in_either_order(deeds):
    party = trio(fire=True).fund(xp=6).give(0, "flame_lance", "flammable_tome").fight("giant")

    for deed in deeds:
        party.play(deed)

    assert (party.monster_life, party.state.combat.tiles) == (11, ("fireball",))
    assert party.actions(by=0) == [Throw("red"), Throw("green"), Throw("blue")]


def test_df_33_no_step_is_revisited_after_a_recall():
    party = trio(fire=True).fund(xp=6).give(0, "flame_lance", "flammable_tome").fight("giant")
    party.change_fight(used=ALL_USED)
    assert {TOME, UsePower("flame_lance")} <= set(party.actions())

    party.play(Recall())

    assert party.actions(by=0) == [Throw("red"), Throw("green"), Throw("blue")]


def test_df_33_a_hero_who_faints_of_his_burns_does_not_throw():
    party = trio(fire=True).put(0, life=1, burn=1).fight("giant")

    assert (party.lives, party.to_act, dice(party)) == ([0, 9, 9], (1,), set(ALL_USED))


def test_df_33_a_hero_who_faints_in_a_toss_does_not_throw():
    party = trio(fire=True).put(0, life=1).give(0, "flammable_tome").fight("giant")

    party.play(TOME).play(FALLS)

    assert (party.lives, party.to_act, party.decision) == ([0, 9, 9], (1,), "turn")


def test_df_33_a_hero_who_faints_in_his_recall_does_not_throw():
    party = trio().put(0, life=4).fight("giant").change_fight(used=ALL_USED)

    party.play(Recall())

    assert (party.lives, party.to_act, dice(party)) == ([0, 5, 5], (1,), set(ALL_USED))


def test_df_34_the_styles_are_the_rooms_the_monsters_and_the_declared_weapons():
    party = trio().give(0, "longbow", "maul").fight("harpy", room="B2")

    party.play(Throw("red", ("longbow",)))

    assert styles(party) == ["far", "jump", "weak_hand"]


def test_df_34_a_repeated_style_counts_once():
    party = trio().give(0, "left_hook").fight("duellist", room="B2")

    assert styles(party.play(Throw("red", ("left_hook",)))) == ["weak_hand"]


def test_df_34_a_hero_declares_any_of_his_own_weapons_and_keeps_them():
    party = trio().give(0, "longbow", "maul").give(1, "stool").fight("giant")
    declarable = {throw.weapons for throw in party.actions(Throw)}
    assert declarable == {(), ("longbow",), ("maul",), ("longbow", "maul")}
    assert party.refuses(Throw("red", ("stool",))).rule == "DF-34"

    party.throw("red", "ring1", weapons=("longbow", "maul"))

    assert (party.monster_life, party.hero().equipment) == (15 - 1 - 2 - 4, ("longbow", "maul"))


def test_df_46_a_burn_tick_can_win_the_fight():
    party = trio(fire=True).fight("cellar_rat").change_fight(burn=1)

    assert party.throw("red", "ring3").decision == "choose_room"


def test_df_46_a_power_card_can_win_the_fight():
    party = trio(fire=True).fund(xp=3).give(0, "flame_lance").fight("cellar_rat")

    assert party.play(UsePower("flame_lance")).decision == "choose_room"


def test_df_46_a_burn_tick_can_lose_the_game():
    party = Party("torm", fire=True).put(0, life=1, burn=1).fight("giant")

    assert party.state.result.winners == ()


def test_df_46_a_toss_can_lose_the_game():
    party = Party("torm", fire=True).put(0, life=1).fight("torch_man")

    assert party.play(FALLS).state.result.winners == ()


def test_df_46_a_recall_can_lose_the_game():
    party = Party("torm", "kesh").put(0, life=4).put(1, life=2).fight("giant")

    assert party.change_fight(used=ALL_USED).play(Recall()).state.result.winners == ()


def test_df_46_a_miss_can_lose_the_game():
    party = Party("torm").put(0, life=4).fight("giant")

    assert party.throw("red", "off").state.result.winners == ()


def test_df_46_the_fight_is_won_even_if_every_hero_has_just_fainted():
    party = Party("kesh").put(0, life=1).give(0, "thorn_mail").fight("sentry").change_fight(life=2)

    party.throw("red", "off")

    assert party.happened(FightWon)
    assert (party.state.result, party.decision) == (None, "place_scar")


def test_df_47_a_coloured_die_is_used_once_it_is_picked():
    party = trio().fight("giant")
    assert dice(party) == {"red", "green", "blue"}

    party.throw("green", "ring1")

    assert dice(party) == {"red", "blue"}
    assert party.refuses(Throw("green")).rule == "DF-47"


def test_df_47_every_fight_starts_with_all_three_dice():
    party = trio().fight("cellar_rat").throw("red", "ring1").throw("green", "ring3")

    party.play(ChooseRoom("B1"), monster_1="sentry")

    assert dice(party) == {"red", "green", "blue"}


def test_df_48_with_no_coloured_die_a_white_one_is_thrown_and_spent():
    party = trio().fight("giant").change_fight(used=ALL_USED)
    assert party.actions() == [Throw("white"), Recall()]

    party.throw("white", "ring2")

    assert (party.monster_life, party.state.treasury.white_dice) == (13, 0)
    assert party.actions() == [Recall()]


def test_df_48_a_recall_hurts_every_hero_and_brings_the_three_dice_back():
    party = trio().fight("ogre").change_fight(used=ALL_USED)

    party.play(Recall())

    assert (party.lives, party.to_act, dice(party)) == ([6, 6, 6], (0,), set(ALL_USED))
    assert party.state.treasury.white_dice == 1


def test_df_48_there_is_no_recall_while_a_coloured_die_is_left():
    party = trio().fight("ogre").change_fight(used=("red", "green"))

    assert party.refuses(Recall()).rule == "DF-48"


def test_df_49_nothing_reduces_a_recall_and_it_triggers_no_riposte():
    party = Party("sir_moo", "dagna", "kesh").give(0, "chain_shirt", "wooden_shield")
    party.give(2, "thorn_mail").fight("ogre").change_fight(used=ALL_USED, toad=True, beer=1)

    party.play(Recall())

    assert (party.lives, party.monster_life) == ([6, 6, 6], 12)


def test_df_50_no_white_die_while_a_coloured_one_is_available():
    party = trio().fight("ogre").change_fight(used=("red", "green"))

    assert party.refuses(Throw("white")).rule == "DF-50"


def test_df_50_a_banned_die_is_not_available_even_after_a_recall():
    party = trio().fight("void_fiend")
    assert party.refuses(Throw("red")).rule == "DF-50"

    party.throw("green", "ring1").throw("blue", "ring1")
    assert party.actions() == [Throw("white"), Recall()]

    assert dice(party.play(Recall())) == {"green", "blue"}


def test_df_50_a_white_die_may_stand_for_the_banned_colour():
    party = Party("dagna").fight("void_fiend").change_fight(used=("green", "blue"))

    party.throw("white", "ring1", "hero").play(ResolveThrow("ability", "red"))

    assert party.monster_life == 12 - 1 - 2


def test_df_50_recalls_are_unlimited():
    party = trio().fight("common_goblin")

    for _ in range(5):
        party.change_fight(used=ALL_USED).play(Recall()).throw("red", "ring1")

    assert party.lives == [4, 4, 4]


def test_df_126_one_decision_is_pending_and_only_its_seat_answers():
    party = trio().set(leader=2, starter=1).put(1, life=1).fight("cellar_rat")
    moments = [
        ("turn", 1, Throw("red")),
        ("report_throw", 1, ReportThrow(True, "off", "table", "blank")),
        ("turn", 2, Throw("blue")),
        ("report_throw", 2, ReportThrow(True, "ring1", "target", "hero")),
        ("resolve_throw", 2, ResolveThrow("ability", "blue")),
        ("place_scar", 1, PlaceScar("red")),
    ]

    for decision, seat, answer in moments:
        assert (party.decision, party.to_act) == (decision, (seat,))
        assert [other for other in range(3) if party.actions(by=other)] == [seat]
        party.refuses(answer, by=0)
        party.play(answer)

    assert (party.decision, party.to_act) == ("choose_room", (2,))


def test_df_126_the_options_are_recomputed_after_an_item():
    party = trio().put(0, life=1).give(1, "small_potion").fight("ogre").give(0, "whetstone")
    fury = ResolveThrow("ability", "red")
    party.throw("red", "ring3", "hero").refuses(fury)

    party.play(UseItem("small_potion", 0), by=1)

    assert (party.decision, party.to_act) == ("resolve_throw", (0,))
    assert party.play(fury).monster_life == 6


def test_df_126_a_hero_concedes_only_to_the_boss_and_with_no_die():
    party = trio(fire=True).fund(white_dice=0, xp=3).give(0, "flame_lance")
    party.fight("ogre").change_fight(used=ALL_USED).refuses(Concede())
    party.boss("lich_queen").refuses(Concede())

    party.change_fight(used=ALL_USED).play(Concede())

    assert party.state.result.winners == ()


def test_df_126_nothing_is_pending_once_the_game_has_ended():
    party = Party("kesh").put(0, life=1).give(0, "picnic").fight("ogre").throw("red", "off")

    assert (party.view().decision, party.to_act, party.actions(by=0)) == (None, (), [])


def test_df_127_a_throw_with_nothing_to_choose_resolves_itself():
    party = trio().fight("ogre").throw("red", "ring2")

    assert (party.monster_life, party.happened(TurnBegan)[0].seat) == (10, 1)


def test_df_127_a_lone_corridor_is_taken_without_asking():
    party = trio().fight("cellar_rat", room="C1")

    party.throw("red", "ring4", monster_1="sentry")

    assert [entered.room for entered in party.happened(RoomEntered)] == ["D"]


def test_df_127_a_lone_throw_or_recall_is_still_sent_by_the_hero():
    party = trio().fund(white_dice=0).fight("giant").throw("red", "ring1").throw("green", "ring1")
    assert party.actions() == [Throw("blue")]

    party.throw("blue", "ring1")

    assert (party.actions(), party.lives) == ([Recall()], [9, 9, 9])


@pytest.mark.parametrize(
    ("cards", "decision"), [((), "choose_room"), (("longbow",), "arrange")], ids=["none", "some"]
)
def test_df_127_arranging_is_skipped_only_with_no_equipment(cards, decision):
    party = trio().give(1, *cards).fight("cellar_rat")

    assert party.throw("red", "ring4").decision == decision


@pytest.mark.parametrize(
    "answer", [Done(), Recall(), Throw("fire"), ChooseRoom("B1"), UseItem("picnic"), LANDS]
)
def test_df_127_an_illegal_answer_is_rejected_and_the_decision_stands(answer):
    party = trio().fight("ogre")

    party.refuses(answer)

    assert party.actions(by=0) == [Throw("red"), Throw("green"), Throw("blue")]


def test_example_3_a_plain_fight():
    party = trio().fight("common_goblin")

    assert party.throw("red", "ring2").monster_life == 5
    assert party.throw("blue", "ring3").monster_life == 2
    assert party.throw("green", "off").lives == [9, 9, 8]
    assert party.to_act == (0,)
    assert party.throw("white", "ring4").happened(FightWon)

    assert (party.state.treasury.gold, party.state.treasury.white_dice) == (3, 0)
    assert party.play(ChooseRoom("B1"), monster_1="sentry").to_act == (1,)


def test_example_5_recall_and_scar():
    party = Party("dagna", "orsolo", "kesh").put(0, life=3).put(1, life=5).give(0, "chain_shirt")
    party.fight("ogre").change_fight(life=4, toad=True, used=ALL_USED)

    party.play(Recall())
    assert (party.lives, party.to_act) == ([0, 2, 6], (1,))
    party.throw("red", "ring4").play(PlaceScar("blue"))

    assert (party.lives, party.hero().scars) == ([6, 2, 6], ("blue",))
    assert party.state.treasury.white_dice == 1
    assert party.play(Done()).play(ChooseRoom("B1"), monster_3="troll").to_act == (2,)
