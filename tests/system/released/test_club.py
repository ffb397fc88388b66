"""The same tests, on PostgreSQL."""

from tests.released.test_club import (  # noqa: F401
    test_its_keys_games_pack_feed_and_webhook_still_work,
)
