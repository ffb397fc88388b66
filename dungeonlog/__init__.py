"""An event-sourced rules server for dungeon board games.

The names in `__all__` are the whole Python API for playing and reading games.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "DungeonlogError",
    "Game",
    "Refusal",
    "RuleCrash",
    "UnusableInput",
    "load",
    "new_game",
    "verify",
]

if TYPE_CHECKING:
    from dungeonlog.core.engine.errors import DungeonlogError, Refusal, RuleCrash, UnusableInput
    from dungeonlog.replays.game import Game, load, new_game, verify
else:
    # Every command imports this package, and most need none of these.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        errors = import_module("dungeonlog.core.engine.errors")
        home = errors if hasattr(errors, name) else import_module("dungeonlog.replays.game")
        return getattr(home, name)

    def __dir__() -> list[str]:
        return sorted(__all__)
