from dungeonlog.core.games.dungeonquest.options import QuestOptions
from dungeonlog.core.games.dungeonquest.ruleset import DEFAULT_PACK, RULESET
from dungeonlog.replays.simulate import Match, Playout


def heroes_out(bot):
    matches = (
        Match(RULESET, str(seed), [bot] * 4, QuestOptions(), DEFAULT_PACK) for seed in range(15)
    )
    playouts = [Playout(match) for match in matches]
    assert [playout.failure for playout in playouts if playout.failure] == []
    return sum(playout.kinds["fact hero_left"] for playout in playouts)


def test_greedy_leaves_with_loot_far_more_often_than_random():
    assert heroes_out("greedy") >= max(3 * heroes_out("random"), 20)
