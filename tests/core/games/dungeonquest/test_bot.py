from random import Random

from dungeonlog.core.games.dungeonquest.bot.greedy import greedy
from dungeonlog.core.games.dungeonquest.model.actions import Counter, Leave, Move, Plunder, Use
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from dungeonlog.replays.simulate import Match, Playout
from tests.core.games.dungeonquest.dungeon import Dungeon
from tests.core.games.dungeonquest.fights import Lair


def choice(game):
    return greedy(game.view(0), game.actions(by=0), Random(0))


def rival_left_with(card):
    return Dungeon("hugo", "lindel").give(1, card).put(1, whereabouts="left")


def test_greedy_wins_far_more_often_than_random():
    wins = {"greedy": 0, "random": 0}
    for seed in range(30):
        bots = ["greedy", "random"][:: 1 if seed % 2 else -1]
        playout = Playout(Match(RULESET, str(seed), bots, QuestOptions(), "dungeonquest-1"))
        assert playout.failure is None
        for seat in playout.result.winners:
            wins[bots[seat]] += 1

    assert wins["greedy"] >= max(3 * wins["random"], 15)


def test_it_leaves_only_when_it_is_ahead():
    ahead, behind = (
        rival_left_with("crypt/gold_100").give(0, card).begin()
        for card in ("crypt/gold_250", "search/gold_50")
    )

    assert choice(ahead) == Leave() != choice(behind)


def test_far_behind_it_goes_for_the_hoard_and_plunders_on():
    game = rival_left_with("treasure/gold_2000").give(0, "treasure/gold_100")

    assert choice(game.put(0, 4, 4).begin()) == Move(Cell(5, 4))
    assert choice(game.put(0, 6, 4).begin()) == Plunder()


def test_it_does_not_shuttle_between_two_rooms_to_search_them():
    game = Dungeon("hugo", "lindel").tile(1, 0).put(0, 2, 0, searches=2, way_back=Cell(1, 0))

    assert choice(game.begin()) in (Move(Cell(3, 0)), Move(Cell(2, 1)))


def test_it_keeps_the_rune_of_passing_for_a_wall_in_its_way():
    def homeward(sides):
        game = rival_left_with("crypt/gold_100").give(0, "crypt/gold_250", "rune/passing")
        return choice(game.tile(1, 0, sides=sides).put(0, 1, 0, wounds=5).begin())

    assert (homeward("oooo"), homeward("ooo-")) == (Move(Cell(0, 0)), Use("rune/passing"))


def test_it_counts_a_power_in_a_counterattack():
    table = Lair("hugo", others=["lindel"]).attack(["melee_1"], ["magic_4"], hero_power="hugo_4")

    assert choice(table.show("melee_1", "magic_4")) == Counter("hugo_4")
