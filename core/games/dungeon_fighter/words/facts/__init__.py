"""A sentence for each fact. Importing a subject registers its own."""

from dungeonlog.core.games.dungeon_fighter.words.facts import cards, monsters, party, texts, turns

__all__ = ["cards", "monsters", "party", "texts", "turns"]
