"""The built-in bot, and what a searching bot needs."""
