"""Dungeon Fighter, first edition, with the Fire at Will expansion."""
