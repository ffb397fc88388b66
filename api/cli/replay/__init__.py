"""The commands that make and read replays and packs."""
