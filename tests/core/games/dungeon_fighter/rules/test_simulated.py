"""Throws and tosses that the engine draws."""

from collections import Counter

import pytest
from msgspec.structs import asdict

from dungeonlog.core.games.dungeon_fighter.facts.turns import ThrowObserved, TileTossed
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    ReportThrow,
    ReportToss,
    Throw,
    UseTome,
)
from dungeonlog.core.games.dungeon_fighter.rules.simulated import simulate, toss_touches_table
from tests.core.games.dungeon_fighter.party import PACK, Party

SKILLS = range(1, 6)
COLUMNS = ("off", "hole", "bone", "ring1", "ring2", "ring3", "ring4", "ring5", "ring6", "bullseye")
ROWS = (
    (640, 60, 20, 110, 80, 45, 25, 12, 6, 2),
    (570, 60, 20, 125, 95, 62, 37, 19, 9, 3),
    (500, 60, 20, 135, 110, 80, 50, 28, 13, 4),
    (430, 60, 20, 140, 125, 98, 66, 38, 18, 5),
    (360, 60, 20, 140, 135, 118, 85, 50, 25, 7),
    (290, 60, 20, 135, 145, 137, 105, 65, 34, 9),
    (220, 60, 20, 125, 150, 155, 128, 85, 45, 12),
    (155, 55, 20, 110, 150, 172, 152, 108, 61, 17),
    (90, 50, 20, 90, 140, 185, 180, 138, 82, 25),
    (45, 35, 15, 70, 125, 190, 205, 172, 108, 35),
)
BOTH_TILES = ("explosion", "fireball")


def facing(monster, *cards, tiles=(), skill=(3, 3)):
    party = Party("torm", "kesh", mode="simulated", fire=True, skill=skill).give(0, *cards)
    return party.fight(monster).change_fight(tiles=tiles)


def fall(die="red", skill=3, styles=(), tiles=(), aim=None, asked=None, **draws):
    """One throw. A draw that is not given is the highest: all goes well, and no tile is met."""

    def r(stream, n):
        if asked is not None:
            asked.append((stream, n))
        return draws.get(stream, n - 1)

    return simulate(
        r, die, PACK.faces[die], skill, [PACK.style[style] for style in styles], tiles, aim
    )


def test_df_122_reports_are_rejected():
    party = facing("giant")
    party.refuses(ReportThrow(True, "bullseye", "target", "hero"))
    party.refuses(ReportToss(flipped=True, touches_table=False))
    party.play(Throw("red"), red=3, bounce=99, zone=0)
    assert not party.happened(ThrowObserved)[0].attested


def test_df_122_a_hero_aims_only_at_a_tile_on_the_target():
    party = facing("giant", tiles=("explosion",))
    assert {throw.aim for throw in party.actions(Throw)} == {None, "explosion"}
    assert party.refuses(Throw("red", aim="fireball")).rule == "DF-122"


def test_df_122_the_draws_come_in_order_with_the_fireball_first():
    asked = []
    fall(styles=("blind", "fire_wall"), tiles=BOTH_TILES, asked=asked, tile=0)
    assert asked == [
        ("red", 6),
        ("bounce", 100),
        ("style", 100),
        ("style", 100),
        ("wall", 100),
        ("zone", 1000),
        ("tile", 100),
        ("fireball", 100),
        ("tile", 100),
        ("contact", 100),
    ]


@pytest.mark.parametrize(
    ("die", "faces"),
    [
        *((die, ["hero"] * 3 + ["blank"] * 3) for die in ("red", "green", "blue", "white")),
        ("fire", ["hero", "hero", "plus1", "plus1", "plus2", "plus2", "plus3", "plus3"]),
    ],
)
def test_df_122_the_face_is_drawn_from_the_dies_list(die, faces):
    asked = []
    assert [fall(die, asked=asked, **{die: i}).face for i in range(len(faces))] == faces
    assert asked[0] == (die, len(faces))


@pytest.mark.parametrize(("skill", "limit"), [(1, 10), (2, 8), (3, 6), (4, 4), (5, 2)])
def test_df_122_a_better_thrower_fails_to_bounce_less_often(skill, limit):
    assert not fall(skill=skill, bounce=limit - 1).bounced
    assert fall(skill=skill, bounce=limit).bounced


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(("style", "difficulty"), [("far", 1), ("blind", 2), ("nose", 3)])
def test_df_122_a_style_fails_by_its_difficulty_and_the_skill(skill, style, difficulty):
    limit = difficulty * (6 - skill)
    assert fall(skill=skill, styles=[style], style=limit - 1).failed_styles == (style,)
    assert fall(skill=skill, styles=[style], style=limit).failed_styles == ()


@pytest.mark.parametrize(
    ("draws", "failed"),
    [([0, 99, 99], "far"), ([99, 0, 99], "nose"), ([99, 99, 0], "thumb")],
)
def test_df_122_styles_are_drawn_for_in_table_order(draws, failed):
    weapons = ("beak_mask", "longbow")
    party = facing("cinder_imp", *weapons)
    party.play(Throw("red", weapons), red=3, bounce=99, style=draws, zone=0)
    assert party.view().last_throw.observation.failed_styles == (failed,)


@pytest.mark.parametrize(("skill", "limit"), [(1, 35), (2, 30), (3, 25), (4, 20), (5, 15)])
def test_df_122_a_better_thrower_touches_the_wall_less_often(skill, limit):
    assert fall(skill=skill, styles=["fire_wall"], wall=limit - 1).wall_touched
    assert not fall(skill=skill, styles=["fire_wall"], wall=limit).wall_touched
    assert not fall(skill=skill, styles=["fire_ring"], wall=0).wall_touched


@pytest.mark.parametrize(
    ("row", "skill", "styles", "aim"),
    [
        (0, 1, ("nose", "head"), "fireball"),
        (0, 1, ("blind", "nose"), None),
        (1, 1, ("nose",), "fireball"),
        (2, 1, ("far", "blind"), None),
        (3, 2, ("nose",), None),
        (4, 3, ("blind",), "fireball"),
        (5, 1, (), None),
        (6, 2, (), None),
        (7, 3, (), None),
        (8, 4, (), None),
        (8, 5, (), "explosion"),
        (9, 5, (), None),
    ],
)
def test_df_122_every_draw_falls_in_the_zone_that_its_row_gives(row, skill, styles, aim):
    zones = [fall("red", skill, styles, BOTH_TILES, aim, zone=n).zone for n in range(1000)]
    assert zones == list(Counter(dict(zip(COLUMNS, ROWS[row], strict=True))).elements())


@pytest.mark.parametrize(("tile", "zone"), [("fireball", "fireball_outer"), ("explosion",) * 2])
@pytest.mark.parametrize(
    ("skill", "styles", "limit"),
    [
        (1, ("nose", "head"), 40),
        (1, ("nose",), 45),
        (1, ("blind",), 50),
        (1, ("far",), 55),
        *zip(SKILLS, [()] * 5, (60, 65, 70, 75, 80), strict=True),
    ],
)
def test_df_122_the_tile_aimed_at_is_met_more_often_in_a_better_row(
    tile, zone, skill, styles, limit
):
    assert fall("red", skill, styles, BOTH_TILES, tile, tile=limit - 1).tiles == (zone,)
    assert fall("red", skill, styles, BOTH_TILES, tile, tile=limit).tiles == ()


@pytest.mark.parametrize(("aim", "left"), [(None, ()), ("explosion", ("explosion",))])
def test_df_122_a_tile_not_aimed_at_is_met_below_fifteen(aim, left):
    assert fall(tiles=BOTH_TILES, aim=aim, tile=14).tiles == ("fireball_outer", "explosion")
    assert fall(tiles=BOTH_TILES, aim=aim, tile=15).tiles == left


def test_df_122_a_die_off_the_target_meets_no_tile():
    party = facing("giant", tiles=BOTH_TILES)
    party.play(Throw("red", aim="fireball"), red=3, bounce=99, zone=0)
    seen = party.view().last_throw.observation
    assert (seen.zone, seen.tiles, seen.contact) == ("off", (), "table")


@pytest.mark.parametrize(("draw", "zone"), [(19, "fireball_inner"), (20, "fireball_outer")])
def test_df_122_the_fireballs_small_zone_is_met_below_twenty(draw, zone):
    assert fall(tiles=["fireball"], tile=0, fireball=draw).tiles == (zone,)


@pytest.mark.parametrize(
    ("draw", "zone", "otherwise"),
    [(155, "hole", "table"), (210, "bone", "target"), (230, "ring1", "target")],
)
def test_df_122_a_die_on_a_tile_touches_nothing_else_below_seventy(draw, zone, otherwise):
    on_it = fall(tiles=["explosion"], zone=draw, tile=0, contact=69)
    assert (on_it.zone, on_it.contact) == (zone, "tile")
    assert fall(tiles=["explosion"], zone=draw, tile=0, contact=70).contact == otherwise
    assert fall(tiles=["explosion"], zone=draw, tile=99, contact=0).contact == otherwise


def test_df_122_each_seat_throws_with_its_own_skill():
    party = facing("giant", skill=(1, 5))
    party.play(Throw("red"), red=3, bounce=99, zone=289)
    assert party.view().last_throw.observation.zone == "off"
    party.play(Throw("blue"), blue=3, bounce=99, zone=289)
    assert party.view().last_throw.observation.zone == "ring2"


def test_df_117_a_drawn_throw_is_resolved_as_a_reported_one():
    drawn = facing("magma_hound").play(Throw("red"), red=3, bounce=99, style=99, wall=0, zone=505)
    told = Party("torm", "kesh", fire=True).fight("magma_hound")
    told.throw("red", "ring2", wall_touched=True)
    assert drawn.state.last_throw == told.state.last_throw
    assert (drawn.monster_life, drawn.lives) == (told.monster_life, told.lives) == (7, [8, 9])


@pytest.mark.parametrize(("skill", "limit"), [(1, 30), (2, 25), (3, 20), (4, 15), (5, 10)])
def test_df_123_a_toss_always_flips_and_touches_the_table_by_skill(skill, limit):
    party = facing("giant", "flammable_tome", skill=(skill, 3))
    party.play(UseTome("flammable_tome"), toss=[limit - 1, limit])
    tosses = [(toss.flipped, toss.touches_table) for toss in party.happened(TileTossed)]
    assert tosses == [(True, True), (True, False)]
    assert (party.lives, party.view().fight.tiles) == ([8, 9], ("fireball",))


def test_df_123_a_toss_is_one_draw_in_a_hundred():
    asked = []
    toss_touches_table(lambda stream, n: asked.append(n) or 0, 3)
    assert asked == [100]


def test_example_7_a_blind_throw_at_the_fireball():
    party = Party("torm", "kesh", mode="simulated", fire=True).fight("giant", room="B1", on="m3")
    party.change_fight(tiles=("fireball",))
    draws = {"red": 4, "bounce": 50, "style": 6, "zone": 700, "tile": 59, "fireball": 20}
    party.play(Throw("red", aim="fireball"), **draws, contact=69)
    [throw] = party.happened(ThrowObserved)
    assert asdict(throw.observation) == {
        "face": "blank",
        "bounced": True,
        "failed_styles": (),
        "wall_touched": False,
        "zone": "ring2",
        "tiles": ("fireball_outer",),
        "contact": "tile",
    }
    assert throw.hit
    assert party.monster_life == 15 - 6
