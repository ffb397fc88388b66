from collections import Counter
from random import Random

from dungeonlog.core.games.dungeon_fighter.actions import Throw
from dungeonlog.core.games.dungeon_fighter.bot import greedy
from dungeonlog.core.games.dungeon_fighter.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.ruleset import DEFAULT_PACK, RULESET
from dungeonlog.replays.simulation import Match, Playout
from tests.core.games.dungeon_fighter.party import Party


def test_greedy_reports_throws_as_likely_as_df_122_makes_them():
    party, rng = Party("torm").fight("common_goblin").play(Throw("red")), Random(0)
    view, listed = party.view(0), party.actions()

    reports = [greedy(view, listed, rng) for _ in range(5_000)]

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


def wins(skill, difficulty):
    options = FighterOptions(difficulty=difficulty, skill=(skill,) * 4)
    playouts = [
        Playout(Match(RULESET, str(n), ["greedy"] * 4, options, DEFAULT_PACK)) for n in range(20)
    ]
    assert [playout.failure for playout in playouts if playout.failure] == []
    return sum(bool(playout.result.winners) for playout in playouts)


def test_greedy_wins_more_with_skill_and_less_with_difficulty():
    assert wins(1, "easy") < wins(4, "easy") > wins(4, "hellish")
