"""The greedy bot, and what a searching bot needs."""
