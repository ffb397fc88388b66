from collections import Counter

from tests.api.http.routes.test_retries import at_once
from tests.support.server import Game, Server


def test_exactly_one_lands_when_two_processes_share_the_log(own_server):
    with Server(own_server.data) as second:
        for _ in range(5):
            here = own_server.create()
            both = (here, Game(second, here.created))
            assert both[1].version == 2

            answers = at_once(50, lambda n, both=both: both[n % 2].act(n % 2, "cheer", at=2))

            assert Counter(answer.status_code for answer in answers) == {200: 1, 409: 49}
            assert [game.version for game in both] == [3, 3]


def test_a_repeat_gets_the_first_answer_after_the_end_and_a_restart(own_server):
    game = own_server.create()
    first = game.act(0, "gamble", at=2, key="once")
    game.finish()
    own_server.restart()

    assert game.act(0, "gamble", at=2, key="once").content == first.content
