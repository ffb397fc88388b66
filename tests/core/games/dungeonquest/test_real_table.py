"""Questions about draws, and corrections (DQ-93)."""

import pytest

from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.play import Play
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.games.dungeonquest.model.actions import Move
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.rules.corrections import (
    GiveCard,
    MoveHero,
    SetLife,
    TakeCard,
)
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon
from tests.support.scene import Script

GOLD = "treasure/gold_1000"


def table(**options):
    return Dungeon(*list(PACK.hero)[:2], **options).begin()


def correct(scene, correction):
    runner.correct(RULESET, scene.state, correction, Script({}))
    return scene.run(lambda play: RULESET.correct(play, correction))


def wording(scene, stream):
    play = Play(scene.state, Script({}))
    play.drawer = 1
    return RULESET.draw_wording(play, stream, scene.narrator)


def test_a_tile_is_asked_for_by_its_sides_and_found_on_the_board():
    asked = wording(table().tile(3, 3), "tile")
    assert asked.prompt == "Which tile did Bob draw?"
    assert (
        asked.label("room:o-dp") == "room: wall left, door ahead, portcullis right, opening behind"
    )
    assert asked.whereabouts("room:oooo") == "Its copies are on the board: (3, 3)."


def test_a_card_is_found_with_its_holder():
    asked = wording(table().give(0, GOLD), "treasure")
    assert asked.label(GOLD) == "1000 gold"
    assert asked.whereabouts(GOLD) == "Where its copies are: 1 with Ann."
    assert asked.whereabouts("nonsense") is None


def test_dq_93_life_goes_down_and_up():
    scene = table()
    life = scene.state.sheet(1).life
    assert correct(scene, SetLife(1, 2)).hero(1).wounds == life - 2
    assert correct(scene, SetLife(1, life)).hero(1).wounds == 0


def test_gold_is_given_face_down_taken_and_given_back():
    scene = correct(table(camouflage=True), GiveCard(1, GOLD, "deck"))
    assert "1000" in scene.story(1)
    assert "1000" not in str(scene.told(0))
    assert correct(scene, TakeCard(1, GOLD)).hero(1).loot == ()
    assert correct(scene, GiveCard(0, GOLD, "discards")).hero(0).loot == (GOLD,)
    for kind in RULESET.correction_types:
        form = kind.form(scene.state, scene.narrator)
        assert tuple(one.field for one in form.questions) == kind.__struct_fields__


def test_a_moved_hero_takes_his_turn_from_there():
    scene = correct(table(), MoveHero(0, 0, 9))
    assert {move.to for move in scene.actions(Move)} == {Cell(0, 8), Cell(1, 9)}
    assert [type(step).__name__ for step in scene.state.agenda] == ["ChooseDeed", "NextTurn"]
    assert correct(scene, MoveHero(1, 0, 0)).to_act == (0,)


@pytest.mark.parametrize(
    "correction",
    [
        SetLife(-1, 3),
        SetLife(0, 0),
        SetLife(0, 100),
        GiveCard(0, "nonsense", "deck"),
        GiveCard(0, GOLD, "box"),
        TakeCard(0, GOLD),
        MoveHero(0, 3, 3),
        MoveHero(0, 12, 0),
        MoveHero(0, 99, 99),
    ],
)
def test_a_bad_correction_is_refused(correction):
    assert correction.objection(table().state).rule == "DQ-93"
    with pytest.raises(Refusal):
        correct(table(), correction)
