"""The commands that decide a game's next events, and who may give each."""
