"""The game's data: its board, pack, state, actions and view."""
