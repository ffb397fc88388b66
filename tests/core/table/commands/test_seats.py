import pytest
from showdown import RULESET

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.table.commands.seats import Claim, ReplaceToken
from dungeonlog.core.table.model.events import Referee, Seat
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE
from tests.support.sitting import Sitting, refusal


def test_a_referee_whose_token_was_replaced_no_longer_counts_as_invited():
    sitting = Sitting(RULESET, referee=Referee("Ref", invited=True))
    sitting.do(REFEREE, Claim("an invite"))
    assert sitting.view().referee.invited

    sitting.do(OPERATOR, ReplaceToken("referee"))

    assert sitting.view().referee == Referee("Ref", invited=False)


@pytest.mark.parametrize(("place", "referee"), [(1, Referee("Ref", False)), ("referee", None)])
def test_no_token_is_made_for_a_bots_seat_or_for_a_referee_that_the_game_lacks(place, referee):
    seats = (Seat(0, "Ann", False), Seat(1, "Bot", False, bot="random"))
    sitting = Sitting(RULESET, seats, referee=referee)

    with refusal(Code.UNKNOWN_SEAT):
        sitting.do(OPERATOR, ReplaceToken(place))
