"""Running a ruleset: the legality check, the registry, and its input and output."""
