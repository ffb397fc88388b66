"""What the log and the side store need of a database, and how an event is stored in one."""
