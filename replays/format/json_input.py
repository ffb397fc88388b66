"""A JSON file as people pass it on: piped, gzipped, saved by any tool, or pasted in a message."""

import gzip
import io
import json
import re
import sys
import zlib
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO, NoReturn, TypeVar

import msgspec

from dungeonlog.core.engine.text.documents import (
    UNTYPED,
    as_text,
    check_nesting,
    read_json,
    read_number,
)

T = TypeVar("T")

MAX_BYTES = 128 * 2**20
STANDARD_INPUT = Path("-")
OUT_OF_MEMORY = "there is not enough memory for it; check that it is the right file, or allow more"

_GZIP = b"\x1f\x8b"
# No line of JSON begins or ends with a fence, so nothing in a document is taken for one.
_FENCED = re.compile(
    r"^(?P<margin>[ \t>]*+)(?:(?P<ticks>`{3,}+)|~{3,}+)[^\n{`]*+(?=[\n{])(?P<block>.*?)"
    r"(?:(?(ticks)(?<!`)`{3,}+|(?<!~)~{3,}+)[ \t\r]*+$|\Z)",
    re.MULTILINE | re.DOTALL,
)
_QUOTE_MARGIN = re.compile(r"^[ \t>]++", re.MULTILINE)
_PART_OF_A_VALUE = re.compile(r"[\w.+\\-]{0,12}")


class CutShort(ValueError):
    """The text is JSON as far as it goes."""

    def __init__(self, text: str) -> None:
        line, column = text.count("\n") + 1, len(text) - text.rfind("\n") - 1
        super().__init__(f"it is cut short at line {line}, column {column}")


def read_bytes(path: Path) -> bytes:
    """Little more than the limit at most, so that an endless input is refused too."""
    if path == STANDARD_INPUT:
        return _read_to_limit(sys.stdin.buffer) if sys.stdin else b""
    with path.open("rb") as file:
        return _read_to_limit(file)


def _read_to_limit(file: BinaryIO) -> bytes:
    # A single `read` would reserve memory for the whole limit, however small the file.
    content = io.BytesIO()
    while content.tell() <= MAX_BYTES and (piece := file.read(2**20)):
        content.write(piece)
    return content.getvalue()


def unwrap(document: bytes, mark: str = "") -> str:
    """The document's JSON text. Among code blocks, it is the one that holds `mark`.

    Raises ValueError, with the cause.
    """
    if len(document) <= MAX_BYTES and document.startswith(_GZIP):
        document = _unpacked(document)
    if len(document) > MAX_BYTES:
        raise ValueError(f"it is larger than the limit of {MAX_BYTES // 2**20} MiB")
    return _unfenced(as_text(document, final=False), mark).rstrip()


def parse_as(text: str, shape: type[T]) -> T:
    """As a request's body is read. Raises ValueError, with the cause."""
    try:
        return read_json(text.encode(), msgspec.json.Decoder(shape, float_hook=read_number))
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
    return _parse_with(DECODER, text)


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


def _unpacked(document: bytes) -> bytes:
    unpacked = bytearray()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(document)) as file:
            while len(unpacked) <= MAX_BYTES and (piece := file.read1(2**20)):
                unpacked += piece
    except EOFError:
        # What came before the cut is sound, and the parser will say where it ends.
        pass
    except (gzip.BadGzipFile, zlib.error) as error:
        raise ValueError(f"its gzip is damaged ({error}); get the file again") from error
    return bytes(unpacked)


def _unfenced(text: str, mark: str) -> str:
    if "```" not in text and "~~~" not in text:
        return text
    objects = []
    for fenced in _FENCED.finditer(text):
        block = fenced["block"]
        if ">" in fenced["margin"]:
            block = _QUOTE_MARGIN.sub("", block)
        if block.lstrip().startswith("{"):
            objects.append((fenced.start("block"), block))
    candidates = [(start, block) for start, block in objects if mark in block] or objects
    if len(candidates) > 1:
        raise ValueError(f"it has {len(candidates)} code blocks of JSON; keep only one")
    if not candidates:
        return text
    start, block = candidates[0]
    # Blank lines stand for the prose, so that an error names a line of the file.
    return "\n" * text.count("\n", 0, start) + block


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


DECODER = json.JSONDecoder(
    object_pairs_hook=_without_duplicates, parse_float=read_number, parse_constant=_no_constant
)
