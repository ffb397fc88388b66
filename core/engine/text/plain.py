"""Labels and text boards for a ruleset that has none of its own, and what text boards share."""

import json
from collections.abc import Sequence
from textwrap import wrap

import msgspec

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.narration import spoken


def plain_label(view: object, action: Action) -> str:
    fields = msgspec.to_builtins(action)
    kind = spoken(fields.pop("type")).capitalize()
    details = ", ".join(f"{spoken(name)} {value}" for name, value in fields.items())
    return f"{kind}: {details}" if details else kind


def plain_board(view: object, names: Sequence[str]) -> list[str]:
    fields = msgspec.to_builtins(view)
    return [f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items()]


def wrap_lines(*sentences: str) -> list[str]:
    """Each on lines of its own, which fit a terminal."""
    return [line for said in sentences for line in wrap(said, 80, subsequent_indent="     ")]
