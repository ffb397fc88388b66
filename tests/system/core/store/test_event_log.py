"""The same tests, on PostgreSQL."""

import pytest

from tests.core.store.test_event_log import (  # noqa: F401
    logs,
    test_a_long_append_is_read_at_the_positions_that_it_took,
    test_a_long_append_that_loses_at_its_end_leaves_nothing,
    test_a_reader_is_told_if_the_log_lacks_the_last_event_that_it_read,
    test_an_append_needs_the_very_event_that_it_was_decided_from,
    test_another_writers_events_are_not_passed_over,
)


@pytest.fixture
def address(url):
    return url
