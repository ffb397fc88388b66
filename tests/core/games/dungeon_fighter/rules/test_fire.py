"""The fire die, burn tokens, the Fire Altar and Bullrog."""

import pytest

from dungeonlog.core.games.dungeon_fighter.model.actions import (
    ChooseRoom,
    ReportThrow,
    ReportToss,
    ResolveThrow,
    Throw,
    UsePower,
)
from tests.core.games.dungeon_fighter.party import Party

COLOURED = ["red", "green", "blue"]
BARBECUE = ResolveThrow(cards=("barbecue_armour",))


def trio(**options):
    return Party("torm", "kesh", "dagna", fire=True, **options)


def at_the_altar(party, monster="ogre"):
    """The Ogre is 12/3/3."""
    return party.fight(monster, "B1", on="f1")


def dice(party):
    return [throw.die for throw in party.actions(Throw)]


def tokens(party):
    return [hero.burn for hero in party.state.heroes]


def test_df_9_sacrifice_hurts_the_leader_and_burns_the_monster():
    party = Party("melissa", "torm", "kesh", fire=True).set(leader=2).fight("ogre")
    party.throw("red", "ring1", "hero").play(ResolveThrow("ability", "red"))
    # The next turn's tick has taken one of the three tokens.
    assert (party.lives, party.state.combat.burn, party.monster_life) == ([9, 9, 8], 2, 10)


@pytest.mark.parametrize(("choice", "monster_life"), [(BARBECUE, 11), (ResolveThrow(), 12)])
def test_df_83_barbecue_armour_may_burn_on_a_miss_and_does_not_protect(choice, monster_life):
    party = trio().give(0, "barbecue_armour").fight("ogre").throw("red", "off").play(choice)
    assert (party.monster_life, party.state.combat.burn) == (monster_life, 0)
    assert (party.lives, party.hero().equipment) == ([6, 9, 9], ("barbecue_armour",))


def test_df_83_barbecue_armour_does_nothing_on_a_hit():
    trio().give(0, "barbecue_armour").fight("ogre").throw("red", "ring1", "hero").refuses(BARBECUE)


def test_df_97_the_fire_die_needs_something_to_call_for_it():
    trio().fight("ogre").refuses(Throw("fire"))


def test_df_97_the_fire_die_is_not_red_and_earns_no_place_in_the_treasury():
    party = at_the_altar(trio(), "red_sprite").throw("fire", "ring4", "plus1")
    assert (party.state.beaten, party.state.treasury.white_dice) == (("red_sprite",), 1 + 3)


def test_df_98_the_fire_die_uses_no_other_die_and_ends_the_turn():
    party = at_the_altar(trio()).throw("fire", "ring2", "plus1")
    assert (list(party.to_act), dice(party), party.state.treasury.white_dice) == ([1], COLOURED, 1)


def test_df_98_the_fire_die_must_bounce():
    party = at_the_altar(trio()).throw("fire", "ring6", "plus1", bounced=False)
    assert (party.monster_life, party.lives) == (11, [6, 9, 9])


def test_df_99_its_hero_symbol_is_any_ability_or_xp():
    party = at_the_altar(trio(), "basilisk").throw("fire", "ring2", "hero")
    abilities = [ResolveThrow("ability", colour) for colour in COLOURED]
    assert party.actions() == [ResolveThrow(), ResolveThrow("xp"), *abilities]


@pytest.mark.parametrize("bonus", [1, 2, 3])
@pytest.mark.parametrize(("zone", "base"), [("ring4", 4), ("off", 0)])
def test_df_99_its_numbers_add_damage_hit_or_miss(zone, base, bonus):
    assert (
        at_the_altar(trio()).throw("fire", zone, f"plus{bonus}").monster_life == 12 - base - bonus
    )


@pytest.mark.parametrize(
    ("index", "face"),
    list(enumerate(["hero", "hero", "plus1", "plus1", "plus2", "plus2", "plus3", "plus3"])),
)
def test_df_100_the_faces_of_the_fire_die(index, face):
    party = at_the_altar(trio(mode="simulated")).play(Throw("fire"), fire=index, bounce=99, zone=0)
    assert party.state.last_throw.observation.face == face


def test_df_100_it_has_no_blank_and_a_miss_is_still_a_miss():
    party = at_the_altar(trio()).play(Throw("fire"))
    party.refuses(ReportThrow(True, "off", "table", "blank"))
    assert party.play(ReportThrow(True, "off", "table", "plus3")).lives == [6, 9, 9]


def test_df_101_a_monster_burns_the_hero_with_the_stated_number():
    party = trio().fight("ash_drake").throw("fire", "ring1", "plus1")
    # The next turn's tick has taken one of the two tokens.
    assert (tokens(party), party.lives, party.state.combat.burn) == ([1, 0, 0], [8, 9, 9], 0)


def test_df_101_no_more_tokens_are_placed_than_the_supply_holds():
    party = trio().fund(xp=2).give(0, "red_storm").fight("ogre").put(1, burn=9).put(2, burn=9)
    assert party.play(UsePower("red_storm")).state.combat.burn == 2


def test_df_102_a_burning_hero_loses_a_token_and_a_life_at_every_turn():
    party = trio().fight("ogre").put(0, burn=2).throw("red", "ring1")
    assert (party.hero().burn, party.hero().life) == (1, 8)
    party.throw("green", "ring1").throw("blue", "ring1")
    assert (party.hero().burn, party.hero().life) == (0, 7)


def test_df_103_a_burning_monster_loses_a_token_and_a_life_at_every_turn():
    party = trio().fight("ogre").change_fight(burn=2).throw("red", "off")
    assert (party.state.combat.burn, party.monster_life) == (1, 11)
    party.throw("green", "off").throw("blue", "off")
    assert (party.state.combat.burn, party.monster_life) == (0, 10)


def test_df_104_the_first_turn_of_a_fight_ticks_for_every_hero():
    party = trio().put(0, burn=1).put(2, burn=3).fight("ogre")
    assert (tokens(party), party.lives) == ([0, 0, 2], [8, 9, 8])


def test_df_104_the_tick_that_kills_the_monster_still_burns_the_heroes():
    party = Party("torm", fire=True).fight("ogre").change_fight(life=2, burn=1)
    party.put(0, life=1, burn=1).throw("red", "ring1")
    assert (party.state.beaten, party.lives, party.decision) == (("ogre",), [0], "place_scar")


def test_df_104_a_skipped_seat_causes_no_tick():
    party = trio().put(1, life=0).fight("ogre").change_fight(burn=3).throw("red", "off")
    assert (list(party.to_act), party.state.combat.burn) == ([2], 2)


def test_df_104_beer_stops_the_damage_but_the_token_goes():
    party = trio().fight("ogre").change_fight(beer=2).put(2, burn=2).throw("red", "ring1")
    assert (tokens(party), party.lives) == ([0, 0, 1], [9, 9, 9])


def test_df_105_a_hero_keeps_his_tokens_between_fights():
    party = trio().fight("cellar_rat").put(2, burn=3).change_fight(burn=4).throw("red", "ring6")
    assert tokens(party) == [0, 0, 3]
    party.play(ChooseRoom("B1"), monster_1="slime")
    assert (tokens(party), party.lives, party.state.combat.burn) == ([0, 0, 2], [9, 9, 8], 0)


def test_df_105_a_hero_who_faints_loses_his_tokens():
    party = trio().put(0, life=1, burn=4).fight("ogre")
    assert (tokens(party), party.lives, list(party.to_act)) == ([0, 0, 0], [0, 9, 9], [1])


def test_df_106_the_altar_opens_with_the_fire_die_and_then_all_three_colours():
    party = at_the_altar(trio())
    assert dice(party) == ["fire"]
    assert dice(party.throw("fire", "off", "plus1")) == COLOURED


def test_df_107_the_duty_passes_on_when_the_starter_faints_before_throwing():
    party = at_the_altar(trio().put(0, life=1, burn=1))
    assert (list(party.to_act), dice(party)) == ([1], ["fire"])


@pytest.mark.parametrize("room", ["A", "B1"])
def test_df_107_fire_first_gives_one_such_throw_with_or_without_the_altar(room):
    party = trio().fight("ash_drake", room, on="f1")
    assert dice(party) == ["fire"]
    assert dice(party.throw("fire", "off", "plus1")) == COLOURED


def test_df_107_the_duty_does_not_use_up_a_bottled_flame():
    party = at_the_altar(trio().give(0, "bottled_flame")).play(Throw("fire"))
    assert party.hero().equipment == ("bottled_flame",)


@pytest.mark.parametrize("used", [(), ("red",), ("red", "green", "blue")])
def test_df_107_a_bottled_flame_buys_the_fire_die_whatever_dice_remain(used):
    party = trio().give(0, "bottled_flame").fight("ogre").change_fight(used=used)
    party.throw("fire", "ring1", "plus2")
    assert (party.hero().equipment, party.state.equipment.discards) == ((), ("bottled_flame",))
    assert (party.monster_life, party.state.combat.used) == (9, used)


def test_df_115_bullrog_explodes_burns_and_strikes_for_3():
    party = trio().boss("bullrog").play(ReportToss(flipped=True, touches_table=False))
    assert (party.monster_life, party.state.combat.tiles) == (40, ("explosion",))
    assert party.throw("red", "ring1").lives == [8, 9, 9]
    assert party.throw("green", "off").lives == [8, 6, 9]


def test_df_116_each_hit_of_a_burst_burns_the_thrower():
    party = trio().set(starter=1).fight("smoked_zombie").throw("red", "ring1", "hero")
    assert tokens(party.play(ResolveThrow("ability", "red"))) == [0, 1, 0]
    party.play(ReportThrow(True, "ring6", "target", "blank"))
    # The next turn's tick has taken one of the two tokens.
    assert (tokens(party), party.lives) == ([0, 1, 0], [9, 8, 9])


def test_df_116_damage_without_a_hit_does_not_burn():
    party = trio().fund(xp=3).give(0, "flame_lance").fight("ash_drake")
    party.play(UsePower("flame_lance")).throw("fire", "off", "plus3")
    assert (party.monster_life, tokens(party), party.lives) == (8, [0, 0, 0], [6, 9, 9])


def test_example_6_altar_and_burn():
    party = at_the_altar(trio().fund(xp=2).give(1, "red_storm"), "ghoul")
    party.throw("fire", "off", "plus3")
    assert (party.monster_life, party.lives) == (6, [7, 9, 9])
    party.play(UsePower("red_storm")).throw("red", "ring5")
    treasury = party.state.treasury
    assert (treasury.gold, treasury.white_dice, treasury.xp) == (2 + 2, 1 + 2, 0)
    assert (party.state.beaten, party.state.starter) == (("ghoul",), 2)
