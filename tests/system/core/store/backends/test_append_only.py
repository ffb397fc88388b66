"""The database itself keeps a stored event from anyone's slip of the hand."""

import psycopg
import pytest

from tests.core.store.backends.test_append_only import CHANGES, attempt


@pytest.mark.parametrize("change", [*CHANGES, "TRUNCATE stored_events"])
def test_postgres_refuses(tmp_path, url, change):
    attempt(change, tmp_path, url, lambda: psycopg.connect(url, autocommit=True))
