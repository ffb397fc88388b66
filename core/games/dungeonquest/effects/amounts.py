"""A number that a card may write as dice."""

import re
from typing import Annotated, TypeAlias

from msgspec import Meta

from dungeonlog.core.games.dungeonquest.words.catalogue import tr

DICE = r"^([1-4])d6(?:([-+*])([0-9]{1,4}))?$"
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=100_000)] | Annotated[str, Meta(pattern=DICE)]
"""A number, or dice such as `1d6-2` or `1d6*300`."""


def total_of(dice: str, rolled: int) -> int:
    """What such dice come to, given the sum of their faces."""
    found = re.match(DICE, dice)
    sign, operand = (found[2], int(found[3] or 0)) if found else (None, 0)
    return max(
        0, rolled * operand if sign == "*" else rolled + (-operand if sign == "-" else operand)
    )


def amount(n: Amount) -> str:
    if isinstance(n, int):
        return str(n)
    count, _, rest = n.partition("d6")
    dice = tr("{count}d6", count=count)
    return f"{dice} {rest[0].replace('*', 'x')} {rest[1:]}" if rest else dice
