"""The feed, on SQLite and on PostgreSQL."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.api.http.routes.test_feed import (  # noqa: F401
    feed,
    page,
    pick,
    test_a_move_that_makes_an_undo_lapse_is_a_turn_and_a_clock_times_out,
    test_a_player_follows_an_open_seat_only_while_they_hold_it,
    test_a_waiting_reader_is_woken,
    test_an_erased_player_is_gone_from_earlier_entries,
    test_bad_queries_and_cursors_of_other_logs_are_refused,
    test_each_caller_gets_their_own_games,
    test_each_change_gives_one_entry_of_the_first_type_that_applies,
)
from tests.support.apps import App, bearer
from tests.support.cli import run_cli
from tests.support.server import OPERATOR_KEY, Server, ok


@contextmanager
def following(server, token, **headers):
    with server.http.stream("GET", "/v1/feed/stream", headers=bearer(token) | headers) as sse:
        assert sse.status_code == 200
        yield (json.loads(line[6:]) for line in sse.iter_lines() if line.startswith("data: "))


def test_a_stream_resumes_hears_another_process_and_ends_when_revoked(own_server):
    app = App(own_server)
    game, token = app.create("ann", "bob"), app.token("ann")
    pick(game, 0)
    first, second = feed(own_server, token)
    assert ok(page(own_server, token, after=second["cursor"], wait=1))["next"] == second["cursor"]
    with (
        Server(own_server.data, "--no-projections") as other,
        following(other, token, **{"Last-Event-ID": first["cursor"]}) as messages,
    ):
        assert next(messages) == second
        later = app.create("cy", "ann")
        assert next(messages)["game"] == later.id
        ok(app.delete("/v1/player-tokens", player="ann"))
        assert list(messages) == []


def test_cursors_survive_a_rebuild_and_a_restore_and_erasure_reaches_the_index(
    own_server, postgres, tmp_path
):
    app, backup, url = App(own_server), tmp_path / "backup", postgres.new_database()
    game, bob = app.create("ann", "bob"), app.token("bob")
    pick(game, 0)
    assert run_cli("backup", "--data", own_server.data, "--out", backup).returncode == 0
    ok(app.delete("/v1/players/ann"))
    first, *rest = feed(own_server, app.key)
    for command in (
        ("rebuild", "--data", own_server.data),
        ("backup", "--data", own_server.data, "--out", backup),
        ("restore", backup, "--data", tmp_path / "new", "--postgres", url),
    ):
        assert run_cli(*command).returncode == 0

    with Server(tmp_path / "new", "--postgres", url) as restored:
        for server in (own_server, restored):
            for token in (app.key, bob, OPERATOR_KEY):
                assert feed(server, token, after=first["cursor"]) == rest
    for folder in (own_server.data, backup):
        with closing(sqlite3.connect(folder / "log.sqlite")) as database:
            labels = "SELECT count(DISTINCT label) FROM feed_index WHERE label <> ''"
            assert database.execute(labels).fetchone() == (1,)


@pytest.fixture(scope="module")
def either(postgres, tmp_path_factory):
    flags = ("--postgres", postgres.new_database())
    with Server(tmp_path_factory.mktemp("feed") / "data", *flags) as running:
        yield running
