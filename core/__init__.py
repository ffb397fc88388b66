"""The rules, the table around them, and the log that holds both."""
