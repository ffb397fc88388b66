"""What heroes, items and cards do. A new effect is a class in `table`, named in `Effect`."""
