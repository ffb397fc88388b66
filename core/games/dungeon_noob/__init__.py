"""Dungeon Noob: a race of two to four guilds, won by the first to beat the dragon."""
