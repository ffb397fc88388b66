"""The stored event log, and the repository and cache in front of it."""
