"""Reading and writing the replay file."""
