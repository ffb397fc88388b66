"""The catacombs: DQ-61 to DQ-65."""

import pytest
from msgspec.structs import replace

from dungeonlog.core.games.dungeonquest.effects.effects import (
    Exit,
    Fall,
    PassageDown,
    SecretDoor,
    Shuffle,
)
from dungeonlog.core.games.dungeonquest.model.actions import (
    Accept,
    ChooseSide,
    Decline,
    Descend,
    Move,
    PlaceTile,
    Proceed,
    Search,
    Surface,
    Use,
)
from dungeonlog.core.games.dungeonquest.model.board import DIRECTIONS, Cell
from dungeonlog.core.games.dungeonquest.model.content import Card, Deck, Entry
from dungeonlog.core.games.dungeonquest.rules import effects
from dungeonlog.core.games.dungeonquest.ruleset import PROCEDURE
from tests.core.games.dungeonquest.dungeon import PACK, Dungeon

DESCENTS = [Descend(direction) for direction in DIRECTIONS]


def table():
    return Dungeon("lindel", "hugo").put(1, 10, 8).tile(11, 8)


def hugo_moves(game):
    """He paces between two empty rooms, and the turn comes back to Lindel."""
    to = Cell(11, 8) if game.hero(1).at == Cell(10, 8) else Cell(10, 8)
    return game.play(Move(to), by=1, dungeon="dungeon/empty")


def below(x=2, y=3, heading="east", **fields):
    return table().put(0, x, y, whereabouts="below", heading=heading, **fields)


def take_exit(game):
    return game.play(Proceed(), catacomb="catacomb/exit").play(Accept())


def test_dq_61_a_passage_down_marks_the_chamber_for_good_and_for_anyone():
    game = table().put(0, 9, 8).tile(8, 8).begin()
    assert not game.actions(Descend)
    game.play(Search(), search="search/passage_down")
    assert game.state.chamber(Cell(9, 8)).entrance
    game.play(Search(), search="search/empty").play(Descend("north"))
    game.play(Move(Cell(9, 8)), dungeon="dungeon/empty").play(Proceed(), catacomb="catacomb/empty")
    assert game.actions(Descend, by=1) == DESCENTS


@pytest.mark.parametrize("kind", ["stairs", "cave_in"])
def test_dq_61_stairs_and_cave_ins_take_no_marker_but_the_finder_may_descend(kind):
    game = table().tile(1, 0, kind).begin()
    hugo_moves(game.play(Move(Cell(1, 0)), dungeon="dungeon/passage_down"))
    assert not game.state.chamber(Cell(1, 0)).entrance
    assert game.actions(Descend) == DESCENTS


def test_dq_61_the_way_down_in_a_cave_in_serves_the_next_turn_only():
    game = table().tile(1, 0, "cave_in").begin()
    game.play(Move(Cell(1, 0)), dungeon="dungeon/passage_down")
    assert not game.actions(Descend, by=1)
    hugo_moves(hugo_moves(game).play(Move(Cell(2, 0)), test=[6, 6]))
    assert game.hero().at == Cell(1, 0)
    assert game.refuses(Descend("east")).rule == "DQ-62"


@pytest.mark.parametrize(
    ("whereabouts", "effect"),
    [("below", PassageDown()), ("below", SecretDoor()), ("below", Fall()), ("inside", Exit())],
)
def test_dq_61_effects_of_the_other_level_do_nothing(whereabouts, effect):
    game = table().put(0, 2, 3).put(0, whereabouts=whereabouts, depth=2).begin()
    before = game.state
    game.run(PROCEDURE.around(lambda play: effects.resolve(play, 0, (effect,))))
    assert game.state == before


@pytest.mark.parametrize("heading", DIRECTIONS)
def test_dq_62_descending_leaves_a_marker_with_a_final_heading_and_ends_the_turn(heading):
    game = table().tile(2, 3, "stairs").put(0, 2, 3).begin().play(Descend(heading))
    seen = game.view().heroes[0]
    assert (seen.whereabouts, seen.at, seen.heading) == ("below", Cell(2, 3), heading)
    assert game.to_act == (1,)
    assert hugo_moves(game).actions() == [Proceed()]


def test_dq_62_he_cannot_descend_in_the_turn_that_he_reaches_the_stairs():
    game = table().tile(1, 0, "stairs").begin().play(Move(Cell(1, 0)), dungeon="dungeon/empty")
    assert game.to_act == (1,)


def test_dq_62_a_fall_is_a_descent_from_any_chamber():
    game = table().tile(1, 0, "trap_room").begin()
    game.play(Move(Cell(1, 0)), trap="trap/chute", test=[6, 6])
    assert game.actions() == DESCENTS
    game.play(Descend("south"))
    hero = game.hero()
    assert (hero.whereabouts, hero.at, hero.heading) == ("below", Cell(1, 0), "south")
    assert game.state.stock("trap").discards == ("trap/chute",)
    assert game.to_act == (1,)


def test_dq_63_each_turn_he_draws_resolves_and_keeps_one_card():
    game = below().begin().play(Proceed(), catacomb="catacomb/naga", test=[6, 6])
    hugo_moves(game).play(Proceed(), catacomb="catacomb/exit").play(Decline())
    assert (game.hero().wounds, game.hero().depth) == (3, 2)
    assert game.hero().trail == ("catacomb/exit", "catacomb/naga")
    assert game.state.stock("catacomb").discards == ()
    assert game.to_act == (1,)


def test_dq_63_a_card_that_was_lost_still_counts():
    game = below().begin().play(Proceed(), catacomb="catacomb/gold_200")
    hugo_moves(game).play(
        Proceed(), catacomb="catacomb/shade", test=[6, 6], lost_loot="catacomb/gold_200"
    )
    assert game.hero().loot == ()
    assert take_exit(hugo_moves(game)).hero().at == Cell(5, 3)


def test_dq_63_a_trap_card_is_neither_kept_nor_counted():
    game = below().begin()
    game.play(Proceed(), catacomb="catacomb/hidden_trap", trap="trap/snakes", test=[1, 1])
    assert (game.hero().depth, game.hero().trail) == (1, ("catacomb/hidden_trap",))
    assert game.state.stock("trap").discards == ("trap/snakes",)


def test_dq_63_a_card_that_held_him_is_kept_and_turns_spent_held_do_not_count():
    game = below().begin().play(Proceed(), catacomb="catacomb/torch_out", test=[6, 6])
    hugo_moves(game).play(Proceed(), test=[6, 6])
    hugo_moves(game).play(Proceed(), test=[1, 1], catacomb="catacomb/empty")
    assert (game.hero().depth, game.hero().trail) == (2, ("catacomb/empty", "catacomb/torch_out"))


def test_dq_63_an_item_may_be_used_before_the_draw():
    game = below(wounds=5).give(0, "rune/healing").begin()
    assert game.actions() == [Use("rune/healing"), Decline()]
    game.play(Use("rune/healing"), catacomb="catacomb/empty")
    assert (game.hero().wounds, game.hero().depth) == (1, 1)


def test_dq_63_the_count_starts_again_on_each_trip():
    game = table().tile(2, 3, "stairs").put(0, 2, 3, depth=4).begin().play(Descend("east"))
    assert take_exit(hugo_moves(game)).hero().at == Cell(3, 3)


@pytest.mark.parametrize(
    ("heading", "drawn", "marker", "shift", "die", "cell"),
    [
        ("east", 0, (5, 4), "left", 1, (5, 3)),
        ("east", 20, (12, 4), "right", 2, (12, 6)),
        ("west", 1, (2, 4), "left", 6, (2, 9)),
        ("west", 5, (0, 4), "right", 3, (0, 1)),
        ("north", 2, (4, 1), "left", 6, (0, 1)),
        ("north", 6, (4, 0), "right", 4, (8, 0)),
        ("south", 2, (4, 7), "left", 5, (9, 7)),
        ("south", 7, (4, 9), "right", 1, (3, 9)),
    ],
)
def test_dq_64_the_marker_goes_ahead_by_the_count_and_aside_by_a_die_within_the_board(
    heading, drawn, marker, shift, die, cell
):
    game = take_exit(below(4, 4, heading, depth=drawn).tile(*cell).begin())
    assert game.hero().at == Cell(*marker)
    assert game.actions() == [Surface("left"), Surface("right")]
    game.play(Surface(shift), surfacing=die)
    assert (game.hero().whereabouts, game.hero().at) == ("inside", Cell(*cell))


@pytest.mark.parametrize(("dice", "asked"), [([4, 4], 0), ([4, 5], 1)])
def test_dq_64_a_shaft_is_an_exit_for_one_who_can_climb(dice, asked):
    game = below().begin().play(Proceed(), catacomb="catacomb/shaft", test=dice)
    assert game.to_act == (asked,)
    assert bool(game.actions(Accept)) == (asked == 0)


def test_dq_65_he_comes_up_even_beside_another_hero():
    game = take_exit(below(9, 6).begin()).play(Surface("right"), surfacing=2)
    assert game.hero(0).at == game.hero(1).at == Cell(10, 8)
    assert (game.hero().whereabouts, game.hero().owes_encounter) == ("inside", True)
    assert game.to_act == (1,)


@pytest.mark.parametrize(
    ("facing", "sides"), [("north", "--o-"), ("east", "---o"), ("south", "o---"), ("west", "-o--")]
)
@pytest.mark.parametrize("kind", ["room", "rotating"])
def test_dq_65_he_turns_a_new_tile_as_he_likes_and_it_turns_no_further(kind, facing, sides):
    game = take_exit(below().begin()).play(Surface("left"), surfacing=1, tile=f"{kind}:o---")
    assert game.actions() == [PlaceTile(direction) for direction in DIRECTIONS]
    hugo_moves(game.play(PlaceTile(facing)))
    game.play(Proceed(), **({"dungeon": "dungeon/empty"} if kind == "room" else {}))
    assert game.state.chamber(Cell(3, 2)).sides == sides


def test_dq_65_on_a_bridge_he_chooses_his_side_before_the_turn_ends():
    game = take_exit(below().begin()).play(Surface("left"), surfacing=1, tile="bridge:o-o-")
    assert set(game.play(PlaceTile("east")).actions()) == {ChooseSide("east"), ChooseSide("west")}
    assert game.play(ChooseSide("west")).to_act == (1,)


def test_dq_65_coming_up_in_the_treasure_chamber_he_meets_the_dragon_next_turn():
    game = take_exit(below(5, 3).begin()).play(Surface("right"), surfacing=2)
    hugo_moves(game).play(Proceed(), dragon="dragon/sleeping", treasure=["treasure/gold_100"] * 2)
    assert (game.hero().at, game.hero().loot) == (Cell(6, 5), ("treasure/gold_100",) * 2)


def three_cards_east():
    game = table().tile(2, 3, "stairs").put(0, 2, 3).begin().play(Descend("east"))
    for card in ("catacomb/empty", "catacomb/gold_200"):
        hugo_moves(game).play(Proceed(), catacomb=card)
    return take_exit(hugo_moves(game))


def test_example_6_lindel_comes_up_to_the_right_with_his_gold():
    game = three_cards_east()
    assert game.hero().at == Cell(5, 3)
    game.play(Surface("right"), surfacing=2, tile="room:oooo").play(PlaceTile("north"))
    hero = game.hero()
    assert (hero.at, hero.loot, hero.trail) == (Cell(5, 5), ("catacomb/gold_200",), ())
    assert game.state.stock("catacomb").discards == ("catacomb/empty", "catacomb/exit")
    hugo_moves(game).play(Proceed(), dungeon="dungeon/empty")
    assert (game.hero().owes_encounter, game.to_act) == (False, (1,))


def test_example_6_left_and_a_six_stop_at_the_edge():
    game = three_cards_east().play(Surface("left"), surfacing=6, tile="room:oooo")
    assert game.play(PlaceTile("north")).hero().at == Cell(5, 0)


def test_dq_63_a_card_that_another_card_draws_counts_too():
    onward = Card("onward", "a long passage", (Shuffle(),))
    decks = [
        Deck("catacomb", (Entry("onward", 1), Entry("empty", 1))),
        *(d for d in PACK.decks if d.id != "catacomb"),
    ]
    pack = replace(PACK, cards=(*PACK.cards, onward), decks=tuple(decks))
    dungeon = Dungeon("hugo", "lindel", pack=pack).put(0, 3, 3, whereabouts="below").begin()

    dungeon.play(Proceed(), catacomb=["catacomb/onward", "catacomb/empty"])

    assert dungeon.hero().depth == 2
