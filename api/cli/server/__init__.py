"""The commands that run a server and its read models."""
