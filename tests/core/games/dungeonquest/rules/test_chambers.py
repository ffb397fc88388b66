import pytest

from dungeonlog.core.games.dungeonquest.facts.cards import CardDrawn
from dungeonlog.core.games.dungeonquest.facts.dungeon import ChamberRotated
from dungeonlog.core.games.dungeonquest.model.actions import (
    Descend,
    Leave,
    Move,
    Proceed,
    Search,
    Wait,
)
from dungeonlog.core.games.dungeonquest.model.board import Cell
from tests.core.games.dungeonquest.dungeon import Dungeon

# Lindel walks east into the chamber, so that north is on his left.
CHAMBER, BACK, LEFT, FRONT, RIGHT = Cell(3, 3), Cell(2, 3), Cell(3, 2), Cell(4, 3), Cell(3, 4)
EMPTY = "dungeon/empty"


def outside():
    """Lindel has luck 6."""
    return Dungeon("lindel", "hugo").put(0, 2, 3)


def walk_into(tile, game=None, **draws):
    return (game or outside()).begin().play(Move(CHAMBER), tile=tile, **draws)


@pytest.mark.parametrize(
    ("tile", "draws", "decks", "searchable"),
    [
        ("room:oooo", {"dungeon": EMPTY}, ["dungeon"], True),
        ("stairs:oooo", {"dungeon": EMPTY}, ["dungeon"], True),
        ("corridor:oooo", {}, [], False),
        ("trap_room:oooo", {"trap": "trap/snakes", "test": [1, 1]}, ["trap"], False),
        ("rotating:o---", {}, [], True),
        ("darkness:oo--", {"darkness": 6}, [], False),
        ("pit:o-o-", {"test": [1, 1]}, [], False),
        ("web:oooo", {}, [], False),
        ("bridge:o-o-", {}, [], False),
        ("cave_in:oooo", {"dungeon": EMPTY}, ["dungeon"], False),
        ("chasm_left:oooo", {"dungeon": EMPTY}, ["dungeon"], False),
        ("chasm_right:oooo", {"dungeon": EMPTY}, ["dungeon"], False),
    ],
)
def test_dq_19_each_kind_of_tile_has_its_card_and_search_icon(tile, draws, decks, searchable):
    game = walk_into(tile, outside().tile(3, 2, sides="----"), **draws)

    assert [drawn.deck for drawn in game.happened(CardDrawn)] == decks
    assert game.hero().at == CHAMBER
    assert (Search() in game.begin().actions()) == searchable


def test_dq_19_the_treasure_chamber_gives_a_dragon_card():
    game, gold = outside().put(0, 5, 4).begin(), ["treasure/gold_100", "treasure/gold_200"]

    game.play(Move(Cell(6, 4)), dragon="dragon/sleeping", treasure=gold)

    assert (list(game.hero().loot), game.to_act) == (gold, (1,))


@pytest.mark.parametrize(
    ("tile", "draws", "ways_down"),
    [
        ("room:oooo", {"dungeon": EMPTY}, 0),
        ("trap_room:oooo", {"trap": "trap/snakes", "test": [1, 1]}, 0),
        ("stairs:oooo", {"dungeon": EMPTY}, 4),
    ],
)
def test_dq_21_rooms_end_the_turn_with_their_card_and_stairs_lead_down(tile, draws, ways_down):
    game = walk_into(tile, **draws)

    assert game.to_act == (1,)
    assert len(game.begin().actions(Descend)) == ways_down


def test_dq_22_in_a_corridor_he_moves_again():
    game = walk_into("corridor:oo--")
    assert set(game.actions(by=0)) == {Move(BACK), Move(LEFT)}

    game.play(Move(LEFT), tile="room:oooo", dungeon=EMPTY)

    assert (game.hero().at, game.to_act) == (LEFT, (1,))


def test_dq_23_in_a_tower_a_hero_with_no_loot_moves_again():
    game = outside().put(0, 1, 0).begin().play(Move(Cell(0, 0)))

    assert set(game.actions(by=0)) == {Move(Cell(1, 0)), Move(Cell(0, 1))}
    assert game.refuses(Leave()).rule == "DQ-71"


def test_dq_23_with_loot_he_leaves_or_moves_again():
    game = outside().put(0, 1, 0).give(0, "dungeon/gold_50").begin().play(Move(Cell(0, 0)))

    assert set(game.actions()) == {Move(Cell(1, 0)), Move(Cell(0, 1)), Leave()}
    assert game.play(Leave()).hero().whereabouts == "left"


def into_a_blocked_tower(*loot):
    game = outside().put(0, 2, 0).put(1, 0, 1).tile(1, 0, "corridor").give(0, *loot)
    return game.begin().play(Move(Cell(1, 0))).play(Move(Cell(0, 0)))


def test_dq_23_he_may_wait_if_he_can_leave_but_not_move():
    game = into_a_blocked_tower("dungeon/gold_50")
    assert set(game.actions()) == {Leave(), Wait()}

    game.play(Wait())

    assert (game.hero().whereabouts, game.to_act) == ("inside", (1,))


def test_dq_23_the_turn_ends_if_he_can_do_neither():
    assert into_a_blocked_tower().to_act == (1,)


def test_dq_24_a_rotating_tile_turns_round_and_leaves_no_way_back():
    game = walk_into("rotating:o---")

    assert (game.state.chamber(CHAMBER).sides, game.hero().way_back) == ("-o--", None)
    assert game.begin().actions(Move) == [Move(FRONT)]


def test_dq_24_it_turns_only_when_first_laid():
    game = walk_into("rotating:o---").put(0, 4, 3).begin().play(Move(CHAMBER))

    assert game.happened(ChamberRotated) == []
    assert (game.state.chamber(CHAMBER).sides, game.hero().way_back) == ("-o--", FRONT)


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(
    ("sides", "by_face"),
    [
        ("oo-o", [BACK, BACK, LEFT, LEFT, RIGHT, RIGHT]),
        ("oo--", [BACK, BACK, BACK, LEFT, LEFT, LEFT]),
        ("o--o", [BACK, BACK, BACK, RIGHT, RIGHT, RIGHT]),
    ],
)
def test_dq_25_in_darkness_a_die_picks_the_side(sides, by_face, face):
    game = outside().tile(3, 2).tile(3, 4)

    walk_into(f"darkness:{sides}", game, darkness=face, dungeon=EMPTY)

    assert game.hero().at == by_face[face - 1]


@pytest.mark.parametrize("block", [lambda g: g.tile(3, 2, sides="oo-o"), lambda g: g.put(1, 3, 2)])
def test_dq_25_blocked_by_a_wall_or_a_hero_he_rolls_again_next_turn(block):
    game = walk_into("darkness:oo--", block(outside()), darkness=4)
    assert (game.hero().at, game.to_act) == (CHAMBER, (1,))

    assert game.begin().actions() == [Proceed()]
    assert game.play(Proceed(), darkness=1, dungeon=EMPTY).hero().at == BACK


def test_dq_25_the_edge_of_the_board_blocks_him_too():
    game = outside().put(0, 2, 0).begin().play(Move(Cell(3, 0)), tile="darkness:oo--", darkness=6)

    assert (game.hero().at, game.to_act) == (Cell(3, 0), (1,))


@pytest.mark.parametrize(("dice", "whereabouts"), [([3, 3], "inside"), ([3, 4], "dead")])
def test_dq_26_a_pit_kills_a_hero_who_fails_his_luck(dice, whereabouts):
    game = walk_into("pit:o-o-", test=dice)

    assert (game.hero().whereabouts, game.to_act) == (whereabouts, (1,))


@pytest.mark.parametrize(
    ("kind", "near", "far"),
    [("chasm_left", {BACK, LEFT}, {FRONT, RIGHT}), ("chasm_right", {BACK, RIGHT}, {FRONT, LEFT})],
)
def test_dq_27_in_a_chasm_he_keeps_to_the_bank_he_came_in_on(kind, near, far):
    game = walk_into(f"{kind}:oooo", dungeon=EMPTY).begin()
    assert set(game.actions()) == set(map(Move, near))
    assert game.refuses(Move(FRONT)).rule == "DQ-27"

    game.put(0, 4, 3).begin().play(Move(CHAMBER), dungeon=EMPTY).begin()

    assert set(game.actions()) == set(map(Move, far))
