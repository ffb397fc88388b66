"""Rules are bent here so that an action gives something away in one way only."""

from dataclasses import replace

import pytest
from showdown import RULESET, BonusUsed, Cheer, Pick, Picked

from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.model.events import UndoRequested
from dungeonlog.core.table.model.roles import REFEREE, seat_role
from tests.support.sitting import Sitting, preview_as


def roll_in_silence(play, seat, action):
    play.roll("die")


def score_in_the_open(play, seat, action):
    play.emit(BonusUsed("SD-4", seat, "cheer", 1))


def change_a_hidden_hand(play, seat, action):
    play.emit(Picked("SD-2", 1, play.state.players[1].hand[0]))


@pytest.mark.parametrize(
    ("decide", "kind"),
    [(roll_in_silence, Cheer), (score_in_the_open, Pick), (change_a_hidden_hand, Cheer)],
)
def test_a_draw_a_secret_action_or_a_hidden_change_alone_needs_consent(decide, kind):
    sitting = Sitting(replace(RULESET, decide=decide))

    sitting.act(0, next(action for action in sitting.actions(0) if isinstance(action, kind)))

    assert isinstance(sitting.undo(0, 2), UndoRequested)


def test_a_resignation_is_not_harmless_though_it_reveals_nothing(two):
    two.do(0, Resign())

    (step,) = preview_as(REFEREE, two.history, 2).steps

    assert (step.harmless, step.revealed) == (False, [])


def test_the_preview_does_not_tell_whether_a_hidden_draw_changed_a_hidden_field():
    def draw_then_change(play, seat, action):
        card = play.pick("hand", play.state.players[1].hand)
        play.emit(Picked("SD-2", 1, card, seen_by=(1,)))

    sitting = Sitting(replace(RULESET, decide=draw_then_change))
    sitting.act(1, Cheer())

    (step,) = preview_as(seat_role(0), sitting.history, 2).steps

    assert [revelation.what for revelation in step.revealed] == ["Bob picks a card."]
