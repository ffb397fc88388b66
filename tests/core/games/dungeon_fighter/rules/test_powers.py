"""XP, the power shop, each power card, and what a peek shows."""

import msgspec
import pytest

from dungeonlog.core.engine.piles import Stock
from dungeonlog.core.games.dungeon_fighter.facts.cards import DeckRemade
from dungeonlog.core.games.dungeon_fighter.facts.monsters import Peeked
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    BuyPower,
    ChooseRoom,
    DiscardPower,
    Done,
    Recall,
    ReportToss,
    ResolveThrow,
    UsePower,
    UseTome,
)
from tests.core.games.dungeon_fighter.party import PACK, Party

LANDS = ReportToss(flipped=True, touches_table=False)
PEEK_MONSTER, PEEK_BOSS = UsePower("light_of_knowledge", 0), UsePower("light_of_knowledge", 1)
ON_OFFER = ["dragons_burp", "red_storm", "snuff_out"]
WARES = ["bomb", "picnic", "longbow", "censer", "maul", "stool"]


def trio(xp=0):
    return Party("torm", "kesh", "dagna", fire=True).fund(xp=xp)


def holding(*cards, xp=5):
    """Torm's turn against the Ogre (12/3/3)."""
    return trio(xp).give(0, *cards).fight("ogre")


def shopping(party):
    party.fight("cellar_rat", "D")
    return party.throw("red", "ring6", equipment=WARES[: 3 + len(party.state.party)])


def shown(party, seat):
    """All that reaches a seat: its view, and the last step's facts."""
    return msgspec.json.encode([party.view(seat), party.told(seat)]).decode()


@pytest.mark.parametrize(("zone", "monster_life", "life"), [("ring2", 10, 9), ("off", 12, 6)])
def test_df_71_the_symbol_gives_2_xp_in_place_of_the_ability(zone, monster_life, life):
    party = holding(xp=0).throw("blue", zone, "hero").play(ResolveThrow("xp"))
    assert (party.state.treasury.xp, party.monster_life) == (2, monster_life)
    assert party.hero().life == life


def test_df_71_a_scarred_ability_still_gives_xp():
    party = holding(xp=0).put(0, scars=("blue",), life=6).throw("blue", "ring2", "hero")
    assert party.actions(ResolveThrow) == [ResolveThrow(), ResolveThrow("xp")]


def test_df_71_using_the_ability_gives_no_xp():
    party = holding(xp=0).throw("blue", "ring2", "hero").play(ResolveThrow("ability", "blue"))
    assert (party.state.treasury.xp, party.monster_life) == (0, 8)


def test_df_71_no_xp_without_the_symbol_or_the_expansion():
    holding("whetstone").throw("blue", "ring2").refuses(ResolveThrow("xp"))
    Party("torm").fight("ogre").throw("blue", "ring2", "hero").refuses(ResolveThrow("xp"))


def test_df_72_one_hero_spends_the_xp_that_another_earned():
    party = trio().give(1, "red_storm").fight("ogre")
    party.throw("red", "ring1", "hero").play(ResolveThrow("xp")).play(UsePower("red_storm"), by=1)
    assert (party.state.treasury.xp, party.state.combat.burn) == (0, 4)


@pytest.mark.parametrize("heroes", [("torm",), ("torm", "kesh", "dagna")])
def test_df_73_three_powers_follow_the_equipment_at_1_xp_each(heroes):
    party = shopping(Party(*heroes, fire=True).fund(xp=4))
    assert (party.decision, party.view().power_offer) == ("shop", [])
    party.play(Done(), power=ON_OFFER)
    assert [card.id for card in party.view().power_offer] == ON_OFFER
    party.play(BuyPower("dragons_burp", 0)).play(BuyPower("red_storm", 0))
    party.play(BuyPower("snuff_out", 0), monster_1="slime")
    assert (party.state.treasury.xp, list(party.hero().powers)) == (1, ON_OFFER)


def test_df_73_a_party_without_xp_buys_nothing():
    party = shopping(trio()).play(Done(), power=ON_OFFER, monster_1="slime")
    assert (party.decision, list(party.state.power.discards)) == ("turn", ON_OFFER)


def test_df_74_the_leader_gives_a_card_on_offer_to_any_hero_in_the_party():
    party = trio(2).set(leader=2).put(1, life=0, eliminated=True)
    shopping(party).play(Done(), power=ON_OFFER)
    assert list(party.to_act) == [2]
    party.refuses(BuyPower("red_storm", 1))
    party.refuses(BuyPower("cauterise", 0))
    party.play(BuyPower("red_storm", 0))
    assert [hero.powers for hero in party.state.heroes] == [("red_storm",), (), ()]


def test_df_75_a_fourth_power_costs_its_hero_an_older_one():
    older = ("flame_lance", "cauterise", "hearth_glow")
    party = shopping(trio(2).give(1, *older)).play(Done(), power=ON_OFFER)
    party.play(BuyPower("red_storm", 1))
    assert list(party.to_act) == [1]
    assert party.actions(DiscardPower) == [DiscardPower(card) for card in older]
    party.play(DiscardPower("cauterise"))
    assert party.hero(1).powers == ("flame_lance", "hearth_glow", "red_storm")
    assert (party.state.power.discards, party.decision) == (("cauterise",), "power_shop")


def test_df_76_powers_stay_put_when_the_equipment_is_arranged():
    party = trio().give(0, "red_storm", "longbow").fight("cellar_rat").throw("red", "ring6")
    assert party.decision == "arrange"
    assert {action.card for action in party.actions() if action != Done()} == {"longbow"}


def test_df_77_the_discards_make_a_new_deck_when_it_runs_out():
    party = trio(1).set(power=Stock(("snuff_out",), ("cauterise", "dragons_burp", "red_storm")))
    shopping(party).play(Done(), power=["snuff_out", "red_storm", "dragons_burp"])
    assert [fact.deck for fact in party.happened(DeckRemade)] == ["power"]
    assert party.state.power == Stock(("cauterise",))


@pytest.mark.parametrize(
    ("power", "cost", "draws"),
    [
        (UsePower("dragons_burp"), 1, {}),
        (UsePower("red_storm"), 2, {}),
        (PEEK_MONSTER, 1, {"monster_3": "troll"}),
        (PEEK_BOSS, 2, {"boss": "bullrog"}),
        (UsePower("flame_lance"), 3, {}),
        (UsePower("cauterise", target=1), 2, {}),
        (UsePower("hearth_glow"), 2, {}),
        (UsePower("snuff_out"), 1, {}),
    ],
)
def test_df_78_a_power_is_paid_for_and_kept(power, cost, draws):
    holding(power.card, xp=cost - 1).refuses(power)
    party = holding(power.card, xp=cost).play(power, **draws)
    assert (party.state.treasury.xp, party.hero().powers) == (0, (power.card,))


def test_df_78_a_hero_uses_one_power_of_his_own_in_a_turn():
    party = holding("red_storm", "snuff_out").give(1, "hearth_glow")
    party.refuses(UsePower("hearth_glow"))
    party.play(UsePower("red_storm")).refuses(UsePower("snuff_out"))
    party.throw("red", "ring1").throw("green", "ring1").throw("blue", "ring1")
    assert party.actions(UsePower) == [UsePower("red_storm"), UsePower("snuff_out")]


def test_df_78_it_is_too_late_for_a_power_or_the_tome_after_a_recall():
    party = holding("red_storm", "flammable_tome").change_fight(used=("red", "green", "blue"))
    party.play(Recall())
    party.refuses(UsePower("red_storm"))
    party.refuses(UseTome("flammable_tome"))


def test_df_79_dragons_burp_tosses_the_fireball():
    party = holding("dragons_burp").play(UsePower("dragons_burp")).play(LANDS)
    assert (party.state.combat.tiles, party.decision) == (("fireball",), "turn")
    assert list(party.to_act) == [0]


def test_df_79_red_storm_puts_4_tokens_on_the_monster():
    party = holding("red_storm").change_fight(burn=1).play(UsePower("red_storm"))
    assert (party.state.combat.burn, party.monster_life) == (5, 12)


def test_df_9_flame_lance_strikes_for_4():
    assert holding("flame_lance").play(UsePower("flame_lance")).monster_life == 8


def test_df_9_a_strike_that_kills_ends_the_fight_before_any_throw():
    party = trio(3).give(0, "flame_lance").fight("cellar_rat").play(UsePower("flame_lance"))
    assert (party.state.beaten, party.decision) == (("cellar_rat",), "choose_room")
    assert (party.state.treasury.white_dice, party.state.starter) == (4, 0)


@pytest.mark.parametrize(("before", "after"), [(2, 5), (8, 9)])
def test_df_9_cauterise_heals_a_conscious_hero_by_3(before, after):
    party = holding("cauterise").put(0, life=4).put(1, life=before).put(2, life=0)
    party.refuses(UsePower("cauterise", target=2))
    assert party.play(UsePower("cauterise", target=1)).lives == [4, after, 0]


def test_df_9_hearth_glow_heals_every_conscious_hero_by_1():
    party = holding("hearth_glow").put(0, life=4).put(1, life=7).put(2, life=0)
    assert party.play(UsePower("hearth_glow")).lives == [5, 8, 0]


def test_df_9_snuff_out_douses_the_heroes_and_not_the_monster():
    party = holding("snuff_out").put(0, burn=2).put(2, burn=3).change_fight(burn=4)
    party.play(UsePower("snuff_out"))
    assert ([hero.burn for hero in party.state.heroes], party.state.combat.burn) == ([0, 0, 0], 4)


def test_df_80_the_monster_that_was_peeked_at_comes_next():
    party = holding("light_of_knowledge").play(PEEK_MONSTER, monster_3="troll")
    party.change_fight(life=1).throw("red", "ring1").play(ChooseRoom("B1"))
    assert party.state.monster.id == "troll"


def test_df_80_the_boss_that_was_peeked_at_is_the_one_fought():
    party = holding("light_of_knowledge").play(PEEK_BOSS, boss="lich_queen")
    assert party.boss([]).state.monster.id == "lich_queen"


def test_df_81_the_next_monster_is_in_the_lowest_pile_that_has_a_card():
    party = holding("light_of_knowledge")
    party.state = party.state.with_pile(3, unknown=0)
    assert party.play(PEEK_MONSTER, monster_4="hydra").view(0).piles[3].top.id == "hydra"


def test_df_81_there_is_nothing_left_to_peek_at_in_the_boss_fight():
    party = trio(5).give(0, "light_of_knowledge").boss("archfiend")
    party.refuses(PEEK_MONSTER)
    party.refuses(PEEK_BOSS)


def test_df_81_a_power_may_be_used_to_no_effect():
    party = holding("hearth_glow").play(UsePower("hearth_glow"))
    assert (party.lives, party.state.treasury.xp) == ([9, 9, 9], 3)


def test_df_82_the_tome_tosses_the_fireball_and_is_discarded():
    party = holding("flammable_tome", "red_storm").play(UseTome("flammable_tome")).play(LANDS)
    assert (party.state.combat.tiles, party.state.treasury.xp) == (("fireball",), 5)
    assert (party.hero().equipment, party.state.equipment.discards) == ((), ("flammable_tome",))
    assert party.actions(UsePower) == [UsePower("red_storm")]


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_df_124_no_view_names_a_card_that_is_face_down(seat):
    party = holding()
    named = shown(party, seat)
    cards = (*PACK.monster, *PACK.card, *PACK.power)
    assert [card for card in cards if f'"{card}"' in named] == ["ogre"]


def test_df_124_sizes_discards_and_maps_are_public():
    view = holding("flammable_tome").play(UseTome("flammable_tome")).view()
    assert [pile.size for pile in view.piles] == [0, 0, 1, 1]
    assert (view.equipment_deck, view.power_deck) == (58, 7)
    assert view.equipment_discards == ("flammable_tome",)
    assert [level.id for level in view.maps] == ["m1", "m3", "k1"]


def test_df_124_no_card_is_chosen_before_it_is_drawn_or_peeked_at():
    party = holding("light_of_knowledge")
    assert (party.state.boss, [pile.top for pile in party.state.piles]) == (None, [None] * 4)
    party.play(PEEK_MONSTER, monster_3="troll")
    assert [pile.top for pile in party.state.piles] == [None, None, "troll", None]
    assert party.view().piles[2].size == 1


@pytest.mark.parametrize(
    ("peek", "stream", "card"),
    [(PEEK_MONSTER, "monster_3", "troll"), (PEEK_BOSS, "boss", "bullrog")],
)
def test_df_125_only_the_seat_that_paid_sees_the_card_and_keeps_seeing_it(peek, stream, card):
    party = holding("light_of_knowledge").play(peek, **{stream: card})
    assert [fact.monster for fact in party.happened(Peeked)] == [card]
    assert card in str(party.told(0))
    for other in (None, 1, 2):
        assert card not in shown(party, other).lower()
        assert any("Ann looks at" in fact["text"] for fact in party.told(other))
    party.throw("red", "ring1")
    assert [card in shown(party, seat) for seat in (0, 1, None)] == [True, False, False]


def test_df_125_a_peek_does_not_show_the_card_beneath():
    party = trio(1).give(0, "light_of_knowledge").fight("cellar_rat")
    party.play(PEEK_MONSTER, monster_1="slime").throw("red", "ring6").play(ChooseRoom("B1"))
    pile = party.view(0).piles[0]
    assert (pile.size, pile.top, pile.peeked_by) == (3, None, ())
    assert party.view().fight.monster.id == "slime"


def test_example_1_the_power_shop():
    party = shopping(trio(2)).play(Done(), power=ON_OFFER)
    party.play(BuyPower("dragons_burp", 0)).play(Done(), monster_1="slime")
    assert (party.state.treasury.xp, party.hero().powers) == (1, ("dragons_burp",))
    assert party.state.power.discards == ("red_storm", "snuff_out")
