import sqlite3
from contextlib import closing
from random import Random

from dungeonlog.core.store.data_folder import LOG_FILE
from tests.support.server import OPERATOR_KEY, Server, ok, refused
from tests.support.wire import CREATE, connect, eventually, head, logged, metric, open_streams


def test_a_request_has_one_line_under_the_id_that_it_was_answered_with(server):
    name = server.create().get("/audit/2").headers["x-request-id"]

    [line] = eventually(lambda: logged(server, request_id=name))
    assert line["route"] == "/v1/showdown/games/{id}/audit/{version}"
    assert (line["level"], line["method"], line["status"]) == ("info", "GET", 200)
    assert line["duration_ms"] > 0


def test_the_log_holds_no_capability(tmp_path):
    with Server(tmp_path / "data", "--log-level", "debug") as server:
        game = server.create(seats=[{"name": "Ysolde"}, {"name": "B", "invite": True}])
        invite = game.created["seats"][1]["invite"]
        token = ok(game.post("/claims", invite=invite))["token"]
        ticket = ok(game.post("/stream-tickets", 0))["ticket"]
        with server.http.stream("GET", f"{game.path}/stream?ticket={ticket}") as stream:
            assert stream.status_code == 200
        refused(game.get("/nowhere", "operator"), 404, "not_found")
        eventually(lambda: logged(server, route="/v1/showdown/games/{id}/stream"))
        eventually(lambda: logged(server, status=404))

    text = server.errors.read_text()
    for secret in (game.id, game.tokens[0], token, invite, ticket, OPERATOR_KEY, "Ysolde"):
        assert secret not in text


def test_a_server_that_has_lost_its_log_is_up_but_not_ready(tmp_path):
    def rename(old, new):
        with closing(sqlite3.connect(server.data / LOG_FILE)) as database:
            database.execute(f"ALTER TABLE {old} RENAME TO {new}")

    with Server(tmp_path / "data", "--log-level", "error") as server:
        ok(server.http.get("/readyz"))
        rename("stored_events", "elsewhere")
        answer = server.http.get("/readyz")
        refused(answer, 503, "store_unavailable")
        ok(server.http.get("/healthz"))
        rename("elsewhere", "stored_events")
        ok(server.http.get("/readyz"))
        [line] = eventually(lambda: logged(server, request_id=answer.headers["x-request-id"]))

    assert line["level"] == "error"
    assert "OperationalError" in line["traceback"]
    assert not logged(server, level="info")


def test_metrics_count_requests_streams_and_cached_events(own_server):
    game = own_server.create()
    version = game.step(Random(0))["game"]["version"]
    own_server.http.request("PURGE", f"/nowhere/{game.id}")
    actions = {"route": f"{CREATE}/{{id}}/actions", "method": "POST", "status": "200"}

    assert metric(own_server, "dungeonlog_requests_total", **actions) == 1
    assert metric(own_server, "dungeonlog_request_seconds_count", **actions) == 1
    assert metric(own_server, "dungeonlog_requests_total", route="none", method="other") == 1
    assert metric(own_server, "dungeonlog_cached_events") == version
    assert game.id not in own_server.metrics()
    with connect(own_server, head("GET", f"{game.path}/stream")):
        eventually(lambda: open_streams(own_server) == 1)
    eventually(lambda: open_streams(own_server) == 0)
