"""Deliveries from a server in this process to receivers on loopback."""

import socket
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace
from standardwebhooks import Webhook, WebhookVerificationError

from dungeonlog.api.server.webhooks import endpoint, sender
from dungeonlog.api.server.webhooks.addresses import Addresses
from dungeonlog.core.store.backends.connect import open_log
from dungeonlog.core.store.side.webhooks import Webhooks, suspend_webhooks
from dungeonlog.core.table.model.timestamps import parse_timestamp
from tests.support.apps import App, bearer
from tests.support.in_process import InProcessServer
from tests.support.receiver import Receiver
from tests.support.server import ok, refused
from tests.support.wire import eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("webhooks") / "data"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sender, "POLL_SECONDS", 0.02)
        with InProcessServer(data, webhook_networks=("127.0.0.0/8",)) as running:
            yield running


@pytest.fixture
def app(server):
    app = App(server)
    yield app
    for one in ok(app.get("/v1/webhooks"))["webhooks"]:
        ok(app.delete(f"/v1/webhooks/{one['id']}"))


def state(app):
    return ok(app.get("/v1/webhooks"))["webhooks"][0]


def once_it_is(app, status):
    return eventually(lambda: (one := state(app))["status"] == status and one)


def feed(app):
    return ok(app.get("/v1/feed"))["entries"]


def change(server, sql):
    with closing(sqlite3.connect(server.data / "log.sqlite")) as database, database:
        database.execute(sql)


def test_a_410_suspends_it_and_its_owner_resumes_it_with_nothing_lost(server, app):
    with Receiver(410).subscribe(app) as receiver:
        app.create("ann", "bob")
        assert "410" in once_it_is(app, "suspended")["last_failure"]["reason"]
        app.create("cat", "dan")
        for route in ("resumption", "secrets"):
            answer = App(server).post(f"/v1/webhooks/{receiver.id}/{route}")
            refused(answer, 404, "unknown_webhook")
        assert len(receiver.tries) == 1

        ok(app.post(f"/v1/webhooks/{receiver.id}/resumption"))

        assert receiver.entries(3) == feed(app)[:1] + feed(app)


def test_retry_after_is_heeded_until_a_resumption(app):
    with Receiver((429, {"Retry-After": "7200"})).subscribe(app) as receiver:
        app.create("ann", "bob")
        failing = once_it_is(app, "failing")
        at, next_try = map(parse_timestamp, (failing["last_failure"]["at"], failing["next_try"]))
        assert 7_200_000 <= next_try - at <= 8_640_000

        ok(app.post(f"/v1/webhooks/{receiver.id}/resumption"))

        assert receiver.entries(2) == feed(app) * 2


def test_all_can_be_suspended_with_a_cause(server, app):
    with Receiver().subscribe(app), closing(open_log(server.data, create=True)) as log:
        log.database.write(lambda transaction: suspend_webhooks(transaction, "Restored."))

    assert (state(app)["status"], state(app)["last_failure"]["reason"]) == (
        "suspended",
        "Restored.",
    )


def test_a_replaced_secret_signs_for_a_day_and_a_late_repeat_brings_none_back(server, app):
    with Receiver().subscribe(app) as receiver:
        path, headers = f"/v1/webhooks/{receiver.id}/secrets", bearer(app.key)
        keyed = headers | {"Idempotency-Key": "one"}
        old = [receiver.secret, ok(server.http.post(path, headers=keyed), 201)["secret"]]
        receiver.secret = ok(app.post(path), 201)["secret"]
        assert ok(server.http.post(path, headers=keyed), 201)["secret"] == old[1]
        app.create("ann", "bob")
        receiver.entries(1)
        change(server, "UPDATE replaced_secrets SET expires = expires - 86400000")
        app.create("ann", "bob")
        assert receiver.entries(2) == feed(app)

    early, late = receiver.tries
    for secret in old:
        Webhook(secret).verify(early.body, early.headers)
        with pytest.raises(WebhookVerificationError):
            Webhook(secret).verify(late.body, late.headers)


def test_a_cursor_whose_entry_is_lost_goes_back_no_further_than_it_must(server, app, monkeypatch):
    app.create("before", "the webhook")
    with Receiver().subscribe(app) as receiver:
        app.create("ann", "bob")
        eventually(lambda: state(app)["lag"] == 0)
        save, lost = Webhooks.save, ["lost-1-abc"]

        def saving_a_lost_cursor(self, webhook, *lease):
            return save(self, replace(webhook, reached=lost.pop()) if lost else webhook, *lease)

        monkeypatch.setattr(Webhooks, "save", saving_a_lost_cursor)
        app.create("cat", "dan")

        _, first, second = feed(app)
        assert receiver.entries(3) == [first, second, second]


def test_a_silent_address_is_not_tried_again_while_another_answers(app, monkeypatch):
    def resolve(host, *_, **__):
        assert host == "club.test"
        return [(0, 0, 0, "", (address, 0)) for address in ("127.0.0.2", "127.0.0.1")]

    async def noting(self, address, *rest):
        tried.append(address)
        return await post_to(self, address, *rest)

    tried, post_to = [], endpoint.Endpoint._post_to
    with Receiver() as receiver:
        place = "127.0.0.2", receiver.server_port
        # Once its queue is full, a listener does not answer at all.
        with socket.create_server(place, backlog=0), socket.create_connection(place):
            monkeypatch.setattr(socket, "getaddrinfo", resolve)
            monkeypatch.setattr(endpoint.Endpoint, "_post_to", noting)
            receiver.subscribe(app, url=f"http://club.test:{receiver.server_port}/")
            for _ in range(2):
                app.create("ann", "bob")
                eventually(lambda: state(app)["lag"] == 0)

    assert tried == ["127.0.0.2", "127.0.0.1", "127.0.0.1"]


def test_an_address_that_connects_and_never_answers_goes_last():
    addresses = Addresses()

    assert [next(addresses.attempts("abc"))[0] for _ in range(4)] == list("abca")


def test_unreadable_authorities_show_in_the_list_and_stop_only_https(app, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))
    endpoint.authorities.cache_clear()
    with Receiver() as receiver:
        receiver.subscribe(app, url=f"https://127.0.0.1:{receiver.server_port}/").subscribe(app)
        app.create("ann", "bob")

        assert "SSL_CERT_FILE" in once_it_is(app, "failing")["last_failure"]["reason"]
        assert receiver.entries(1) == feed(app)


def test_the_list_says_when_nothing_is_sending(tmp_path):
    settings = {"no_projections": True, "webhook_networks": ("127.0.0.1",)}
    with InProcessServer(tmp_path / "data", **settings) as server, Receiver() as receiver:
        receiver.subscribe(app := App(server))
        app.create("ann", "bob")
        assert state(app)["status"] == "active"

        server.advance(11)

        assert "dungeonlog worker" in once_it_is(app, "failing")["last_failure"]["reason"]
