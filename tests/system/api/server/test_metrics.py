import os
import signal

from prometheus_client.parser import text_string_to_metric_families

from tests.support.apps import App, bearer
from tests.support.server import OPERATOR_KEY, Server, refused
from tests.support.wire import CREATE
from tests.system.api.server.test_wakeups import eventually
from tests.system.api.server.test_workers import frozen, processes, reconnect

ASKED = ("dungeonlog_requests_total", "/v1/rulesets")
CACHED = ("dungeonlog_cached_events", None)


def scrape(server):
    families = text_string_to_metric_families(server.metrics())
    return {(s.name, s.labels.get("route")): s.value for f in families for s in f.samples}


def names(samples):
    return {name for name, _ in samples if not name.endswith("_created")}


def test_metrics_cover_every_process_and_forget_the_gauges_of_a_dead_one(tmp_path, server):
    with Server(tmp_path / "data", "--workers", "2", "--no-projections") as both:
        eventually(lambda: len(processes(both)) == 2)
        first, second = processes(both)
        with frozen(both, second):
            both.http.get("/v1/rulesets")
            version = both.create().created["game"]["version"]
        with frozen(both, first):
            both.http.get("/v1/rulesets")
        reconnect(both)
        with frozen(both, first):
            assert scrape(both)[ASKED] == 2
        eventually(lambda: scrape(both)[CACHED] == version)
        before = scrape(both)
        assert names(before) == names(scrape(server))
        files = ("process_max_fds", None)
        eventually(lambda: scrape(both)[files] == 2 * scrape(server)[files])

        os.kill(first, signal.SIGKILL)
        reconnect(both)

        eventually(lambda: scrape(both)[CACHED] == 0)
        after, cpu = scrape(both), ("process_cpu_seconds_total", None)
        assert after[ASKED] == 2 and after[cpu] >= before[cpu] > 0


def test_metrics_need_the_operators_key_or_a_token_that_opens_nothing_else(tmp_path):
    with Server(tmp_path / "data", DUNGEONLOG_METRICS_TOKEN="for-prometheus\n") as server:
        game, scraper = server.create(visibility="private"), bearer("for-prometheus")

        for key in (OPERATOR_KEY, "for-prometheus"):
            assert (
                "dungeonlog_open_streams" in server.http.get("/metrics", headers=bearer(key)).text
            )
        refused(server.http.get("/metrics"), 403, "forbidden")
        refused(server.http.get("/metrics", headers=bearer(App(server).key)), 403, "forbidden")
        for token in ("a-guess", game.tokens["referee"]):
            refused(server.http.get("/metrics", headers=bearer(token)), 401, "bad_token")
        for path in ("/v1/apps", "/v1/feed", "/v1/reports", game.path):
            refused(server.http.get(path, headers=scraper), 401, "bad_token")
        body = {"seats": [{"name": "Ann"}, {"name": "Bob"}]}
        refused(server.http.post(CREATE, json=body, headers=scraper), 401, "bad_token")


def test_an_empty_metrics_token_opens_nothing(tmp_path):
    with Server(tmp_path / "data", DUNGEONLOG_METRICS_TOKEN="") as server:
        refused(server.http.get("/metrics"), 403, "forbidden")
        refused(server.http.get("/metrics", headers={"Authorization": "Bearer"}), 401, "bad_token")
