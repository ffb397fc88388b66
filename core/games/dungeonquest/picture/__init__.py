"""DungeonQuest as a picture, drawn from a view."""
