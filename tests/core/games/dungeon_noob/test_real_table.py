"""The questions for a real table, and the corrections."""

import pytest

from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.text import telling
from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.rules import corrections as c
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.table import PACK, given
from tests.support.scene import Script


def names(state):
    return telling.narrator_at(RULESET, PACK, ["Ann", "Bob"], state)


def correct(state, correction):
    return runner.correct(RULESET, state, correction, Script({}))


def told(play, seat):
    [(_, shown)] = telling.show_facts(
        RULESET, PACK, ["Ann", "Bob"], lambda: play.state, play.facts, Viewer(seat)
    )
    return str(shown)


def asked(stream):
    state = given(others=({"hand": ("ap_6",)},)).state
    return RULESET.draw_wording(Play(state, Script({})), stream, names(state))


def test_a_question_names_who_draws_and_what():
    assert asked("red").prompt == "What did Ann roll on the red die?"
    assert asked("first_seat").label(1) == "Bob"
    assert asked("tiles").label("lair") == "lair of Noob"


def test_what_cannot_come_up_is_found():
    assert asked("chest").whereabouts("ap_6") == "Where its copies are: the deck (1), Bob (1)."
    assert asked("tiles").whereabouts("start") == "That tile is already face up, at (-5, 0)."
    assert asked("chest").whereabouts(7) is None


def test_a_real_table_that_gives_no_layout_has_rows_of_four():
    layout = RULESET.real_table(NoobOptions(), RULESET.packs["dungeon-noob-1"]).layout

    assert [(plot.x, plot.y) for plot in layout[3:5]] == [(3, 0), (0, 1)]


def test_dn_54_hearts_are_set():
    healed = correct(given().state, c.SetHearts(1, 5))
    assert "Bob now has 5 hearts." in told(healed, 0)
    assert healed.state.guilds[1].hearts == 5


def test_dn_55_a_pawn_is_placed():
    placed = correct(given().state, c.PlacePawn(1, -5, 0))
    assert "Bob now stands at (-5, 0)." in told(placed, 0)
    assert placed.state.guilds[1].at == Cell(-5, 0)


@pytest.mark.parametrize(
    ("give", "take", "seen_by"),
    [
        (c.GiveCard(1, "ap_6", "deck"), c.TakeCard(1, "ap_6", "deck"), (1,)),
        (c.GiveCard(1, "atk_1", "deck"), c.TakeCard(1, "atk_1", "deck"), None),
        (c.GiveItem(1, "toothpick"), c.TakeItem(1, "toothpick"), None),
        (c.GiveKey(1, "red"), c.TakeKey(1, "red"), None),
    ],
)
def test_dn_56_what_is_given_can_be_taken_back(give, take, seen_by):
    before = given().state
    gave = correct(before, give)
    took = correct(gave.state, take)
    assert gave.state != before == took.state
    for play in (gave, took):
        assert [fact.seen_by for fact in play.facts] == [seen_by]
        assert "AP +6" not in told(play, 0)
        assert ("AP +6" in told(play, 1)) == bool(seen_by)


@pytest.mark.parametrize(
    "correction",
    [
        c.SetHearts(-1, 3),
        c.SetHearts(2, 3),
        c.SetHearts(0, 0),
        c.SetHearts(0, 13),
        c.PlacePawn(0, -4, 1),
        c.PlacePawn(0, 999, 0),
        c.GiveCard(0, "ap_6", "discards"),
        c.TakeCard(0, "nothing", "deck"),
        c.GiveItem(0, "nothing"),
        c.TakeItem(0, "toothpick"),
        c.TakeKey(0, "red"),
    ],
)
def test_a_bad_value_is_refused_by_a_rule(correction):
    assert correction.objection(given().state).rule in ("DN-54", "DN-55", "DN-56")


def test_each_form_asks_for_every_field():
    state = given(hand=("ap_6",), items=("toothpick",), keys=("red",)).state
    for kind in RULESET.correction_types:
        form = kind.form(state, names(state))
        assert form.type == kind.__struct_config__.tag
        assert tuple(question.field for question in form.questions) == kind.__struct_fields__
