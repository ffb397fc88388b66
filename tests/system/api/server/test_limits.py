"""What one caller can make the server hold is bounded. The `isolation` benchmark times it."""

from contextlib import ExitStack

import pytest

from tests.support.server import Server
from tests.support.wire import eventually


@pytest.fixture
def proxied(tmp_path):
    flags = "--max-streams-per-address 2 --trusted-proxies 127.0.0.1 --rate-limit 0"
    with Server(tmp_path / "data", *flags.split()) as running:
        yield running


def test_one_address_cannot_take_every_stream(proxied):
    game = proxied.create()

    def status_for(address):
        path, headers = f"{game.path}/stream", {"X-Forwarded-For": address}
        return streams.enter_context(proxied.http.stream("GET", path, headers=headers)).status_code

    with ExitStack() as streams:
        addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1"]
        assert list(map(status_for, addresses)) == [200, 200, 429, 200]
    with ExitStack() as streams:
        eventually(lambda: status_for("2001:db8::3") == 200)
