"""Narrating, comparing and drawing replays."""
