"""The shop, and drawing from a deck that runs out."""

import pytest

from dungeonlog.core.engine.piles import Stock
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    BuyCard,
    BuyDie,
    BuyHealing,
    DiscardCard,
    Done,
    UseItem,
)
from tests.core.games.dungeon_fighter.party import Party

HEROES = ("torm", "dagna", "kesh", "ilwen", "orsolo", "sir_moo")
CARDS = ["bomb", "bomb", "longbow", "maul", "whetstone", "picnic", "stool", "censer", "onager"]


def pair(**options):
    return Party(*HEROES[:2], **options)


def shopping(party, gold, offer=CARDS[:5], **draws):
    """The party kills a rat with its last die, and has `gold` once it has the rat's coin."""
    party.fund(gold=gold - 1).fight("cellar_rat", room="D").change_fight(used=("green", "blue"))
    return party.throw("red", "ring4", equipment=offer, **draws)


@pytest.mark.parametrize(("heroes", "cards"), [(1, 4), (2, 5), (3, 6), (4, 7), (5, 8), (6, 9)])
def test_df_59_a_shop_reveals_3_cards_and_1_more_for_each_hero(heroes, cards):
    party = shopping(Party(*HEROES[:heroes]), 5, CARDS[:cards])

    assert [card.id for card in party.view().offer] == sorted(CARDS[:cards])


def test_df_59_the_leader_buys_cards_at_their_price_for_the_pool():
    party = shopping(pair().set(leader=1), 12)
    assert party.to_act == (1,)

    party.play(BuyCard("maul")).play(BuyCard("bomb")).play(BuyCard("bomb"))

    assert (party.state.treasury.gold, party.state.pool) == (1, ("bomb", "bomb", "maul"))


def test_df_59_only_what_the_treasury_can_pay_for_is_sold():
    party = shopping(pair(), 3)

    assert {buy.card for buy in party.actions(BuyCard)} == {"bomb", "longbow", "whetstone"}
    party.refuses(BuyCard("maul"))
    party.refuses(BuyCard("small_potion"))


def test_df_59_a_white_die_costs_2():
    party = shopping(pair(), 5).play(BuyDie()).play(BuyDie())

    assert (party.state.treasury.gold, party.state.treasury.white_dice) == (1, 3)
    party.refuses(BuyDie())


def test_df_59_1_gold_heals_every_hero_by_1():
    party = shopping(pair().put(0, life=8).put(1, life=2), 5)

    assert party.play(BuyHealing()).lives == [9, 3]
    assert party.play(BuyHealing()).lives == [9, 4]
    assert party.state.treasury.gold == 3


def test_df_59_healing_cannot_be_bought_without_gold():
    party = shopping(pair().put(0, life=2), 2).play(BuyHealing())
    assert BuyHealing() in party.actions()

    party.play(BuyHealing(), monster_1="cave_bat")

    assert (party.state.treasury.gold, party.actions(BuyHealing)) == (0, [])


def test_df_59_healing_can_be_bought_for_a_hero_with_1_life():
    assert shopping(pair().put(1, life=1), 5).play(BuyHealing()).lives == [9, 2]


def test_df_60_an_eliminated_hero_adds_no_card_and_is_not_healed():
    party = Party(*HEROES[:3]).put(1, life=8).put(2, life=0, eliminated=True)

    shopping(party, 5, CARDS[:5]).play(BuyHealing())

    assert (len(party.state.offer), party.lives) == (5, [9, 9, 0])
    party.refuses(BuyHealing())


def test_df_60_the_offer_is_not_refilled_and_what_is_unsold_is_discarded():
    party = shopping(pair(), 9).play(BuyCard("maul"))
    unsold = ("bomb", "bomb", "longbow", "whetstone")
    assert party.state.offer == unsold

    party.play(Done())

    assert (party.state.offer, party.state.equipment.discards) == ((), unsold)


def test_df_60_nothing_can_be_sold():
    party = shopping(pair().give(1, "stool"), 2)

    assert party.actions() == [BuyCard("whetstone"), BuyDie(), Done()]
    party.play(Done()).play(DiscardCard("stool", holder=1), monster_1="sentry")
    assert party.state.treasury.gold == 2


def test_df_60_a_die_needs_one_in_the_supply():
    party = shopping(pair().fund(white_dice=8), 9).play(BuyDie())

    assert party.state.treasury.white_dice == 9
    party.refuses(BuyDie())


def test_df_60_healing_needs_a_hero_below_his_own_maximum():
    party = shopping(pair().put(1, life=6, scars=("red",)), 9)

    party.refuses(BuyHealing())


def test_df_60_an_empty_deck_is_rebuilt_from_its_discards():
    deck = Stock(("longbow", "maul"), ("bomb", "censer", "picnic", "stool"))

    party = shopping(pair().set(equipment=deck), 9, ["maul", "longbow", "stool", "bomb", "picnic"])

    assert party.state.equipment == Stock(("censer",), ())


def test_df_127_the_shop_closes_by_itself_when_nothing_more_can_be_bought():
    party = shopping(pair(), 5)

    assert party.play(BuyCard("maul")).decision == "arrange"


def test_df_127_the_shop_closes_when_an_item_takes_its_last_use_away():
    party = shopping(pair().put(0, life=8).give(1, "picnic"), 1, [*CARDS[:4], "stool"])
    assert party.actions() == [BuyHealing(), Done()]

    party.play(UseItem("picnic"), by=1, monster_1="sentry")

    assert (party.decision, party.state.treasury.gold) == ("turn", 1)


@pytest.mark.parametrize(
    ("deck", "offer"), [(Stock(("bomb",), ("maul",)), ["bomb", "maul"]), (Stock(()), [])]
)
def test_df_129_a_shop_offers_what_cards_there_are(deck, offer):
    party = shopping(pair().set(equipment=deck), 9, offer)

    assert (party.decision, list(party.state.offer)) == ("shop", offer)


def test_df_129_a_theft_and_a_treasure_may_yield_nothing():
    party = pair().set(equipment=Stock(())).fight("cellar_rat", room="C1", on="m2")

    party.change_fight(thefts=2).throw("red", "ring4", monster_1="sentry")

    assert (party.state.pool, party.decision) == ((), "turn")


def test_df_129_the_power_shop_offers_what_cards_there_are():
    party = shopping(pair(fire=True).fund(xp=1).set(power=Stock(("red_storm",))), 9)

    party.play(Done(), power="red_storm")

    assert (party.decision, party.state.offer) == ("power_shop", ("red_storm",))
