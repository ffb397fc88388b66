"""Posts the feed's entries to webhooks."""
