"""After a won fight: white dice, scars, loot, and sharing out the equipment."""

import pytest

from dungeonlog.core.games.dungeon_fighter.facts.cards import CardDrawn
from dungeonlog.core.games.dungeon_fighter.facts.monsters import FightWon
from dungeonlog.core.games.dungeon_fighter.facts.party import HeroFainted, TreasuryChanged
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    Assign,
    ChooseRoom,
    DiscardCard,
    Done,
    PlaceScar,
    Recall,
    ResolveThrow,
    UsePower,
)
from tests.core.games.dungeon_fighter.party import Party

TWO_SCARS = ("red", "green")


def trio(**options):
    return Party("torm", "dagna", "kesh", **options)


def arranging(party, *pool):
    """Seat 0 kills a rat, with these cards in the pool."""
    for card in pool:
        party.set(equipment=party.state.equipment.without(card))
    return party.set(pool=tuple(sorted(pool))).fight("cellar_rat").throw("red", "ring4")


@pytest.mark.parametrize(("used", "gained"), [((), 2), (("green",), 1), (("green", "blue"), 0)])
def test_df_51_each_unused_coloured_die_earns_a_white_one(used, gained):
    party = trio().fight("cellar_rat").change_fight(used=used)

    assert party.throw("red", "ring4").state.treasury.white_dice == 1 + gained


def test_df_51_a_recall_forfeits_the_white_dice_of_that_fight_only():
    party = trio().fight("cellar_rat").change_fight(used=("red", "green", "blue"))
    assert party.play(Recall()).throw("red", "ring4").state.treasury.white_dice == 1

    party.play(ChooseRoom("B1"), monster_1="sentry").throw("red", "ring6")

    assert party.state.treasury.white_dice == 3


@pytest.mark.parametrize("song", [False, True])
def test_df_52_a_banned_die_earns_a_white_one_too(song):
    party = trio().fight("red_sprite").change_fight(song=song)

    assert party.throw("green", "ring5").state.treasury.white_dice == 1 + 2


def test_df_52_a_banned_die_that_was_thrown_after_a_song_earns_nothing():
    party = trio().fight("red_sprite").change_fight(song=True)

    assert party.throw("red", "ring1").throw("green", "ring5").state.treasury.white_dice == 1 + 1


def test_df_52_a_spent_white_die_is_back_in_the_supply_for_the_reward():
    party = Party("fridolin").fund(white_dice=9).fight("red_sprite")
    party.change_fight(used=("green", "blue")).throw("white", "ring5", "hero")
    assert party.state.treasury.white_dice == 8

    party.play(ResolveThrow("ability", "green"))

    assert party.state.treasury.white_dice == 9


@pytest.mark.parametrize(("life", "left", "faints"), [(5, 1, False), (4, 0, True), (3, 0, True)])
def test_df_53_a_hero_faints_only_when_no_life_is_left(life, left, faints):
    party = Party("torm", "kesh").put(0, life=life).fight("giant").throw("red", "off")

    assert (party.hero().life, bool(party.happened(HeroFainted))) == (left, faints)


def test_df_53_a_hero_at_0_life_takes_no_more_turns_in_the_fight():
    party = Party("torm", "kesh").put(0, life=4).fight("giant").throw("red", "off")

    for die in ("green", "blue", "white"):
        assert (party.lives, party.to_act) == ([0, 9], (1,))
        party.throw(die, "ring1")


@pytest.mark.parametrize(("scars", "maximum"), [((), 6), (("red",), 3)])
def test_df_54_a_fainted_hero_revives_with_a_scar_and_3_less_life(scars, maximum):
    party = trio().put(1, life=0, scars=scars).fight("cellar_rat").throw("red", "ring4")

    party.play(PlaceScar("blue"))

    hero = party.hero(1)
    assert (hero.scars, hero.life, hero.max_life) == ((*scars, "blue"), maximum, maximum)


def test_df_54_a_scar_disables_its_ability():
    party = trio().put(1, life=0).fight("cellar_rat").throw("red", "ring4").play(PlaceScar("red"))

    party.play(ChooseRoom("B1"), monster_1="sentry").throw("red", "ring1", "hero")

    assert (party.monster_life, party.decision, party.to_act) == (5, "turn", (2,))


def test_df_54_a_hero_due_a_third_scar_is_eliminated():
    party = trio().put(1, life=0, scars=TWO_SCARS).fight("cellar_rat").throw("red", "ring4")

    assert (party.hero(1).eliminated, party.lives) == (True, [9, 0, 9])
    assert party.decision == "choose_room"


def test_df_55_the_hero_himself_picks_an_ability_that_has_no_scar():
    party = trio().put(1, life=0, scars=("green",)).fight("cellar_rat").throw("red", "ring4")

    assert party.to_act == (1,)
    assert party.actions() == [PlaceScar("red"), PlaceScar("blue")]


def test_df_55_an_eliminated_hero_leaves_his_equipment_and_loses_the_rest():
    party = trio(fire=True).give(1, "longbow", "bomb", "red_storm")
    party.put(1, life=0, scars=TWO_SCARS, charmed=("ogre",))

    party.fight("cellar_rat").throw("red", "ring4")

    hero = party.hero(1)
    assert (hero.equipment, hero.powers, hero.charmed) == ((), (), ())
    assert (party.state.pool, party.state.power.discards) == (("bomb", "longbow"), ("red_storm",))


def test_df_55_the_game_is_lost_when_all_are_eliminated():
    party = Party("kesh", "torm").put(0, life=1, scars=TWO_SCARS).put(1, life=0, scars=TWO_SCARS)
    party.give(0, "thorn_mail").fight("sentry").change_fight(life=1)

    party.throw("red", "off")

    assert party.happened(FightWon)
    assert party.state.result.winners == ()


def test_df_56_the_monsters_gold_goes_to_the_treasury():
    party = trio().fight("ogre").throw("red", "ring6").throw("green", "ring6")

    assert party.state.treasury.gold == 2 + 3


def test_df_56_effects_end_with_the_fight():
    party = trio().fight("cellar_rat").change_fight(track=True, toad=True, song=True, beer=1)
    party.throw("red", "ring3").play(ChooseRoom("B1"), monster_1="cutpurse")

    party.throw("red", "off").throw("green", "ring2")

    assert (party.lives, party.monster_life, party.state.treasury.gold) == ([9, 8, 9], 3, 2)


def test_df_56_heroes_exchange_equipment():
    party = arranging(trio().give(1, "longbow").give(2, "maul"))

    party.play(Assign("longbow", 2, holder=1)).play(Assign("maul", 1, holder=2)).play(Done())

    assert [hero.equipment for hero in party.state.heroes] == [(), ("maul",), ("longbow",)]


@pytest.mark.parametrize(
    "cards", [("longbow", "maul"), ("chain_shirt", "thorn_mail"), ("bomb", "bomb", "picnic")]
)
def test_df_56_no_hero_keeps_more_of_a_kind_than_his_slots(cards):
    party = arranging(trio(), *cards)
    for card in cards:
        party.play(Assign(card, 2))
    assert party.refuses(Done()).rule == "DF-56"

    party.play(DiscardCard(cards[-1], holder=2)).play(Done())

    assert party.hero(2).equipment == cards[:-1]


def test_df_57_the_order_of_the_clean_up():
    party = trio(fire=True).fund(xp=1).put(1, life=0).put(2, life=0).fight("cellar_rat", room="D")
    party.change_fight(tiles=("fireball",), burn=3, thefts=1, charmer=0)

    party.throw("red", "ring4", equipment="maul")
    steps = [f for f in party.facts if isinstance(f, FightWon | TreasuryChanged | CardDrawn)]
    assert [type(step) for step in steps] == [FightWon, TreasuryChanged, CardDrawn]
    assert (party.view().fight, party.hero().charmed) == (None, ("cellar_rat",))

    assert (party.decision, party.to_act) == ("place_scar", (1,))
    party.play(PlaceScar("red"))
    assert (party.decision, party.to_act) == ("place_scar", (2,))
    assert party.state.treasury.white_dice == 1
    party.play(PlaceScar("red"), equipment=["bomb"] * 3 + ["picnic"] * 3)
    assert (party.decision, party.state.treasury.white_dice) == ("shop", 3)
    assert party.play(Done()).decision == "arrange"
    party.play(Done(), power=["red_storm", "cauterise", "snuff_out"])
    assert party.decision == "power_shop"


def test_df_57_a_fountain_heals_after_the_scars():
    party = trio().put(1, life=0).put(2, life=2).fight("cellar_rat", room="C1", on="m3")
    assert party.throw("red", "ring4").lives == [9, 0, 2]

    assert party.play(PlaceScar("red"), monster_1="sentry").lives == [9, 6, 9]


@pytest.mark.parametrize(("thrower", "starter"), [(0, 1), (1, 2), (2, 0)])
def test_df_57_the_seat_after_the_last_thrower_starts_next(thrower, starter):
    party = trio().set(starter=thrower).fight("cellar_rat").throw("red", "ring4")

    assert party.play(ChooseRoom("B1"), monster_1="sentry").to_act == (starter,)


def test_df_57_a_revived_hero_may_start_but_an_eliminated_one_may_not():
    party = trio().put(1, life=0, scars=TWO_SCARS).put(2, life=0).fight("cellar_rat")

    party.throw("red", "ring4").play(PlaceScar("red"))

    assert party.play(ChooseRoom("B1"), monster_1="sentry").to_act == (2,)


def test_df_57_if_nobody_threw_the_same_seat_starts_again():
    party = trio(fire=True).set(starter=1).fund(xp=3).give(1, "flame_lance").fight("cellar_rat")

    party.play(UsePower("flame_lance"))

    assert party.state.treasury.white_dice == 1 + 3
    assert party.play(ChooseRoom("B1"), monster_1="sentry").to_act == (1,)


def test_df_58_a_drawn_card_goes_to_the_face_up_pool_for_the_leader_to_assign():
    party = trio().set(leader=2).fight("cellar_rat", room="C1", on="m2")

    party.throw("red", "ring4", equipment="maul")

    assert [card.id for card in party.view().pool] == ["maul"]
    assert (party.decision, party.to_act) == ("arrange", (2,))
    assert party.play(Assign("maul", 1)).hero(1).equipment == ("maul",)


def test_df_58_what_is_not_assigned_is_discarded():
    party = arranging(trio(), "bomb", "longbow", "maul")

    party.play(Assign("maul", 0)).play(DiscardCard("bomb")).play(Done())

    assert (party.state.pool, party.state.equipment.discards) == ((), ("bomb", "longbow"))


def test_df_58_an_eliminated_hero_gets_nothing():
    party = arranging(trio().put(1, life=0, eliminated=True), "maul")

    assert party.actions(Assign) == [Assign("maul", 0), Assign("maul", 2)]


def test_df_58_a_charmed_monster_does_not_change_hands():
    party = arranging(trio().put(1, charmed=("ogre",)), "maul")

    party.refuses(Assign("ogre", 0, holder=1))
    party.refuses(DiscardCard("ogre", holder=1))


def test_df_58_a_charmed_monster_is_not_lost_to_break():
    party = trio().put(0, charmed=("ogre",)).fight("rust_beetle")

    party.throw("red", "off").play(ResolveThrow())

    assert (party.hero().charmed, party.to_act) == (("ogre",), (1,))


def test_df_126_a_card_moves_at_most_once_but_can_still_be_discarded():
    party = arranging(trio().give(1, "longbow"), "maul")

    party.play(Assign("maul", 2)).play(Assign("longbow", 0, holder=1))

    assert set(party.actions()) == {DiscardCard("longbow", 0), DiscardCard("maul", 2), Done()}


def test_df_126_of_two_copies_the_one_that_has_not_moved_still_may():
    party = arranging(trio().give(2, "bomb"), "bomb").play(Assign("bomb", 2))

    party.play(Assign("bomb", 1, holder=2))

    assert party.actions(Assign) == []


def test_df_126_discarding_the_copy_that_moved_leaves_the_other_free_to_move():
    party = arranging(trio().give(2, "bomb"), "bomb").play(Assign("bomb", 2))

    party.play(DiscardCard("bomb", holder=2))

    assert party.actions(Assign) == [Assign("bomb", 0, holder=2), Assign("bomb", 1, holder=2)]
