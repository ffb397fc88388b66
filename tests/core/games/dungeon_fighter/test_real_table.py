"""The questions of a real table, and corrections: DF-137."""

import pytest

from dungeonlog.core.games.dungeon_fighter.model.actions import Throw
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.rules import corrections as c
from dungeonlog.core.games.dungeon_fighter.ruleset import RULESET
from tests.core.games.dungeon_fighter.party import PACK, Party
from tests.support.server import ok, refused

HEROES = PACK.box[False].heroes[:2]
MONSTER = PACK.box[False].monsters[1][0]
WEAPON = next(card.id for card in PACK.equipment if card.kind == "weapon" and not card.fire)


def fighting():
    return Party(*HEROES).fight(MONSTER, room="B1")


def corrected(party, correction):
    assert correction.objection(party.state) is None
    party.run(lambda play: RULESET.correct(play, correction))
    return party.state


def test_a_real_table_has_real_throws():
    assert RULESET.real_table(FighterOptions(fire=True), None) == FighterOptions(
        mode="reported", fire=True
    )


def test_the_boards_are_asked_for_as_they_lie(server):
    game = server.create(ruleset="dungeon-fighter", chance="reported")
    draws, asked = ["k1", "m1", "m2", "k2", 1], []
    for n in range(len(draws)):
        asked.append(refused(game.post("/start", 0, draws=draws[:n]), 409, "draw_needed")["draw"])
    twice = refused(game.post("/start", 0, draws=["k1", "k1"]), 400, "impossible_draw")
    started = ok(game.post("/start", 0, draws=draws))

    assert [draw["prompt"] for draw in asked] == [
        "Which board lies on the table as the last level, before the boss?",
        "Which board lies on the table as level 1?",
        "Which side of the level 1 board is face up?",
        "Which board lies on the table as level 2?",
        "Who leads the party?",
    ]
    assert "already lies on the table" in twice["detail"]
    assert started["event"]["facts"][0]["maps"] == ["m2", "m6", "k1"]


def test_df_137_life_gold_and_room_are_put_right():
    party = fighting()

    assert corrected(party, c.SetLife(1, 3)).heroes[1].life == 3
    assert corrected(party, c.SetLife(1, 7)).heroes[1].life == 7
    assert corrected(party, c.SetTreasury("gold", 30)).treasury.gold == 30
    assert corrected(party, c.MoveParty("B2")).path == ("A", "B2")
    assert party.state.combat.monster == MONSTER


def test_a_card_is_given_taken_and_given_back_from_the_discards():
    party = fighting()

    assert corrected(party, c.GiveEquipment(0, WEAPON)).heroes[0].equipment == (WEAPON,)
    assert corrected(party, c.TakeEquipment(0, WEAPON)).equipment.discards == (WEAPON,)
    assert corrected(party, c.GiveEquipment(0, WEAPON)).equipment.discards == ()


@pytest.mark.parametrize(
    "correction",
    [
        c.SetLife(-1, 3),
        c.SetLife(0, 0),
        c.SetLife(0, 10),
        c.SetTreasury("gold", 31),
        c.SetTreasury("xp", 1),
        c.GiveEquipment(2, WEAPON),
        c.GiveEquipment(0, "nothing"),
        c.TakeEquipment(0, WEAPON),
        c.MoveParty("C1"),
    ],
    ids=repr,
)
def test_a_bad_value_is_refused(correction):
    assert correction.objection(fighting().state) is not None


def test_the_room_stays_while_a_throw_is_under_way():
    assert c.MoveParty("B2").objection(fighting().play(Throw("red", ())).state) is not None
