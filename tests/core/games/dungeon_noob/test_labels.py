from dungeonlog.core.games.dungeon_noob.actions import BuyHeart, Move, PlayCard, SettleFight, Stop
from dungeonlog.core.games.dungeon_noob.geometry import Cell
from tests.core.games.dungeon_noob.table import given, pack_with


def label(table, action):
    assert action in table.actions()
    return table.ruleset.label(table.view(0), action)


def test_a_move_says_what_waits_on_the_cell():
    table = given("lair", at=(1, 4)).roll(1, 3)

    assert label(table, Move(Cell(2, 4))) == "Move to (2, 4): fight Troll (resistance 7)"
    assert label(table, Move(Cell(0, 4))) == "Move to (0, 4)"
    assert label(table, Stop()) == "Stay where you are"


def test_a_key_is_named_only_to_a_guild_that_lacks_it():
    def toward_the_key(*keys):
        return label(given("blue_key", at=(2, 1), keys=keys).roll(1, 1), Move(Cell(3, 1)))

    assert toward_the_key() == "Move to (3, 1): blue key"
    assert toward_the_key("blue") == "Move to (3, 1)"


def test_settling_says_how_the_fight_would_end():
    def against_the_troll(red):
        return label(given("lair", at=(1, 4)).roll(1, 3).move(2, 4, red=red), SettleFight())

    assert against_the_troll(4) == "Beat Troll with 7 (needs 7)"
    assert against_the_troll(3) == "Lose to Troll with 6 (needs 7)"


def test_a_heart_names_the_pips_that_pay_for_it():
    table = given().roll(6, 6)
    black = table.guild.heart_price - 2

    assert label(table, BuyHeart(2, black)) == f"Buy a heart with 2 green and {black} black"


def test_cards_that_read_the_same_are_told_apart_by_id():
    boots = [{"id": side, "name": "Boot", "effect": "mov"} for side in ("left", "right")]
    table = given(pack=pack_with(cards=boots), hand=("left", "mov_2", "right")).roll(1, 1)

    assert [label(table, play) for play in table.actions(PlayCard)] == [
        "Play Boot (Mov +1) #left",
        "Play Mov +2",
        "Play Boot (Mov +1) #right",
    ]
