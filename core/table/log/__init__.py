"""One game's log in memory: the hash chain, its branches and its credentials."""
