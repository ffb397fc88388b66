"""What the referee, a game's app and the operator can do, on real servers."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.http.routes.test_officials import CLOCK
from tests.support.apps import App
from tests.support.server import Game, Server, ok, refused
from tests.support.streams import until


@pytest.fixture(scope="module")
def app(server):
    return App(server)


@pytest.fixture
def game(app):
    return app.create("ann", "bob", "cat", referee={"name": "Ref"}, clock=CLOCK)


@pytest.mark.parametrize("outage", ["killed", "suspended"])
def test_an_outage_costs_no_game(own_server, outage):
    game = own_server.create(clock={"seconds": 2, "on_expiry": "resign"})
    if outage == "killed":
        own_server.kill()
        time.sleep(2)
        own_server.start()
    else:
        own_server.process.send_signal(signal.SIGSTOP)
        time.sleep(3.5)
        own_server.process.send_signal(signal.SIGCONT)

    assert until(game, lambda message: True, after=2)["event"]["type"] == "deadline_extended"


def test_officials_work_across_two_processes_on_postgres_and_redis(tmp_path, postgres, own_redis):
    flags = ("--postgres", postgres.new_database(), "--redis", own_redis.url)
    with Server(tmp_path / "one", *flags) as one, Server(tmp_path / "two", *flags) as two:
        here = one.create()
        there = Game(two, here.created)

        def queue(server):
            asked = {"params": {"wait": "true"}, "headers": here.headers("operator")}
            return here.id in server.http.get("/v1/disputes", **asked).text

        ok(here.post("/disputes", 0, version=2, claim="Bad deal"))
        assert there.view()["status"] == "frozen" and queue(two)
        with ThreadPoolExecutor(2) as threads:
            rulings = threads.map(
                lambda game: game.post(
                    "/disputes/3/ruling", "referee", verdict="rejected", reason="No"
                ),
                (here, there),
            )
            assert sorted(answer.status_code for answer in rulings) == [200, 409]
        assert not queue(one)
        token = ok(there.post("/tokens", "referee", seat=0))["token"]
        refused(here.act(0, "cheer"), 401, "bad_token")
        ok(here.act(token, "cheer"))
