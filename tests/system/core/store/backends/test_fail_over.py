"""A standby that is behind is promoted at the same address, under running servers."""

from types import SimpleNamespace

import pytest

from tests.support.databases import Postgres, Standby
from tests.support.server import Game, Server, dungeonlog, ok, refused
from tests.support.streams import stream, until
from tests.support.wire import eventually

COUNT = "SELECT count(*) FROM stored_events"


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    """Each game stands at version 3 on the standby, and the server has seen it go further."""
    folder = tmp_path_factory.mktemp("fail-over")
    with (
        Postgres() as primary,
        Server(folder / "one", "--postgres", primary.url(), "--heartbeat-seconds", "9") as server,
        # It hears of nothing, so only its appends and reads can tell it.
        Server(
            folder / "deaf",
            "--postgres",
            primary.url(),
            "--poll-seconds",
            "9999",
            "--no-projections",
        ) as deaf,
    ):
        games = {name: server.create() for name in ("behind", "beside", "read", "streamed")}
        games["listed"] = server.create(visibility="public")
        for game in games.values():
            ok(game.act(0, "cheer", at=2))
        with Standby(primary) as standby, stream(games["streamed"], after=3) as messages:
            games["timed"] = server.create(clock={"seconds": 5, "on_expiry": "resign"})
            eventually(lambda: standby.execute(COUNT) == primary.execute(COUNT))
            standby.fall_behind()
            ok(games["timed"].post("/abort", "referee"))
            for name in ("behind", "beside", "read"):
                games[name] = Game(deaf, games[name].created)
                ok(games[name].act(1, "cheer", at=3))
            ok(games["streamed"].act(1, "cheer", at=3))
            assert next(filter(None, messages))["event"]["version"] == 4
            ok(games["listed"].post("/resign", 0))
            games["lost"] = server.create(visibility="public")
            assert len(listed(server)) == 2
            primary.fail_over(standby)
            yield SimpleNamespace(server=server, messages=messages, **games)
        assert dungeonlog("check", "--postgres", primary.url()).returncode == 0


def listed(server):
    page = server.http.get("/v1/games", params={"wait": "true"}).json()
    return {game["id"]: game["status"] for game in page.get("games", ())}


def test_an_action_that_was_decided_from_a_lost_event_is_refused(after):
    problem = refused(after.behind.act(0, "gamble", at=4), 409, "stale_version")

    assert problem["version"] == 3
    assert ok(after.behind.act(1, "cheer", at=3))["event"]["version"] == 4


def test_the_same_version_on_another_branch_is_not_built_on(after):
    ok(Game(after.server, after.beside.created).act(0, "gamble", at=3))

    ok(after.beside.post("/abort", "referee"))

    events = ok(after.beside.get("/replay"))["events"]
    assert [event.get("action", {}).get("type") for event in events[2:]] == [
        "cheer",
        "gamble",
        None,
    ]


def test_a_read_shows_the_log_and_not_the_cache(after):
    assert after.read.version == 3
    refused(after.lost.get(), 404, "unknown_game")


def test_an_open_stream_goes_back_to_where_the_logs_part(after):
    answer = ok(after.streamed.act(0, "gamble", at=3))

    events = (message["event"] for message in filter(None, after.messages))
    # If the loss was noticed before this move, the last event that survived comes again first.
    assert next(event for event in events if event["version"] != 3) == answer["event"]


def test_the_read_models_forget_what_was_lost(after):
    assert eventually(lambda: listed(after.server) == {after.listed.id: "playing"})


def test_a_clock_that_a_lost_event_had_stopped_runs_out(after):
    assert (
        until(after.timed, lambda message: message["game"]["result"])["event"]["actor"] == "clock"
    )
