import json
import re
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from socket import SHUT_RDWR, create_connection
from socketserver import BaseRequestHandler, ThreadingTCPServer

import pytest

from tests.support.server import OPERATOR_KEY, ROOT, Server, environment, ok

SHORT_GAMES = {
    "dungeon-fighter": {},
    "dungeon-noob": {"max_rounds": 3},
    "dungeonquest": {"time_is_short": True},
}


def test_the_guides_python_client_plays_a_game_and_checks_it(tmp_path):
    program, *_ = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/guides/clients.md").read_text("utf-8"), re.S
    )

    with Server(tmp_path / "data", "--bot-pause-seconds", "0.001") as server:
        done = run([sys.executable, "-c", program.replace("http://127.0.0.1:8000", server.url)])

    assert "'winners'" in done.stdout
    assert "'ok': True, 'dice': 'checked', 'warnings': ['shared_token']" in done.stdout


@contextmanager
def bad_line(server):
    """A relay that loses the answer to the first action, and cuts the first stream in mid-line."""
    faults = {b"/actions ": 0, b"/stream?": 700}

    class Relay(BaseRequestHandler):
        left = None

        def handle(self):
            with create_connection((server.http.base_url.host, server.http.base_url.port)) as far:
                threading.Thread(target=self.pass_requests, args=[far], daemon=True).start()
                with suppress(OSError):
                    while data := far.recv(65536):
                        self.request.sendall(data[: self.left])
                        if self.left is not None:
                            self.left -= len(data)
                            if self.left <= 0:
                                return

        def pass_requests(self, far):
            with suppress(OSError):
                while data := self.request.recv(65536):
                    for mark in [mark for mark in faults if mark in data]:
                        self.left = faults.pop(mark)
                    far.sendall(data)
            with suppress(OSError):
                far.shutdown(SHUT_RDWR)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()
    assert not faults


def run(client, *args, typed=""):
    command, env = [*client, *args], environment(no_proxy="*")
    done = subprocess.run(
        command, input=typed, capture_output=True, text=True, env=env, timeout=300
    )
    assert done.stderr == ""
    return done


def path_of(done):
    return re.match(r"Game: http://[^/]+(\S+)", done.stdout)[1]


def assert_ends_with_the_result(done, server):
    assert done.returncode == 0, done.stdout
    result = ok(server.http.get(path_of(done)))["result"]
    assert result
    assert json.loads(done.stdout.splitlines()[-1].removeprefix("Result: ")) == result


def sentences(done, server, **headers):
    events = ok(server.http.get(f"{path_of(done)}/events", headers=headers))["events"]
    return [fact["text"] for event in events for fact in event.get("facts", [])]


class ExampleClient:
    """What both examples must do. A subclass has the command as its `client` fixture."""

    @pytest.fixture
    def quick(self, tmp_path):
        with Server(tmp_path / "data", "--bot-pause-seconds", "0.001") as running:
            yield running

    @pytest.mark.parametrize("game", SHORT_GAMES)
    def test_it_plays_to_the_end(self, client, quick, game):
        done = run(client, quick.url, game, json.dumps(SHORT_GAMES[game]), "--auto")

        assert_ends_with_the_result(done, quick)

    def test_a_bad_line_loses_nothing_and_repeats_nothing(self, client, quick):
        with bad_line(quick) as url:
            done = run(client, url, "dungeon-noob", '{"max_rounds":1}', "--auto")

        assert_ends_with_the_result(done, quick)
        # A seat hears its own cards named, as the operator does, and the rest as anyone does.
        public = sentences(done, quick)
        whole = sentences(done, quick, Authorization=f"Bearer {OPERATOR_KEY}")
        for line, *tellings in zip(done.stdout.splitlines()[1:-1], public, whole, strict=True):
            assert line in tellings

    def test_it_asks_until_a_listed_number_is_typed(self, client, server):
        done = run(client, server.url, "dungeon-noob", '{"first_seat":0}', typed="0\nelf\n1.5\n2\n")

        assert done.stdout.count("Type a number from 1 to") == 3
        second = re.search(r"  2\. (.+)", done.stdout)[1]
        played = ok(server.http.get(f"{path_of(done)}/events?after=3"))["events"][0]
        assert played["action"]["hero"] in second.lower()
        assert done.returncode == 1

    def test_a_name_cannot_steer_the_terminal(self, client, server):
        name = "A\x1b[2J\x9b\u202en"

        done = run(
            client, server.url, "dungeon-noob", '{"first_seat":0}', "--name", name, typed="1\n"
        )

        assert "[2Jn plays the warrior" in done.stdout
        assert not {"\x1b", "\x9b", "\u202e"} & set(done.stdout)

    def test_a_refusal_is_shown(self, client, server):
        done = run(client, server.url, "dungeon-noob", '{"cheat":true}')

        assert done.returncode == 1
        assert "invalid_options" in done.stdout


class TestThePythonExample(ExampleClient):
    @pytest.fixture
    def client(self):
        return [sys.executable, ROOT / "docs/examples/client.py"]
