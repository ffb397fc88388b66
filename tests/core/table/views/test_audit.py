import msgspec
import pytest
from showdown import RULESET, Cheer, Gamble, Options, Pick

from dungeonlog.core.engine.runtime.diffs import FieldDiff
from dungeonlog.core.engine.viewers import ALL_SEEING, Viewer
from dungeonlog.core.table.commands.officials import Abort
from dungeonlog.core.table.model.roles import REFEREE, seat_role
from dungeonlog.core.table.views.audit import audit
from dungeonlog.core.table.views.disclosure import Revelation
from tests.support.scene import Script
from tests.support.sitting import Sitting, preview_as


@pytest.fixture
def sitting():
    """Versions: 3 a cheer, 4 and 5 rolls of 2 and 6, 6 and 7 the picks."""
    script = Script({"deck": [1, 2, 3, 4], "die": [2, 6]})
    sitting = Sitting(RULESET, options=Options(rounds=2), script=script)
    for seat, action in [(0, Cheer()), (0, Gamble()), (1, Gamble()), (0, Pick(2)), (1, Pick(3))]:
        sitting.act(seat, action)
    return sitting


def test_the_audit_of_an_undone_roll_has_its_dice_changes_and_rule(sitting):
    sitting.undo(REFEREE, 2)

    found = audit(sitting.history, 5, ALL_SEEING)

    assert (found.event["actor"], found.event["undone_by"]) == ("seat:1", 8)
    assert [(d.stream, d.index, d.outcomes, d.value) for d in found.dice] == [("die", 1, 6, 5)]
    assert found.changes == [
        FieldDiff("/players/1/score", 0, 1),
        FieldDiff("/players/1/used/0", msgspec.UNSET, "gamble"),
    ]
    assert {Pick(3), Pick(4), Gamble()} <= set(found.legal_actions)
    assert "4 or more scores one point" in found.rules["SD-6"].text
    assert list(found.related_rules) == ["SD-1", "SD-2", "SD-3", "SD-4", "SD-5"]


def test_another_seats_audit_of_a_pick_shows_only_that_it_was_made(sitting):
    found = audit(sitting.history, 6, Viewer(1))

    assert (found.legal_actions, found.dice) == (None, None)
    assert found.changes == [FieldDiff("/players/0/has_picked", False, True)]


def test_the_preview_says_what_each_action_revealed_and_to_whom(sitting):
    found = preview_as(seat_role(1), sitting.history, 2)

    assert (found.consent, found.undone, found.restored) == ((0,), [3, 4, 5, 6, 7], [])
    cheer, roll, _, pick, showing = found.steps
    assert (cheer.harmless, cheer.revealed) == (True, [])
    assert (roll.drew, roll.revealed) == (True, [Revelation("Ann scores 0 by a gamble.", (0, 1))])
    assert (pick.harmless, pick.revealed) == (False, [Revelation("Ann picks a card.", (0,))])
    assert Revelation("Something that only Ann could see.", (1,)) in showing.revealed


def test_players_get_the_dice_once_the_game_is_over_and_draws_count_from_0(sitting):
    aborted = sitting.do(REFEREE, Abort())

    deal = audit(sitting.history, 2, Viewer(1))

    assert [(draw.stream, draw.index) for draw in deal.dice] == [("deck", n) for n in range(4)]
    assert (deal.before, audit(sitting.history, 1, Viewer(1)).before) == (None, None)
    assert audit(sitting.history, aborted.version, Viewer(1)).dice == []


def test_the_preview_names_the_basis_and_the_steps_that_drew(sitting):
    found = preview_as(seat_role(1), sitting.history, 2)

    assert found.basis == "consent"
    assert [step.drew for step in found.steps] == [False, True, True, False, False]
