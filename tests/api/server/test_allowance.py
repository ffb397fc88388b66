"""What games created with no key may add to the store."""

import asyncio
import time
from random import Random

import pytest

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.store.log.allowance import Allowance, Ceiling
from dungeonlog.core.store.log.event_log import Append
from dungeonlog.core.table.log.records import EventRecord
from tests.support.apps import App
from tests.support.cli import settings_from
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, Game, ok, refused
from tests.support.wire import CREATE, eventually

MIB, HOUR, DAY = 2**20, 3_600, 86_400
SEATS = {"seats": [{"name": "Ann"}, {"name": "Bob"}], "referee": {"name": "Ref"}}
OPERATOR = {"Authorization": f"Bearer {OPERATOR_KEY}"}
KEYED = {"Idempotency-Key": "5d0c8f0e-7b1a-4c39-9f52-6a1e3b7d2c48"}


@pytest.fixture
def server(tmp_path):
    limits = {"anonymous_mib_per_day": 1, "max_reports": 9999}
    with InProcessServer(tmp_path / "data", no_projections=True, **limits) as running:
        yield running


def until_refused(send):
    """How many were taken."""
    for taken in range(2_000):
        if (answer := send(taken)).status_code >= 400:
            refused(answer, 429, "rate_limited")
            assert DAY - 600 < int(answer.headers["retry-after"]) <= DAY + 60
            return taken
    pytest.fail("Nothing was refused.")


def report(game, number):
    return game.post("/reports", 0, description=f"{number} " + "x" * 1_900)


def test_the_default_is_a_gibibyte():
    assert settings_from().anonymous_mib_per_day == 1024


def test_past_it_only_a_key_creates_a_game_and_games_under_way_go_on(server):
    first = ok(server.http.post(CREATE, json=SEATS, headers=KEYED), 201)
    finished = server.create().finish()

    assert until_refused(lambda _: server.http.post(CREATE, json=SEATS)) > 100

    refused(finished.post("/rematch", 0), 429, "rate_limited")
    assert ok(server.http.post(CREATE, json=SEATS, headers=KEYED), 201) == first
    ok(server.http.post(CREATE, json=SEATS, headers=OPERATOR), 201)
    App(server).create("ann", "bob")
    Game(server, first).finish()


def test_past_twice_as_much_a_game_can_only_be_ended_and_erased(server):
    game, other, old = server.create(), server.create(), server.create().finish()
    rematch = Game(server, {"game": ok(old.post("/rematch", 0))["game"], "seats": []})
    paused = ok(other.post("/pause", "referee", key="once"))
    keyed = Game(server, ok(server.http.post(CREATE, json=SEATS, headers=OPERATOR), 201))

    assert 1_900 * until_refused(lambda number: report(game, number)) < 2 * MIB

    refused(game.act(0, "cheer"), 429, "rate_limited")
    refused(old.post("/rematch", 1), 429, "rate_limited")
    assert rematch.view("operator")["status"] == "waiting"
    assert ok(other.post("/pause", "referee", key="once")) == paused
    ok(game.post("/resign", 0))
    ok(other.post("/abort", "referee"))
    ok(game.post("/erasures", 0))
    assert "Player 0" not in game.get("/events", "operator").text
    ok(report(keyed, 0), 201)
    keyed.step(Random(0))


def test_nobody_is_timed_out_while_moves_are_refused(server, caplog):
    filler, game = server.create(), server.create(clock={"seconds": 2, "on_expiry": "resign"})
    ok(game.post("/pause", "referee"))
    until_refused(lambda number: report(filler, number))
    resumed = ok(game.post("/resume", "referee"))["game"]["version"]

    server.advance(3)
    # It is due later than `game` was, so its time-out shows that the scheduler has been round.
    keyed = App(server).create("ann", "bob", clock={"seconds": 60, "on_expiry": "resign"})
    server.advance(60)
    eventually(lambda: keyed.view()["result"])

    assert game.version == resumed
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


def test_bots_stop_too(server):
    filler = server.create()
    game = server.create("dungeonquest", [{"name": name, "bot": "greedy"} for name in "ABCD"])
    ok(game.post("/pause", "referee"))
    until_refused(lambda number: report(filler, number))
    resumed = ok(game.post("/resume", "referee"))["game"]["version"]

    time.sleep(1)

    assert (game.version, game.view()["result"]) == (resumed, None)


class Spender:
    def __init__(self):
        self.now = 0
        self.allowance = Allowance(MIB, lambda: self.now)

    def spend(self, hour, mib, ceiling=Ceiling.CREATION, stored=True):
        async def store(*appends):
            return stored

        self.now = hour * HOUR
        append = Append("game", [EventRecord(1, "noted", b"x" * int(mib * MIB))])
        return asyncio.run(self.allowance.spend([append], ceiling, store))

    def wait(self, hour, ceiling):
        with pytest.raises(Refusal) as refusal:
            self.spend(hour, 0, ceiling)
        return refusal.value.retry_after


def test_the_wait_ends_when_enough_is_a_day_old():
    spender = Spender()
    for hour in (0, 2, 5):
        spender.spend(hour, 0.7, Ceiling.PLAY)

    assert spender.wait(6, Ceiling.PLAY) == 18 * HOUR
    assert spender.wait(6, Ceiling.CREATION) == 20 * HOUR
    assert spender.spend(24, 0, Ceiling.PLAY)
    assert spender.wait(25.5, Ceiling.CREATION) == HOUR / 2
    assert spender.spend(26, 0)


def test_what_was_not_stored_does_not_count():
    spender = Spender()

    assert not spender.spend(0, 5, stored=False)
    assert spender.spend(0, 0.1)
