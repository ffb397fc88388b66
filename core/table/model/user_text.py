"""What people write, made fit to stand in a sentence. The stored text is never changed."""

import re
from collections.abc import Iterator
from unicodedata import bidirectional, category, normalize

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
_SELECTORS = re.compile("[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LOOK_ALIKES = {
    "a": "\u0410\u0430\u0391\u03b1\u0251\u13aa",
    "b": "\u0412\u0392\u042c\u13f4",
    "c": "\u0421\u0441\u13df",
    "d": "\u0501\u13a0",
    "e": "\u0415\u0435\u0395\u13ac",
    "g": "\u0261\u050c\u0581",
    "h": "\u041d\u04bb\u0397\u0570",
    "i": "\u0456\u03b9\u0131\u0269",
    "j": "\u0408\u0458\u03f3",
    "k": "\u041a\u039a\u03ba",
    "l": "I1|\u0406\u04c0\u04cf\u0399\u01c0",
    "m": "\u041c\u039c",
    "n": "\u039d\u0578",
    "o": "0\u041e\u043e\u039f\u03bf\u0555\u0585",
    "p": "\u0420\u0440\u03a1\u03c1",
    "q": "\u051a\u051b",
    "s": "\u0405\u0455",
    "t": "\u0422\u03a4",
    "u": "\u03c5\u057d",
    "v": "\u03bd\u0474\u0475",
    "w": "\u051c\u051d",
    "x": "\u0425\u0445\u03a7\u03c7",
    "y": "\u0423\u0443\u04ae\u03a5",
    "z": "\u0396",
    "'": "`\u2018\u2019\u02bc",
    "-": "\u2010\u2012\u2013\u2212",
}
_TO_LATIN = {ord(other): latin for latin, others in _LOOK_ALIKES.items() for other in others}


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
    """The same for texts that a reader could take for each other.

    It knows the common Cyrillic and Greek doubles of Latin letters, and not all of Unicode's.
    """
    letters = _SELECTORS.sub("", normalize("NFKD", text))
    visible = "".join(c for c in letters if category(c) not in ("Cf", "Zs"))
    return visible.translate(_TO_LATIN).casefold().replace("rn", "m")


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
