"""Checks dice by the rule in `docs/design/trust.md`.

It shares no code or state with what draws them, or a fault there would vouch for itself.
"""

import hashlib
import hmac
import json
from collections.abc import Sequence

from dungeonlog.core.table.model.events import Claimed, Created, Decided, Event, Rewound, Started
from dungeonlog.replays.verify.result import Finding


class WrongDraw(Finding):
    def __init__(self, event: Decided, place: int, due: int) -> None:
        stream, _, value = self.draw = event.draws[place]
        detail = f"a draw from {stream!r} is recorded as {value}, but the secret gives {due}"
        super().__init__(event.version, "dice", detail)


class DiceCheck:
    """Give it every event in turn. One that raises still counts, so the next can follow."""

    def __init__(self) -> None:
        self._first_secret: str | None = None
        self._entropy: list[str] = []
        self._promised = ""
        self._is_reported = False
        self._key: hmac.HMAC | None = None
        self._counters: dict[str, int] = {}
        self._after: dict[int, tuple[hmac.HMAC | None, dict[str, int]]] = {}

    def check(self, event: Event) -> None:
        try:
            match event:
                case Decided():
                    self._draw(event)
                case Created():
                    self._begin(event)
                case Claimed(seat=int(seat)) if 0 <= seat < len(self._entropy):
                    self._entropy[seat] = event.entropy
                case Rewound():
                    self._rewind(event)
        finally:
            self._after[event.version] = self._key, self._counters

    def _begin(self, event: Created) -> None:
        self._is_reported = event.chance == "reported"
        self._first_secret = None if event.chance == "scripted" else event.secret
        self._entropy, self._promised = [""] * len(event.seats), event.next_commitment
        _check_secret(event, event.commitment)

    def _rewind(self, event: Rewound) -> None:
        if event.chance == "fresh":
            commitment, self._promised = self._promised, event.next_commitment or ""
            self._key, self._counters = _key(event.secret, event.entropy or ()), {}
            _check_secret(event, commitment)
            return
        self._key, self._counters = self._after.get(event.to_version, (self._key, self._counters))
        if event.secret or event.next_commitment:
            detail = "a rewind that keeps the dice brings no new secret"
            raise Finding(event.version, "dice", detail)

    def _draw(self, event: Decided) -> None:
        if isinstance(event, Started):
            self._key = _key(self._first_secret, self._entropy)
        if self._key is None or self._is_reported or not event.draws:
            return
        # Earlier versions keep the old counters, for a rewind to return to.
        counters = self._counters = self._counters.copy()
        messages = []
        for stream, _, _ in event.draws:
            count = counters.get(stream, 0)
            counters[stream] = count + 1
            messages.append(f"{stream}:{count}".encode())
        for place, (_, n, value) in enumerate(event.draws):
            if not 0 < n < 2**53:
                raise Finding(event.version, "dice", f"no draw has {n} outcomes")
            mac = self._key.copy()
            mac.update(messages[place])
            if (due := int.from_bytes(mac.digest(), "big") % n) != value:
                raise WrongDraw(event, place, due)


def _key(secret: str | None, entropy: Sequence[str]) -> hmac.HMAC | None:
    """An HMAC under the dice's key. Copying it for each draw is quicker than keying another."""
    if not secret:
        return None
    message = json.dumps(list(entropy), ensure_ascii=False, separators=(",", ":"))
    key = hmac.digest(bytes.fromhex(secret), message.encode(), "sha256")
    return hmac.new(key, digestmod="sha256")


def _check_secret(event: Created | Rewound, commitment: str) -> None:
    if event.secret and hashlib.sha256(bytes.fromhex(event.secret)).hexdigest() != commitment:
        detail = "the secret is not the one that the server committed to"
        raise Finding(event.version, "dice", detail)
