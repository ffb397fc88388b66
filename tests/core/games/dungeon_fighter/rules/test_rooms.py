"""Moving through the dungeon, every room of every map, and the supply that pays the rewards."""

import pytest

from dungeonlog.core.games.dungeon_fighter.facts.party import RoomEntered
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    BuyDie,
    ChooseRoom,
    Done,
    ResolveThrow,
    StepDown,
    Throw,
    UsePower,
)
from dungeonlog.core.games.dungeon_fighter.model.state import Treasury
from dungeonlog.core.games.dungeon_fighter.rules.rooms import MoveOn
from dungeonlog.core.games.dungeon_fighter.ruleset import PROCEDURE
from tests.core.games.dungeon_fighter.party import PACK, WAY_TO, Party

# DF-18: the rooms B1, B2, C1, C2 and C3.
MAPS = {
    "m1": "- weak_hand - far gold:3",
    "m2": "spin - card jump -",
    "m3": "blind - well pious -",
    "m4": "- two_bounce - under_leg die",
    "m5": "far backwards gold:2 - well",
    "m6": "crossbow jump card - die",
    "m7": "pious elbow die - gold:4",
    "m8": "under_leg bank gold:2 - card",
    "k1": "weak_hand blind die - well",
    "k2": "under_table spin well - gold:3",
    "k3": "far card_jump card - well",
    "k4": "blow two_bounce well - die",
    "f1": "altar fire_wall thumb train:2 well",
    "f2": "fire_ring train:1 train:3 altar -",
}
ROOMS = [
    (on, room, kind)
    for on, row in MAPS.items()
    for room, kind in zip(WAY_TO, ("-", *row.split(), "shop"), strict=True)
]
OFFER = ["bomb", "censer", "maul", "onager", "stool"]


def rooms_of(*kinds):
    return [(on, room, kind) for on, room, kind in ROOMS if kind.partition(":")[0] in kinds]


def wounded_in(on, room):
    """Two heroes at 5 life meet the Cellar Rat (4/1/1), with 2 gold and 1 white die."""
    party = Party("torm", "kesh", fire=on.startswith("f")).put(0, life=5).put(1, life=5)
    return party.fight("cellar_rat", room, on)


def next_monster(room):
    """Out of a C room there is only one way, so the next fight opens at once."""
    return {"monster_1": "slime"} if room.startswith("C") else {}


def cleared(on, room):
    return wounded_in(on, room).throw("red", "ring4", **next_monster(room))


def owned(party):
    view = party.view()
    return {
        "lives": party.lives,
        "gold": view.treasury.gold,
        "white_dice": view.treasury.white_dice,
        "xp": view.treasury.xp,
        "pool": [card.id for card in view.pool],
        "offer": [card.id for card in view.offer],
    }


# The rat's gold, and a white die for each of the two dice left.
PLAIN = {"lives": [5, 5], "gold": 3, "white_dice": 3, "xp": 0, "pool": [], "offer": []}


def styles(party):
    return [style.id for style in party.view().fight.styles]


def leaving(*path, **draws):
    party = Party("torm").set(path=path, agenda=(MoveOn(0),))
    return party.run(PROCEDURE.around(lambda play: None), **draws)


def test_df_2_gold_and_white_dice_beyond_the_supply_are_lost():
    party = Party("torm").fund(gold=28, white_dice=8).fight("cellar_rat", "C3", "m7")
    party.throw("red", "ring4", monster_1="slime")
    assert party.state.treasury == Treasury(gold=30, white_dice=9)


def test_df_2_xp_beyond_the_supply_is_lost():
    party = Party("torm", fire=True).fund(xp=11).fight("slime").throw("red", "ring1", "hero")
    assert party.play(ResolveThrow("xp")).state.treasury.xp == 12


def test_df_2_burn_tokens_run_out_and_removed_ones_return():
    party = Party("torm", "kesh", fire=True).fund(xp=2).give(0, "red_storm").put(1, burn=19)
    party.fight("common_goblin").play(UsePower("red_storm"))
    assert (party.hero(1).burn, party.state.combat.burn) == (18, 2)


def test_df_2_spent_pieces_can_be_gained_again():
    party = Party("torm").fund(gold=30, white_dice=0).fight("cellar_rat", "D")
    party.throw("red", "ring4", equipment=OFFER[:4]).play(BuyDie())
    assert party.state.treasury.gold == 28
    party.play(Done(), monster_1="old_bones").throw("red", "ring6")
    assert party.state.treasury.gold == 29


@pytest.mark.parametrize(
    ("room", "ways"), [("A", ["B1", "B2"]), ("B1", ["C1", "C2"]), ("B2", ["C2", "C3"])]
)
def test_df_17_corridors_fork_and_lead_one_way(room, ways):
    party = leaving(*WAY_TO[room], room)
    assert party.actions() == [ChooseRoom(way) for way in ways]
    for other in WAY_TO.keys() - ways:
        assert party.refuses(ChooseRoom(other)).rule == "DF-27"


@pytest.mark.parametrize("room", ["C1", "C2", "C3"])
def test_df_17_every_c_room_leads_to_the_shop(room):
    party = leaving(*WAY_TO[room], room, monster_1="slime")
    assert [(fact.room, fact.kind) for fact in party.happened(RoomEntered)] == [("D", "shop")]


def test_df_17_the_table_of_rooms_has_every_map():
    assert MAPS.keys() == PACK.rooms.keys()


@pytest.mark.parametrize(("on", "room", "kind"), rooms_of("-"))
def test_df_17_a_plain_room_asks_and_gives_nothing(on, room, kind):
    assert styles(wounded_in(on, room)) == []
    assert owned(cleared(on, room)) == PLAIN


@pytest.mark.parametrize(("on", "room", "kind"), rooms_of("shop"))
def test_df_17_room_d_is_a_shop_after_its_fight(on, room, kind):
    party = wounded_in(on, room)
    assert (party.decision, styles(party)) == ("turn", [])
    party.throw("red", "ring4", equipment=OFFER)
    assert (party.decision, owned(party)) == ("shop", PLAIN | {"offer": OFFER})


def test_df_27_twelve_fights_and_three_shops_lead_to_the_boss():
    """Also DF-17 and DF-28: the piles of an easy game are met from the lowest up."""
    deck = [(1, card) for card in ("cellar_rat", "old_bones", "slime", "cutpurse", "sentry")]
    deck += [(2, card) for card in ("orc_clerk", "ghoul", "bandit", "shade")]
    deck += [(3, "ogre"), (3, "troll"), (4, "giant")]
    draws = [{f"monster_{level}": card} for level, card in deck] + [{"boss": "archfiend"}]
    wares = [card.id for card in PACK.equipment if card.kind == "weapon"]
    party = leaving(**draws.pop(0))
    for level, dangers in enumerate([["weak_hand", "far"], [None, "pious"], ["blind", None]]):
        for room, danger in zip(("A", "B2", "C2", "D"), (None, *dangers, None), strict=True):
            assert party.happened(RoomEntered)[0].level == level + 1
            assert (party.state.path[-1], party.state.room.style) == (room, danger)
            party.change_fight(life=1)
            if room == "C2":
                party.throw("red", "ring6", **draws.pop(0))
            elif room == "D":
                party.throw("red", "ring6", equipment=wares[4 * level : 4 * level + 4])
                party.play(Done(), **draws.pop(0))
            else:
                party.throw("red", "ring6")
                party.play(ChooseRoom("B2" if room == "A" else "C2"), **draws.pop(0))
    view = party.view()
    assert (view.fight.monster.id, len(view.beaten)) == ("archfiend", 12)
    assert [pile.size for pile in view.piles] == [0, 0, 0, 0]


def test_df_28_the_last_card_of_a_pile_is_followed_by_the_next_level():
    party = Party("torm")
    party.state = party.state.with_pile(1, unknown=1)
    party.fight("cellar_rat", "C1").throw("red", "ring4", monster_2="ghoul")
    assert (party.state.path[-1], party.state.monster.id) == ("D", "ghoul")


@pytest.mark.parametrize(("on", "room", "style"), rooms_of(*PACK.style))
def test_df_29_a_dangerous_room_requires_its_style_of_every_throw(on, room, style):
    party = wounded_in(on, room)
    assert styles(party) == [style]
    party.throw("red", "ring6", failed_styles=(style,))
    party.throw("green", "ring6", failed_styles=(style,))
    assert (party.monster_life, party.lives) == (4, [4, 4])
    party.throw("blue", "ring4", **next_monster(room))
    assert owned(party) == PLAIN | {"lives": [4, 4], "white_dice": 1}


def test_df_29_the_style_stays_behind_in_its_room():
    assert styles(cleared("m1", "C2")) == []


@pytest.mark.parametrize(("on", "room", "kind"), rooms_of("well"))
def test_df_29_a_fountain_heals_everyone_at_clean_up(on, room, kind):
    assert wounded_in(on, room).lives == [5, 5]
    assert owned(cleared(on, room)) == PLAIN | {"lives": [9, 9]}


def test_df_29_a_fountain_neither_mends_scars_nor_brings_back_the_eliminated():
    party = Party("torm", "kesh").put(0, life=1, scars=("red",)).put(1, life=0, eliminated=True)
    party.fight("cellar_rat", "C1", "m3").throw("red", "ring4", monster_1="slime")
    assert party.lives == [6, 0]


@pytest.mark.parametrize(("on", "room", "kind"), rooms_of("gold"))
def test_df_29_a_treasure_room_gives_its_gold(on, room, kind):
    assert owned(cleared(on, room)) == PLAIN | {"gold": 3 + int(kind[-1])}


@pytest.mark.parametrize(("on", "room", "kind"), rooms_of("die"))
def test_df_29_a_treasure_room_gives_a_white_die(on, room, kind):
    assert owned(cleared(on, room)) == PLAIN | {"white_dice": 4}


@pytest.mark.parametrize(("on", "room", "kind"), rooms_of("card"))
def test_df_29_a_treasure_room_gives_the_top_equipment_card(on, room, kind):
    party = wounded_in(on, room).throw("red", "ring4", equipment="maul")
    assert (party.decision, owned(party)) == ("arrange", PLAIN | {"pool": ["maul"]})


@pytest.mark.parametrize(("on", "room", "kind"), rooms_of("altar"))
def test_df_106_every_altar_opens_with_the_fire_die(on, room, kind):
    party = wounded_in(on, room)
    assert party.actions(Throw) == [Throw("fire")]
    party.throw("fire", "ring1", "plus1")
    assert party.actions(Throw) == [Throw("red"), Throw("green"), Throw("blue")]
    assert owned(party.throw("red", "ring2", **next_monster(room))) == PLAIN


@pytest.mark.parametrize(("on", "room", "kind"), rooms_of("train"))
def test_df_108_a_training_room_gives_its_xp_after_the_fight(on, room, kind):
    assert wounded_in(on, room).state.treasury.xp == 0
    assert owned(cleared(on, room)) == PLAIN | {"xp": int(kind[-1])}


def test_df_30_stepping_down_costs_a_life_each_and_buries_the_monster():
    party = Party("torm", "kesh", step_down=True).put(1, life=2).fight("goblin_cook")
    party.play(StepDown(True), monster_1="slime")
    pile = party.view().piles[0]
    assert (party.lives, party.state.monster.id, party.monster_life) == ([8, 1], "slime", 6)
    assert (pile.size, pile.bottom, party.state.treasury.gold) == (4, ("goblin_cook",), 2)


def test_df_30_a_monster_alone_in_its_pile_is_replaced_from_another_and_comes_back():
    party = Party("torm", step_down=True)
    party.state = party.state.with_pile(1, unknown=1)
    party.fight("goblin_cook").play(StepDown(True), monster_2="ghoul")
    assert party.state.monster.id == "ghoul"
    party.throw("red", "bullseye").play(ChooseRoom("B1"))
    assert (party.state.monster.id, party.decision) == ("goblin_cook", "step_down")


@pytest.mark.parametrize(("monster", "room"), [("goblin_cook", "A"), ("slime", "B2")])
def test_df_31_the_party_may_face_a_style_of_the_monster_or_the_room(monster, room):
    party = Party("torm", step_down=True).fight(monster, room)
    assert party.actions() == [StepDown(False), StepDown(True)]
    party.play(StepDown(False))
    assert (party.decision, party.lives, party.state.monster.id) == ("turn", [9], monster)


def test_df_31_it_is_offered_once_per_room():
    party = Party("torm", step_down=True).fight("goblin_cook")
    party.play(StepDown(True), monster_1="cave_bat")
    assert (party.decision, styles(party)) == ("turn", ["jump"])


@pytest.mark.parametrize(
    ("option", "monster", "life"),
    [(False, "goblin_cook", 9), (True, "slime", 9), (True, "goblin_cook", 1), (True, "sphinx", 9)],
    ids=["option off", "no style", "a hero at 1 life", "no card left"],
)
def test_df_31_when_it_is_not_offered(option, monster, life):
    party = Party("torm", "kesh", step_down=option).put(1, life=life).give(0, "maul")
    assert party.fight(monster).decision == "turn"


def test_df_31_nobody_steps_down_from_the_boss():
    assert Party("torm", step_down=True).boss("elder_dragon").decision == "turn"


def test_df_31_an_eliminated_hero_is_no_obstacle():
    party = Party("torm", "kesh", step_down=True).put(1, life=0, eliminated=True)
    assert party.fight("goblin_cook").play(StepDown(True), monster_1="slime").lives == [8, 0]


def test_df_31_it_comes_before_the_explosion_is_tossed():
    party = Party("torm", fire=True, step_down=True).fight("torch_man", "B2")
    assert party.decision == "step_down"
    assert party.play(StepDown(True), monster_2="ghoul").decision == "turn"
