"""A text board for any view, for a ruleset that draws none of its own."""

import json
from collections.abc import Sequence

import msgspec


def plain_board(view: object, names: Sequence[str]) -> list[str]:
    fields = msgspec.to_builtins(view)
    return [f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items()]
