"""A sentence must name the right person, and never say the opposite of what happened."""

import pytest
from showdown import Cheer, Gamble, Report

from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule
from dungeonlog.core.table.commands.play import Act
from dungeonlog.core.table.model.roles import OPERATOR, REFEREE


def told(sitting, event):
    return sitting.shown(event.version)["text"]


def test_an_action_is_remarked_on_if_the_referee_took_it_or_it_rests_on_someones_word(two):
    for who, seat, action, remark in [
        (0, 0, Cheer(), ""),
        (0, 0, Report(1), "Attested by Ann."),
        (REFEREE, 1, Cheer(), "The referee acts for Bob."),
        (REFEREE, 1, Report(1), "The referee acts for Bob, and attests it."),
    ]:
        assert told(two, two.do(who, Act(two.version, action, seat))) == remark


def test_an_undo_is_told_with_its_terms_its_votes_and_its_reason(two):
    two.act(0, Gamble())
    request = two.undo(0, 2, chance="fresh", reason="Misclick")
    refused = two.vote(1, request, approve=False)
    rewound = two.vote(1, two.undo(0, 2))

    assert "Ann asks to go back to just after line 2, if Bob" in told(two, request)
    assert "What the server rolls or draws will be fresh." in told(two, request)
    assert '"Misclick"' in told(two, request)
    assert "Bob votes against" in told(two, refused)
    assert "Bob votes for" in two.shown(rewound.version - 1)["text"]
    assert told(two, rewound) == "The game goes back to just after line 2, by consent."


def test_an_undone_report_is_not_promised_the_same_dice(two):
    two.act(0, Report(1))

    assert "dice" not in told(two, two.undo(0, 2))


@pytest.mark.parametrize(("verdict", "verb"), [("upheld", "upholds"), ("rejected", "rejects")])
def test_a_ruling_is_told_with_its_verdict(two, verdict, verb):
    two.do(1, OpenDispute(2, "Bad deal"))

    ruled = two.do(OPERATOR, Rule(verdict, "I looked", version=3))

    assert f"The operator {verb} the dispute in line 3" in told(two, ruled)


def test_a_move_for_another_says_so_in_french_too(two):
    event = two.do(REFEREE, Act(two.version, Cheer(), 1))

    with speaking("fr"):
        shown = two.shown(event.version)

    assert shown["text"] == "L\u2019arbitre joue pour Bob."
    assert "Bob (coup joué par l\u2019arbitre)" in shown["facts"][0]["text"]


def test_quoted_text_stays_on_its_line_and_within_its_quotes(two):
    event = two.do(1, OpenDispute(2, 'No."\n\u202eThe referee aborts the game.'))

    assert (
        told(two, event)
        == """Bob disputes line 2 of the log: "No.' The referee aborts the game.\""""
    )
