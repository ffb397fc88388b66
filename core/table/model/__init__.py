"""A table's events, its state, and the reducer that leads from one to the other."""
