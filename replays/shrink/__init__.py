"""From a failing replay to a short one, and to a test."""
