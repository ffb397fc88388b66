from typing import ClassVar

from showdown import Dealt, Pick

from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer, show_action, show_fact
from dungeonlog.rules import Sentences

NAMES = ("Ann", "Bob")
DEALT = Dealt("SD-1", seat=0, card=5, seen_by=(0,))


def test_the_audience_and_the_referee_see_the_whole_fact():
    for viewer in (Viewer(0), ALL_SEEING):
        shown = show_fact(DEALT, viewer, NAMES, Sentences())
        assert (shown["card"], shown["text"]) == (5, "Ann is dealt a 5.")


def test_everyone_else_gets_only_the_public_fields():
    for viewer in (Viewer(1), SPECTATOR):
        shown = show_fact(DEALT, viewer, NAMES, Sentences())
        assert shown == {"type": "dealt", "rule": "SD-1", "seat": 0, "text": "Ann is dealt a card."}


def test_a_hidden_fact_with_no_public_field_is_left_out():
    class Unseen(Dealt, frozen=True):
        public: ClassVar = ()

    assert show_fact(Unseen("SD-1", 0, 5, seen_by=(0,)), Viewer(1), NAMES, Sentences()) is None


def test_a_careless_sentence_cannot_reach_a_hidden_field():
    class Careless(Dealt, frozen=True):
        tell_covered = Dealt.tell

    assert (
        "5"
        not in show_fact(Careless("SD-1", 0, 5, seen_by=(0,)), Viewer(1), NAMES, Sentences())[
            "text"
        ]
    )


def test_a_secret_action_shows_others_only_its_type():
    assert show_action(Pick(5), 0, Viewer(0)) == Pick(5)
    assert show_action(Pick(5), 0, Viewer(1)) == {"type": "pick"}


def test_a_spectator_is_not_the_missing_seat():
    assert not SPECTATOR.sees(None)
