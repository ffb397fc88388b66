"""The `greedy` bot, and the hidden hands dealt anew for a bot that searches."""
