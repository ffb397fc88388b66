from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.actions import Drop, Move, PlayCard, Use
from dungeonlog.core.games.dungeonquest.board import Cell
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon
from tests.core.games.dungeonquest.fights import Lair


def labels(scene, kind=object):
    return {scene.ruleset.label(scene.view(0), action) for action in scene.actions(kind, by=0)}


def test_a_move_says_what_lies_that_way():
    dungeon = Dungeon("lindel").tile(3, 3, sides="od-o").put(0, 3, 3)
    dungeon.tile(4, 3, "pit").tile(2, 3).monster(2, 3, "troll", 4).begin()

    assert labels(dungeon, Move) == {
        "Move north (unexplored)",
        "Move east (door, pit)",
        "Move west (room, troll)",
    }


def test_the_two_ways_east_from_the_treasure_chamber_differ():
    found = labels(Dungeon("lindel").put(0, 6, 4).begin(), Move)

    assert {"Move east to (7, 4) (unexplored)", "Move east to (7, 5) (unexplored)"} <= found


def test_an_offer_names_its_card():
    dungeon = Dungeon("lindel").begin()
    dungeon.play(Move(Cell(1, 0)), tile="room:oooo", dungeon="dungeon/crypt")

    assert labels(dungeon) == {"Accept: crypt", "Decline: crypt"}


def test_an_ability_says_what_it_does_and_how_often():
    dungeon = Dungeon("gherinn").put(0, 3, 3, wounds=2, uses=3).give(0, "rune/healing").begin()

    assert labels(dungeon, Use) == {
        "Use your ability (heal 2, 3 uses left)",
        "Use healing (rune card)",
    }


def test_loot_is_told_by_its_deck_and_worth():
    dungeon = Dungeon("lindel").tile(3, 3, "bridge", "o-o-").put(0, 3, 3, side="north")
    dungeon.give(0, "crypt/gold_100", "dungeon/gold_100").begin()

    assert labels(dungeon, Drop) == {
        "Drop gold 100 (crypt card, worth 100)",
        "Drop gold 100 (dungeon card, worth 100)",
    }


def test_a_meeting_names_the_monster_and_a_combat_card_its_face():
    assert labels(Lair().meet()) == {"Attack the troll", "Try to escape from the troll"}
    assert "Play ranged 3 (pierce, counters melee)" in labels(Lair().attack(), PlayCard)


def test_combat_cards_that_read_the_same_are_told_apart_by_id():
    twins = [replace(PACK.combat[0], id=name, value=9, counters=None) for name in ("a", "b")]
    lair = Lair(pack=replace(PACK, combat=(*PACK.combat, *twins))).attack(hero=("a", "b"))

    attack = twins[0].attack
    assert {f"Play {attack} 9 #a", f"Play {attack} 9 #b"} <= labels(lair, PlayCard)
