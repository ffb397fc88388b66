"""Everything that is stored: the log, the side store, and what reads and changes them."""
