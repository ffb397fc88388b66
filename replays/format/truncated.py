"""What is whole in a replay that was cut short."""

import json
import re
from contextlib import suppress

from dungeonlog.replays.format.json_input import DECODER

_BETWEEN = re.compile(r"[\s,:]*")


def read_until_cut(text: str) -> tuple[dict[str, object], list[object]]:
    """The heading's fields and the events before the cut. The text is JSON up to there."""
    heading: dict[str, object] = {}
    events: list[object] = []
    with suppress(json.JSONDecodeError):
        at = _skip(text, text.index("{") + 1)
        while True:
            key, at = _value(text, at)
            if key == "events" and text.startswith("[", at):
                at = _skip(text, at + 1)
                while not text.startswith("]", at):
                    event, at = _value(text, at)
                    events.append(event)
                at = _skip(text, at + 1)
            else:
                heading[str(key)], at = _value(text, at)
    return heading, events


def _value(text: str, at: int) -> tuple[object, int]:
    value, end = DECODER.raw_decode(text, at)
    return value, _skip(text, end)


def _skip(text: str, at: int) -> int:
    between = _BETWEEN.match(text, at)
    return between.end() if between else at
