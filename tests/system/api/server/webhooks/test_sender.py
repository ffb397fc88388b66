"""Deliveries from real servers and workers to receivers on loopback."""

import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest

from dungeonlog.api.server.webhooks.endpoint import authorities
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.side.webhooks import Webhooks
from tests.support.apps import App, bearer
from tests.support.certificates import self_signed
from tests.support.receiver import HANG, LOOPBACK, Receiver
from tests.support.server import (
    DUNGEONLOG,
    OPERATOR_KEY,
    Server,
    dungeonlog,
    environment,
    ok,
    refused,
)
from tests.support.wire import eventually


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return self_signed(tmp_path_factory.mktemp("tls"), "DNS:localhost")


@pytest.fixture(scope="module")
def sending(tmp_path_factory, certificate):
    """Its environment names a proxy, which must get nothing."""
    with Receiver() as proxy:
        proxies = dict.fromkeys(("http_proxy", "https_proxy"), proxy.url.partition("/hook")[0])
        env = proxies | {"no_proxy": "", "SSL_CERT_FILE": str(certificate[0])}
        with Server(tmp_path_factory.mktemp("webhooks") / "data", *LOOPBACK, **env) as running:
            yield running
        assert proxy.tries == []


def listed(app):
    return ok(app.get("/v1/webhooks"))["webhooks"]


def feed(app):
    return ok(app.get("/v1/feed"))["entries"]


def caught_up(app):
    return eventually(lambda: not any(one["lag"] for one in listed(app)))


def test_a_failing_receiver_gets_each_entry_in_order_under_one_id(sending):
    app = App(sending)
    app.create("before", "the webhook")
    with Receiver(307, None).subscribe(app) as receiver:
        app.create("ann", "bob").finish()
        failing = eventually(lambda: (one := listed(app)[0])["status"] == "failing" and one)
        first, *rest = feed(app)[1:]

        assert receiver.entries(len(rest) + 3) == [first] * 3 + rest
        caught_up(app)
    assert (failing["lag"], failing["lag_seconds"] > 0) == (len(rest) + 1, True)
    assert failing["next_try"] > failing["last_failure"]["at"]
    assert {one.path for one in receiver.tries} == {"/hook?a=b"}
    ids = [one.headers["webhook-id"] for one in receiver.tries]
    assert (len(set(ids[:3])), len(set(ids))) == (1, len(rest) + 1)
    (state,) = listed(app)
    assert (state["status"], state["cursor"]) == ("active", rest[-1]["cursor"])
    assert "without an HTTP answer" in state["last_failure"]["reason"]
    with closing(open_log(sending.data, create=True)) as log:
        (stored,) = Webhooks(log.database).of(app.id)
    assert stored.failing_since is None, "or a failure days later would suspend it at once"


def test_a_hanging_receiver_delays_no_other_and_gets_nothing_erased_meanwhile(sending):
    app, operator = App(sending), App(sending)
    operator.key = OPERATOR_KEY
    with (
        Receiver(HANG).subscribe(app) as slow,
        Receiver().subscribe(app) as quick,
        Receiver().subscribe(operator, types=["erased"]) as filtered,
    ):
        ok(app.create("ann", "bob").act(0, "cheer"))
        assert quick.entries(2)[1]["to_act"][0]["player"] == "ann"
        assert len(slow.entries(1)) == 1

        ok(app.delete("/v1/players/ann"))
        slow.released.set()

        assert slow.entries(3)[1]["to_act"][0]["player"] is None
        assert filtered.entries(1) == feed(app)[2:]
        ok(operator.delete(f"/v1/webhooks/{filtered.id}"))


def test_a_deleted_webhook_and_a_removed_apps_get_nothing_more(sending):
    app, gone, operator = App(sending), App(sending), App(sending)
    operator.key = OPERATOR_KEY
    with (
        Receiver().subscribe(app) as deleted,
        Receiver().subscribe(app) as kept,
    ):
        game = gone.create("ann", "bob")
        with Receiver().subscribe(gone) as orphaned:
            for stranger in (gone, operator):
                refused(stranger.delete(f"/v1/webhooks/{deleted.id}"), 404, "unknown_webhook")
            ok(app.delete(f"/v1/webhooks/{deleted.id}"))
            ok(operator.delete(f"/v1/apps/{gone.id}"))
            ok(game.act(0, "cheer"))
            for count in (1, 2):
                app.create("ann", "bob")
                kept.entries(count)

    assert deleted.tries == orphaned.tries == []
    assert [one["id"] for one in listed(app)] == [kept.id]


def test_an_owner_has_ten_webhooks_and_a_player_none(sending):
    app = App(sending)
    with Receiver() as receiver:
        for _ in range(10):
            receiver.subscribe(app)
        refused(app.post("/v1/webhooks", url=receiver.url), 409, "too_many_webhooks")
        app.key = app.token("ann")
        refused(app.post("/v1/webhooks", url=receiver.url), 403, "forbidden")
        refused(app.get("/v1/webhooks"), 403, "forbidden")


def test_a_certificate_is_checked_against_the_name_in_the_url(sending, certificate):
    app = App(sending)
    with Receiver(certificate=certificate) as receiver:
        receiver.subscribe(app, url=f"https://127.0.0.1:{receiver.server_port}/")
        receiver.subscribe(app, url=f"https://localhost:{receiver.server_port}/")
        app.create("ann", "bob")

        assert "certificate" in eventually(lambda: listed(app)[0]["last_failure"])["reason"]
        assert receiver.entries(1) == feed(app)
        assert receiver.tries[0].headers["Host"] == f"localhost:{receiver.server_port}"
        ok(app.delete(f"/v1/webhooks/{listed(app)[0]['id']}"))


def test_a_private_authority_is_trusted_beside_the_public_ones(certificate, monkeypatch):
    def trusted(file):
        monkeypatch.setenv("SSL_CERT_FILE", str(file))
        return authorities.__wrapped__().cert_store_stats()["x509"]

    assert trusted(certificate[0]) == trusted("") + 1 > 50


def test_loopback_is_refused_by_default_also_behind_a_name(server):
    app = App(server)
    with Receiver() as receiver:
        refused(app.post("/v1/webhooks", url=receiver.url), 400, "malformed_request")
        receiver.subscribe(app, url=f"http://localhost:{receiver.server_port}/")
        app.create("ann", "bob")

        assert "--webhook-networks" in eventually(lambda: listed(app)[0]["last_failure"])["reason"]
        ok(app.delete(f"/v1/webhooks/{receiver.id}"))
    assert receiver.tries == []


def test_a_webhook_that_has_failed_for_three_days_is_suspended(sending):
    app = App(sending)
    with Receiver(500).subscribe(app) as receiver:
        with closing(sqlite3.connect(sending.data / "log.sqlite")) as database, database:
            database.execute("UPDATE webhooks SET failing_since = 1 WHERE id = ?", [receiver.id])
        app.create("ann", "bob")

        state = eventually(lambda: (one := listed(app)[0])["status"] == "suspended" and one)
    assert (state["lag"], state["next_try"], len(receiver.tries)) == (1, None, 1)
    assert state["last_failure"]["reason"] == "It answered 500."


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_of_two_workers_one_sends_and_the_other_goes_on_when_it_is_killed(store, request, tmp_path):
    flags = [*LOOPBACK]
    if store == "postgres":
        flags += ["--postgres", request.getfixturevalue("postgres").new_database()]
    with ExitStack() as running:
        server = running.enter_context(Server(tmp_path / "data", "--no-projections", *flags))

        def worker():
            command = [DUNGEONLOG, "worker", "--data", server.data, *flags]
            process = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment())
            running.enter_context(process)
            running.callback(process.kill)
            assert process.stdout.readline()
            return process

        app = App(server)
        held = running.enter_context(Receiver(204, HANG).subscribe(app))
        path, keyed = f"/v1/webhooks/{held.id}/secrets", bearer(app.key) | {"Idempotency-Key": "a"}
        first, repeat = (ok(server.http.post(path, headers=keyed), 201) for _ in range(2))
        assert first == repeat
        app.create("ann", "bob").finish()
        doomed = worker()
        held.entries(2)
        worker()
        other = App(server)
        shared = running.enter_context(Receiver().subscribe(other))
        other.create("ann", "bob").finish()
        caught_up(other)
        assert shared.entries(1) == feed(other)
        assert len(held.tries) == 2

        doomed.kill()

        caught_up(app)
        assert held.entries(1) == feed(app)[:2] + feed(app)[1:]


def test_a_restore_carries_webhooks_and_is_not_stopped_by_their_progress(tmp_path):
    backup, new = tmp_path / "backup", tmp_path / "new"
    with Receiver() as receiver, Receiver() as ahead:
        with Server(tmp_path / "data", "--no-projections", *LOOPBACK) as server:
            receiver.subscribe(app := App(server))
            ahead.subscribe(app)
            app.create("ann", "bob")
        with closing(open_log(server.data, create=True)) as log:
            # As when a backup reads a cursor that has gone on past its last event.
            webhooks = Webhooks(log.database)
            webhooks.move(webhooks.of(app.id)[1], "later-2-abc")
        assert dungeonlog("backup", "--data", server.data, "--out", backup).returncode == 0
        assert dungeonlog("restore", backup, "--data", new).returncode == 0

        with Server(new, *LOOPBACK) as app.server:
            for one in listed(app):
                ok(app.post(f"/v1/webhooks/{one['id']}/resumption"))
            caught_up(app)
            assert (receiver.entries(1), ahead.tries) == (feed(app), [])

        assert dungeonlog("restore", backup, "--data", new).returncode == 0
