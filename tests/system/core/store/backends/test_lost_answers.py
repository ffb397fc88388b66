"""PostgreSQL commits, and the server never hears that it did."""

from contextlib import closing

import pytest

from tests.support.server import Server, ok, refused
from tests.system.core.store.backends.cutting_proxy import CuttingProxy


@pytest.fixture(scope="module")
def proxy(postgres):
    with closing(CuttingProxy(postgres.port)) as running:
        yield running


@pytest.fixture(scope="module")
def server(postgres, proxy, tmp_path_factory):
    url = postgres.new_database().replace(f":{postgres.port}/", f":{proxy.port}/")
    with Server(tmp_path_factory.mktemp("cut") / "data", "--postgres", url) as running:
        yield running


@pytest.fixture(autouse=True)
def one_cut(proxy):
    proxy.cuts, proxy.reachable = 0, True
    yield
    assert proxy.cuts == 1


def test_a_creation_is_answered_as_stored(server, proxy):
    proxy.cut_next_commit(then_reachable=True)

    game = server.create()

    assert [event["type"] for event in game.events()] == ["created", "started"]
    ok(game.act(0, "cheer", at=2))


@pytest.mark.parametrize("key", ["once", None])
def test_an_action_is_answered_as_stored(server, proxy, key):
    game = server.create()
    proxy.cut_next_commit(then_reachable=True)

    answer = ok(game.act(0, "gamble", at=2, key=key))

    assert game.events(0)[2:] == [answer["event"]]


def test_if_the_server_cannot_find_out_it_says_so_and_the_key_settles_it(server, proxy):
    game = server.create()
    proxy.cut_next_commit(then_reachable=False)

    unknown = refused(game.act(0, "gamble", at=2, key="once"), 503, "store_unavailable")
    refused(game.act(0, "gamble", at=2, key="once"), 503, "store_unavailable")
    proxy.reachable = True
    answer = ok(game.act(0, "gamble", at=2, key="once"))

    assert "did not confirm" in unknown["detail"]
    assert game.events(0)[2:] == [answer["event"]]


def test_the_action_was_stored_before_any_retry(server, proxy):
    game = server.create()
    proxy.cut_next_commit(then_reachable=False)

    refused(game.act(0, "gamble", at=2), 503, "store_unavailable")
    proxy.reachable = True

    assert game.version == 3
