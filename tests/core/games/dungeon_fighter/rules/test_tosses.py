"""Tossing the Fireball and the Explosion, and dice that come to rest on them."""

import pytest

from dungeonlog.core.games.dungeon_fighter.model.actions import (
    ChooseRoom,
    ReportToss,
    ResolveThrow,
    UsePower,
    UseTome,
)
from tests.core.games.dungeon_fighter.party import Party

BURP = UsePower("dragons_burp")
LANDS = ReportToss(flipped=True, touches_table=False)
FALLS = ReportToss(flipped=True, touches_table=True)
OUTER, INNER, EXPLOSION = ("fireball_outer",), ("fireball_inner",), ("explosion",)


def trio(**options):
    return Party("torm", "kesh", "dagna", fire=True, **options).fund(xp=2).give(0, "dragons_burp")


def both_tiles(monster="giant"):
    """The Giant is 15/4/4."""
    return trio().fight(monster).change_fight(tiles=("fireball", "explosion"))


def test_df_84_the_active_player_tosses_the_tile():
    party = trio().set(starter=1, leader=2).give(1, "flammable_tome").fight("giant")
    party.play(UseTome("flammable_tome"))
    assert (party.decision, list(party.to_act)) == ("report_toss", [1])
    assert (party.view().decision.tile, party.state.combat.tiles) == ("fireball", ())
    assert party.play(LANDS).state.combat.tiles == ("fireball",)


@pytest.mark.parametrize("flipped", [True, False])
def test_df_85_a_tile_on_the_table_costs_1_life_and_is_tossed_again(flipped):
    party = trio().fight("giant").play(BURP).play(ReportToss(flipped, touches_table=True))
    assert (party.lives, party.decision, party.state.combat.tiles) == ([8, 9, 9], "report_toss", ())
    assert party.play(FALLS).play(LANDS).lives == [7, 9, 9]


def test_df_85_a_simulated_toss_is_repeated_until_it_lands():
    party = trio(mode="simulated").fight("giant").play(BURP, toss=[19, 0, 20])
    assert (party.lives, party.state.combat.tiles) == ([7, 9, 9], ("fireball",))


def test_df_86_a_badly_flipped_tile_is_tossed_again_without_damage():
    party = trio().fight("giant").play(BURP).play(ReportToss(flipped=False, touches_table=False))
    assert (party.lives, party.decision, party.state.combat.tiles) == ([9, 9, 9], "report_toss", ())


def test_df_86_a_fainted_tosser_abandons_the_fireball_with_no_refund():
    party = trio().put(0, life=1).fight("giant").play(BURP).play(FALLS)
    assert (party.state.combat.tiles, party.state.treasury.xp) == ((), 1)
    assert (party.decision, list(party.to_act)) == ("turn", [1])


def test_df_86_the_explosion_passes_clockwise_and_the_turn_order_stands():
    party = trio().set(starter=2).put(2, life=1).put(0, life=0).fight("torch_man").play(FALLS)
    assert (party.decision, list(party.to_act)) == ("report_toss", [1])
    party.play(LANDS)
    assert (party.state.combat.tiles, party.decision) == (EXPLOSION, "turn")
    assert list(party.to_act) == [1]


def test_df_86_the_game_is_lost_when_the_last_tosser_faints():
    party = Party("torm", fire=True).put(0, life=1).fight("torch_man").play(FALLS)
    assert party.state.result and not party.state.result.winners


def test_df_87_tiles_stay_until_the_fight_ends():
    party = both_tiles().throw("red", "ring1", contact="tile", tiles=INNER)
    assert party.state.combat.tiles == ("fireball", "explosion")
    party.state = party.state.with_pile(1, unknown=1)
    party.throw("green", "ring5").play(ChooseRoom("B1"), monster_1="slime")
    assert party.state.combat.tiles == ()


def test_df_88_there_is_only_one_fireball():
    party = both_tiles().give(0, "flammable_tome")
    party.refuses(BURP)
    party.refuses(UseTome("flammable_tome"))
    assert party.change_fight(tiles=EXPLOSION).actions(UsePower) == [BURP]


@pytest.mark.parametrize(
    ("choice", "monster_life", "xp"),
    [(ResolveThrow("ability", "blue"), 7, 2), (ResolveThrow("xp"), 9, 4)],
)
def test_df_89_a_die_on_a_tile_alone_is_a_hit_with_its_symbol(choice, monster_life, xp):
    party = both_tiles().throw("blue", "hole", "hero", contact="tile", tiles=OUTER).play(choice)
    assert (party.monster_life, party.state.treasury.xp) == (monster_life, xp)
    assert party.lives == [9, 9, 9]


@pytest.mark.parametrize(("zone", "monster_life", "life"), [("ring3", 12, 9), ("bone", 15, 5)])
def test_df_90_a_die_that_also_touches_the_target_ignores_the_tiles(zone, monster_life, life):
    party = both_tiles().throw("red", zone, contact="target", tiles=INNER + EXPLOSION)
    assert (party.monster_life, party.lives) == (monster_life, [life, 9, 9])


def test_df_91_a_die_that_also_touches_the_table_misses():
    party = both_tiles().throw("red", "off", contact="table", tiles=INNER + EXPLOSION)
    assert (party.monster_life, party.lives) == (15, [5, 9, 9])


def test_df_92_a_die_on_both_tiles_triggers_both():
    party = both_tiles().throw("red", "ring1", contact="tile", tiles=OUTER + EXPLOSION)
    assert (party.monster_life, party.lives) == (9, [7, 7, 7])


@pytest.mark.parametrize(("tiles", "damage"), [(INNER, 10), (OUTER, 6)])
def test_df_93_the_fireball_deals_10_or_6(tiles, damage):
    party = both_tiles().throw("red", "ring2", contact="tile", tiles=tiles)
    assert party.monster_life == 15 - damage


def test_df_94_the_explosion_hurts_every_hero_even_on_a_killing_throw():
    party = both_tiles("cellar_rat").throw("red", "ring4", contact="tile", tiles=EXPLOSION)
    assert (party.state.beaten, party.lives) == (("cellar_rat",), [7, 7, 7])


def test_df_95_the_fireball_replaces_the_base_damage_which_fury_doubles():
    party = both_tiles().throw("red", "bullseye", "hero", contact="tile", tiles=OUTER)
    assert party.play(ResolveThrow("ability", "red")).monster_life == 15 - 2 * 6


@pytest.mark.parametrize(
    ("zone", "damage"), [("ring4", 4), ("bullseye", 10), ("hole", 0), ("bone", 0), ("off", 0)]
)
def test_df_95_on_the_explosion_the_zone_beneath_counts_and_never_kills_outright(zone, damage):
    party = both_tiles().throw("red", zone, "hero", contact="tile", tiles=EXPLOSION)
    party.play(ResolveThrow())
    assert (party.monster_life, party.lives) == (15 - damage, [7, 7, 7])


def test_df_95_a_die_on_a_tile_ignores_small():
    party = both_tiles("gargoyle").throw("red", "ring1", contact="tile", tiles=EXPLOSION)
    assert (party.monster_life, party.lives) == (10, [7, 7, 7])


@pytest.mark.parametrize("fault", [{"bounced": False}, {"failed_styles": ("jump",)}])
def test_df_96_a_faulty_throw_misses_and_triggers_no_tile(fault):
    party = both_tiles("harpy")
    party.throw("red", "ring6", contact="tile", tiles=INNER + EXPLOSION, **fault)
    assert (party.monster_life, party.lives) == (10, [6, 9, 9])


def test_df_116_the_starting_player_tosses_the_explosion_and_then_plays():
    party = trio().set(starter=1).fight("torch_man")
    assert (party.view().decision.tile, list(party.to_act)) == ("explosion", [1])
    assert (party.play(LANDS).decision, list(party.to_act)) == ("turn", [1])


@pytest.mark.parametrize(("contact", "damage"), [("target", 2), ("tile", 6)])
def test_example_2_partly_on_the_fireball(contact, damage):
    party = trio().fight("giant").play(BURP).play(LANDS)
    party.throw("blue", "ring2", "hero", contact=contact, tiles=OUTER)
    assert party.actions() == [ResolveThrow(), ResolveThrow("xp"), ResolveThrow("ability", "blue")]
    party.play(ResolveThrow())
    assert (party.monster_life, party.state.treasury.xp) == (15 - damage, 1)
