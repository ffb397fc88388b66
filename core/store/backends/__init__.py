"""The databases that can hold the log."""
