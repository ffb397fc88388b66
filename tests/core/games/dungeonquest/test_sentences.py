"""A game can be followed, and checked, from its sentences alone."""

import msgspec
import pytest
from msgspec.structs import replace

from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.games.dungeonquest.effects.effects import Loot
from dungeonlog.core.games.dungeonquest.facts.cards import CardKept
from dungeonlog.core.games.dungeonquest.model.actions import (
    Accept,
    Counter,
    Decline,
    Leave,
    Move,
    PlayCard,
    Search,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.content import Card, Entry, QuestPack
from dungeonlog.core.games.dungeonquest.model.state import Kept
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon
from tests.core.games.dungeonquest.fights import Lair


def in_french(table, seat=None):
    with speaking("fr"):
        return table.story(seat).replace("\N{NO-BREAK SPACE}", " ").replace("\u2019", "'")


def searching(card, pack=PACK, **draws):
    game = Dungeon("tatianna", "hugo", pack=pack).put(0, 3, 3).begin()
    return game.play(Search(), search=f"search/{card}", **draws)


def with_search_card(card):
    decks = [replace(d, cards=(Entry(card.id, 1),)) if d.id == "search" else d for d in PACK.decks]
    cards = (*(one for one in PACK.cards if one.id != card.id), card)
    return replace(PACK, cards=cards, decks=tuple(decks))


def test_a_round_names_the_hero_and_the_monster():
    table = Lair().attack(["melee_3"], foe_power="troll_1").show("melee_3", "troll_1")

    assert (
        "Ann plays melee 3. The troll plays its power card: melee 4, piercing. "
        "The troll wins the round, 4 to 3. Ann takes 1 damage. "
        "The blow pierces. Ann takes 1 damage, 2 in all."
    ) in table.story()
    assert (
        "Ann joue mêlée 3. Le troll joue sa carte Pouvoir : mêlée 4, perforant. "
        "Le troll gagne le round, 4 à 3. Ann subit 1 dégât."
    ) in in_french(table)


def test_the_seat_that_picks_for_a_monster_is_not_the_monster():
    table = Lair().attack(foe=["melee_3"]).play(PlayCard("melee_3"), by=1)

    assert table.story(0) == "Bob picks a card for the troll."
    assert table.story(1) == "Bob picks a card for the troll. It is melee 3."
    assert in_french(table) == "Bob choisit une carte pour le troll."
    assert table.told()[-1]["text"] == "Ann is to pick a combat card."


def test_a_power_card_is_named_to_its_holder_alone():
    table = Lair().attack(hero_power="lindel_4")

    assert table.told(0)[1]["text"] == "Ann draws a power card. Drawn: magic 3."
    assert table.told(1)[1]["text"] == "Ann draws a power card."


def test_a_counterattack_and_a_deathblow_give_their_sums():
    table = Lair(life=5).attack(["ranged_2"], ["melee_3"], hero_power="lindel_1")
    table.amid(stack=("ranged_1",)).show("ranged_2", "melee_3").play(Counter("lindel_1"))

    assert table.story() == (
        "Ann counterattacks with ranged 3, for a total of 5. "
        "Ann wins the round, 5 to 3. The troll takes 2 damage. "
        "Ann lands a deathblow, with the combat stack's cards of the same type: ranged 1. "
        "The troll takes 1 damage, 3 in all. "
        "The blow pierces. The troll takes 1 damage, 4 in all."
    )


def test_a_tied_round_is_called_a_tie_once():
    table = Lair().attack(["melee_2"], ["melee_2"]).show("melee_2", "melee_2")

    assert table.story().count("Ann and the troll tie at 2") == 1


@pytest.mark.parametrize(
    ("own", "outcome"),
    [("melee_2", "Ann and the troll tie at 2"), ("melee_3", "Ann wins the round, 3 to 2")],
)
def test_a_declined_counterattack_is_told_before_the_outcome(own, outcome):
    table = Lair().attack([own], ["ranged_2"]).show(own, "ranged_2").play(Decline(), by=1)

    assert table.story().startswith(f"Bob chooses to add no card. {outcome}")
    assert table.story().count("add no card") == 1
    assert in_french(table).startswith("Bob choisit de ne pas ajouter de carte. Ann ")


def test_a_wound_gives_its_sum_and_the_life_left():
    game = searching("scorpion", wounds=3)

    assert game.story().endswith(
        "Ann rolls 3 on 1d6 - 2, which makes 1 wound. Ann takes 1 wound, and has 13 of 14 life."
    )
    assert in_french(game).endswith("Ann subit 1 blessure, et a 13 PV sur 14.")


def test_an_empty_crypt():
    game = Dungeon("lindel", "hugo").begin()
    game.play(Move(Cell(1, 0)), tile="room:oooo", dungeon="dungeon/crypt")

    game.play(Accept(), crypt="crypt/empty")

    assert game.story() == "Ann opens the crypt. It is empty."
    assert in_french(game) == "Ann ouvre la crypte. Elle est vide."


def test_the_roll_for_nightfall_says_what_it_had_to_beat():
    game = Dungeon("lindel").put(0, 3, 3).set(sun=26).begin()

    game.play(Search(), search="search/empty", sun=4)

    assert game.story().endswith("Ann rolls 4, above 1: the doors stay open.")
    assert in_french(game).endswith("Ann fait 4, plus que 1 : les portes restent ouvertes.")


def test_only_one_who_declines_a_secret_door_is_said_to():
    declined = searching("secret_door").play(Decline())
    cornered = Dungeon("lindel", "hugo", "tatianna").put(0, 1, 0).put(1, 0, 0).put(2, 2, 0)
    cornered.tile(1, 1, "rotating").begin().play(Search(), search="search/secret_door")

    assert declined.story() == "Ann declines the secret door."
    assert in_french(declined) == "Ann ignore le passage secret."
    assert cornered.play(Accept()).story() == "Ann steps through a secret door to (1, 1)."
    assert searching("secret_door").resign(0).story() == "Ann leaves the game."


def test_loot_is_carried_out():
    game = Dungeon("lindel").give(0, "search/gold_150").begin().play(Leave())

    assert "Ann carries out 150 gold." in game.story()
    assert "Ann rapporte 150 pièces d'or." in in_french(game)


def test_a_hero_s_loot_is_told_once_with_its_sum():
    game = Dungeon("lindel").give(0, "crypt/gold_100").give(0, "dungeon/gold_100")
    game.give(0, "treasure/chest").begin().play(Leave(), gold=2)

    assert game.story().count("carries out") == 1
    assert (
        "Ann carries out 800 gold in all: 100 gold, 100 gold, a treasure chest worth 600 gold."
    ) in game.story()
    assert "Ann rapporte 800 PO en tout : 100 pièces d'or, " in in_french(game)


def test_a_test_names_the_hero_s_own_attribute():
    game = Dungeon("lindel", "hugo").begin()

    game.play(Move(Cell(1, 0)), tile="room:oooo", dungeon="dungeon/razorwing", test=[3, 4])

    assert "3 + 4 font 7, ce qui dépasse son armure de 4 : c'est raté." in in_french(game)


def test_a_lost_turn_is_not_a_choice_and_only_a_combat_has_rounds():
    game = Dungeon("lindel").begin()

    game.play(Move(Cell(1, 0)), tile="trap_room:oooo", trap="trap/explosion")

    assert "Game turn 2 begins, with the sun on space 2 of 31. Ann loses this turn." in game.story()
    assert "Le tour de jeu 2 commence" in in_french(game)
    assert "Ann perd son tour." in in_french(game)


@pytest.mark.parametrize("card_id", ["c17", "potion"])
def test_a_custom_card_is_shown_as_written_and_gets_a_text(card_id):
    pack = with_search_card(Card(card_id, "Épée maudite", (Loot(70),)))

    game = searching(card_id, pack)

    assert game.story().endswith("Ann keeps Épée maudite.")
    assert in_french(game).endswith("Ann garde Épée maudite.")
    assert RULESET.names(pack)[f"search/{card_id}"].text == "Keep as loot worth 70 gold."


def test_any_entry_may_have_a_name_and_a_text():
    written = msgspec.json.decode(msgspec.json.encode(PACK))
    kinds = ("tiles", "cards", "decks", "heroes", "monsters", "combat")
    entries = [*(written[kind][0] for kind in kinds), written["heroes"][0]["powers"][0]]
    own = {(f"my {{name}} {n}", f"my text {n}") for n in range(len(entries))}
    for entry, (name, text) in zip(entries, own, strict=True):
        entry.update(name=name, text=text)

    with speaking("fr"):
        names = RULESET.names(msgspec.convert(written, QuestPack))

    assert own <= {(one.name, one.text) for one in names.values()}


def test_an_unknown_card_of_an_edited_replay_is_still_told():
    fact = CardKept("DQ-36", 0, Kept("search/old_boot", loot=True, item=False))

    assert (
        RULESET.sentences.whole(CardKept)(fact, Dungeon("lindel").narrator) == "Ann keeps old boot."
    )


@pytest.mark.parametrize(
    ("winners", "scores", "said"),
    [
        ((1,), (100, 300), "Bob wins, with 300 gold"),
        ((1,), (300, 300), "Ann and Bob tie with 300 gold. Bob wins the tie-break"),
        ((0, 1), (300, 300), "It is a tie: Ann and Bob share the win, with 300 gold each."),
        ((), (0, 0), "Nobody wins"),
        ((), (50,), "The game is lost: a lone hero must get out with a treasure card."),
    ],
)
def test_the_ending_says_who_won_and_why(winners, scores, said):
    result = Result(winners, "nightfall", scores)

    assert RULESET.ending(result, Dungeon("lindel").narrator).startswith(said)
