from showdown import RULESET

from dungeonlog.core.engine.ending import GameEnded
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.text.narrators import Narrator


def test_a_game_with_no_ending_of_its_own_names_its_winners_and_the_reason():
    names = Narrator(("Ann", "Bob"), None, lambda place: None, RULESET.ending)

    told = GameEnded("SD-1", Result((0, 1), "most_gold", (5, 5))).tell(names)

    assert told == "The game is won by Ann and Bob (most gold)."
