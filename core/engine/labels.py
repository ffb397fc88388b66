"""A label for any action, for a ruleset that has no better words of its own."""

import msgspec

from dungeonlog.core.engine.actions import Action
from dungeonlog.core.engine.narration import spoken


def plain_label(view: object, action: Action) -> str:
    fields = msgspec.to_builtins(action)
    kind = spoken(fields.pop("type")).capitalize()
    details = ", ".join(f"{spoken(name)} {value}" for name, value in fields.items())
    return f"{kind}: {details}" if details else kind
