from dungeonlog.core.engine.ending import tell_result
from dungeonlog.core.engine.ruleset import Result


def test_a_result_is_told_with_its_winners_and_any_scores():
    names = ("Ann", "Bob")

    assert tell_result(Result((1,), "resignation"), names) == "Result: Bob wins (resignation)."
    assert tell_result(Result((0, 1), "most_gold", (5, 5)), names) == (
        "Result: Ann and Bob win (most gold). Scores: Ann 5, Bob 5."
    )
