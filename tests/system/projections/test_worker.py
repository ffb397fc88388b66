"""The same tests, on Redis."""

from tests.projections.test_worker import (  # noqa: F401
    short_pages,
    test_a_bad_event_stops_only_its_own_projection_until_the_code_is_mended,
    test_a_cached_table_is_projected_as_it_stood_though_the_log_has_moved_on,
    test_a_damaged_game_is_left_out_loudly_and_stops_nothing,
    test_a_model_of_another_log_is_built_anew,
    test_a_new_code_version_rebuilds_itself_and_an_older_worker_leaves_it_alone,
    test_a_rebuild_keeps_a_game_whose_later_events_the_log_then_loses,
    test_a_rebuild_works_out_each_game_once_however_games_overlap,
    test_a_write_lands_whole_and_only_on_the_build_state_that_it_expects,
    test_answers_say_how_far_they_have_read,
    test_any_number_of_workers_count_each_game_once,
    test_the_old_model_answers_and_keeps_up_until_the_new_one_is_ready,
    test_what_older_code_built_does_not_answer_and_is_built_anew,
)
