"""What a bot that someone else wrote can use, and how it is called."""
