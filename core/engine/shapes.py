"""Finds a game's types, and joins them."""

import operator
from collections.abc import Iterable
from functools import reduce
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T", bound=Struct)


def union(types: Iterable[object]) -> object:
    return reduce(operator.or_, types)


def defined_in(base: type[T], place: ModuleType) -> tuple[type[T], ...]:
    """The subclasses with a tag of their own in a module or package, such as a game's facts."""
    inside = iter_modules(getattr(place, "__path__", []), f"{place.__name__}.")
    modules = [place, *(import_module(found.name) for found in inside)]
    return tuple(
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, base) and kind.__module__ == module.__name__
        if str(kind.__struct_config__.tag).islower()
    )
