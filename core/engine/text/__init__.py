"""Putting a game into words: languages, the narrator, sentences and guides."""
