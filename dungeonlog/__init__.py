"""An event-sourced rules server for dungeon board games.

The names in `__all__` are the whole Python API for playing and reading games.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "DungeonlogError",
    "Game",
    "Position",
    "Refusal",
    "Rehearsal",
    "RuleCrash",
    "UnusableInput",
    "load",
    "new_game",
    "verify",
]

if TYPE_CHECKING:
    from dungeonlog.core.engine.errors import DungeonlogError, Refusal, RuleCrash, UnusableInput
    from dungeonlog.replays.bots.position import Position
    from dungeonlog.replays.library.game import Game
    from dungeonlog.replays.library.game import load
    from dungeonlog.replays.library.game import new_game
    from dungeonlog.replays.library.game import verify
    from dungeonlog.replays.library.rehearsal import Rehearsal
else:
    # Every command imports this package, and most need none of these.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        paths = ("core.engine.errors", "replays.library.game", "replays.library.rehearsal")
        homes = (import_module(f"dungeonlog.{path}") for path in paths)
        return next(getattr(home, name) for home in homes if hasattr(home, name))

    def __dir__() -> list[str]:
        return sorted(__all__)
