"""The time and the randomness that commands are given, so that they read neither themselves."""

from random import Random
from typing import Protocol


class Environment(Protocol):
    def now(self) -> str:
        """The time in UTC, as `2026-12-25T10:00:00.123Z`."""

    def random_hex(self, size: int) -> str:
        """So many bytes that nobody can guess."""


class SeededEnvironment:
    """Gives the same ids, salts and times on every run, so that a simulation repeats exactly."""

    def __init__(self, seed: str) -> None:
        self._rng = Random(seed)

    def now(self) -> str:
        return "2000-01-01T00:00:00.000Z"

    def random_hex(self, size: int) -> str:
        return self._rng.randbytes(size).hex()
