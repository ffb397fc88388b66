"""Two servers that share nothing but PostgreSQL."""

from collections import Counter

import pytest

from tests.api.http.routes.test_retries import at_once
from tests.api.server.test_scheduler import ANN, BOT, over
from tests.support.server import Game, Server, dungeonlog, ok
from tests.support.streams import until


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def create(url, tmp_path_factory):
    """Gives a new game, as each server has it."""
    folder = tmp_path_factory.mktemp("two")
    with (
        Server(folder / "one", "--postgres", url) as one,
        Server(folder / "other", "--postgres", url) as other,
    ):
        yield lambda **plan: (game := one.create(**plan), Game(other, game.created))


def test_of_50_parallel_requests_at_one_version_exactly_one_lands(create):
    for _ in range(5):
        both = create()
        assert both[1].version == 2

        answers = at_once(50, lambda n, both=both: both[n % 2].act(n % 2, "cheer", at=2))

        codes = Counter(answer.json().get("code") for answer in answers)
        assert codes == {None: 1, "stale_version": 49}
        assert [game.version for game in both] == [3, 3]


def test_a_read_sees_the_write_that_the_other_has_just_acknowledged(create):
    for _ in range(10):
        both = create()
        for seat in (0, 1):
            written = ok(both[seat].act(seat, "cheer", at=2 + seat))["game"]

            assert both[1 - seat].view(seat) == written


def test_each_bots_move_and_time_out_happens_once(create, url):
    clock = {"seconds": 1, "on_expiry": "resign"}
    timed = [create(seats=[BOT, ANN], clock=clock) for _ in range(10)]
    seeded = [create(seats=[BOT, BOT], seed="twice") for _ in range(4)]

    for _, game in timed:
        until(game, over)
        assert [event["type"] for event in game.events()].count("timed_out") == 1
    ends = [until(game, over)["game"] for _, game in seeded]
    assert all((e["version"], e["state"]) == (ends[0]["version"], ends[0]["state"]) for e in ends)
    assert dungeonlog("check", "--postgres", url).returncode == 0
