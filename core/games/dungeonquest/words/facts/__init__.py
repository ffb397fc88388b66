"""A sentence for each fact. Importing a subject registers its sentences."""

from dungeonlog.core.games.dungeonquest.words.facts import (
    cards,
    combat,
    dungeon,
    effects,
    endings,
    heroes,
    monsters,
    setup,
    turns,
)
from dungeonlog.core.games.dungeonquest.words.narrator import sentences

__all__ = [
    "cards",
    "combat",
    "dungeon",
    "effects",
    "endings",
    "heroes",
    "monsters",
    "sentences",
    "setup",
    "turns",
]
