"""What a ruleset is: the protocol, chance, facts and viewers. No I/O while a game is played."""
