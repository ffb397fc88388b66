"""How far a long command has got. Only a terminal shows it, and the line goes when it is done."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], unit: str, total: int | None = None) -> Iterator[T]:
    with tqdm(items, total=total, unit=f" {unit}", disable=None, leave=False) as bar:
        yield from bar
