"""The same tests, on Redis."""

from tests.projections.models.test_read_models import (  # noqa: F401
    test_a_page_reads_no_game_of_another_app_and_a_bounded_number_of_its_own,
    test_a_players_page_counts_no_private_game_for_a_stranger_and_names_only_public_ones,
    test_a_record_leaves_out_seeded_games_and_a_draw_undone_with_nobody_to_ask,
    test_a_reopened_game_is_no_longer_finished_nor_a_win,
    test_an_undone_result_leaves_no_row_and_no_tally_even_with_a_score_below_zero,
    test_any_caller_and_filters_find_the_right_games_however_short_the_scan,
    test_dice_are_counted_once_each_and_only_in_finished_unseeded_games,
    test_heroes_deaths_and_dice_add_up_in_every_game,
    test_pages_miss_and_repeat_nothing_while_games_are_added,
    test_standings_follow_results_that_come_in_batches_and_are_undone,
    test_the_lobby_filters_and_hides_all_but_public_games,
    test_the_queue_holds_open_disputes_oldest_first,
)
