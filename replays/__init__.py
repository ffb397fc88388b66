"""The replay file and its tools."""
