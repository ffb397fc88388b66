"""The commands that work on a data folder or a database."""
