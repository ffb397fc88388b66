import signal
from collections import Counter
from http.client import HTTPConnection

import pytest

from tests.benchmarks.streams import deliver_to
from tests.support.server import Game, Server, ok
from tests.support.streams import stream, until
from tests.support.wire import eventually


def test_a_stream_hears_what_another_process_wrote(own_server):
    game = own_server.create()
    with Server(own_server.data) as second, stream(game, after=2) as messages:
        ok(Game(second, game.created).act(0, "cheer"))

        assert next(messages)["event"]["action"] == {"type": "cheer"}


def test_streams_that_arrive_together_keep_to_the_limit_and_give_their_places_back(tmp_path):
    with Server(tmp_path / "data", "--max-streams", "3") as server:
        games = [server.create() for _ in range(40)]

        def burst():
            readers = [HTTPConnection(server.url.removeprefix("http://")) for _ in games]
            # A stopped server finds them all waiting at once.
            server.process.send_signal(signal.SIGSTOP)
            for reader, game in zip(readers, games, strict=True):
                reader.request("GET", f"{game.path}/stream")
            server.process.send_signal(signal.SIGCONT)
            answers = [reader.getresponse() for reader in readers]
            for opened in (*answers, *readers):
                opened.close()
            return Counter(answer.status for answer in answers)

        for _ in range(10):
            assert burst() == {200: 3, 429: 37}
            eventually(lambda: "dungeonlog_open_streams 0.0" in server.metrics())


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
def test_shutdown_ends_open_streams_cleanly(own_server, how):
    game = own_server.create()
    until(game, lambda message: message["game"]["status"] == "playing")
    with stream(game, after=2) as messages:
        own_server.process.send_signal(how)

        assert list(messages) == []
    own_server.process.wait(timeout=30)
    assert "Traceback" not in own_server.errors.read_text()


def test_1000_open_streams_all_get_their_event(own_server):
    assert deliver_to(own_server, streams=1_000, games=10).received == 1_000
