"""The append-only log: its appends, the notices of them, and its copies."""
