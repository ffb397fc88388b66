import msgspec
import pytest

from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.games.dungeon_noob.facts.cards import CardPlayed
from dungeonlog.core.games.dungeon_noob.facts.endings import BelongingsLost
from dungeonlog.core.games.dungeon_noob.facts.fights import FightSettled
from dungeonlog.core.games.dungeon_noob.facts.turns import TurnBegan
from dungeonlog.core.games.dungeon_noob.model.actions import SettleFight
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.tiles import LEGEND
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.table import PACK, given, pack_with, written_pack


def in_french(table, seat=None):
    with speaking("fr"):
        return (
            table.story(seat)
            .replace("\N{NO-BREAK SPACE}", " ")
            .replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
        )


def against_noob(red, **guild):
    table = given("lair", hero="warrior", at=(2, 2), keys=("red",), **guild)
    return table.roll(1, 3).move(2, 1, red=red).play(SettleFight())


def test_a_fight_is_told_as_its_sum():
    table = against_noob(1, hearts=6)

    assert table.story() == (
        "Ann loses to Noob. The total is 11: 1 on the red die + 3 on the black die + 1 for the "
        "warrior + 6 for hearts. Ann needed at least 12. Ann loses a heart, and now has 5 hearts. "
        "Ann is driven back to (2, 2)."
    )
    assert in_french(table) == (
        "Ann perd face à Noob. Le total est de 11 : 1 au dé rouge + 3 au dé noir + 1 pour le "
        "guerrier + 6 pour les cœurs. Ann devait atteindre 12. Ann perd un cœur et a désormais 5 "
        "cœurs. Ann doit reculer en (2, 2)."
    )


def test_items_and_cards_are_terms_of_a_winning_sum():
    table = against_noob(6, items=("toothpick",), in_play=("atk_1",))

    assert table.story() == (
        "Ann beats Noob. The total is 15: 6 on the red die + 3 on the black die + 1 for the "
        "warrior + 1 for the giant's toothpick + 1 for a card + 3 for hearts. Ann needed at least "
        "12. Ann wins the game, as the first to beat Noob."
    )


@pytest.mark.parametrize(
    ("ties_lose", "english", "french"),
    [(False, "and a tie wins.", "bat le troll."), (True, "a tie loses.", "perd face au troll.")],
)
def test_a_tie_is_called_a_tie(ties_lose, english, french):
    table = given("lair", at=(1, 4), options={"ties_lose": ties_lose}).roll(1, 3)

    table.move(2, 4, red=4).play(SettleFight())

    assert (
        "7: 4 on the red die + 3 on the black die. That ties with its resistance" in table.story()
    )
    assert english in table.story()
    assert french in in_french(table) and "égalité" in in_french(table)


def test_a_payment_says_what_each_number_counts():
    table = given("lair", hero="elf", at=(0, 0)).roll(1, 3).move(4, 0)

    assert table.story() == (
        "Ann takes 4 steps to (4, 0), paid with 1 green pip, 1 bonus Mov and 2 black pips."
    )
    assert in_french(table) == (
        "Ann avance de 4 cases jusqu'en (4, 0), payées avec 1 point vert, 1 Mov de bonus et 2 "
        "points noirs."
    )


def test_a_death_says_what_is_lost():
    table = given(
        "lair",
        at=(0, 3),
        hearts=1,
        keys=("green",),
        items=("winged_socks",),
        hand=("ap_6",),
        thief=True,
    )

    table.roll(1, 3).move(2, 4, red=1).play(SettleFight())

    assert "The total is 1, on the red die alone: the black die is spent." in table.story()
    assert "Ann loses 1 card, the green key, the winged socks and the thief." in table.story()
    assert "Ann perd 1 carte, la clé verte, les chaussettes ailées et le voleur." in in_french(
        table
    )


def test_a_custom_card_is_told_by_its_name_to_its_holder_alone():
    pack = pack_with(cards=[{"id": "c17", "name": "Épée {maudite}", "effect": "atk"}])
    table = given("green_key", pack=pack, hero="warrior", at=(1, 0)).roll(1, 1).move(1, 1)

    table.stop(chest="c17")

    assert table.story(0) == "Ann draws Épée {maudite} from the chest."
    assert in_french(table, 0) == "Ann pioche Épée {maudite} dans le coffre."
    assert table.story(1) == "Ann draws a card from the chest."
    assert in_french(table, 1) == "Ann pioche une carte dans le coffre."


def test_only_an_entry_equal_to_the_built_in_one_is_translated():
    written = written_pack()
    written["heroes"][0]["amount"] = 3
    written["monsters"][0]["text"] = "It bites."

    with speaking("fr"):
        names = RULESET.names(msgspec.convert(written, NoobPack))

    assert (names["hero/warrior"].name, names["hero/dwarf"].name) == ("Warrior", "Nain")
    assert names["hero/warrior"].text.startswith("Ajoute 3 à votre total")
    assert names["monster/1"].text == "It bites."


def test_each_word_of_the_views_legend_is_explained():
    words = (*LEGEND.grounds.values(), *LEGEND.features.values())

    assert {f"legend/{word}" for word in words} <= RULESET.names(PACK).keys()


def test_a_fact_of_an_edited_replay_is_told_in_its_own_words():
    facts = [
        CardPlayed("DN-8", 0, "unknown", "Joker"),
        TurnBegan("DN-6", 0, 1, "bard"),
        BelongingsLost("DN-43", 0, (), (), ("lute",), thief=False),
        FightSettled("DN-38", 0, "Z", "Yeti", 1, 0, 5, 6, 9, won=False),
    ]

    assert [RULESET.sentences.whole(type(fact))(fact, given().narrator) for fact in facts] == [
        "Ann plays Joker: no known effect.",
        "Round 1: Ann plays bard (no known effect).",
        "Ann loses lute.",
        "Ann loses to Yeti. The total is 6: 1 on the red die + 5 for bonuses. Ann needed at "
        "least 9.",
    ]
