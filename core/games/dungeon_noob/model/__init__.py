"""The game's data: what is in the box, what a seat can ask, and how things stand."""
