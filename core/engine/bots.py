"""A bot chooses from what its seat is shown, as a person does."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias, TypeVar

V = TypeVar("V")
A = TypeVar("A")

Bot: TypeAlias = Callable[[V, Sequence[A], Random], A]


def random_bot(view: object, actions: Sequence[A], rng: Random) -> A:
    return rng.choice(actions)
