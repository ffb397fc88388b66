"""What a stranger reads of the personal text in an app's game: the names, and nothing else."""

from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dungeonlog.core.engine.viewers import SPECTATOR, Viewer
from dungeonlog.core.table.log.sealing import ERASED_TEXT, WITHHELD_TEXT, WRITTEN
from dungeonlog.core.table.model.table import Table

T = TypeVar("T", bound=Struct)


def is_stranger(table: Table, viewer: Viewer) -> bool:
    return table.created.app is not None and viewer == SPECTATOR


def for_strangers(whole: T) -> T:
    """An event or a part of a view, with no label or tag, and with its words withheld."""
    changes: dict[str, object] = {}
    for name in whole.__struct_fields__:
        value = getattr(whole, name)
        if name in WRITTEN and value not in (None, ERASED_TEXT):
            changes[name] = WITHHELD_TEXT
        elif name in ("player", "tags"):
            changes[name] = None if name == "player" else ()
        elif name == "seats":
            changes[name] = tuple(map(for_strangers, value))
    return replace(whole, **changes) if changes else whole
