"""The side store: what must change or vanish, in tables beside the log."""
