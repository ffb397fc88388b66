"""A dead hero's player serves the dragon: DQ-79 to DQ-81."""

import pytest

from dungeonlog.core.games.dungeonquest.facts.cards import CardDrawn
from dungeonlog.core.games.dungeonquest.model.actions import (
    AddMonster,
    Attack,
    Escape,
    MoveMonster,
    Search,
    TakeToken,
    Use,
    Wait,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from dungeonlog.core.games.dungeonquest.model.state import Token
from tests.core.games.dungeonquest.dungeon import Dungeon

HUGO, SERVANT, TATIANNA, GHERINN = range(4)
LAIR, EAST, PORCH = Cell(3, 2), Cell(4, 2), Cell(1, 0)
TROLL = Token("troll", 4)


def haunted(*others, **options):
    """Lindel is dead. Hugo, who plays before him, and Tatianna are far away."""
    game = Dungeon("hugo", "lindel", "tatianna", *others, **{"servants": True, **options})
    return game.put(SERVANT, whereabouts="dead").put(HUGO, 9, 7).put(TATIANNA, 9, 2)


def with_troll(game):
    return game.tile(3, 2).tile(4, 2).monster(3, 2, "troll", 4)


def search(game):
    return game.play(Search(), search="search/empty")


def serve(game):
    """Hugo spends his turn."""
    return search(game.begin())


def tokens(game):
    return {lurker.cell: lurker.token for lurker in game.state.lurkers}


def test_dq_79_without_the_variant_a_dead_heros_turn_is_skipped():
    assert serve(with_troll(haunted(servants=False))).to_act == (TATIANNA,)


@pytest.mark.parametrize("whereabouts", ["left", "resigned"])
def test_dq_79_only_the_dead_serve(whereabouts):
    game = with_troll(haunted()).put(SERVANT, whereabouts=whereabouts)
    assert serve(game).to_act == (TATIANNA,)


def test_dq_79_a_servant_moves_a_token_adds_one_or_does_neither():
    game = serve(with_troll(haunted()).tile(1, 0))
    assert game.to_act == (SERVANT,)
    assert set(game.actions()) == {MoveMonster(LAIR, EAST), AddMonster(PORCH), Wait()}
    game.play(Wait())
    assert (tokens(game), game.to_act) == ({LAIR: TROLL}, (TATIANNA,))


@pytest.mark.parametrize(
    ("kind", "sides"),
    [("room", "oood"), ("room", "ooop"), ("pit", "-o-o"), ("web", "oooo"), ("corridor", "oooo")],
)
def test_dq_79_a_token_moves_one_step_ignoring_barriers_and_chamber_rules(kind, sides):
    game = serve(with_troll(haunted()).tile(4, 2, kind, sides)).play(MoveMonster(LAIR, EAST))
    assert (tokens(game), game.to_act) == ({EAST: TROLL}, (TATIANNA,))


def test_dq_79_a_token_ignores_the_banks_of_a_chasm():
    game = with_troll(haunted()).tile(3, 2, "chasm_left").tile(2, 2).tile(3, 1).tile(3, 3)
    assert len(serve(game).actions(MoveMonster)) == 4


def test_dq_79_a_token_needs_a_passage_to_an_explored_cell_with_no_token():
    game = with_troll(haunted()).tile(3, 1, sides="oo-o").tile(2, 2).monster(2, 2, "golem", 5)
    assert serve(game).actions(MoveMonster) == [MoveMonster(LAIR, EAST)]


@pytest.mark.parametrize(("x", "y"), [(1, 0), (5, 4)])
def test_dq_79_a_token_never_enters_a_tower_room_or_the_treasure_chamber(x, y):
    game = haunted().tile(x, y).tile(x, y + 1).monster(x, y, "troll", 4)
    assert serve(game).actions(MoveMonster) == [MoveMonster(Cell(x, y), Cell(x, y + 1))]


def test_dq_79_a_lone_token_may_move_in_every_servants_turn():
    game = serve(with_troll(haunted())).play(MoveMonster(LAIR, EAST))
    assert search(search(game)).actions(MoveMonster) == [MoveMonster(EAST, LAIR)]


def test_dq_79_of_several_the_one_just_moved_rests_for_one_servants_turn():
    game = with_troll(haunted("gherinn")).put(GHERINN, whereabouts="dead")
    game.tile(3, 7).tile(4, 7).monster(3, 7, "golem", 5)
    search(serve(game).play(MoveMonster(LAIR, EAST)))
    assert game.to_act == (GHERINN,)
    assert game.actions(MoveMonster) == [MoveMonster(Cell(3, 7), Cell(4, 7))]
    assert MoveMonster(EAST, LAIR) in search(game.play(Wait())).actions()


@pytest.mark.parametrize(("tatianna", "may"), [("inside", 1), ("below", 1), ("left", 0)])
def test_dq_80_adding_needs_fewer_tokens_than_heroes_inside(tatianna, may):
    game = with_troll(haunted()).tile(1, 0).put(TATIANNA, whereabouts=tatianna)
    assert serve(game).actions(AddMonster) == [AddMonster(PORCH)] * may


def test_dq_80_the_tile_is_next_to_a_tower_room_and_has_no_token():
    game = haunted().tile(1, 0).tile(1, 1).tile(12, 8, sides="oo--").tile(0, 1)
    serve(game.monster(0, 1, "troll", 4))
    assert set(game.actions(AddMonster)) == {AddMonster(PORCH), AddMonster(Cell(12, 8))}


@pytest.mark.parametrize("camouflage", [False, True])
def test_dq_80_cards_are_drawn_up_to_a_monster_and_discarded_without_acting(camouflage):
    drawn = [f"dungeon/{name}" for name in ("gold_50", "hidden_trap", "troll")]
    game = serve(haunted(camouflage=camouflage).tile(1, 0))
    game.play(AddMonster(PORCH), dungeon=drawn, token=TROLL)
    assert (tokens(game), game.to_act) == ({PORCH: TROLL}, (TATIANNA,))
    assert game.view().decks[0].discards == tuple(drawn)
    assert game.hero(SERVANT).loot == ()


def test_dq_80_the_life_is_not_read():
    game = serve(haunted().tile(1, 0))
    game.play(AddMonster(PORCH), dungeon="dungeon/troll", token=TROLL)
    assert "life" not in str(game.told(SERVANT))
    assert [(one.kind, one.life) for one in game.view(SERVANT).monsters] == [("troll", None)]


def test_dq_80_the_deck_is_remade_when_it_runs_out():
    game = serve(haunted().tile(1, 0).deck("dungeon", ["dungeon/empty"], ["dungeon/troll"]))
    game.play(AddMonster(PORCH), dungeon=["dungeon/empty", "dungeon/troll"], token=TROLL)
    assert tokens(game) == {PORCH: TROLL}


def test_dq_80_with_none_of_the_kind_in_the_pool_one_comes_from_the_board():
    game = with_troll(haunted("gherinn")).tile(1, 0).monster(4, 2, "troll", 5)
    game.set(pool=tuple(token for token in game.state.pool if token.kind != "troll"))
    serve(game).play(AddMonster(PORCH), dungeon="dungeon/troll")
    assert set(game.actions(by=SERVANT)) == {TakeToken(LAIR), TakeToken(EAST)}
    assert tokens(game.play(TakeToken(LAIR))) == {PORCH: TROLL, EAST: Token("troll", 5)}


def test_dq_80_with_no_monster_card_adding_is_not_offered():
    game = with_troll(haunted()).tile(1, 0).deck("dungeon", ["dungeon/empty"], ["dungeon/crypt"])
    assert set(serve(game).actions()) == {MoveMonster(LAIR, EAST), Wait()}


def test_dq_80_the_shuffle_card_reshuffles_the_deck_and_he_draws_on():
    empty, gold, shuffle, troll = (f"dungeon/{n}" for n in ("empty", "gold_50", "shuffle", "troll"))
    game = serve(haunted().tile(1, 0).deck("dungeon", [empty, gold, shuffle], discards=[troll]))

    game.play(AddMonster(PORCH), dungeon=[gold, shuffle, troll], token=TROLL)

    stock = game.state.stock("dungeon")
    assert (tokens(game), stock.cards, stock.discards) == (
        {PORCH: TROLL},
        (empty, gold, shuffle),
        (troll,),
    )


def ambush(game, **fields):
    """The troll walks in on Tatianna, who came from the east."""
    with_troll(game).tile(5, 2).put(TATIANNA, 4, 2, way_back=Cell(5, 2), **fields)
    return serve(game).play(MoveMonster(LAIR, EAST))


def test_dq_81_the_hero_meets_the_token_at_once_and_the_servant_plays_it():
    game = ambush(haunted())
    assert (game.to_act, game.actions()) == ((TATIANNA,), [Attack(), Escape()])
    assert [game.view(seat).fight.monster.life for seat in range(3)] == [None, 4, None]


def test_dq_81_play_goes_on_from_the_servants_seat():
    game = with_troll(haunted()).put(HUGO, 4, 2).give(HUGO, "rune/banishing")
    serve(game).play(MoveMonster(LAIR, EAST)).play(Use("rune/banishing"), by=HUGO)
    assert (tokens(game), game.to_act) == ({}, (TATIANNA,))


def test_dq_81_a_hero_who_escapes_still_has_his_own_turn():
    game = ambush(haunted()).play(Escape(), hero_power="tatianna_4", foe_power="troll_1")
    assert (game.hero(TATIANNA).at, tokens(game)) == (Cell(5, 2), {EAST: TROLL})
    assert (game.to_act, game.decision) == ((TATIANNA,), "begin")


def test_dq_81_an_added_token_is_met_too():
    game = serve(haunted().put(TATIANNA, 1, 0).give(TATIANNA, "rune/fire"))
    game.play(AddMonster(PORCH), dungeon="dungeon/troll", token=TROLL)
    assert (game.state.fight.seat, game.state.fight.foe.seat) == (TATIANNA, SERVANT)


def test_dq_81_of_several_heroes_it_is_the_first_after_the_servant():
    assert ambush(haunted().put(HUGO, 4, 2)).state.fight.seat == TATIANNA


def test_dq_81_a_hero_below_the_chamber_does_not_meet_it():
    game = ambush(haunted(), whereabouts="below")
    assert (game.state.fight, tokens(game)) == (None, {EAST: TROLL})


def test_dq_81_the_chamber_is_not_encountered_but_a_kill_earns_the_monsters_treasure():
    game = haunted(monsters_treasure=True).tile(3, 2).monster(3, 2, "skeleton", 2)
    serve(game.put(TATIANNA, 4, 2).give(TATIANNA, "rune/fire")).play(MoveMonster(LAIR, EAST))
    game.play(Use("rune/fire"), spoils=1, treasure="treasure/gold_500")
    assert [fact.deck for fact in game.happened(CardDrawn)] == ["treasure"]
    assert (game.to_act, game.decision) == ((TATIANNA,), "choose_deed")
