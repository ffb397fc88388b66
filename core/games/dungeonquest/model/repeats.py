"""A check that the pack and its effects share."""

from collections.abc import Iterable

from dungeonlog.rules import Faults, bad_content


def repeats(named: Iterable[tuple[str, str | int]], remedy: str) -> Faults:
    """A fault for each path that bears an earlier one's name."""
    first: dict[str | int, str] = {}
    for path, name in named:
        if first.setdefault(name, path) != path:
            yield bad_content(path, f"{name!r} is already at `{first[name]}`; {remedy}")
