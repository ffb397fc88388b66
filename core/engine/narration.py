"""Small words for the sentences in which facts are told."""

from collections.abc import Iterable

from dungeonlog.core.engine.facts import Names


def counted(number: int, noun: str) -> str:
    """As in "1 wound" and "2 wounds"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def spoken(name: str) -> str:
    """An id, such as `crypt/gold_100`, in words."""
    return name.rpartition("/")[2].replace("_", " ")


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the later capitals alone."""
    return words[:1].upper() + words[1:]


def listed(ids: Iterable[str]) -> str:
    return ", ".join(map(spoken, ids))


def named(names: Names, seats: Iterable[int]) -> str:
    """As "Ann, Bob and Cat", or "nobody". An edited file may speak of a seat that is not there."""
    called = [names[seat] if 0 <= seat < len(names) else f"seat {seat}" for seat in seats]
    *others, last = called or ["nobody"]
    return f"{', '.join(others)} and {last}" if others else last
