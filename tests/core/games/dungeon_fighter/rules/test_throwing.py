"""Throws and tosses at a real table, as its players report them."""

from itertools import product

import msgspec
import pytest
from msgspec.structs import asdict, replace

from dungeonlog.core.games.dungeon_fighter.facts.turns import ThrowObserved, TileTossed
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    ReportThrow,
    ReportToss,
    ResolveThrow,
    Throw,
    UseTome,
)
from tests.core.games.dungeon_fighter.party import Party

RINGS = ("ring1", "ring2", "ring3", "ring4", "ring5", "ring6")
BOARD = ("bone", *RINGS, "bullseye")
PLAIN = ReportThrow(bounced=True, zone="ring3", contact="target", face="blank")


def facing_the_giant(*cards, tiles=()):
    """It has 15 life, deals 4 and has no specials."""
    party = Party("torm", "kesh", fire=True).give(0, *cards)
    return party.fight("giant").change_fight(tiles=tiles)


def behind_the_wall():
    """The Magma Hound has 9 life and deals 2."""
    return Party("torm", "kesh", fire=True).fight("magma_hound")


def outcome(party):
    return party.monster_life, party.hero().life


def test_df_3_the_bullseye_is_worth_ten():
    assert outcome(facing_the_giant().throw("red", "bullseye")) == (5, 9)


def test_df_3_the_target_has_rings_a_bullseye_holes_and_bones():
    party = facing_the_giant().play(Throw("red"))
    assert {report.zone for report in party.actions(ReportThrow)} == {*BOARD, "hole", "off"}


@pytest.mark.parametrize("number", range(1, 7))
def test_df_4_each_ring_is_worth_its_number(number):
    assert facing_the_giant().throw("red", f"ring{number}").monster_life == 15 - number


@pytest.mark.parametrize("die", ["red", "green", "blue", "white"])
def test_df_5_half_the_faces_show_the_hero_and_half_are_blank(die):
    party = facing_the_giant()
    if die == "white":
        party.change_fight(used=("red", "green", "blue"))
    party.play(Throw(die))
    assert {report.face for report in party.actions(ReportThrow)} == {"hero", "blank"}
    assert Party("torm").state.pack.faces[die] == (
        "hero",
        "hero",
        "hero",
        "blank",
        "blank",
        "blank",
    )


@pytest.mark.parametrize(
    ("zone", "more"),
    [
        ("ring6", {"bounced": False}),
        ("hole", {}),
        ("bone", {}),
        ("off", {}),
        ("off", {"tiles": ("fireball_inner",)}),
    ],
)
def test_df_35_no_bounce_a_hole_a_bone_or_the_table_is_a_miss(zone, more):
    assert outcome(facing_the_giant(tiles=("fireball",)).throw("red", zone, **more)) == (15, 5)


@pytest.mark.parametrize(
    ("failed", "hit"), [((), True), (("weak_hand",), False), (("far",), False), (("blind",), False)]
)
def test_df_35_a_hit_needs_the_rooms_the_monsters_and_the_weapons_style(failed, hit):
    party = Party("torm", "kesh").give(0, "helm_of_bravery").fight("duellist", room="C2")
    party.throw("red", "ring1", weapons=("helm_of_bravery",), failed_styles=failed)
    assert outcome(party) == ((8 - 1 - 3, 9) if hit else (8, 7))


@pytest.mark.parametrize(("failed", "after"), [((), (5, 9)), (("thumb",), (8, 7))])
def test_df_109_the_die_must_be_flicked_off_the_thumb(failed, after):
    party = Party("torm", "kesh", fire=True).fight("cinder_imp")
    assert "thumb like a coin" in party.view().fight.styles[0].words
    assert outcome(party.throw("red", "ring3", failed_styles=failed)) == after


@pytest.mark.parametrize(("failed", "after"), [((), (6, 9)), (("fire_wall",), (9, 7))])
def test_df_110_a_die_that_does_not_bounce_over_the_wall_misses(failed, after):
    assert outcome(behind_the_wall().throw("red", "ring3", failed_styles=failed)) == after


@pytest.mark.parametrize(("zone", "after"), [("ring3", (6, 8)), ("off", (9, 6))])
def test_df_111_touching_the_wall_costs_one_life_hit_or_miss(zone, after):
    party = behind_the_wall().throw("red", zone, wall_touched=True)
    assert outcome(party) == after
    assert party.hero(1).life == 9


def test_df_111_a_thrower_who_faints_at_the_wall_still_hits():
    party = behind_the_wall().put(0, life=1).throw("red", "ring3", wall_touched=True)
    assert outcome(party) == (6, 0)


@pytest.mark.parametrize(("failed", "after"), [((), (1, 9)), (("fire_ring",), (2, 8))])
def test_df_112_the_die_must_pass_through_the_ring(failed, after):
    party = Party("torm", "kesh", fire=True).fight("circus_goblin")
    assert outcome(party.throw("red", "ring1", failed_styles=failed)) == after


def test_df_112_the_ring_does_not_burn_as_the_wall_does():
    party = Party("torm", "kesh", fire=True).fight("circus_goblin").play(Throw("red"))
    assert party.refuses(replace(PLAIN, wall_touched=True)).rule == "DF-121"


def test_df_117_the_observation_is_recorded_whole():
    seen = {
        "bounced": False,
        "zone": "bone",
        "contact": "tile",
        "tiles": ("fireball_inner", "explosion"),
        "face": "hero",
        "failed_styles": ("fire_wall",),
        "wall_touched": True,
    }
    party = behind_the_wall().change_fight(tiles=("fireball", "explosion"))
    party.play(Throw("red")).play(ReportThrow(**seen))
    [fact] = party.happened(ThrowObserved)
    assert asdict(fact.observation) == seen
    assert party.view().last_throw.observation == fact.observation


@pytest.mark.parametrize(
    ("bounced", "failed", "contact", "zone"),
    [
        (bounced, failed, contact, zone)
        for bounced, failed in [(True, ()), (False, ()), (True, ("far",))]
        for contact, zone in [
            *product(["table", "tile"], ["off", "hole"]),
            *product(["target", "tile"], ["bone", "ring1", "ring6", "bullseye"]),
        ]
    ],
)
def test_df_118_a_hit_bounces_in_style_and_rests_on_a_tile_or_a_ring(
    bounced, failed, contact, zone
):
    party = facing_the_giant("longbow", tiles=("explosion",)).play(Throw("red", ("longbow",)))
    party.play(ReportThrow(bounced, zone, contact, "blank", ("explosion",), failed))
    rests_well = contact == "tile" or zone in ("ring1", "ring6", "bullseye")
    assert party.happened(ThrowObserved)[0].hit == (bounced and not failed and rests_well)


@pytest.mark.parametrize(
    ("zone", "contact", "hit"),
    [("ring1", "target", False), ("ring2", "target", True), ("ring1", "tile", True)],
)
def test_df_118_the_outer_ring_misses_a_small_monster(zone, contact, hit):
    party = Party("torm", "kesh", fire=True).fight("gargoyle").change_fight(tiles=("fireball",))
    party.throw("red", zone, contact=contact, tiles=("fireball_outer",))
    assert party.view().last_throw.hit == hit


def test_df_119_the_table_names_one_zone_for_a_die_across_two():
    sent = asdict(PLAIN) | {"type": "report_throw"}
    assert msgspec.convert(sent, ReportThrow) == PLAIN
    with pytest.raises(msgspec.ValidationError, match="zone"):
        msgspec.convert(sent | {"zone": ["ring3", "ring4"]}, ReportThrow)


@pytest.mark.parametrize(("flipped", "touches_table"), list(product([True, False], repeat=2)))
def test_df_120_a_toss_is_only_flipped_or_not_and_on_the_table_or_not(flipped, touches_table):
    party = facing_the_giant("flammable_tome").play(UseTome("flammable_tome"))
    assert len(party.actions()) == 4
    [toss] = party.play(ReportToss(flipped, touches_table)).happened(TileTossed)
    assert (toss.flipped, toss.touches_table) == (flipped, touches_table)


@pytest.mark.parametrize(
    ("on_target", "fields", "reason"),
    [
        *(((), {"face": f"plus{n}"}, f"red die has no such face: +{n}") for n in (1, 2, 3)),
        ((), {"tiles": ("fireball_outer",)}, "Fireball is not on the target"),
        (("explosion",), {"tiles": ("fireball_inner",)}, "Fireball is not on the target"),
        (("fireball",), {"tiles": ("fireball_outer", "explosion")}, "Explosion is not on the"),
        (("fireball",), {"tiles": ("fireball_outer", "fireball_inner")}, "one zone of the Fire"),
        (("explosion",), {"tiles": ("explosion", "explosion")}, "each tile once"),
        (("fireball",), {"contact": "tile"}, "no tile is named"),
        *(((), {"contact": "table", "zone": z}, "touches the target") for z in BOARD),
        *(((), {"zone": z}, "touches the table") for z in ("hole", "off")),
        ((), {"failed_styles": ("blind",)}, "not required: eyes shut"),
        ((), {"failed_styles": ("juggling",)}, "not required: juggling"),
        ((), {"wall_touched": True}, "No Wall of Fire"),
    ],
)
def test_df_121_an_impossible_report_is_rejected_with_its_reason(on_target, fields, reason):
    party = facing_the_giant("helm_of_bravery", tiles=on_target).play(Throw("red"))
    refusal = party.refuses(replace(PLAIN, **fields))
    assert refusal.rule == "DF-121"
    assert reason in str(refusal)
    assert outcome(party.play(PLAIN)) == (12, 9)


def test_df_121_the_fire_die_has_no_blank_face():
    party = facing_the_giant("bottled_flame").play(Throw("fire"))
    assert "fire die has no such face: blank" in str(party.refuses(PLAIN))
    assert party.play(replace(PLAIN, face="plus2")).monster_life == 10


def test_df_121_only_the_thrower_reports_and_he_is_trusted():
    party = facing_the_giant().play(Throw("red"))
    assert party.to_act == (0,)
    party.refuses(PLAIN, by=1)
    party.refuses(replace(PLAIN, bounced=False), by=1)
    assert party.play(PLAIN).happened(ThrowObserved)[0].attested


@pytest.mark.parametrize("report", [PLAIN, ReportToss(flipped=True, touches_table=False)])
def test_df_121_nothing_is_reported_before_it_is_thrown(report):
    party = facing_the_giant()
    party.refuses(report)
    assert party.decision == "turn"


def test_df_122_a_real_throw_is_not_aimed():
    party = facing_the_giant(tiles=("fireball",))
    assert {throw.aim for throw in party.actions(Throw)} == {None}
    assert party.refuses(Throw("red", aim="fireball")).rule == "DF-122"


def test_df_130_styles_that_cannot_be_combined_are_declared_and_reported_as_a_miss():
    weapons = ("beak_mask", "spring_boots", "stool")
    party = facing_the_giant(*weapons)
    party.throw("red", "off", weapons=weapons, bounced=False, failed_styles=("jump", "sitting"))
    assert outcome(party) == (15, 5)


@pytest.mark.parametrize(("weapon", "bonus"), [("ring_of_fire", 2), ("sword_of_friendship", 3)])
def test_df_130_a_hero_alone_may_use_a_style_that_needs_a_helper(weapon, bonus):
    party = Party("torm", fire=True).give(0, weapon).fight("giant")
    assert party.throw("red", "ring1", weapons=(weapon,)).monster_life == 15 - 1 - bonus


def test_the_view_gives_the_required_styles_in_words():
    party = Party("torm", "kesh").give(0, "helm_of_bravery").fight("duellist", room="C2")
    hand, step, eyes = (
        "Throw with the hand that you do not write with.",
        "Throw from one step back from the table.",
        "Throw with your eyes shut.",
    )
    fight = party.view(0).fight
    assert [style.words for style in fight.styles] == [hand, step]
    assert [style.words for style in fight.weapon_styles] == [eyes]
    party.play(Throw("red", ("helm_of_bravery",)))
    for seat in (0, 1, None):
        assert [style.words for style in party.view(seat).fight.throw.styles] == [hand, step, eyes]


def test_the_view_drops_the_monsters_style_after_a_song():
    party = Party("fridolin", "kesh").fight("duellist", room="C2")
    party.throw("green", "ring1", "hero").play(ResolveThrow("ability", "green"))
    assert [style.id for style in party.view().fight.styles] == ["far"]
