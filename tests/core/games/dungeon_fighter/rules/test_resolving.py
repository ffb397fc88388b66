"""From a fallen die to the end of its throw."""

import pytest

from dungeonlog.core.games.dungeon_fighter.facts.monsters import (
    BurnChanged,
    FightWon,
    MonsterHealed,
    MonsterHurt,
)
from dungeonlog.core.games.dungeon_fighter.facts.party import HeroHealed, HeroHurt
from dungeonlog.core.games.dungeon_fighter.facts.turns import TurnBegan
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    DiscardEquipment,
    PlaceScar,
    Recall,
    ReportThrow,
    ResolveThrow,
    UseItem,
)
from dungeonlog.core.games.dungeon_fighter.model.throws import plain_contact
from tests.core.games.dungeon_fighter.party import Party

ALL_USED = ("red", "green", "blue")
HELM = ("helm_of_bravery",)
LUCKY_CHARM = ResolveThrow(cards=("lucky_charm",))
ON_THE_EXPLOSION = {"contact": "tile", "tiles": ("explosion",)}


def ability(colour, target=None, cards=()):
    return ResolveThrow("ability", colour, target, cards)


def lands(zone, face="blank"):
    return ReportThrow(True, zone, plain_contact(zone), face)


def giant(*heroes, **options):
    """A plain monster, with 15 life and damage 4."""
    return Party(*heroes, **options).fight("giant")


@pytest.mark.parametrize(
    ("zone", "value"), [*((f"ring{n}", n) for n in range(1, 7)), ("bullseye", 10)]
)
def test_df_36_base_damage_is_the_value_of_the_zone(zone, value):
    party = giant("torm").throw("red", zone)
    assert (party.monster_life, party.lives) == (15 - value, [9])


def test_df_36_additions_are_never_doubled():
    party = giant("torm").give(0, *HELM, "whetstone").change_fight(track=True)
    party.throw("red", "ring2", "hero", HELM).play(ability("red", cards=("whetstone",)))
    assert party.monster_life == 15 - (2 * 2 + 3 + 2 + 1)


def test_df_37_the_symbol_on_the_bullseye_kills_even_the_boss():
    party = Party("kesh").boss("archfiend").throw("green", "bullseye", "hero")
    assert party.state.result.winners == (0,)


def test_df_37_a_bullseye_that_is_a_miss_kills_nothing():
    party = giant("torm").throw("red", "bullseye", "hero", bounced=False)
    assert (party.monster_life, party.lives) == (15, [5])


@pytest.mark.parametrize("zone", ["off", "hole", "bone"])
def test_df_38_a_miss_costs_the_thrower_the_monsters_damage(zone):
    party = giant("torm", "kesh").throw("red", zone)
    assert (party.lives, party.monster_life) == ([5, 9], 15)


@pytest.mark.parametrize("colour", ALL_USED)
def test_df_39_the_symbol_offers_the_ability_of_the_dies_colour(colour):
    party = giant("orsolo").throw(colour, "ring1", "hero")
    assert party.actions() == [ResolveThrow(), ability(colour)]


@pytest.mark.parametrize(("face", "scars"), [("blank", ()), ("hero", ("red",))])
def test_df_39_a_blank_or_a_scar_offers_no_ability(face, scars):
    party = giant("orsolo").put(0, scars=scars, life=6).throw("red", "ring1", face)
    assert (party.decision, party.monster_life) == ("turn", 14)


def test_df_39_a_white_die_offers_each_unscarred_colour_after_the_throw():
    party = giant("orsolo").put(0, scars=("green",), life=6).change_fight(used=ALL_USED)
    party.throw("white", "ring1", "hero")
    assert party.actions() == [ResolveThrow(), ability("red"), ability("blue")]
    assert party.play(ability("blue")).monster_life == 15 - 1 - 3


def test_df_40_an_ability_is_optional():
    party = giant("torm").throw("red", "ring3", "hero").play(ResolveThrow())
    assert (party.monster_life, party.lives) == (12, [9])


def test_df_40_one_ability_is_used_for_a_throw():
    party = giant("orsolo").change_fight(used=ALL_USED).throw("white", "ring1", "hero")
    party.play(ability("red")).refuses(ability("blue"))


@pytest.mark.parametrize(
    ("hero", "zone", "usable"),
    [
        ("kesh", "ring1", ["red", "blue"]),
        ("kesh", "off", ["green"]),
        ("torm", "ring1", ["red", "blue"]),
    ],
)
def test_df_40_an_ability_is_usable_only_if_its_conditions_hold(hero, zone, usable):
    party = giant(hero).change_fight(used=ALL_USED).throw("white", zone, "hero")
    assert party.actions() == [ResolveThrow(), *map(ability, usable)]


@pytest.mark.parametrize("choice", [ResolveThrow(), ability("red")])
def test_df_40_the_outright_kill_gives_no_xp_and_allows_an_ability(choice):
    party = giant("orsolo", fire=True).throw("red", "bullseye", "hero").play(choice)
    assert (party.state.beaten, party.state.treasury.xp) == (("giant",), 0)


def test_df_40_taking_xp_gives_up_the_outright_kill():
    party = giant("orsolo", fire=True).throw("red", "bullseye", "hero")
    assert party.label(ResolveThrow("xp"), by=0) == "Take 2 XP: no outright kill"

    party.play(ResolveThrow("xp"))

    assert (party.monster_life, party.state.treasury.xp) == (15 - 10, 2)


def test_df_40_an_outright_kill_is_not_rerolled_away():
    party = giant("goldfinga", fire=True).give(0, "lucky_charm").throw("blue", "bullseye", "hero")
    assert party.actions() == [ResolveThrow(), ResolveThrow("xp")]


def test_df_41_only_the_walls_damage_outlives_a_reroll():
    party = Party("goldfinga", fire=True).fight("magma_hound")
    assert party.throw("blue", "ring6", "hero", wall_touched=True).lives == [8]
    party.play(ability("blue"))
    assert (party.lives, party.monster_life, party.decision) == ([8], 9, "report_throw")


def test_df_41_hit_or_miss_is_fixed_before_a_song():
    party = Party("fridolin").fight("gargoyle").throw("green", "ring1", "hero")
    assert (party.play(ability("green")).lives, party.monster_life) == ([6], 11)


@pytest.mark.parametrize(
    ("hero", "target", "life"),
    [("orsolo", None, 2), ("dagna", 0, 4), ("sir_moo", None, 1)],
    ids=["toad", "beer", "heal_all"],
)
def test_df_41_an_ability_already_counts_for_this_miss(hero, target, life):
    party = giant(hero).put(0, life=4).throw("green", "off", "hero")
    assert party.play(ability("green", target)).lives == [life]


def test_df_41_track_already_counts_for_this_hit():
    party = giant("ilwen").throw("green", "ring2", "hero").play(ability("green"))
    assert party.monster_life == 15 - 3


def test_df_41_a_hit_goes_damage_divine_explosion_burning_even_past_the_kill():
    party = Party("sir_moo", fire=True).put(0, life=1).fight("smoked_zombie")
    party.change_fight(life=1, tiles=("explosion",))
    party.throw("red", "ring3", "hero", **ON_THE_EXPLOSION).play(ability("red", 0))
    order = (MonsterHurt, HeroHealed, HeroHurt, BurnChanged, FightWon)
    assert tuple(map(type, party.happened(order))) == order
    assert (party.lives, party.hero().burn) == ([1 + 3 - 2], 1)


def test_df_41_a_miss_goes_damage_riposte_barbecue_regen():
    party = Party("sir_moo", fire=True).give(0, "thorn_mail", "barbecue_armour").fight("troll")
    party.throw("red", "off").play(ResolveThrow(cards=("barbecue_armour",)))
    order = (HeroHurt, MonsterHurt, BurnChanged, MonsterHealed, TurnBegan)
    assert tuple(map(type, party.happened(order)))[:5] == order


def test_df_41_armour_works_before_it_breaks():
    party = Party("sir_moo").give(0, "chain_shirt", "thorn_mail").fight("iron_golem")
    party.throw("red", "off")
    assert (party.lives, party.monster_life, party.decision) == ([7], 12, "discard_equipment")


def test_df_41_a_monster_killed_on_a_miss_still_strikes_and_steals():
    party = Party("sir_moo").fight("tomb_king").change_fight(life=4)
    party.throw("blue", "off", "hero").play(ability("blue"))
    assert (party.lives, party.state.treasury.gold) == ([6], 2 - 1 + 4)


def test_df_42_a_hit_adds_up_every_part():
    party = Party("orsolo", fire=True).boss("archfiend").change_fight(track=True)
    party.give(0, *HELM, "longbow", "bomb", "whetstone").put(0, charmed=("ogre",))
    party.throw("red", "ring1", "hero", (*HELM, "longbow"))
    party.play(ability("red", cards=("bomb", "ogre", "whetstone")))
    assert party.monster_life == 36 - (5 + 3 + 2 + 4 + 2 + 1 + 3)


def test_df_42_a_miss_deals_sworn_and_charmed_monsters_but_no_weapon_extra_or_track():
    party = Party("dagna").give(0, *HELM, "bomb").put(0, charmed=("sentry",)).fight("ogre")
    party.change_fight(track=True).throw("blue", "off", "hero", HELM)
    party.refuses(ResolveThrow(cards=("bomb",)))
    assert party.play(ability("blue", cards=("sentry",))).monster_life == 12 - 4 - 2


@pytest.mark.parametrize(("zone", "base"), [("ring2", 2), ("off", 0)])
@pytest.mark.parametrize("bonus", [1, 2, 3])
def test_df_42_the_fire_dies_bonus_counts_hit_or_miss(zone, base, bonus):
    party = giant("torm", fire=True).give(0, "bottled_flame").throw("fire", zone, f"plus{bonus}")
    assert party.monster_life == 15 - base - bonus


@pytest.mark.parametrize(
    ("toad", "shirts", "damage"), [(True, 0, 2), (False, 2, 2), (True, 1, 1), (True, 3, 0)]
)
def test_df_43_toad_and_every_reduce_lower_a_miss_down_to_0(toad, shirts, damage):
    party = giant("sir_moo").put(0, life=6).give(0, *["chain_shirt"] * shirts)
    assert party.change_fight(toad=toad).throw("red", "off").lives == [6 - damage]


def test_df_43_no_damage_spares_only_the_thrower_from_a_critical():
    party = Party("kesh", "torm").give(0, "wooden_shield").fight("pit_lord").throw("red", "off")
    party.play(ResolveThrow(cards=("wooden_shield",)))
    assert (party.lives, party.hero().equipment) == ([9, 6], ())


def test_df_43_a_critical_is_lowered_for_the_others_by_toad_only():
    party = Party("kesh", "dagna").give(0, "chain_shirt").give(1, "chain_shirt").fight("pit_lord")
    assert party.change_fight(toad=True).throw("red", "off").lives == [9, 8]


@pytest.mark.parametrize(("colour", "first"), [("blue", 0), ("red", 4)], ids=["reroll", "burst"])
def test_df_44_a_second_throw_keeps_die_and_weapons_and_is_no_new_turn(colour, first):
    party = giant("ilwen", "torm", fire=True).give(0, *HELM).put(0, burn=2)
    party.throw(colour, "ring1", "hero", HELM).play(ability(colour))
    assert (party.to_act, party.hero().burn) == ((0,), 2)
    party.play(lands("ring2"))
    assert (party.monster_life, party.state.combat.used) == (15 - first - 5, (colour,))


def test_df_44_a_simulated_reroll_keeps_its_aim():
    party = giant("goldfinga", fire=True, mode="simulated").change_fight(tiles=("fireball",))
    aimed = next(a for a in party.actions() if a.die == "blue" and a.aim)
    party.play(aimed, blue=0, bounce=99, zone=0).play(
        ability("blue"), blue=5, bounce=99, zone=300, tile=69, fireball=99, contact=0
    )
    assert party.monster_life == 15 - 6


def test_df_44_a_white_die_is_paid_for_once():
    party = giant("ilwen").fund(white_dice=2).change_fight(used=ALL_USED)
    party.throw("white", "ring1", "hero").play(ability("red")).play(lands("ring1"))
    assert (party.monster_life, party.state.treasury.white_dice) == (13, 1)


def test_df_44_reroll_and_burst_work_once_a_turn_each():
    party = giant("ilwen").fund(white_dice=2).change_fight(used=ALL_USED)
    party.throw("white", "ring1", "hero").play(ability("blue")).play(lands("ring1", "hero"))
    party.refuses(ability("blue"))
    party.play(ability("red")).play(lands("ring1", "hero"))
    assert party.actions() == [ResolveThrow(), ability("green")]
    party.play(ResolveThrow()).throw("white", "ring1", "hero")
    assert party.actions() == [ResolveThrow(), *map(ability, ALL_USED)]


def test_df_44_no_burst_follows_a_kill():
    party = Party("kesh").fight("cellar_rat").throw("red", "ring4", "hero").play(ability("red"))
    assert party.decision == "choose_room"


def test_df_44_no_burst_follows_for_a_thrower_who_fainted():
    party = giant("kesh", "torm", fire=True).put(0, life=2).change_fight(tiles=("explosion",))
    party.throw("red", "ring1", "hero", **ON_THE_EXPLOSION).play(ability("red"))
    assert (party.decision, party.to_act) == ("turn", (1,))


def test_df_44_a_fainted_thrower_cannot_reroll():
    party = Party("goldfinga", "torm", fire=True).give(0, "lucky_charm").fight("magma_hound")
    party.put(0, life=1).throw("blue", "off", "hero", wall_touched=True)
    assert party.actions() == [ResolveThrow(), ResolveThrow("xp")]


def test_df_44_a_reroll_card_goes_with_no_other_choice():
    party = giant("orsolo", fire=True).give(0, "lucky_charm", "bomb").throw("red", "ring1", "hero")
    assert [a for a in party.actions() if "lucky_charm" in a.cards] == [LUCKY_CHARM]


def test_df_44_reroll_cards_are_not_limited_to_one_a_turn():
    party = giant("orsolo").give(0, "lucky_charm", "lucky_charm").throw("red", "off")
    party.play(LUCKY_CHARM).play(lands("off")).play(LUCKY_CHARM).play(lands("ring2"))
    assert (party.lives, party.monster_life, party.hero().equipment) == ([9], 13, ())


@pytest.mark.parametrize(("scars", "most"), [((), 9), (("red",), 6), (("red", "blue"), 3)])
def test_df_45_healing_stops_at_the_maximum(scars, most):
    party = giant("torm").put(0, scars=scars, life=most - 1).give(0, "large_potion")
    assert party.play(UseItem("large_potion", 0)).lives == [most]


def test_df_45_regen_stops_at_the_printed_life():
    party = Party("torm").fight("hydra").throw("red", "ring1").throw("blue", "off")
    assert party.monster_life == 14


def test_df_45_divine_counts_damage_beyond_the_life_left():
    party = giant("sir_moo").put(0, life=1).change_fight(life=1).throw("red", "ring6", "hero")
    assert party.play(ability("red", 0)).lives == [7]


def test_df_45_riposte_counts_damage_beyond_the_life_left():
    party = giant("sir_moo", "torm").put(0, life=1).give(0, "thorn_mail").throw("red", "off")
    assert (party.lives, party.monster_life) == ([0, 9], 11)


def test_df_45_riposte_deals_nothing_when_beer_stops_the_damage():
    party = giant("torm").give(0, "thorn_mail").change_fight(beer=0, life=5).throw("red", "off")
    assert (party.lives, party.monster_life) == ([9], 5)


def test_df_43_a_miss_reduced_to_0_does_not_hurt_and_gives_no_riposte():
    party = Party("torm").fight("cellar_rat").give(0, "chain_shirt", "thorn_mail")
    party.throw("red", "off")
    assert (party.lives, party.monster_life, party.happened(HeroHurt)) == ([9], 4, [])


def test_df_45_a_fainted_hero_is_not_healed_or_hurt():
    party = Party("sir_moo", "dagna").fight("pit_lord").put(1, life=0).give(1, "thorn_mail")
    party.throw("green", "off", "hero").play(ability("green"))
    assert (party.lives, party.monster_life) == ([6, 0], 13)


@pytest.mark.parametrize(("hero", "colour"), [("sir_moo", "red"), ("dagna", "green")])
def test_df_45_a_fainted_hero_is_no_target(hero, colour):
    party = giant(hero, "torm").put(1, life=0).throw(colour, "ring1", "hero")
    assert party.actions() == [ResolveThrow(), ability(colour, 0)]


def test_df_45_a_fainted_hero_takes_no_tokens():
    party = Party("kesh", "torm", fire=True).put(0, life=2).fight("smoked_zombie")
    party.change_fight(tiles=("explosion",)).throw("red", "ring1", **ON_THE_EXPLOSION)
    assert (party.lives, party.happened(BurnChanged)) == ([0, 7], [])


def test_df_45_a_monster_at_0_does_not_regen():
    party = Party("dagna").fight("troll").change_fight(life=4).throw("blue", "off", "hero")
    assert party.play(ability("blue")).state.beaten == ("troll",)


def test_df_45_beer_stops_the_wall_a_tile_burn_and_a_miss():
    party = Party("torm", fire=True).fight("magma_hound").put(0, burn=2)
    party.change_fight(beer=0, tiles=("explosion",))
    party.throw("red", "ring1", wall_touched=True, **ON_THE_EXPLOSION).throw("blue", "off")
    assert party.lives == [9]


def test_df_45_beer_stops_neither_the_cost_of_fury_nor_a_recall():
    party = giant("torm").change_fight(beer=0, used=("green", "blue"))
    assert party.throw("red", "ring1", "hero").play(ability("red")).lives == [8]
    assert party.play(Recall()).lives == [4]


def test_df_131_a_thrower_who_faints_still_resolves_his_throw():
    party = Party("dagna", "torm", fire=True).put(0, life=1).fight("magma_hound")
    party.throw("red", "ring3", "hero", wall_touched=True)
    assert (party.lives, party.to_act) == ([0, 9], (0,))
    assert party.play(ability("red")).monster_life == 9 - 3 - 2


def test_df_131_a_thrower_who_faints_still_picks_the_card_that_breaks():
    party = Party("kesh", "torm").put(0, life=1).give(0, "bomb", "longbow").fight("iron_golem")
    party.throw("red", "off").play(DiscardEquipment("bomb"), by=0)
    assert (party.lives, party.hero().equipment) == ([0, 9], ("longbow",))


def test_df_131_an_eliminated_seat_decides_nothing():
    party = Party("kesh", "torm").put(0, life=1, scars=("red", "green")).fight("old_bones")
    party.throw("red", "off").refuses(PlaceScar("blue"), by=0)
    party.throw("blue", "ring6")
    assert (party.hero().eliminated, party.to_act, party.actions(by=0)) == (True, (1,), [])


def test_df_131_an_eliminated_seat_shares_the_win():
    party = Party("torm", "kesh").put(0, life=0, eliminated=True).set(leader=1).boss("archfiend")
    assert party.throw("green", "bullseye", "hero").state.result.winners == (0, 1)


def test_example_4_order_of_operations():
    party = Party("torm").give(0, *HELM).fight("orc_clerk").throw("red", "ring3", "hero", HELM)
    assert party.state.combat.declared.styles == ("blind",)
    party.play(ability("red"))
    assert [hurt.damage for hurt in party.happened(MonsterHurt)] == [9]
    assert (party.lives, party.state.treasury.white_dice) == ([8], 1 + 2)
