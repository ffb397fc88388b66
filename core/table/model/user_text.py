"""What people write, made fit to stand in a sentence. The stored text is never changed."""

import re
from collections.abc import Iterator
from unicodedata import bidirectional, category

_MAX_MARKS = 4
"""On one letter. Pointed Hebrew and Tibetan need as many."""
_JOINERS = "\u200c\u200d\u180e"
_FLAG, _MAX_FLAG_TAGS = "\U0001f3f4", 7
_FIRST_STRONG_ISOLATE, _POP_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN"))
# They draw nothing, though Unicode classes them as letters, symbols, marks or unassigned.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\ufffe\uffff"
    "\U0001d159\U000e0000-\U000e001f\U000e0080-\U000e00ff\U000e01f0-\U000e0fff]"
)
_ASCII_DOUBLES = str.maketrans({"I": "l", "1": "l", "|": "l", "0": "o", "`": "'", '"': "''"})


def inline(text: str) -> str:
    """On one line, with nothing that acts on the text round it. Empty if nothing shows."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    if not text.isprintable() or any(category(c)[0] == "M" for c in set(text)):
        text = "".join(_harmless(_BLANK.sub("", text)))
    text = re.sub(r"(\s)\s+", r"\1", _BLANK.sub("", text)).strip()
    if _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, set(text))):
        return text
    return f"{_FIRST_STRONG_ISOLATE}{text}{_POP_ISOLATE}"


def skeleton(text: str) -> str:
    """The same for texts that a reader could take for each other, by Unicode's confusables."""
    if not text.isascii():
        # Imported only here, as it slows the start of a command.
        from disarm import skeleton_key

        text = skeleton_key(text, digit_policy="tr39")
    return text.translate(_ASCII_DOUBLES).lower().replace(" ", "").replace("rn", "m")


def _harmless(text: str) -> Iterator[str]:
    """Joiners and a flag's tags are kept where a script or an emoji can need them."""
    base, last, attached = " ", " ", 0
    for character in text:
        kind = category(character)
        if kind in ("Cc", "Zl", "Zp"):
            if not character.isspace():
                continue
            character = base = " "
        elif character in _JOINERS:
            if last.isascii() or last.isspace() or last in _JOINERS:
                continue
        elif base == _FLAG and "\U000e0020" <= character <= "\U000e007f":
            if (attached := attached + 1) > _MAX_FLAG_TAGS:
                continue
        elif kind in ("Cf", "Cs"):
            continue
        elif kind[0] == "M":
            attached += kind != "Mc"
            if base.isspace() or attached > _MAX_MARKS:
                continue
        else:
            base, attached = character, 0
        yield (last := character)
