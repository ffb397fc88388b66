from msgspec.structs import replace

from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    Assign,
    BuyCard,
    Done,
    Recall,
    Throw,
    UseItem,
    UsePower,
)
from tests.core.games.dungeon_fighter.party import PACK, Party


def labels(party, kind=object):
    return [party.label(action, by=0) for action in party.actions(kind, by=0)]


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
        "Use up Whetstone: +2 damage",
        "Use Fury (red): pay 1 life to double a hit",
        "Use Fury (red), use up Whetstone: pay 1 life to double a hit, +2 damage",
    ]


def test_healing_and_spells_name_their_effect():
    party = Party("torm", "dagna", fire=True).give(0, "small_potion", "light_of_knowledge")
    party.fund(xp=2).put(1, life=4).fight("cellar_rat")

    assert "Use up the Small Potion on Bob (heal 3)" in labels(party, UseItem)
    assert labels(party, UsePower) == [
        "Cast Light of Knowledge (peek at the next monster, 1 XP)",
        "Cast Light of Knowledge (peek at the boss, 2 XP)",
    ]


def test_a_shop_names_its_prices():
    party = Party("torm").fund(gold=2).fight("cellar_rat", room="D")
    party.change_fight(used=("green", "blue"))
    party.throw("red", "ring4", equipment=["bomb", "longbow", "maul", "stool"])

    assert labels(party) == [
        "Buy Bomb (3 gold)",
        "Buy Longbow (3 gold)",
        "Buy a white die (2 gold)",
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


def test_a_card_that_nobody_can_keep_says_so_when_it_is_bought_and_when_it_is_given():
    party = Party("torm", fire=True).fund(gold=2).fight("cellar_rat", room="D")
    party.throw("red", "ring4", equipment=["barbecue_armour", "longbow", "maul", "stool"])
    card = "barbecue_armour"
    assert party.label(BuyCard(card)).endswith("(3 gold, no slot for it)")

    party.play(BuyCard(card))

    assert party.label(Done()) == "Finish arranging, and discard Barbecue Armour"
    assert (
        party.label(Assign(card, 0))
        == "Give the Barbecue Armour to Ann (no armour slot: it will be discarded)"
    )
    with speaking("fr"):
        assert (
            party.label(Assign(card, 0))
            .replace("\N{NO-BREAK SPACE}", " ")
            .endswith(
                "à Ann (aucun emplacement d\N{RIGHT SINGLE QUOTATION MARK}armure : carte perdue)"
            )
        )
    party.play(Assign(card, 0), power=["red_storm", "cauterise", "snuff_out"], monster_1="slime")
    assert "Ann discards the Barbecue Armour, for lack of a slot." in party.story()


def test_a_die_or_a_recall_says_what_it_costs():
    party = Party("torm", fire=True).give(0, "bottled_flame").fight("giant")
    party.change_fight(used=("red", "green", "blue"))

    assert labels(party, Throw | Recall) == [
        "Throw the white die (the die is spent)",
        "Throw the fire die (uses up the Bottled Flame)",
        "Recall the dice (every hero takes 4 damage)",
    ]


def test_a_fire_die_that_is_due_costs_no_card():
    party = Party("torm", fire=True).give(0, "bottled_flame").fight("ash_drake")

    assert labels(party, Throw) == ["Throw the fire die"]
