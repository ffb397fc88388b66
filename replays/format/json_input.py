"""A JSON file as people pass it on: piped, gzipped, saved by any tool, or pasted in a message."""

import gzip
import io
import re
import sys
import zlib
from pathlib import Path
from typing import BinaryIO

from dungeonlog.core.engine.text.documents import (
    as_text,
)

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
