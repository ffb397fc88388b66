from msgspec.structs import replace

from dungeonlog.core.games.dungeon_fighter.actions import Throw, UseItem, UsePower
from tests.core.games.dungeon_fighter.party import PACK, Party


def labels(party, kind=object):
    return [party.ruleset.label(party.view(0), action) for action in party.actions(kind, by=0)]


def test_a_throw_names_its_weapons_and_their_bonus():
    party = Party("torm").give(0, "longbow", "maul").fight("giant")

    assert {
        "Throw the red die",
        "Throw the red die with Longbow (+2)",
        "Throw the blue die with Longbow and Maul (+6)",
    } <= set(labels(party, Throw))


def test_a_report_says_where_the_die_lies_and_what_it_shows():
    party = Party("torm").fight("giant").play(Throw("red"))

    assert {"Report: ring 3, hero symbol", "Report: off the target, blank"} <= set(labels(party))


def test_a_resolution_names_the_ability_and_the_cards():
    party = Party("torm").give(0, "whetstone").fight("giant").throw("red", "ring2", "hero")

    assert labels(party) == [
        "Let the throw stand",
        "Play Whetstone",
        "Use fury (red)",
        "Use fury (red), and Whetstone",
    ]


def test_healing_and_spells_name_their_effect():
    party = Party("torm", "dagna", fire=True).give(0, "small_potion", "light_of_knowledge")
    party.fund(xp=2).put(1, life=4).fight("cellar_rat")

    assert "Use Small Potion on Dagna (heal 3)" in labels(party, UseItem)
    assert labels(party, UsePower) == [
        "Cast Light of Knowledge (peek at the next monster, 1 XP)",
        "Cast Light of Knowledge (peek at the boss, 2 XP)",
    ]


def test_a_shop_names_its_prices():
    party = Party("torm").fund(gold=2).fight("cellar_rat", room="D")
    party.change_fight(used=("green", "blue"))
    party.throw("red", "ring4", equipment=["bomb", "longbow", "maul", "stool"])

    assert labels(party) == [
        "Buy Bomb for 3 gold (+4 damage)",
        "Buy Longbow for 3 gold (+2, far throw)",
        "Buy a white die for 2 gold",
        "Finish shopping",
    ]


def throws_with(**names):
    renamed = tuple(replace(card, name=names.get(card.id, card.name)) for card in PACK.equipment)
    party = Party("torm", pack=replace(PACK, equipment=renamed)).give(0, *names)
    return labels(party.fight("giant"), Throw)


def test_weapons_of_one_name_are_told_apart_by_id():
    found = throws_with(censer="Stick", longbow="Stick")

    assert "Throw the red die with Stick #censer (+2)" in found
    assert len(set(found)) == len(found)


def test_one_weapon_is_not_taken_for_two():
    found = throws_with(censer="Bow", longbow="Arrow", maul="Bow and Arrow")

    assert "Throw the red die with Bow and Arrow (+4)" in found
    assert "Throw the red die with Bow and Arrow #maul (+4)" in found
