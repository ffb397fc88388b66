from collections import Counter
from random import Random

from dungeonlog.core.games.dungeon_fighter.bot.greedy import greedy
from dungeonlog.core.games.dungeon_fighter.model.actions import ResolveThrow, Throw, UseTome
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.ruleset import DEFAULT_PACK, RULESET
from dungeonlog.replays.simulate import Match, Playout
from tests.core.games.dungeon_fighter.party import PACK, Party


def reports_of(party):
    view, listed, rng = party.view(0), party.actions(), Random(0)
    return [greedy(view, listed, rng) for _ in range(5_000)]


def is_as_likely(happenings, chance):
    """To within four standard deviations."""
    expected = len(happenings) * chance
    return abs(sum(happenings) - expected) < 4 * (expected * (1 - chance)) ** 0.5


def test_greedy_reports_throws_as_likely_as_df_122_makes_them():
    reports = reports_of(Party("torm").fight("common_goblin").play(Throw("red")))

    # Skill 3 with no style is row 7, and fails to bounce 6 times in 100.
    zones = Counter(report.zone for report in reports)
    for zone, thousandths in {
        "off": 155,
        "ring1": 110,
        "ring3": 172,
        "ring6": 61,
        "bullseye": 17,
    }.items():
        assert abs(zones[zone] - 5 * thousandths) < 4 * (5 * thousandths) ** 0.5
    assert 230 < sum(not report.bounced for report in reports) < 370


def test_greedy_reports_faces_styles_the_wall_and_tiles_as_likely_as_df_122_makes_them():
    party = Party("torm", fire=True).fight("magma_hound").change_fight(tiles=("fireball",))

    reports = reports_of(party.play(Throw("red")))

    # Skill 3 at the Wall of Fire, whose difficulty is 2, is row 5.
    assert is_as_likely([report.zone == "off" for report in reports], 0.29)
    assert is_as_likely([report.face == "hero" for report in reports], 0.5)
    assert is_as_likely([report.failed_styles == ("fire_wall",) for report in reports], 0.06)
    assert is_as_likely([report.wall_touched for report in reports], 0.25)
    assert is_as_likely([report.contact == "tile" for report in reports], 0.71 * 0.15 * 0.7)


def test_greedy_reports_tosses_as_likely_as_df_123_makes_them():
    party = Party("torm", fire=True).give(0, "flammable_tome").fight("ogre")

    reports = reports_of(party.play(UseTome("flammable_tome")))

    assert all(report.flipped for report in reports)
    assert is_as_likely([report.touches_table for report in reports], 0.2)


def test_greedy_both_wins_and_loses_at_a_reported_table():
    options = FighterOptions(mode="reported", difficulty="hellish", fire=True, showcase=True)
    playouts = [
        Playout(Match(RULESET, str(n), ["greedy"] * 2, options, PACK.id)) for n in range(12)
    ]
    assert [playout.failure for playout in playouts if playout.failure] == []
    assert {bool(playout.result.winners) for playout in playouts} == {True, False}


def wins(skill, difficulty):
    options = FighterOptions(difficulty=difficulty, skill=(skill,) * 4)
    playouts = [
        Playout(Match(RULESET, str(n), ["greedy"] * 4, options, DEFAULT_PACK)) for n in range(20)
    ]
    assert [playout.failure for playout in playouts if playout.failure] == []
    return sum(bool(playout.result.winners) for playout in playouts)


def test_greedy_wins_more_with_skill_and_less_with_difficulty():
    assert wins(1, "easy") < wins(4, "easy") > wins(4, "hellish")


def choice_of(party):
    return greedy(party.view(0), party.actions(), Random(0))


def test_greedy_takes_xp_for_a_bullseye_only_if_its_ten_damage_kill():
    def symbol(monster):
        party = Party("sir_moo", fire=True).fight(monster)
        return choice_of(party.throw("blue", "bullseye", "hero")).symbol

    assert (symbol("giant"), symbol("cellar_rat")) == ("none", "xp")


def test_greedy_keeps_a_bomb_that_the_kill_does_not_need_and_spends_one_on_the_boss():
    def armed():
        return Party("torm").give(0, "bomb")

    assert choice_of(armed().fight("cellar_rat").throw("red", "ring4")) == ResolveThrow()
    assert choice_of(armed().boss("archfiend").throw("red", "ring4")).cards == ("bomb",)
