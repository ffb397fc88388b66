"""A deck, bag or hand is a sorted tuple of ids: what is in it, and never an order to leak."""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")

Pile: TypeAlias = tuple[str, ...]


def pile_of(copies: Iterable[tuple[str, int]]) -> Pile:
    return tuple(sorted(card for card, count in copies for _ in range(count)))


def plus(pile: Pile, *cards: str) -> Pile:
    more = [*pile, *cards]
    more.sort()
    return tuple(more)


def minus(pile: tuple[T, ...], *cards: T) -> tuple[T, ...]:
    """The pile without one copy of each card."""
    left = [*pile]
    for card in cards:
        left.remove(card)
    return tuple(left)


def distinct(pile: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(pile))


def selections(pile: Pile) -> list[Pile]:
    """Every way to choose some of these cards, from none to all."""
    chosen: list[Pile] = [()]
    for card in distinct(pile):
        chosen = [some + (card,) * n for n in range(pile.count(card) + 1) for some in chosen]
    return chosen


def put(row: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The row with another item at one place."""
    items = [*row]
    items[index] = item
    return tuple(items)


class Stock(Struct, frozen=True, gc=False):
    """A deck and its discards."""

    cards: Pile
    discards: Pile = ()

    def without(self, *cards: str) -> "Stock":
        return Stock(minus(self.cards, *cards), self.discards)

    def discarding(self, *cards: str) -> "Stock":
        return Stock(self.cards, plus(self.discards, *cards))

    def remade(self) -> "Stock":
        return Stock(plus(self.cards, *self.discards))
