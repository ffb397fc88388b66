"""What surrounds any game: seats, the hash chain, views, undo and disputes. It does no I/O."""
