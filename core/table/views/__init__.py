"""Everything that a viewer is shown of a game."""
