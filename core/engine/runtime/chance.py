"""Where dice and cards come from: a committed secret, or a record of earlier draws."""

import hashlib
import hmac
from collections.abc import Iterable, Mapping, Sequence

from dungeonlog.core.engine.errors import DungeonlogError
from dungeonlog.core.engine.play import Draw
from dungeonlog.core.engine.text.documents import canonical


class DrawMismatch(DungeonlogError):
    """The rules asked for a draw that the script does not hold."""


def secret_from_seed(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def commitment_to(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def dice_key(secret: str, entropy: Sequence[str]) -> bytes:
    return hmac.digest(bytes.fromhex(secret), canonical(entropy), "sha256")


class CommittedDice:
    """Draws that follow from the key and from how often each stream has been drawn."""

    def __init__(self, key: bytes, counters: Mapping[str, int]) -> None:
        self._key = key
        self._counters = dict(counters)

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        index = self._counters.get(stream, 0)
        self._counters[stream] = index + 1
        digest = hmac.digest(self._key, f"{stream}:{index}".encode(), "sha256")
        return int.from_bytes(digest, "big") % len(outcomes)


class RecordedDraws:
    """The draws of one event, given out again in their order."""

    def __init__(self, draws: Iterable[Draw]) -> None:
        self._draws = iter(draws)

    def draw(self, stream: str, outcomes: Sequence[object]) -> int:
        recorded, n = next(self._draws, None), len(outcomes)
        if recorded and recorded[0] == stream and recorded[1] == n and 0 <= recorded[2] < n:
            return recorded[2]
        held = list(recorded) if recorded else "no more draws"
        raise DrawMismatch(
            f"the rules draw one of {n} from '{stream}', but the record holds {held}"
        )
