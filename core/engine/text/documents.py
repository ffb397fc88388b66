"""JSON: read as people and their tools really save it, and written in the form that is hashed."""

import codecs
import json
import math
import re
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Annotated, NoReturn, TypeVar

import msgspec
from msgspec import Meta
from msgspec.json import Decoder

T = TypeVar("T")

canonical = msgspec.json.Encoder(order="sorted").encode
"""RFC 8785, for values with no float, no integer from 2^53 and no key beyond the BMP."""

MAX_NESTING = 32
"""Of a pack. A document that holds a pack has its own levels on top."""

Json = Annotated[object, Meta(extra_json_schema={"description": "Any JSON value."})]

_NEITHER_BRACKET_NOR_QUOTE = bytes(set(range(256)) - set(b'[]{}"'))
_STRING = re.compile(rb'"[^"]*+"?')
_UP_TO_A_VALUE = re.compile(
    rb'[^"\d]*+(?:"(?:[^"\\]++|\\.)*+"?|(?P<number>\d[\w.+-]*+)|\Z)', re.DOTALL
)
_PART_OF_A_VALUE = re.compile(r"[\w.+\\-]{0,12}")
_BETWEEN = re.compile(r"[\s,:]*")
_ONE_KIND = bytes.maketrans(b"{}", b"[]")
_DEPTH = {ord("["): 1, ord("]"): -1}


def read_json(document: bytes, decoder: Decoder[T], nesting: int = MAX_NESTING) -> T:
    """The one reader of requests, packs, options and arguments, which must be in UTF-8 by now.

    3.0 is 3, and of a key that comes twice the last counts. Raises ValueError, which is a
    `msgspec.ValidationError` if the document is not of the decoder's type.
    """
    check_nesting(document, nesting)
    try:
        return decoder.decode(document)
    except msgspec.ValidationError:
        # msgspec takes no 3.0 for an int. Parsing the whole document untyped would mend that too,
        # but no other thread could run meanwhile.
        respelt = _with_plain_numbers(document)
        if respelt == document:
            raise
    return decoder.decode(respelt)


def _with_plain_numbers(document: bytes) -> bytearray:
    respelt, copied = bytearray(), 0
    for found in _UP_TO_A_VALUE.finditer(document):
        if (number := found["number"]) and not number.isdigit():
            # What is no number stays, for the decoder to refuse with its place.
            with suppress(ValueError):
                plain = msgspec.json.encode(UNTYPED.decode(number))
                respelt += document[copied : found.start("number")] + plain
                copied = found.end()
    return respelt + document[copied:]


def read_number(text: str) -> int | float:
    """Some tools write 3 as 3.0, which is the same number to JSON and to the hash."""
    number = float(text)
    if math.isinf(number):
        # It would be written and hashed as null, and so pass for one.
        raise ValueError("it holds a number that is too large to read")
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


UNTYPED = Decoder(float_hook=read_number)


def as_text(document: bytes, *, final: bool = True) -> str:
    """From any encoding that JSON allows. Unless it is `final`, it may end inside a character."""
    try:
        decoder = codecs.getincrementaldecoder(json.detect_encoding(document))()
        return decoder.decode(document, final).lstrip("\ufeff")
    except UnicodeError as error:
        raise ValueError(f"it is not Unicode text ({error}); save it as UTF-8") from error


def as_utf8(document: bytes) -> bytes:
    return as_text(document).encode()


def check_nesting(document: bytes, limit: int = MAX_NESTING) -> None:
    """Raise ValueError for a document that is too deep, before a parser can overflow on it."""
    if document.count(b"[") + document.count(b"{") <= limit:
        return
    unescaped = document.replace(b"\\\\", b"").replace(b'\\"', b"")
    # Two quotes in a row, whichever strings they belong to, have no bracket between them.
    marks = unescaped.translate(_ONE_KIND, _NEITHER_BRACKET_NOR_QUOTE).replace(b'""', b"")
    brackets = rest = _STRING.sub(b"", marks)
    # Each pass takes away the innermost level, so a sound document needs no counting.
    for _ in range(limit):
        rest = rest.replace(b"[]", b"")
    if rest and any(depth > limit for depth in accumulate(map(_DEPTH.__getitem__, brackets))):
        raise ValueError(f"it is nested deeper than the limit of {limit} levels")


class CutShort(ValueError):
    """The text is JSON as far as it goes."""

    def __init__(self, text: str) -> None:
        line, column = text.count("\n") + 1, len(text) - text.rfind("\n") - 1
        super().__init__(f"it is cut short at line {line}, column {column}")


def parse_as(text: str, shape: type[T]) -> T:
    """As a request's body is read. Raises ValueError, with the cause."""
    try:
        return read_json(text.encode(), Decoder(shape, float_hook=read_number))
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError:
        # msgspec names a byte, where a person needs a line and a column.
        _parse_with(json.JSONDecoder(parse_constant=_no_constant), text)
        raise


def parse(text: str, nesting: int) -> object:
    """For what is hashed, and so may have no key twice.

    Raises ValueError, with the cause, which is `CutShort` if only the end is missing.
    """
    check_nesting(document := text.encode(), nesting)
    # What dungeonlog wrote comes out the same when written again, so it has no key twice.
    with suppress(msgspec.DecodeError):
        if msgspec.json.encode(parsed := UNTYPED.decode(document)) == document.replace(b"\n", b""):
            return parsed
    return _parse_with(_STRICT, text)


def _parse_with(decoder: json.JSONDecoder, text: str) -> object:
    if not text:
        raise ValueError("it is empty")
    try:
        parsed = decoder.decode(text)
        # Python reads half of a surrogate pair, but nothing can write or hash it afterwards.
        msgspec.json.encode(parsed)
    except UnicodeEncodeError as error:
        half = ascii(error.object[error.start])[1:-1]
        raise ValueError(f"it holds {half}, which is half of a character; remove it") from error
    except json.JSONDecodeError as error:
        ran_out = _PART_OF_A_VALUE.fullmatch(text, error.pos) and error.msg != "Extra data"
        if text.lstrip().startswith("{") and (ran_out or error.msg.startswith("Unterminated")):
            raise CutShort(text) from error
        raise ValueError(f"its JSON is broken ({error})") from error
    return parsed


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # Parsers disagree on which of two values counts, so a forger could show each a different one.
    parsed = dict(pairs)
    if len(parsed) < len(pairs):
        keys = sorted(key for key, _ in pairs)
        twice = next(key for key, following in pairwise(keys) if key == following)
        raise ValueError(f"an object in it has the key {twice!r} twice; keep only one")
    return parsed


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"it holds {name}, which is not JSON")


_STRICT = json.JSONDecoder(
    object_pairs_hook=_without_duplicates, parse_float=read_number, parse_constant=_no_constant
)


def read_until_cut(text: str) -> tuple[dict[str, object], list[object]]:
    """The heading's fields and the events before the cut. The text is JSON up to there."""
    heading: dict[str, object] = {}
    events: list[object] = []
    with suppress(json.JSONDecodeError):
        at = _skip(text, text.index("{") + 1)
        while True:
            key, at = _value(text, at)
            if key == "events" and text.startswith("[", at):
                at = _skip(text, at + 1)
                while not text.startswith("]", at):
                    event, at = _value(text, at)
                    events.append(event)
                at = _skip(text, at + 1)
            else:
                heading[str(key)], at = _value(text, at)
    return heading, events


def _value(text: str, at: int) -> tuple[object, int]:
    value, end = _STRICT.raw_decode(text, at)
    return value, _skip(text, end)


def _skip(text: str, at: int) -> int:
    between = _BETWEEN.match(text, at)
    return between.end() if between else at
