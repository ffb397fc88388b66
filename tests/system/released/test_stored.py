"""The same tests, on PostgreSQL."""

from tests.released.test_stored import (  # noqa: F401
    test_a_data_folder_opens_whole_and_its_games_play_on,
)
