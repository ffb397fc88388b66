"""Posting the feed's entries to webhooks."""
