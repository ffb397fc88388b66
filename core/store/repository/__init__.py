"""Games in front of the log: loading, caching and changing them."""
