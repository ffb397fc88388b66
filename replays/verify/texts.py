"""Checks an erasable game's personal texts against the digests that its events name."""

import re

from dungeonlog.core.table.log.sealing import places
from dungeonlog.replays.format.file import Replay
from dungeonlog.replays.verify.result import Finding

_HASHED = re.compile("([0-9a-f]{64})?")


def check_texts(replay: Replay) -> int:
    """Gives how many are absent because they were erased."""
    named: set[str] = set()
    for version, event in enumerate(replay.events, 1):
        for place in places(event):
            if place.digest is None:
                raise Finding(version, "rules", f"its `{place.key}` is not sealed")
            named.add(place.digest)
            if (text := replay.texts.get(place.digest)) and text.digest != place.digest:
                raise Finding(version, "hash", f"its `{place.key}` was changed after it was sealed")
        entropy = event.get("entropy")
        if entropy and not all(
            _HASHED.fullmatch(str(one))
            for one in (entropy if isinstance(entropy, list | tuple) else [entropy])
        ):
            raise Finding(version, "rules", "its `entropy` is not hashed")
    if replay.texts.keys() - named:
        raise Finding(1, "hash", "the file's heading has a text that no event names")
    return len((named - replay.texts.keys()) & replay.erased)
