from dungeonlog.core.table.commands.seats import CheckIn
from tests.support.forgery import verdict_on
from tests.support.timed import WEEK, Timed


def test_a_game_that_someone_never_comes_to_is_cancelled_after_7_days():
    game = Timed(check_in=True, on_expiry="resign")
    game.do(0, CheckIn())

    assert game.at(WEEK - 1).run_due() == []
    assert game.at(WEEK).run_due() == [("expired", "clock")]
    assert (game.table.result.winners, game.table.result.reason) == ((), "cancelled")
    assert verdict_on(game.document()).ok


def test_the_clocks_start_with_the_last_check_in():
    game = Timed(check_in=True)
    game.at(500).do(0, CheckIn())
    game.at(900).do(1, CheckIn())

    assert game.deadlines == {0: 960, 1: 960}
