"""Text boards: what they share, and a plain one for a ruleset that draws none of its own."""

import json
from collections.abc import Sequence
from textwrap import wrap

import msgspec


def folded(*sentences: str) -> list[str]:
    """Each on lines of its own, which fit a terminal."""
    return [line for said in sentences for line in wrap(said, 80, subsequent_indent="     ")]


def plain_board(view: object, names: Sequence[str]) -> list[str]:
    fields = msgspec.to_builtins(view)
    return [f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items()]
