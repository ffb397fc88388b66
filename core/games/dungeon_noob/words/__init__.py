"""What players read: names of things, the guide, and the phrases that several parts share."""
