"""What `import dungeonlog` gives."""
