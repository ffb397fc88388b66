"""The rules, one module to a section of the reference."""
