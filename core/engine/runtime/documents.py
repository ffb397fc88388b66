"""JSON as people and their tools really save it."""

import json
import re
from itertools import accumulate
from typing import Annotated

from msgspec import Meta

MAX_NESTING = 32

Json = Annotated[object, Meta(extra_json_schema={"description": "Any JSON value."})]

_NEITHER_BRACKET_NOR_QUOTE = bytes(set(range(256)) - set(b'[]{}"'))
_STRING = re.compile(rb'"[^"]*+"?')
_ONE_KIND = bytes.maketrans(b"{}", b"[]")
_DEPTH = {ord("["): 1, ord("]"): -1}


def as_utf8(document: bytes) -> bytes:
    """The document without a byte-order mark, whichever Unicode encoding it came in.

    Raises ValueError if it is in none.
    """
    if document.startswith(b'{"') and document.isascii():
        return document
    encoding = json.detect_encoding(document)
    try:
        return document.decode(encoding).encode()
    except UnicodeError as error:
        raise ValueError(f"it is not Unicode text ({error}); save it as UTF-8") from error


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
    if rest and max(accumulate(map(_DEPTH.__getitem__, brackets))) > limit:
        raise ValueError(f"it is nested deeper than the limit of {limit} levels")
