"""The game as plain data."""
