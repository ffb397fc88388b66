"""A round of card combat can be checked from its sentences."""

from dungeonlog.core.games.dungeonquest.actions import Counter
from tests.core.games.dungeonquest.fights import Lair


def sentences(table, seat=None):
    return [fact["text"] for fact in table.told(seat)]


def test_a_draw_says_which_card_is_the_power_card_and_names_it_to_its_holder_alone():
    table = Lair().attack(hero_power="lindel_4")

    assert 'The hero draws 1 power card: "lindel 4".' in sentences(table, 0)
    assert "The hero draws 1 power card." in sentences(table, 1)
    assert "lindel" not in " ".join(sentences(table, 1))


def test_a_lost_round_names_each_card_that_wounds():
    table = Lair().attack(["ranged_2"], ["melee_3"], hero_power="lindel_1")
    table.amid(stack=("ranged_1",)).show("ranged_2", "melee_3")
    assert 'The foe shows "melee 3", worth 3.' in sentences(table)

    table.play(Counter("lindel_1"), combat=["magic_1"])

    assert sentences(table)[:5] == [
        'The hero counters with "lindel 1", for a total of 5.',
        'The foe loses the round, and takes 2 damage: "ranged 2", "lindel 1".',
        'The foe suffers a deathblow, and takes 1 damage from the combat stack: "ranged 1".',
        "The foe's cards go to the combat stack.",
        'The foe is pierced, and takes 1 damage from the combat deck: "magic 1".',
    ]
