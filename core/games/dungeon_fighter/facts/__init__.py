"""What can happen, by topic."""
