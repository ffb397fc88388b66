"""Words cut to the room that they have, since a pack's names may be of any length."""

from functools import lru_cache
from itertools import accumulate
from unicodedata import normalize

from dungeonlog.rules import Look, Shape, text

_BOLDER, _SMALLEST = 1.12, 10


def _ems(letter: str) -> float:
    """No font is measured, so this is the width in the widest usual one."""
    letter = normalize("NFKD", letter)[0]  # An accent takes no room.
    if letter in " '\N{RIGHT SINGLE QUOTATION MARK},.:;/fijlrtI":
        return 0.37
    if letter in "mwMW@%" or not letter.isascii():
        return 1.02
    return 0.63 if letter.islower() or letter.isdigit() else 0.78


def fits(words: str, size: float, width: float, *, bold: bool) -> bool:
    return sum(map(_ems, words)) * size * (_BOLDER if bold else 1) <= width


@lru_cache(maxsize=1024)
def fitted(x: float, y: float, words: str, size: float, width: float, /, **look: Look) -> Shape:
    room = width / size / (_BOLDER if "font_weight" in look else 1)
    ends = list(accumulate(map(_ems, words)))
    if ends and ends[-1] > room:
        words = f"{words[: sum(end <= room - 1 for end in ends)].rstrip()}…"
    return text(x, y, words, size, **look)


@lru_cache(maxsize=1024)
def shrunk(x: float, y: float, words: str, size: float, width: float, /, **look: Look) -> Shape:
    """A little smaller if that is enough, and only then cut."""
    smallest = min(size, _SMALLEST)
    while size > smallest and not fits(words, size, width, bold="font_weight" in look):
        size -= 0.5
    return fitted(x, y, words, size, width, **look)


def rows(words: str, size: float, width: float, most: int) -> list[str]:
    """The last row has all that is left, however long."""
    lines: list[str] = []
    for word in words.split(" "):
        if lines and (len(lines) == most or fits(f"{lines[-1]} {word}", size, width, bold=False)):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
