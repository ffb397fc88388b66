"""Setting up, and who leads."""

import pytest

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.runtime import runner
from dungeonlog.core.engine.runtime.chance import DrawMismatch
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    Assign,
    BuyDie,
    ChooseHero,
    ChooseRoom,
    Done,
)
from dungeonlog.core.games.dungeon_fighter.model.options import FighterOptions
from dungeonlog.core.games.dungeon_fighter.model.state import Treasury
from dungeonlog.core.games.dungeon_fighter.rules import equipment, monsters
from dungeonlog.core.games.dungeon_fighter.ruleset import DEFAULT_PACK, RULESET
from tests.core.games.dungeon_fighter.party import PACK, Party
from tests.support.scene import Scene

LAID = {"board": ["k1", "m1", "m3"], "side": ["m1", "m3"]}


def table(seats=2, **options):
    return Scene(RULESET, RULESET.initial(seats, FighterOptions(**options), PACK), seats)


def laid(seats=2, **options):
    return table(seats, leader=0, **options).start(**LAID)


def draw_cards(party, deck, *cards):
    return party.run(
        lambda play: equipment.draw(play, "DF-59", deck, len(cards), "offer"), **{deck: list(cards)}
    )


def meet(party, **draws):
    return party.run(lambda play: monsters.reveal_next(play, "DF-28"), **draws)


@pytest.mark.parametrize("seats", [0, 7])
def test_df_19_a_table_has_one_to_six_seats(seats):
    with pytest.raises(Refusal) as caught:
        runner.check_setup(RULESET, seats, FighterOptions(), DEFAULT_PACK)
    assert caught.value.code == Code.INVALID_SEATS


def test_df_19_seats_choose_distinct_heroes_in_seat_order_whoever_leads():
    game = table(3, leader=2).start(**LAID)
    assert game.refuses(ChooseHero("kesh"), by=2).rule == "DF-19"
    game.play(ChooseHero("torm"), by=0)
    assert game.refuses(ChooseHero("torm"), by=1).rule == "DF-19"
    game.play(ChooseHero("kesh"), by=1).play(ChooseHero("dagna"), by=2, monster_1="slime")
    assert [hero.sheet.id for hero in game.view().heroes] == ["torm", "kesh", "dagna"]


@pytest.mark.parametrize(("fire", "heroes"), [(False, 9), (True, 10)])
def test_df_19_melissa_comes_with_the_expansion(fire, heroes):
    offered = laid(fire=fire).actions(ChooseHero)
    assert (len(offered), ChooseHero("melissa") in offered) == (heroes, fire)


def test_df_19_the_leader_is_drawn_unless_named():
    assert table(3).start(**LAID, leader=2).view().leader == 2
    assert table(3, leader=1).start(**LAID).view().leader == 1


@pytest.mark.parametrize("seats", range(1, 7))
def test_df_19_monsters_and_treasury_do_not_scale_with_the_seats(seats):
    game = laid(seats)
    for _ in range(seats - 1):
        game.play(game.actions()[0])
    view = game.play(game.actions()[0], monster_1="common_goblin").view()
    assert (view.fight.life, view.treasury) == (7, Treasury(gold=2, white_dice=1))


@pytest.mark.parametrize("last", ["k1", "k2", "k3", "k4"])
def test_df_20_a_boss_board_is_the_third_level(last):
    game = table(leader=0).start(board=[last, "m3", "m1"], side=["m3", "m1"])
    assert [level.id for level in game.view().maps] == ["m3", "m1", last]


@pytest.mark.parametrize(
    ("boards", "maps"),
    [(["k1", "k2", "k3"], ("m6", "m7", "k1")), (["k2", "k4", "k1"], ("m8", "m5", "k2"))],
)
def test_df_20_other_boss_boards_show_their_ordinary_side(boards, maps):
    assert table(leader=0).start(board=boards).state.maps == maps


@pytest.mark.parametrize("boards", [["m1"], ["k1", "k1"], ["k1", "k2", "k2"], ["k1", "f1"]])
def test_df_20_boards_that_cannot_be_drawn(boards):
    with pytest.raises(DrawMismatch, match=f"'{boards[-1]}' cannot come from 'board'"):
        table(leader=0).start(board=boards)


def test_df_20_the_boss_is_face_down():
    game = laid()
    assert [game.view(seat).boss for seat in (None, 0, 1)] == [None, None, None]


@pytest.mark.parametrize("last", ["k1", "k2", "k3", "k4"])
def test_df_20_the_boss_does_not_depend_on_the_board(last):
    party = Party("torm").set(maps=("m1", "m3", last)).boss("lich_queen")
    assert party.view().boss.id == "lich_queen"


@pytest.mark.parametrize("sides", [("m1", "m4"), ("m2", "m3")])
def test_df_21_an_ordinary_board_shows_either_side(sides):
    game = table(leader=0).start(board=["k1", "m1", "m3"], side=list(sides))
    assert game.state.maps == (*sides, "k1")


def test_df_22_a_pile_holds_monsters_of_its_level_each_once():
    party = meet(Party("torm"), monster_1="sentry")
    assert [pile.size for pile in party.state.piles] == [4, 4, 2, 1]
    for card in ("sentry", "ghoul", "circus_goblin"):
        with pytest.raises(DrawMismatch, match=f"'{card}' cannot come"):
            meet(party, monster_1=card)


@pytest.mark.parametrize(
    ("difficulty", "piles"),
    [("easy", [5, 4, 2, 1]), ("normal", [3, 4, 3, 2]), ("hellish", [2, 3, 4, 3])],
)
def test_df_23_the_difficulty_sizes_the_piles(difficulty, piles):
    view = laid(difficulty=difficulty).view()
    assert [(pile.size, pile.top) for pile in view.piles] == [(size, None) for size in piles]


def test_df_24_the_party_starts_whole_and_poor_and_the_leader_throws_first():
    game = table(leader=1).start(**LAID)
    view = game.play(ChooseHero("torm")).play(ChooseHero("kesh"), monster_1="slime").view()
    assert [(hero.life, hero.equipment) for hero in view.heroes] == [(9, []), (9, [])]
    assert (view.treasury, view.equipment_deck) == (Treasury(gold=2, white_dice=1), 53)
    assert (view.path, view.decision.type, game.to_act) == (("A",), "turn", (1,))


def test_df_25_the_leader_chooses_the_route_though_another_will_start():
    party = Party("torm", "kesh").fight("cellar_rat").throw("red", "ring4")
    assert (party.view().leader, party.view().starter, party.to_act) == (0, 1, (0,))
    party.refuses(ChooseRoom("B1"), by=1)
    assert party.play(ChooseRoom("B1"), monster_1="slime").to_act == (1,)


def test_df_25_the_leader_shops_and_shares_out_the_equipment():
    party = Party("torm", "kesh").set(leader=1).give(0, "picnic").fight("cellar_rat", "D")
    party.throw("red", "ring4", equipment=["bomb", "maul", "stool", "censer", "onager"])
    assert (party.decision, party.to_act) == ("shop", (1,))
    party.refuses(BuyDie(), by=0)
    assert (party.play(Done()).decision, party.to_act) == ("arrange", (1,))
    party.refuses(Assign("picnic", 1, 0), by=0)
    assert party.play(Assign("picnic", 1, 0)).hero(1).equipment == ("picnic",)


def test_df_26_a_fainted_leader_still_decides():
    party = Party("torm", "kesh", step_down=True).put(0, life=0).fight("goblin_cook")
    assert (party.decision, party.to_act) == ("step_down", (0,))


def test_df_26_a_leader_who_fainted_keeps_the_lead():
    party = Party("torm", "kesh").put(0, life=1, scars=("red",)).fight("cellar_rat")
    party.throw("red", "off").throw("green", "ring4")
    party.play(party.actions()[0])
    assert (party.decision, party.to_act) == ("choose_room", (0,))


def test_df_26_an_eliminated_leader_is_followed_by_the_next_seat_still_in():
    party = Party("torm", "kesh", "dagna", "ilwen").set(leader=3, starter=3)
    party.put(0, life=0, eliminated=True).put(3, life=1, scars=("red", "green"))
    party.fight("cellar_rat").throw("red", "off").throw("green", "ring4")
    assert (party.view().leader, party.decision, party.to_act) == (1, "choose_room", (1,))


def test_df_26_the_lead_passes_over_a_hero_eliminated_in_the_same_clean_up():
    party = Party("torm", "kesh", "dagna")
    for seat in (0, 1):
        party.put(seat, life=1, scars=("red", "green"))
    party.fight("cellar_rat").throw("red", "off").throw("green", "off").throw("blue", "ring4")
    assert (party.view().leader, party.to_act) == (2, (2,))


def test_df_68_the_fire_pieces_start_in_the_supply():
    game = table(1, leader=0, fire=True).start(board=["k1", "f1", "m1"], side=["f2", "m1"])
    view = game.play(ChooseHero("melissa"), monster_1="smoked_zombie").view()
    assert view.treasury == Treasury(gold=2, white_dice=1, xp=0)
    assert (view.heroes[0].burn, view.fight.burn, view.fight.tiles) == (0, 0, ())
    assert {throw.die for throw in game.actions()} == {"red", "green", "blue"}
    assert (view.equipment_deck, view.power_deck) == (59, 7)
    assert [pile.size for pile in view.piles] == [4, 4, 2, 1]


def test_df_69_without_showcase_the_new_cards_are_mixed_in():
    party = meet(Party("torm", fire=True), monster_1="slime")
    draw_cards(party, "equipment", "bomb", "hot_coin")
    assert (party.state.monster.id, set(party.state.offer)) == ("slime", {"bomb", "hot_coin"})


@pytest.mark.parametrize(
    ("level", "new", "old"),
    [
        (1, ["smoked_zombie", "circus_goblin"], "slime"),
        (2, ["torch_man", "cinder_imp"], "ghoul"),
        (3, ["magma_hound"], "ogre"),
        (4, ["ash_drake"], "giant"),
    ],
)
def test_df_70_the_new_monsters_top_their_piles_which_do_not_grow(level, new, old):
    party, stream = Party("torm", fire=True, showcase=True, difficulty="normal"), f"monster_{level}"
    for lower in range(1, level):
        party.state = party.state.with_pile(lower, unknown=0)
    for card in new:
        with pytest.raises(DrawMismatch, match=f"'{old}' cannot come"):
            meet(party, **{stream: old})
        meet(party, **{stream: card})
    assert meet(party, **{stream: old}).state.monster.id == old
    assert party.state.piles[level - 1].size == (3, 4, 3, 2)[level - 1] - len(new) - 1


def test_df_70_the_new_equipment_tops_its_deck():
    party = Party("torm", fire=True, showcase=True)
    new = ["ring_of_fire", "bottled_flame", "hot_coin", "barbecue_armour", "ember_staff"]
    with pytest.raises(DrawMismatch, match="'bomb' cannot come"):
        draw_cards(party, "equipment", *new, "bomb")
    draw_cards(party, "equipment", *new, "flammable_tome", "bomb")
    assert set(party.state.offer) == {*new, "flammable_tome", "bomb"}


def test_df_70_boards_and_boss_stay_random():
    assert laid(fire=True, showcase=True).state.maps == ("m1", "m3", "k1")
    assert Party("torm", fire=True, showcase=True).boss("archfiend").view().boss.id == "archfiend"


@pytest.mark.parametrize("card", PACK.power)
def test_df_70_any_power_card_may_be_on_top(card):
    party = draw_cards(Party("torm", fire=True, showcase=True), "power", card)
    assert party.state.offer == (card,)
