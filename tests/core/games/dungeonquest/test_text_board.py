from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import Dungeon
from tests.core.games.dungeonquest.fights import Lair


def drawn(dungeon, seat=None):
    return RULESET.board(dungeon.view(seat), dungeon.narrator)


def test_chambers_are_drawn_with_their_barriers_and_whoever_stands_there():
    dungeon = Dungeon("lindel", "hugo").tile(1, 0, "room", "odpo").tile(2, 0, "web", "o--p")
    dungeon.tile(0, 1, "corridor", "od-o").put(0, 1, 0, wounds=4).monster(2, 0, "troll", 4)

    lines = drawn(dungeon.set(sun=3).begin())

    assert [line[:22].rstrip() for line in lines[2:8]] == [
        "     0    1    2    3",
        "   +----+----+----+",
        " 0 |T      1 &weM | .",
        "   +    +-##-+----+",
        " 1 |co  D .    .    .",
        "   +----+",
    ]
    assert lines[0].startswith("Game turn 1. Sun 3/31 --O" + "-" * 23 + "!!!!! ")
    assert "Monsters: troll at (2, 0)" in lines
    assert "1 Ann as Lindel: room at (1, 0)" in lines
    assert "   life 11/15, strength 5, agility 8, armor 4, luck 6" in lines


def test_a_hand_is_drawn_for_its_player_and_the_monster_s_life_for_its_own():
    lair = Lair().attack(hero=["magic_1"])
    ann, bob = (" ".join(" ".join(drawn(lair, seat)).split()) for seat in (0, 1))

    assert "magic 1" in ann
    assert "magic 1" not in bob
    assert "Ann: 0 damage taken, 5 cards in hand" in bob
    assert "Fight at (2, 0) with the troll (life 4)" in bob
    assert "(life 4)" not in ann
    assert ann.endswith("Ann is to pick a combat card. Bob is to pick a card for the troll.")
