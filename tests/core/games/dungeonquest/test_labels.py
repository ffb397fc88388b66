from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.model.actions import Drop, Move, PlayCard, Use
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon
from tests.core.games.dungeonquest.fights import Lair


def labels(scene, kind=object):
    return {scene.label(action, by=0) for action in scene.actions(kind, by=0)}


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

    assert labels(dungeon) == {"Open the crypt (draw a crypt card)", "Decline the crypt"}


def test_an_ability_says_what_it_does_and_how_often():
    dungeon = Dungeon("gherinn").put(0, 3, 3, wounds=2, uses=3).give(0, "rune/healing").begin()

    assert labels(dungeon, Use) == {
        "Use your ability (3 uses left): heal 2 wounds",
        "Use up the rune of healing: heal 4 wounds",
    }


def test_loot_is_told_by_its_deck_and_worth():
    dungeon = Dungeon("lindel").tile(3, 3, "bridge", "o-o-").put(0, 3, 3, side="north")
    dungeon.give(0, "crypt/gold_100", "dungeon/gold_100").begin()

    assert labels(dungeon, Drop) == {
        "Give up 100 gold (crypt card)",
        "Give up 100 gold (dungeon card)",
    }


def test_a_meeting_names_the_monster_and_a_combat_card_its_face():
    assert labels(Lair().meet()) == {
        "Attack the troll",
        "Try to escape from the troll, at the risk of wounds",
    }
    assert "Play ranged 3 (piercing, counters melee)" in labels(Lair().attack(), PlayCard)


def test_the_monster_s_player_is_told_whose_card_it_is():
    lair = Lair().attack(foe=["melee_3"])

    assert lair.label(PlayCard("melee_3"), by=1) == "For the troll, play melee 3 (counters magic)"


def test_combat_cards_that_read_the_same_are_numbered():
    twins = [replace(PACK.combat[0], id=name, value=9, counters=None) for name in ("a", "b")]
    lair = Lair(pack=replace(PACK, combat=(*PACK.combat, *twins))).attack(hero=("a", "b"))

    attack = twins[0].attack
    assert {f"Play {attack} 9 (1)", f"Play {attack} 9 (2)"} <= labels(lair, PlayCard)
