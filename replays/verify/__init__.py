"""Checking a replay's chain, dice and rules."""
