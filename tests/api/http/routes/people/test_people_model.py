"""People come, go and are erased at random, and the server must agree with a simple model.

Nobody gets a result from a game that they did not accept. An erased text is in no answer, and all
others stay. No game waits for someone who cannot come. Every replay verifies.
"""

import os

import pytest

from tests.api.http.routes.people.club import Club
from tests.api.http.routes.people.steps import STEPS, bring_everyone

SEEDS = int(os.environ.get("PEOPLE_SEEDS", "2"))
ROUNDS, STEPS_A_ROUND = 2, 60


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_server_agrees_with_the_model(own_server, seed):
    club = Club(own_server, seed)
    for _ in range(ROUNDS):
        for _ in range(STEPS_A_ROUND):
            while not (step := club.rng.choices([*STEPS], STEPS.values())[0])(club):
                pass
            print(step.__name__)
            club.check_step()
        for game in [game for game in club.games if game.status == "waiting"]:
            bring_everyone(club, game)
            assert club.get(game)["status"] == "playing", game
        club.check_everything()
