"""The ways in: HTTP, the browser pages and the command line."""
