"""What abilities, cards and powers do, each in one entry."""
