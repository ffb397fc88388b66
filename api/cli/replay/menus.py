"""Questions in the terminal, answered by a number or a few letters."""

import sys
import unicodedata
from collections.abc import Iterable, Sequence

from dungeonlog.api.cli.terminal import say


class Menu:
    """If a label is a number, as on a die, no line is numbered: a typed 3 must mean a 3."""

    def __init__(self, labels: Sequence[str]) -> None:
        self.labels = labels
        self.is_numbered = len(set(labels)) < len(labels) or not any(map(str.isdecimal, labels))

    def show(self, places: Iterable[int] | None = None) -> None:
        for place in range(len(self.labels)) if places is None else places:
            number = f"{place + 1:3}." if self.is_numbered else "   -"
            say(f"{number} {self.labels[place]}")

    def matches(self, typed: str) -> list[int]:
        """The places of what may be meant. A whole label counts before a part of one."""
        labels = list(enumerate(map(folded, self.labels)))
        if typed.isdecimal() and self.is_numbered:
            return [place for place, _ in labels if str(place + 1) == typed]
        whole = [place for place, label in labels if label == folded(typed)]
        if whole or typed.isdecimal():
            return whole
        words = folded(typed).split()
        return [place for place, label in labels if words and all(one in label for one in words)]


def folded(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(one for one in letters if not unicodedata.combining(one))


def ask(question: str) -> str:
    """The end of input counts as `q`."""
    try:
        answer = input(f"{question} ") if sys.stdin else "q"
    except EOFError:
        answer = "q"
    say("")
    return answer.strip()
