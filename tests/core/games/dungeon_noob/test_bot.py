from random import Random

import pytest

from dungeonlog.core.games.dungeon_noob.actions import (
    PlayCard,
    SettleFight,
)
from dungeonlog.core.games.dungeon_noob.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.playouts import play_out
from tests.core.games.dungeon_noob.table import (
    given,
)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_greedy_bots_beat_noob(seats):
    assert play_out(seats, ["greedy"] * seats).result.reason == "noob_beaten"


@pytest.mark.parametrize("seed", range(3))
def test_greedy_beats_random(seed):
    assert play_out(seed, ["random", "greedy"]).result.winners == (1,)


def test_greedy_beats_noob_under_both_variants():
    options = NoobOptions(spend_keys=True, ties_lose=True)

    assert play_out(0, ["greedy"] * 2, options).result.reason == "noob_beaten"


def test_greedy_spends_a_card_only_on_a_fight_that_it_then_wins():
    def choice(red):
        table = given("lair", at=(1, 4), hand=("atk_2",)).roll(1, 2).move(2, 4, red=red)
        return RULESET.bot("greedy")(table.view(0), table.actions(), Random(0))

    assert [choice(red) for red in (2, 3, 5)] == [SettleFight(), PlayCard("atk_2"), SettleFight()]
