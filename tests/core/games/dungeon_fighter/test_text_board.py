from dungeonlog.core.games.dungeon_fighter.ruleset import RULESET
from tests.core.games.dungeon_fighter.party import Party


def drawn(party, seat=None):
    return RULESET.board(party.view(seat), party.narrator)


def test_the_map_shows_the_way_so_far_and_the_fight_how_to_throw():
    lines = drawn(Party("torm", "dagna").fight("cutpurse", "B2"))

    assert lines[:10] == [
        "Level 1 of 3, room B2.  *here*  (visited)",
        "               C1             C1 plain",
        "            /      \\",
        "        B1           \\        B1 plain",
        "     /      \\         \\",
        "(A)            C2  ---  D     A plain; C2 dangerous: from afar; D shop",
        "     \\      /         /",
        "       *B2*          /        B2 dangerous: weak hand",
        "            \\      /",
        "               C3             C3 3 gold",
    ]
    assert "Treasury: 2 gold, 1 white die" in lines
    assert "1 Ann as Torm: life 9/9, leader" in lines
    assert "Monster: Cutpurse (human, steals), life 5/5, 1 damage, 2 gold" in lines
    assert "   Required (weak hand): Throw with the hand that you do not write with." in lines


def test_a_hit_shows_on_the_monster_and_uses_up_its_die():
    lines = drawn(Party("torm", "dagna").fight("cutpurse").throw("red", "ring2"))

    assert "Monster: Cutpurse (human, steals), life 3/5, 1 damage, 2 gold" in lines
    assert "   Dice left: green, blue, 1 white" in lines
    assert "Last throw: Ann hit (red die, ring 2, blank)" in lines


def test_a_boss_that_was_peeked_at_is_drawn_for_that_seat_alone():
    party = Party("torm", "dagna").fight("cutpurse").set(boss="lich_queen", boss_peeked_by=(0,))

    assert "Lich Queen" in "\n".join(drawn(party, 0))
    assert "Lich Queen" not in "\n".join(drawn(party, 1))
