"""The words that facts, labels, boards and pictures share, and those that teach the game."""
