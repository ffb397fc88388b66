"""A program that uses one library through the proxy, and what must always hold for its tables."""

import time
from contextlib import contextmanager

import pytest

from tests.system.libraries.remote import WAIT_SECONDS, Refused

LIBRARIES = "typescript", "python_sync", "python_async"
HEARTBEATS = "--heartbeat-seconds", "0.2"
SILENCE_SECONDS = 1.5
STREAM, ACTIONS = "GET .*/stream$", "POST .*/actions$"
CHEER, GAMBLE = {"type": "cheer"}, {"type": "gamble"}
PUBLISHED_AT_THE_END = {"salt", "draws", "secret"}


class User:
    def __init__(self, library, proxy):
        self.library, self.proxy = library, proxy

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.library.reset()

    def client(self, **options):
        return self.library.client(self.proxy.url, **options)

    def open(self, game, seat=0, *, client=None, **options):
        ruleset = game.created["game"]["ruleset"]
        table = (client or self.client()).open(ruleset, game.id, token=game.tokens[seat], **options)
        until(table.connected, True)
        return Following(self.library, table, game, seat)

    def take(self, iterator, most=1000):
        return self.library.take(iterator.handle, most)


class Following:
    """A library's table, beside the same game as the server has it."""

    def __init__(self, library, table, game, seat):
        self._library, self._table, self.game, self._seat = library, table, game, seat
        self._opened_at = table.view()["version"]

    def __getattr__(self, name):
        return getattr(self._table, name)

    def statuses(self):
        return self._library.heard(self.handle)["statuses"]

    def updates(self):
        return self._library.heard(self.handle)["updates"]

    def agrees(self, lost=()):
        """It comes to the server's view and events, and told of each once, in order.

        `lost` are the events that a fail-over took from it.
        """
        view, events = self.game.view(self._seat), self.game.events(self._seat)
        until(self.view, view)
        until(lambda: during_play(self.events()), during_play(events))
        gone = {event["hash"] for event in lost}

        def told():
            return [update for update in self.updates() if update[1] not in gone]

        first = min([self._opened_at + 1, *(version for version, *_ in told())])
        until(told, [[e["version"], e["hash"], e["hash"]] for e in events[first - 1 :]])


def during_play(events):
    return [{k: v for k, v in event.items() if k not in PUBLISHED_AT_THE_END} for event in events]


def until(read, wanted):
    deadline = time.monotonic() + WAIT_SECONDS
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.03)
    assert found == wanted


def moves(game):
    """The type of every action in the server's log."""
    return [event["action"]["type"] for event in game.events("operator") if event.get("action")]


def play_to_the_end(table, choose=lambda view: view["actions"][0]):
    while not (view := table.turn())["result"]:
        table.play(choose(view))
    return view


@contextmanager
def refusal(code):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.code == code
