"""Every equipment card of the default pack, and when each may be used."""

import pytest

from dungeonlog.core.games.dungeon_fighter.model.actions import (
    BuyCard,
    DiscardEquipment,
    Recall,
    ReportThrow,
    ReportToss,
    ResolveThrow,
    Throw,
    UseItem,
    UseTome,
)
from tests.core.games.dungeon_fighter.party import PACK, Party

# DF-11: each weapon's style, and that style's difficulty.
WEAPONS = {
    "left_hook": ("weak_hand", 1),
    "skipping_stone": ("two_bounce", 1),
    "longbow": ("far", 1),
    "censer": ("pious", 1),
    "spring_boots": ("jump", 1),
    "dragons_vent": ("spin", 1),
    "low_dagger": ("under_leg", 1),
    "helm_of_bravery": ("blind", 2),
    "arbalest": ("crossbow", 2),
    "boomerang": ("bank", 2),
    "sword_of_friendship": ("borrowed_hand", 2),
    "vault_pole": ("card_jump", 2),
    "mirror_axe": ("backwards", 2),
    "mole_pick": ("under_table", 2),
    "spiked_sleeve": ("elbow", 2),
    "blowpipe": ("blow", 2),
    "stool": ("sitting", 3),
    "whirling_sabre": ("dancing", 3),
    "maul": ("slam", 3),
    "onager": ("catapult", 3),
    "beak_mask": ("nose", 3),
    "ram_helm": ("head", 3),
    "hot_coin": ("thumb", 1),
    "ring_of_fire": ("fire_ring", 1),
    "ember_staff": ("fire_wall", 2),
}


def using(*cards):
    return ResolveThrow(cards=cards)


def against_the_giant(*cards):
    """It has 15 life and deals 4. Sir Moo has the cards and the turn."""
    return Party("sir_moo", "kesh", fire=True).give(0, *cards).fight("giant")


def chain_shirt(party):
    assert party.throw("red", "off").lives == [9 - 3, 9]


def wooden_shield(party):
    assert party.throw("red", "off").play(using("wooden_shield")).lives == [9, 9]


def thorn_mail(party):
    party.throw("red", "off")
    assert (party.lives, party.monster_life) == ([9 - 4, 9], 15 - 4)


def small_potion(party):
    party.put(0, life=1).put(1, life=1)
    assert party.play(UseItem("small_potion", 1)).lives == [1, 1 + 3]


def large_potion(party):
    party.put(0, life=1).put(1, life=1)
    assert party.play(UseItem("large_potion", 0)).lives == [1 + 6, 1]


def picnic(party):
    party.put(0, life=1).put(1, life=5)
    assert party.play(UseItem("picnic")).lives == [1 + 2, 5 + 2]


def lucky_charm(party):
    party.throw("red", "off").play(using("lucky_charm"))
    party.play(ReportThrow(True, "ring3", "target", "blank"), by=0)
    assert (party.lives, party.monster_life, party.state.combat.used) == ([9, 9], 15 - 3, ("red",))


def whetstone(party):
    assert party.throw("red", "ring1").play(using("whetstone")).monster_life == 15 - 1 - 2


def bomb(party):
    assert party.throw("red", "ring1").play(using("bomb")).monster_life == 15 - 1 - 4


def flammable_tome(party):
    party.play(UseTome("flammable_tome")).play(ReportToss(flipped=True, touches_table=False))
    assert (party.state.combat.tiles, party.to_act) == (("fireball",), (0,))


def barbecue_armour(party):
    party.throw("red", "off").play(using("barbecue_armour"))
    # The one token burns as the next turn starts.
    assert (party.lives, party.monster_life, party.state.combat.burn) == ([9 - 4, 9], 15 - 1, 0)


def bottled_flame(party):
    party.throw("fire", "ring1", "plus3")
    assert (party.monster_life, party.state.combat.used) == (15 - 1 - 3, ())


# DF-12: what each other card does, its price, and whether it serves only once.
OTHERS = {
    "chain_shirt": (chain_shirt, 4, False),
    "wooden_shield": (wooden_shield, 1, True),
    "thorn_mail": (thorn_mail, 4, False),
    "small_potion": (small_potion, 2, True),
    "large_potion": (large_potion, 3, True),
    "picnic": (picnic, 3, True),
    "lucky_charm": (lucky_charm, 2, True),
    "whetstone": (whetstone, 1, True),
    "bomb": (bomb, 3, True),
    "flammable_tome": (flammable_tome, 2, True),
    "barbecue_armour": (barbecue_armour, 3, False),
    "bottled_flame": (bottled_flame, 2, True),
}
PRICES = {
    **{card: difficulty + 2 for card, (_, difficulty) in WEAPONS.items()},
    **{card: price for card, (_, price, _) in OTHERS.items()},
}


def test_every_card_of_the_default_pack_is_in_the_tables():
    assert {*WEAPONS, *OTHERS} == set(PACK.card)


@pytest.mark.parametrize("weapon", WEAPONS)
def test_df_11_a_weapon_adds_its_bonus_to_a_hit(weapon):
    _, difficulty = WEAPONS[weapon]

    party = against_the_giant(weapon).throw("red", "ring2", weapons=(weapon,))

    assert party.monster_life == 15 - 2 - (difficulty + 1)
    assert party.hero().equipment == (weapon,)


@pytest.mark.parametrize("weapon", WEAPONS)
def test_df_11_a_weapon_requires_its_style(weapon):
    style, _ = WEAPONS[weapon]

    party = against_the_giant(weapon)
    party.throw("red", "ring2", weapons=(weapon,), failed_styles=(style,))

    assert (party.monster_life, party.lives) == (15, [9 - 4, 9])


def test_df_34_a_weapon_that_is_not_declared_adds_nothing():
    assert against_the_giant("maul").throw("red", "ring2").monster_life == 15 - 2


@pytest.mark.parametrize("card", OTHERS)
def test_df_12_a_card_has_its_effect_and_is_discarded_if_it_serves_once(card):
    has_its_effect, _, once = OTHERS[card]
    party = against_the_giant(card)

    has_its_effect(party)

    kept, discarded = ((), (card,)) if once else ((card,), ())
    assert (party.hero().equipment, party.state.equipment.discards) == (kept, discarded)


@pytest.mark.parametrize(("card", "price"), PRICES.items())
def test_df_59_a_card_is_sold_at_its_price(card, price):
    party = Party("torm", fire=True).fund(gold=19).fight("cellar_rat", room="D")
    party.throw("red", "ring4", equipment=[card, *["whetstone"] * 3])

    assert party.play(BuyCard(card)).state.treasury.gold == 20 - price


@pytest.mark.parametrize(
    ("card", "zone", "lives", "monster_life"),
    [
        ("wooden_shield", "off", [5, 9], 15),
        ("barbecue_armour", "off", [5, 9], 15),
        ("lucky_charm", "off", [5, 9], 15),
        ("whetstone", "ring1", [9, 9], 14),
        ("bomb", "ring1", [9, 9], 14),
    ],
)
def test_df_12_a_card_that_is_not_played_does_nothing(card, zone, lives, monster_life):
    party = against_the_giant(card).throw("red", zone).play(ResolveThrow())

    assert (party.lives, party.monster_life) == (lives, monster_life)
    assert party.hero().equipment == (card,)


@pytest.mark.parametrize(
    ("card", "zone"),
    [("wooden_shield", "ring1"), ("barbecue_armour", "ring1"), ("whetstone", "off")],
)
def test_df_12_a_card_is_not_offered_on_the_wrong_kind_of_throw(card, zone):
    party = against_the_giant(card, "lucky_charm").throw("red", zone)

    assert party.actions() == [ResolveThrow(), using("lucky_charm")]


def test_df_61_a_healing_item_is_used_out_of_turn_and_the_decision_stands():
    party = against_the_giant().give(1, "small_potion").put(0, life=7)

    party.play(UseItem("small_potion", 0), by=1)

    assert (party.lives, party.decision, party.to_act) == ([9, 9], "turn", (0,))


def with_a_picnic(**options):
    return Party("torm", "kesh", "dagna", **options).give(1, "picnic").put(1, life=3)


def after_a_rat(party, room="A", **draws):
    return party.fight("cellar_rat", room=room).throw("red", "ring4", **draws)


MOMENTS = {
    "step_down": lambda: with_a_picnic(step_down=True).fight("harpy"),
    "resolve_throw": lambda: with_a_picnic().fight("ogre").throw("red", "ring1", "hero"),
    "place_scar": lambda: after_a_rat(with_a_picnic().put(2, life=0)),
    "shop": lambda: after_a_rat(with_a_picnic(), "D", equipment=["bomb", "whetstone"] * 3),
    "arrange": lambda: after_a_rat(with_a_picnic()),
}


@pytest.mark.parametrize("decision", MOMENTS)
def test_df_61_a_healing_item_serves_while_a_decision_is_pending(decision):
    party = MOMENTS[decision]()
    assert party.decision == decision

    assert party.play(UseItem("picnic"), by=1).hero(1).life == 5


BUSY_MOMENTS = {
    "report_throw": lambda: with_a_picnic().fight("ogre").play(Throw("red")),
    "report_toss": lambda: with_a_picnic(fire=True).fight("torch_man"),
    "discard_equipment": lambda: (
        with_a_picnic().give(0, "longbow", "maul").fight("rust_beetle").throw("red", "off")
    ),
}


@pytest.mark.parametrize("decision", BUSY_MOMENTS)
def test_df_61_no_healing_item_while_a_report_or_a_broken_card_is_awaited(decision):
    party = BUSY_MOMENTS[decision]()

    assert party.decision == decision
    assert party.refuses(UseItem("picnic"), by=1).rule == "DF-61"


def test_df_61_a_potion_is_not_drunk_to_save_it_from_breaking():
    party = Party("kesh").give(0, "longbow", "picnic").fight("rust_beetle").throw("red", "off")

    assert party.actions() == [DiscardEquipment("longbow"), DiscardEquipment("picnic")]


def test_df_61_a_fainted_hero_neither_uses_a_healing_item_nor_gains_by_one():
    party = against_the_giant("small_potion").give(1, "large_potion").put(1, life=0)

    assert party.actions(by=1) == []
    assert party.actions(UseItem, by=0) == [UseItem("small_potion", 0)]


def test_df_61_a_hero_uses_only_his_own_healing_items():
    party = against_the_giant().give(1, "picnic")

    party.refuses(UseItem("picnic"), by=0)
    party.refuses(UseItem("picnic", holder=1), by=0)


def test_df_61_other_cards_serve_only_their_owners_turn():
    party = against_the_giant("whetstone").give(1, "bomb", "flammable_tome", "bottled_flame")
    party.refuses(UseTome("flammable_tome"), by=0)
    party.refuses(Throw("fire"), by=0)
    assert party.actions(by=1) == []

    party.throw("red", "ring1")

    assert party.actions(by=0) == [ResolveThrow(), using("whetstone")]
    assert party.actions(by=1) == []


def test_df_61_each_card_has_its_own_step_of_the_turn():
    party = against_the_giant("bomb", "flammable_tome", "bottled_flame")
    party.change_fight(used=("red", "green", "blue")).refuses(UseItem("bomb"))

    party.play(Recall()).refuses(UseTome("flammable_tome"))
    assert Throw("fire") in party.actions()

    assert party.throw("red", "ring1").actions() == [ResolveThrow(), using("bomb")]
