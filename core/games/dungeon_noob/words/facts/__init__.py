"""A sentence for each fact. Importing a subject registers its sentences."""

from dungeonlog.core.games.dungeon_noob.words.facts import (
    cards,
    corrections,
    endings,
    fights,
    movement,
    setup,
    supply,
    treasure,
    turns,
)
from dungeonlog.core.games.dungeon_noob.words.narrator import sentences

__all__ = [
    "cards",
    "corrections",
    "endings",
    "fights",
    "movement",
    "sentences",
    "setup",
    "supply",
    "treasure",
    "turns",
]
