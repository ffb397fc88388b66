"""Card combat: DQ-50 to DQ-59, DQ-88, and every power card."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from dungeonlog.core.engine.runtime.chance import DrawMismatch
from dungeonlog.core.engine.viewers import Viewer, show_action
from dungeonlog.core.games.dungeonquest.facts.combat import (
    CardBlocked,
    Countered,
    EdgeGained,
    HandDrawn,
    PickShown,
)
from dungeonlog.core.games.dungeonquest.facts.monsters import MonsterKilled
from dungeonlog.core.games.dungeonquest.model.actions import (
    Attack,
    Counter,
    Decline,
    Escape,
    Move,
    PlayCard,
)
from tests.core.games.dungeonquest.dungeon import PACK
from tests.core.games.dungeonquest.fights import LAIR, WAY_BACK, Lair

POWER_CARDS = """
challara | magic 3 pierce | magic 2 edge melee | ranged 3 block magic | magic 4 edge magic
gherinn | magic 3 block melee | magic 4 pierce | melee 2 edge ranged | magic 2 block magic
hugo | melee 4 pierce | melee 3 block ranged | melee 2 block melee | melee 3 edge magic
krutzbeck | melee 4 pierce | melee 3 pierce | melee 4 edge melee | ranged 2 edge magic
lindel | ranged 3 pierce | ranged 2 edge magic | melee 3 block ranged | magic 3 edge melee
tatianna | ranged 4 pierce | ranged 3 edge melee | ranged 2 block ranged | melee 3 edge ranged
skeleton | ranged 2 edge magic | ranged 3 pierce | melee 2 block ranged | ranged 3 edge ranged
sorcerer | magic 3 pierce | magic 2 block magic | magic 4 edge melee | ranged 2 edge ranged
troll | melee 4 pierce | melee 3 pierce | melee 2 edge melee | ranged 3 edge magic
golem | melee 3 block melee | melee 3 block ranged | melee 4 pierce | melee 2 block magic
demon | magic 4 pierce | magic 3 edge ranged | melee 4 edge magic | magic 3 block melee
"""
MONSTERS = ("skeleton", "sorcerer", "troll", "golem", "demon")
TYPES = ("melee", "ranged", "magic")
COUNTERS = {"ranged": "melee", "magic": "ranged", "melee": "magic"}


def power_cards(*powers):
    """Each card with one of these powers: its id, type and value, and the type that it names."""
    for row in POWER_CARDS.strip().splitlines():
        owner, *cells = (cell.strip() for cell in row.split("|"))
        for number, cell in enumerate(cells, start=1):
            attack, value, power, *against = cell.split()
            if power in powers:
                card = f"{owner}_{number}"
                yield pytest.param(card, attack, int(value), "".join(against), id=card)


def every(*powers):
    return pytest.mark.parametrize(("card", "attack", "value", "against"), [*power_cards(*powers)])


class PowerPlay:
    """A power card, a hero's or a monster's, is shown against a combat card."""

    def __init__(self, card, opposed):
        owner = card.partition("_")[0]
        if owner in MONSTERS:
            self.own, self.other, self.seat = "foe", "hero", 1
            self.table = Lair(kind=owner).attack(hero=[opposed], foe_power=card)
            self.table.show(opposed, card)
        else:
            self.own, self.other, self.seat = "hero", "foe", 0
            self.table = Lair(owner, others=("lindel" if owner == "hugo" else "hugo",))
            self.table.attack(foe=[opposed], hero_power=card).show(card, opposed)
        self.edges = [(fact.corner, fact.total) for fact in self.table.happened(EdgeGained)]
        self.blocked = [fact.corner for fact in self.table.happened(CardBlocked)]
        self.value = next(f.total for f in self.table.happened(PickShown) if f.card == card)
        asked = self.table.decision == "counterattack"
        self.may_counter = asked and self.table.to_act == (self.seat,)
        if asked:
            self.table.play(Decline())
        self.dealt = self.table.fight.corner(self.other).damage
        self.taken = self.table.fight.corner(self.own).damage


def with_icons(**icons):
    """The default pack, with other counter icons on some combat cards."""
    combat = (replace(card, counters=icons.get(card.id, card.counters)) for card in PACK.combat)
    return replace(PACK, combat=tuple(combat))


def seen_by(table, viewer):
    return json.dumps([msgspec.to_builtins(table.view(viewer)), table.told(viewer)])


@every("edge")
def test_dq_52_an_edge_adds_2_against_its_type(card, attack, value, against):
    shown = PowerPlay(card, f"{against}_{min(value + 1, 4)}")

    assert shown.edges == [(shown.own, value + 2)]
    assert (shown.dealt, shown.taken) == ((card,), ())


@every("block")
def test_dq_52_a_block_cancels_a_card_of_its_type(card, attack, value, against):
    shown = PowerPlay(card, f"{against}_4")

    assert shown.blocked == [shown.other]
    assert (shown.dealt, shown.taken) == ((card,), ())


@every("edge", "block")
def test_dq_52_edge_and_block_do_nothing_against_other_types(card, attack, value, against):
    for other in (one for one in TYPES if one != against):
        shown = PowerPlay(card, f"{other}_4")

        assert (shown.value, shown.edges, shown.blocked, shown.dealt) == (value, [], [], ())


@every("pierce")
def test_dq_55_a_pierce_deals_one_more_damage_if_it_wins(card, attack, value, against):
    shown = PowerPlay(card, f"{attack}_1")

    assert (shown.value, len(shown.dealt), shown.taken) == (value, 2, ())


@every("pierce")
def test_dq_55_a_pierce_that_does_not_win_deals_nothing(card, attack, value, against):
    assert PowerPlay(card, f"{attack}_4").dealt == ()


@every("edge", "block", "pierce")
def test_dq_53_a_power_card_below_4_has_its_types_counter_icon(card, attack, value, against):
    for other in (one for one in TYPES if one != against):
        assert PowerPlay(card, f"{other}_4").may_counter == (
            value < 4 and COUNTERS[attack] == other
        )


def test_dq_50_each_side_draws_a_power_card_and_four_combat_cards_the_hero_first():
    table = Lair().meet()

    table.play(
        Attack(),
        hero_power="lindel_2",
        foe_power="troll_3",
        combat=["melee_1"] * 4 + ["magic_1"] * 4,
    )

    assert table.fight.hero.hand == ("lindel_2", *["melee_1"] * 4)
    assert table.fight.foe.hand == (*["magic_1"] * 4, "troll_3")
    assert table.view().fight.deck_size == 54 - 8


def test_dq_50_later_rounds_fill_the_hands_to_five_with_no_new_power_card():
    table = Lair().attack(foe=["ranged_3"])

    table.show("lindel_1", "ranged_3", combat=["melee_1", "magic_1"])

    drawn = [(fact.corner, fact.cards) for fact in table.happened(HandDrawn)]
    assert drawn == [("hero", ("melee_1",)), ("foe", ("magic_1",))]
    assert len(table.fight.hero.hand) == len(table.fight.foe.hand) == 5


def test_dq_50_the_card_drawn_for_the_escape_cannot_be_drawn_again():
    with pytest.raises(DrawMismatch, match="'lindel_1' cannot come"):
        Lair().meet().play(Escape(), hero_power=["lindel_1", "lindel_1"], foe_power="troll_4")


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_dq_51_the_sides_pick_in_either_order_and_both_cards_are_shown_together(order):
    table, picks = Lair().attack(["melee_2"], ["melee_1"]), ("melee_2", "melee_1")
    first, second = order
    assert table.to_act == (0, 1)

    table.play(PlayCard(picks[first]), by=first)
    assert (table.to_act, table.happened(PickShown)) == ((second,), [])

    table.play(PlayCard(picks[second]), by=second)
    assert tuple(f["card"] for f in table.told() if f["type"] == "pick_shown") == picks


def test_dq_51_a_pick_is_final_and_comes_from_the_hand():
    table = Lair().attack(["melee_2"], ["melee_1"])
    table.refuses(PlayCard("melee_1"), by=0)

    table.play(PlayCard("melee_2"), by=0)

    table.refuses(PlayCard("lindel_1"), by=0)


@pytest.mark.parametrize("viewer", [0, 1, 2, None])
def test_hidden_a_hand_is_seen_by_its_holder_and_counted_by_the_others(viewer):
    table = Lair(others=("hugo", "gherinn")).attack(["melee_1"], ["magic_2"])

    seen, fight = seen_by(table, viewer), table.view(viewer).fight
    assert ("melee_1" in seen, "lindel_1" in seen) == (viewer == 0, viewer == 0)
    assert ("magic_2" in seen, "troll_1" in seen) == (viewer == 1, viewer == 1)
    assert fight.hero.hand_size == fight.foe.hand_size == 5


@pytest.mark.parametrize("viewer", [0, 1, 2, None])
@pytest.mark.parametrize(("seat", "corner"), [(0, "hero"), (1, "foe")])
def test_hidden_a_pick_is_seen_by_its_side_and_others_see_that_it_is_made(seat, corner, viewer):
    def after(card):
        hands = {corner: ["melee_1", "magic_2"]}
        return Lair(others=("hugo", "gherinn")).attack(**hands).play(PlayCard(card), by=seat)

    table, own = after("melee_1"), viewer == seat

    fighter = getattr(table.view(viewer).fight, corner)
    assert (fighter.has_picked, fighter.pick) == (True, "melee_1" if own else None)
    assert (seen_by(table, viewer) != seen_by(after("magic_2"), viewer)) == own
    assert ("melee_1" in str(show_action(PlayCard("melee_1"), seat, Viewer(viewer)))) == own


def test_dq_52_the_heros_block_acts_first_and_cancels_the_monsters():
    table = Lair("hugo", "golem", others=("lindel",))
    table.attack(hero_power="hugo_3", foe_power="golem_1")

    table.show("hugo_3", "golem_1")

    assert table.damage == (0, 1)


def test_dq_52_a_block_cancels_a_card_that_has_gained_its_edge():
    table = Lair("krutzbeck", "golem").attack(hero_power="krutzbeck_3", foe_power="golem_1")

    table.show("krutzbeck_3", "golem_1")

    assert table.damage == (1, 0)


def test_dq_52_a_cancelled_card_has_no_value_and_no_power():
    table = Lair("gherinn", "demon").attack(hero_power="gherinn_1", foe_power="demon_3")

    table.show("gherinn_1", "demon_3")

    assert (table.happened(EdgeGained), table.damage) == ([], (0, 1))


def test_dq_52_a_cancelled_card_has_no_counter_icon():
    table = Lair().attack(foe=["ranged_3", "ranged_2"], hero_power="lindel_3")

    table.show("lindel_3", "ranged_3")

    assert (table.decision, table.damage) == ("pick_card", (0, 1))


def test_dq_52_a_cancelled_card_keeps_its_type():
    table = Lair().attack(["ranged_2"], ["ranged_3", "ranged_1"], hero_power="lindel_3")

    table.show("lindel_3", "ranged_3").show("ranged_2", "ranged_1")

    assert table.fight.foe.damage == ("lindel_3", "ranged_2", "ranged_3")


@pytest.mark.parametrize(("power", "total"), [("hugo_4", 1 + 3 + 2), ("hugo_2", 1 + 3)])
def test_dq_52_a_power_acts_in_a_counterattack_against_its_type(power, total):
    table = Lair("hugo", others=["lindel"]).attack(["melee_1"], ["magic_4"], hero_power=power)

    table.show("melee_1", "magic_4").play(Counter(power))

    assert [fact.total for fact in table.happened(Countered | EdgeGained)][-1] == total
    assert table.damage == ((0, 2) if total > 4 else (0, 0))


def test_dq_52_a_block_acts_in_a_counterattack():
    table = Lair(kind="golem").attack(["magic_4"], ["melee_1"], foe_power="golem_4")

    table.show("magic_4", "melee_1").play(Counter("golem_4"))

    assert table.damage == (2, 0)
    assert "wins the round, 3 to 0" in table.story()


@pytest.mark.parametrize(
    ("hero", "foe", "asked"),
    [
        ("ranged_1", "melee_3", (0,)),
        ("magic_2", "ranged_2", (0,)),
        ("melee_3", "magic_4", (0,)),
        ("melee_3", "ranged_3", (1,)),
        ("ranged_3", "melee_2", ()),
        ("ranged_1", "magic_3", ()),
        ("ranged_4", "melee_4", ()),
    ],
)
def test_dq_53_a_lower_or_equal_card_with_the_right_icon_may_counterattack(hero, foe, asked):
    table = Lair().attack([hero], [foe]).show(hero, foe)

    assert (table.to_act if table.decision == "counterattack" else ()) == asked


def test_dq_53_only_cards_with_the_same_icon_are_added():
    table = Lair().attack(["ranged_1", "ranged_2", "ranged_4", "magic_1"], ["melee_4"])

    table.show("ranged_1", "melee_4")

    assert table.actions() == [Counter("lindel_1"), Counter("ranged_2"), Decline()]
    table.refuses(Counter("ranged_4"))


@pytest.mark.parametrize(
    ("added", "damage", "stack"),
    [([], (1, 0), 1), (["ranged_2"], (1, 0), 2), (["ranged_3"], (0, 0), 3)],
)
def test_dq_53_a_counterattack_may_stop_at_any_point(added, damage, stack):
    table = Lair().attack(["ranged_1", *added], ["melee_4"]).show("ranged_1", "melee_4")

    for card in added:
        table.play(Counter(card))
    table.play(Decline())

    assert (table.damage, len(table.fight.stack)) == (damage, stack)


def test_dq_53_a_counterattack_must_stop_once_its_total_is_higher():
    table = Lair().attack(["ranged_1", "ranged_2", "ranged_3"], ["melee_2"])

    table.show("ranged_1", "melee_2").play(Counter("ranged_2"))

    assert (table.decision, table.damage) == ("pick_card", (0, 2))


def test_dq_54_a_counterattack_is_not_countered():
    table = Lair(pack=with_icons(melee_2="ranged"))
    table.attack(["ranged_2", "ranged_1"], ["melee_2", "melee_2"]).show("ranged_2", "melee_2")
    assert table.to_act == (0,)

    table.play(Counter("ranged_1"))

    assert (table.decision, table.damage) == ("pick_card", (0, 2))


def test_dq_54_if_both_could_the_monster_is_asked_once_the_hero_declines():
    table = Lair(pack=with_icons(melee_2="ranged"))
    table.attack(["ranged_2"], ["melee_2", "melee_2"]).show("ranged_2", "melee_2")

    table.play(Decline(), by=0).play(Counter("melee_2"), by=1)

    assert table.damage == (2, 0)


def test_dq_54_cards_of_equal_value_and_type_allow_a_counterattack_if_the_icon_fits():
    table = Lair(pack=with_icons(melee_2="melee")).attack(["melee_2"] * 2, ["melee_2"] * 2)

    table.show("melee_2", "melee_2").play(Counter("melee_2"), by=0)

    assert (table.decision, table.damage) == ("pick_card", (0, 2))


@pytest.mark.parametrize(
    ("hero", "foe", "piles"),
    [
        ("melee_4", "magic_1", ((), ("melee_4",), ("magic_1",))),
        ("magic_1", "melee_4", (("melee_4",), (), ("magic_1",))),
        ("magic_4", "melee_4", ((), (), ("magic_4", "melee_4"))),
    ],
)
def test_dq_55_the_winners_cards_are_damage_and_the_rest_join_the_combat_stack(hero, foe, piles):
    fight = Lair().attack([hero], [foe]).show(hero, foe).fight

    assert (fight.hero.damage, fight.foe.damage, fight.stack) == piles


def test_dq_55_a_pierce_added_in_a_counterattack_counts():
    table = Lair().attack(["ranged_1"], ["melee_3"]).show("ranged_1", "melee_3")

    table.play(Counter("lindel_1"))

    assert table.damage == (0, 2 + 1)


def test_dq_55_the_card_drawn_for_a_pierce_causes_no_deathblow():
    table = Lair().attack(["melee_2"], ["melee_2", "ranged_1"]).show("melee_2", "melee_2")

    table.show("lindel_1", "ranged_1", combat="melee_1")

    assert table.fight.foe.damage == ("lindel_1", "melee_1")
    assert table.fight.stack == ("melee_2", "melee_2", "ranged_1")


@pytest.mark.parametrize(
    ("hero", "foe", "loser"), [("melee_3", "melee_1", "foe"), ("melee_1", "melee_3", "hero")]
)
def test_dq_56_a_deathblow_takes_the_winners_type_before_the_losers_cards_join(hero, foe, loser):
    table = Lair().attack(["melee_4", hero], ["magic_4", foe]).show("melee_4", "magic_4")

    table.show(hero, foe)

    assert table.fight.corner(loser).damage == ("melee_3", "melee_4")
    assert table.fight.stack == ("magic_4", "melee_1")


@pytest.mark.parametrize(("life", "killed"), [(2, True), (3, False)])
def test_dq_57_a_monster_is_killed_when_its_damage_reaches_its_life(life, killed):
    table = Lair(kind="skeleton", life=life).attack(foe=["ranged_1"]).show("lindel_1", "ranged_1")

    assert bool(table.happened(MonsterKilled)) == killed
    assert table.decision == ("choose_deed" if killed else "pick_card")


@pytest.mark.parametrize(("wounds", "whereabouts"), [(13, "inside"), (14, "dead")])
def test_dq_57_a_hero_is_killed_when_damage_and_earlier_wounds_reach_his_life(wounds, whereabouts):
    table = Lair().put(0, wounds=wounds).attack(["melee_1"], ["melee_2"])

    table.show("melee_1", "melee_2")

    assert table.hero().whereabouts == whereabouts


def test_dq_58_a_winning_hero_takes_his_damage_as_wounds_and_the_token_goes_to_the_pool():
    table = Lair(kind="skeleton", life=2).put(0, wounds=4)
    table.attack(["melee_1"], ["melee_2", "ranged_1"]).show("melee_1", "melee_2")
    assert table.hero().wounds == 4

    table.show("lindel_1", "ranged_1")

    assert table.hero().wounds == 5
    assert table.token_is_in_pool


def test_dq_58_a_winning_monster_stays_in_the_chamber():
    table = Lair().put(0, wounds=14).attack(["melee_1"]).show("melee_1", "troll_1")

    assert (table.hero().whereabouts, table.hero().wounds) == ("dead", 15)
    assert table.token_stays


def test_dq_58_all_cards_go_back_for_the_next_combat():
    table = Lair(kind="skeleton", life=2).attack(foe=["ranged_1"]).show("lindel_1", "ranged_1")

    fight = table.put(0, 1, 0).monster(2, 0, "skeleton", 2).meet().fight

    assert (len(fight.deck), len(fight.hero.powers), len(fight.foe.powers)) == (54, 4, 4)
    assert fight.stack == fight.hero.hand == fight.foe.damage == ()


def test_dq_59_an_empty_deck_is_remade_from_the_combat_cards_of_discards_and_stack():
    table = Lair().attack(foe=["ranged_3"])
    table.amid(deck=(), discards=("lindel_2", "magic_1"), stack=("melee_1",))

    table.show("lindel_1", "ranged_3", combat=["magic_1", "ranged_3"])

    fight = table.fight
    assert (fight.deck, fight.discards, fight.stack) == (("melee_1",), ("lindel_2",), ("lindel_1",))


def test_dq_59_a_side_with_no_card_to_pick_breaks_the_combat_off():
    table = Lair().tile(2, 0).attack(foe=["ranged_4"]).amid(deck=())
    table.state = table.state.with_fighter("hero", hand=("lindel_1",))

    table.show("lindel_1", "ranged_4")

    assert (table.hero().wounds, table.to_act) == (1, (1,))
    assert table.token_is_in_pool


def test_dq_59_the_rounds_are_counted_from_1():
    table = Lair().attack(["melee_1"], ["melee_2"])
    assert table.fight.round == 1

    table.show("melee_1", "melee_2", combat=["magic_1", "magic_1"])

    assert table.fight.round == 2


def test_dq_59_an_undecided_round_30_breaks_the_combat_off_and_ends_the_turn():
    table = Lair().tile(2, 0).attack(["melee_1", "magic_2"], ["melee_2", "magic_2"]).amid(round=29)
    table.show("melee_1", "melee_2")
    assert table.decision == "pick_card"

    table.show("magic_2", "magic_2")

    assert (table.hero().at, table.hero().wounds, table.to_act) == (LAIR, 1, (1,))
    assert table.token_is_in_pool


def test_dq_88_a_declared_escape_discards_the_heros_cards_and_deals_no_damage():
    table = Lair(live_to_fight=True).attack(foe=["ranged_1"]).show("lindel_1", "ranged_1")
    assert table.actions() == [Attack(), Escape()]

    table.play(Escape())

    assert table.damage == (0, 0)
    assert (table.fight.discards, table.fight.stack) == (("lindel_1",), ("ranged_1",))


def test_dq_88_a_hero_who_presses_on_deals_his_damage():
    table = Lair(live_to_fight=True).attack(foe=["ranged_1"]).show("lindel_1", "ranged_1")

    assert table.play(Attack()).damage == (0, 2)


def test_dq_88_a_second_won_round_escapes_and_the_damage_stack_becomes_wounds():
    table = Lair(kind="skeleton", life=2, live_to_fight=True)
    table.attack(["magic_1", "melee_3"], ["magic_2", "melee_1", "ranged_1"])
    table.show("magic_1", "magic_2").show("melee_3", "melee_1").play(Escape())

    table.show("lindel_1", "ranged_1")

    assert (table.hero().at, table.hero().wounds, table.to_act) == (WAY_BACK, 1, (1,))
    assert table.token_stays


@pytest.mark.parametrize(("reply", "damage"), [("magic_2", (0, 0)), ("magic_3", (1, 0))])
def test_dq_88_after_a_round_that_is_not_won_the_combat_goes_on_as_usual(reply, damage):
    table = Lair(live_to_fight=True).attack(["melee_3", "magic_2"], ["melee_1", reply, "ranged_1"])
    table.show("melee_3", "melee_1").play(Escape())

    table.show("magic_2", reply)
    assert table.damage == damage

    table.show("lindel_1", "ranged_1")
    assert (table.hero().at, table.actions()) == (LAIR, [Attack(), Escape()])


def test_dq_88_no_escape_is_declared_where_dq_46_allows_none():
    table = Lair(live_to_fight=True).tile(2, 0, "room", "opoo").begin()
    table.play(Move(LAIR), hero_power="lindel_1", foe_power="troll_3")

    table.show("lindel_1", "troll_3")

    assert (table.decision, table.damage) == ("pick_card", (0, 2))


def test_dq_88_an_earlier_failed_escape_does_not_bar_it():
    table = Lair(live_to_fight=True).meet()
    table.play(Escape(), hero_power=["lindel_1", "lindel_4"], foe_power=["troll_4", "troll_3"])

    table.clash("lindel_4", "troll_3")

    assert table.actions() == [Attack(), Escape()]


def test_example_5_lindel_kills_a_troll_with_a_deathblow():
    table = Lair().attack(
        ["melee_2", "melee_3", "melee_4"], ["melee_2", "ranged_1", "ranged_2", "ranged_1"]
    )

    table.show("melee_2", "melee_2", combat=["magic_4", "magic_2"])
    assert table.fight.stack == ("melee_2", "melee_2")

    table.show("melee_3", "ranged_1").play(Counter("ranged_2")).play(Counter("ranged_1"))
    assert table.damage == (3, 0)
    assert table.fight.stack == ("melee_2", "melee_2", "melee_3")

    table.show("melee_4", "magic_2")
    assert [fact.life for fact in table.happened(MonsterKilled)] == [4]
    assert table.hero().wounds == 3
