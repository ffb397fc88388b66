"""What the conformance suite's random games seldom reach."""

from random import Random

from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.bot.determinization import imagine
from dungeonlog.core.games.dungeonquest.effects.effects import Heal, May
from dungeonlog.core.games.dungeonquest.model.actions import PlayCard, Search
from dungeonlog.core.games.dungeonquest.rules.invariants import broken_invariants
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon
from tests.core.games.dungeonquest.fights import Lair


def imagined(game, seat):
    states = [imagine(game.state, seat, Random(seed)) for seed in range(40)]
    # A scene lays tiles that never were in the bag.
    assert {b for state in states for b in broken_invariants(state)} <= {"tiles are not conserved"}
    return states


def test_the_monsters_life_hand_and_pick_are_drawn_anew():
    one = Lair(life=3).attack(["magic_1"], ["melee_1"], foe_power="troll_1")
    two = Lair(life=5).attack(["magic_1"], ["ranged_2"], foe_power="troll_2")

    states = imagined(one.play(PlayCard("melee_1"), by=1), 0)

    assert states == imagined(two.play(PlayCard("troll_2"), by=1), 0)
    assert {state.fight.monster.token.life for state in states} == {3, 4, 5}
    assert {state.fight.hero for state in states} == {one.fight.hero}


def test_face_down_loot_becomes_any_loot_of_its_deck():
    game = Dungeon("lindel", "hugo", camouflage=True).give(1, "crypt/potion").begin()

    held = {state.heroes[1].loot for state in imagined(game, 0)}

    assert held == {("crypt/gold_100",), ("crypt/gold_250",), ("crypt/potion",)}


def test_a_face_down_card_that_waits_for_an_answer_hides_its_gold():
    offer = May((Heal(1),))
    cards = (
        replace(card, effects=(offer, *card.effects)) if card.id.startswith("gold_") else card
        for card in PACK.cards
    )
    pack = replace(PACK, cards=tuple(cards))

    def finding(card):
        game = Dungeon("lindel", "hugo", pack=pack, camouflage=True).put(0, 3, 3).begin()
        return imagined(game.play(Search(), search=card), 1)

    assert finding("search/gold_50") == finding("search/gold_150")
