"""For test_connections.py, until it is in tests/system."""

from tests.system.api.http.conftest import impatient, long_game

__all__ = ["impatient", "long_game"]
