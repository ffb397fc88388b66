"""What a game's author uses. It does no I/O while a game is played."""
