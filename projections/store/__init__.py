"""Where read models are kept, in SQLite or Redis, and how they are read."""
