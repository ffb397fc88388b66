"""The log on disk, and the hot games in front of it."""
