"""A reader of server-sent events."""

import json
from contextlib import contextmanager


@contextmanager
def stream(game, who=None, last=None, **query):
    """Yields each message's data in turn, with None for a heartbeat."""
    headers = game.headers(who) | ({} if last is None else {"Last-Event-ID": str(last)})
    with game.server.http.stream(
        "GET", f"{game.path}/stream", params=query, headers=headers
    ) as sse:
        assert sse.status_code == 200, sse.read()
        assert sse.headers["content-type"].startswith("text/event-stream")
        yield _messages(sse.iter_lines())


def _messages(lines):
    version = None
    for line in lines:
        field, _, value = line.partition(": ")
        if field == "id":
            version = int(value)
        elif field == "data":
            message = json.loads(value)
            assert message["event"]["version"] == message["game"]["version"] == version
            yield message
        elif line.startswith(":"):
            yield None


def until(game, condition, who=None, after=0):
    """The first message that meets the condition. Three heartbeats without one are a failure."""
    with stream(game, who, after=after) as messages:
        idle = 0
        for message in messages:
            idle = 0 if message else idle + 1
            assert idle < 3, "the game stands still"
            if message and condition(message):
                return message
    raise AssertionError("the stream ended")
