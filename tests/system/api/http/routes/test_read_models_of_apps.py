"""The same tests, on Redis."""

import pytest

from tests.api.http.routes.test_read_models_of_apps import (  # noqa: F401
    club,
    test_a_cancelled_game_is_in_no_record_or_statistic,
    test_a_label_and_a_tag_in_an_app_are_nobody_elses,
    test_a_private_game_is_in_no_statistic_or_record_of_a_caller_with_no_key,
    test_a_row_and_the_awaiting_filter_follow_the_game,
    test_an_app_gets_the_disputes_and_statistics_of_its_own_games,
    test_an_app_lists_its_games_and_a_player_their_own_and_its_public_ones,
    test_an_erased_player_and_tag_leave_nothing_in_the_store,
    test_standings_go_by_wins_and_are_filtered_and_paged,
    test_the_wrong_caller_is_told_what_to_send,
)
from tests.support.databases import Redis
from tests.support.server import Server


@pytest.fixture(scope="module")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="module")
def host(redis, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("apps") / "data", "--redis", redis.url) as running:
        yield running
