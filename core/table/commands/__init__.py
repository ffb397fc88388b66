"""The commands that decide a game's next events, and the one function that executes them."""
