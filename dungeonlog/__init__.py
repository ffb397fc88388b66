"""An event-sourced rules server for dungeon board games."""
