"""The feed of changes to a caller's games."""
