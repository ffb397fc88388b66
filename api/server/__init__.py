"""The parts of a running server that do not speak HTTP."""
