"""DungeonQuest, third edition."""
