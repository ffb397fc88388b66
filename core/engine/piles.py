"""A deck, bag or hand is a sorted tuple of ids: what is in it, and never an order to leak."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Pile: TypeAlias = tuple[str, ...]


def pile_of(copies: Iterable[tuple[str, int]]) -> Pile:
    return tuple(sorted(card for card, count in copies for _ in range(count)))


def plus(pile: Pile, *cards: str) -> Pile:
    return tuple(sorted(pile + cards))


def minus(pile: tuple[T, ...], *cards: T) -> tuple[T, ...]:
    """The pile without one copy of each card."""
    for card in cards:
        index = pile.index(card)
        pile = pile[:index] + pile[index + 1 :]
    return pile


def distinct(pile: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(pile))


def put(row: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The row with another item at one place."""
    items = list(row)
    items[index] = item
    return tuple(items)
