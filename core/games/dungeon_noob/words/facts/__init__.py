"""A sentence for each fact. Importing a subject registers its sentences."""

from dungeonlog.core.games.dungeon_noob.words.facts import (
    cards,
    endings,
    fights,
    movement,
    setup,
    treasure,
    turns,
)
from dungeonlog.core.games.dungeon_noob.words.narrator import sentences

__all__ = ["cards", "endings", "fights", "movement", "sentences", "setup", "treasure", "turns"]
