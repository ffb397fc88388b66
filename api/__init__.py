"""The HTTP routes, the command line, and all wiring."""
