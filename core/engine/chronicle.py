"""What statistics ask of a finished game."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Chronicle(Struct, frozen=True):
    """The hero of each seat, and the cause of each death. Both must be public by the game's end."""

    heroes: Mapping[int, str] = {}
    deaths: Sequence[str] = ()


def no_chronicle(facts: Sequence[object]) -> Chronicle:
    return Chronicle()
