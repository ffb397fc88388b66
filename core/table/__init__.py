"""What surrounds any game: seats, events and their hash chain, undo and disputes. Pure."""
