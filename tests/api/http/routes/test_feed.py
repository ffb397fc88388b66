"""The feed, on SQLite and on PostgreSQL."""

import gzip
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.apps import App, bearer
from tests.support.in_process import InProcessServer
from tests.support.server import OPERATOR_KEY, ROOT, ok, refused
from tests.support.wire import eventually, metric


@pytest.fixture(scope="module")
def either(tmp_path_factory):
    with InProcessServer(tmp_path_factory.mktemp("feed") / "data") as running:
        yield running


def page(server, token, **query):
    return server.http.get("/v1/feed", params=query, headers=bearer(token))


def feed(server, token, **query):
    entries, after = [], query.pop("after", "0")
    while (got := ok(page(server, token, after=after, **query)))["entries"]:
        entries, after = entries + got["entries"], got["next"]
    return entries


def brief(entries):
    return [(entry["version"], entry["type"]) for entry in entries]


def pick(game, seat):
    ok(game.act(seat, game.view(seat)["actions"][0]))


def test_each_change_gives_one_entry_of_the_first_type_that_applies(either):
    app = App(either)
    game = app.create("ann", "bob", referee={"name": "Ref"}, tags=["cup"])
    ok(game.act(0, "cheer"))
    pick(game, 0)
    ok(game.post("/undos", 0, expected_version=4, to_version=2, chance="fresh"))
    ok(game.post("/undos/5/votes", 1, approve=True))
    ok(game.post("/disputes", 1, version=3, claim="No"))
    ok(game.post("/disputes/8/ruling", "referee", verdict="rejected", reason="Yes"))
    ok(game.post("/erasures", "referee"))
    ok(game.post("/resign", 1))
    ok(game.post("/rematch", 0))

    entries = [entry for entry in feed(either, app.key) if entry["game"] == game.id]

    assert brief(entries) == [
        *((2, "created"), (3, "changed"), (4, "turn"), (5, "undo"), (7, "undo")),
        *((8, "dispute"), (9, "dispute"), (10, "erased"), (11, "finished"), (12, "changed")),
    ]
    assert entries[2]["to_act"] == [{"seat": 1, "player": "bob"}]
    assert entries[-1]["result"]["winners"] == [0]
    for entry in entries:
        view = game.view("app", version=entry["version"])
        same = ("ruleset", "status", "deadline", "result", "tags")
        assert [entry[key] for key in same] == [view[key] for key in same]
        assert [one["seat"] for one in entry["to_act"]] == view["to_act"]
    assert feed(either, app.key, limit=1) == feed(either, app.key)
    assert brief(feed(either, app.key, types="finished,turn"))[:2] == [
        (4, "turn"),
        (11, "finished"),
    ]


def test_a_move_that_makes_an_undo_lapse_is_a_turn_and_a_clock_times_out(either):
    app = App(either)
    game = app.create("ann", "bob")
    ok(game.act(0, "gamble"))
    ok(game.post("/undos", 0, expected_version=3, to_version=2, chance="fresh"))
    pick(game, 1)
    assert brief(feed(either, app.key))[-2:] == [(4, "undo"), (5, "turn")]

    timed = app.create("ann", "bob", clock={"seconds": 1, "on_expiry": "bot"})
    first = ok(page(either, app.key, types="timed_out", wait=30))["entries"][0]
    assert first["game"] == timed.id
    assert first["deadline"] == timed.view(version=first["version"])["deadline"]
    timed.post("/abort", "app")


def test_each_caller_gets_their_own_games(either):
    club, other = App(either), App(either)
    start = ok(page(either, OPERATOR_KEY, types="erased", limit=1000))["next"]
    games = [club.create("ann", "bob"), club.create("bob", "cy"), other.create("ann", "bob")]
    ok((plain := either.create()).post("/reports", 0, description="Odd."), 201)

    def seen(token, **query):
        return [entry["game"] for entry in feed(either, token, **query)]

    assert seen(club.key) == seen(club.token("bob")) == [games[0].id, games[1].id]
    assert seen(club.token("ann")) == [games[0].id]
    assert seen(other.key) == seen(other.token("ann")) == [games[2].id]
    assert ok(page(either, other.token("cy"))) == {"entries": [], "next": "0"}
    assert seen(OPERATOR_KEY, after=start, types="created") == [g.id for g in (*games, plain)]
    refused(page(either, None), 403, "forbidden")
    refused(page(either, plain.tokens[0]), 401, "bad_token")


def test_a_player_follows_an_open_seat_only_while_they_hold_it(either):
    app = App(either)
    game, bob, cy = app.create("ann", *[{"open": True}] * 2), app.token("bob"), app.token("cy")
    for token, route in (
        (bob, "/join"),
        (bob, "/resign"),
        (cy, "/join"),
        (app.token("di"), "/join"),
    ):
        assert game.post(route, token, **{"name": "N"} if route == "/join" else {}).is_success

    assert brief(feed(either, bob)) == [(2, "changed"), (3, "changed")]
    assert brief(entries := feed(either, cy)) == [(4, "changed"), (6, "turn")]
    assert [one["player"] for one in entries[-1]["to_act"]] == ["ann", "cy", "di"]


def test_an_erased_player_is_gone_from_earlier_entries(either):
    app = App(either)
    app.create("ann", "bob")

    ok(app.delete("/v1/players/ann"))

    created, erased = feed(either, app.key)
    assert [one["player"] for one in created["to_act"]] == [None, "bob"]
    assert erased["type"] == "erased"
    assert feed(either, app.token("ann")) == []
    assert feed(either, app.token("bob")) == [created, erased]


@pytest.mark.parametrize("who", ["app", "player", "operator"])
def test_a_waiting_reader_is_woken(either, who):
    app = App(either)
    game = app.create("ann", "bob")
    token = {"app": app.key, "player": app.token("ann"), "operator": OPERATOR_KEY}[who]
    after = feed(either, token)[-1]["cursor"]
    eventually(lambda: metric(either, "dungeonlog_open_streams") == 0)
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(page, either, token, after=after, wait=60)
        eventually(lambda: metric(either, "dungeonlog_open_streams") == 1)
        pick(game, 1)
        assert brief(ok(waiting.result(10))["entries"]) == [(3, "turn")]


def test_bad_queries_and_cursors_of_other_logs_are_refused(either):
    app = App(either)
    game = app.create("ann", "bob")
    for after in (f"{game.id}-2-{'0' * 12}", f"{game.id}-9-ab", "7", "", "\0", f"a-{'9' * 30}-a"):
        refused(app.get("/v1/feed", after=after), 400, "unknown_cursor")
        refused(app.get("/v1/feed/stream", after=after), 400, "unknown_cursor")
    for query in ({"types": "turns"}, {"types": ""}, {"limit": 0}, {"wait": 61}):
        refused(app.get("/v1/feed", **query), 400, "malformed_request")


def test_games_of_the_last_release_are_in_the_operators_feed(tmp_path):
    (data := tmp_path / "data").mkdir()
    frozen = ROOT / "tests/released/0.1.0/data/log.sqlite.gz"
    (data / "log.sqlite").write_bytes(gzip.decompress(frozen.read_bytes()))
    with closing(sqlite3.connect(data / "log.sqlite")) as database:
        ends = "SELECT originator_id, max(originator_version) FROM stored_events GROUP BY 1"
        last = {game: end for game, end in database.execute(ends) if ":" not in game}
    with InProcessServer(data, no_projections=True) as server:
        entries = feed(server, OPERATOR_KEY, limit=1000)

    for game, end in last.items():
        own = [entry for entry in entries if entry["game"] == game]
        assert [entry["type"] for entry in own].count("created") == 1
        assert own[0]["type"] == "created"
        assert end in (versions := [entry["version"] for entry in own])
        assert versions == sorted(set(versions))
    assert {"turn", "finished", "undo", "dispute", "timed_out"} <= {e["type"] for e in entries}
