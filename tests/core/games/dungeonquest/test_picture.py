import re
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from dungeonlog.core.engine.pictures import Box
from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.engine.text.telling import narrator_at
from dungeonlog.core.engine.viewers import ALL_SEEING
from dungeonlog.core.games.dungeonquest.facts import cards, dungeon, heroes
from dungeonlog.core.games.dungeonquest.facts.turns import DiceRolled, Waited
from dungeonlog.core.games.dungeonquest.model.actions import (
    Accept,
    AddMonster,
    Attack,
    ChooseSide,
    Counter,
    Move,
    MoveMonster,
    PlaceTile,
    PlayCard,
    Proceed,
    Search,
    Surface,
)
from dungeonlog.core.games.dungeonquest.model.board import DIRECTIONS, Cell, as_laid
from dungeonlog.core.games.dungeonquest.picture import emblems, symbols
from dungeonlog.core.games.dungeonquest.ruleset import RULESET
from tests.core.games.dungeonquest.dungeon import Dungeon
from tests.core.games.dungeonquest.fights import Lair
from tests.support.scene import NAMES


def pictured(game, seat=None, names=NAMES):
    narrator = narrator_at(RULESET, game.pack, names, game.state)
    return RULESET.picture(game.view(seat), narrator, [] if seat is None else game.actions(by=seat))


def whole(game, seat=None):
    actions = [] if seat is None else game.actions(by=seat)
    return as_svg(pictured(game, seat), actions, [""] * len(actions))


def lettering(*shapes):
    return [node.text for node in ElementTree.fromstring(f"<g>{''.join(shapes)}</g>").iter("text")]


def origin(shape):
    return tuple(map(float, re.match(r"<g [^>]*translate\((\S+) (\S+?)\)", shape).groups()))


def pieces(scene):
    found = [(m[1], s) for s in scene.shapes if (m := re.match(r'<g data-key="([^"]+)"', s))]
    assert len(dict(found)) == len(found)
    return dict(found)


def figure(scene, key):
    """Where a piece stands, in cells."""
    x, y = origin(pieces(scene)[key])
    return x / 48, y / 48


def illustrated(game, fact):
    return RULESET.illustration(fact, narrator_at(RULESET, game.pack, NAMES, game.state))


def square(x, y):
    return Box(48 * x, 48 * y, 48, 48)


def under(scene, spot):
    """The lettering of the cards whose middles lie in a spot."""
    laid = [(origin(s), s) for key, s in pieces(scene).items() if key.startswith("card-")]
    return [" ".join(lettering(shape)[:2]) for at, shape in laid if holds(spot, *at)]


def holds(box, x, y):
    return 0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height


def test_chambers_and_figures_are_drawn_in_their_cells_and_each_move_has_its_spot():
    game = Dungeon("lindel", "hugo").tile(1, 0, "room", "odpo").tile(2, 0, "web", "o--p")
    game.put(0, 1, 0).monster(2, 0, "troll", 4).begin()

    picture = pictured(game, 0)

    (board,) = picture.scenes
    assert board.spots == {Move(Cell(x, y)): square(x, y) for x, y in ((0, 0), (2, 0), (1, 1))}
    keys = ("hero-0", "hero-1", "monster-troll-1")
    assert [figure(board, key) for key in keys] == [(1.5, 0.5), (12.5, 0.5), (2.5, 0.5)]
    (room,) = (shape for shape in board.shapes if symbols.DOOR_LEAF in shape)
    assert origin(room) == (72, 24)
    assert f'rotate(90)"><g transform="translate(0 -20)">{symbols.DOOR_LEAF}' in room
    assert f'rotate(180)"><g transform="translate(0 -20)">{symbols.BARS}' in room
    # Its north side is open on the tile, but lies on the rim.
    assert "room at (1, 0), open west, door east, portcullis south;" in board.description
    assert {"Door", "Portcullis", "Web", "Troll"} <= set(picture.legend)
    assert not {"Pit", "Catacomb entrance", "Melee"} & set(picture.legend)


def test_a_hero_stands_on_his_side_of_a_bridge_and_a_dead_one_nowhere():
    game = Dungeon("lindel", "hugo", "tatianna").tile(3, 3, "bridge", "-o-o", facing="east")
    game.put(1, 3, 3, side="west").put(2, whereabouts="dead").begin()

    (board,) = pictured(game).scenes

    assert figure(board, "hero-1") == (3.25, 3.5)
    assert "hero-2" not in pieces(board)


@pytest.mark.parametrize(
    ("sun", "said"), [(26, "Night may fall from space 27"), (29, "on a roll of 3 or less")]
)
def test_the_sun_is_on_its_space_of_the_track(sun, said):
    picture = pictured(Dungeon("lindel").begin().set(sun=sun))

    (shape,) = (shape for shape in picture.scenes[0].shapes if symbols.SUN in shape)
    assert origin(shape)[0] // (13 * 48 / 31) == sun - 1
    assert said in picture.panels[0].lines[-1]


def test_each_way_to_lay_a_tile_and_then_each_side_is_drawn_with_a_spot():
    game = Dungeon("lindel", "hugo").put(0, 2, 3, whereabouts="below", heading="east").begin()
    assert symbols.travel_marker(0, "east") in "".join(pictured(game).scenes[0].shapes)
    game.play(Proceed(), catacomb="catacomb/exit").play(Accept())
    game.play(Surface("left"), surfacing=1, tile="bridge:o-o-")

    board, turns = pictured(game, 0).scenes
    _, sides = pictured(game.play(PlaceTile("east")), 0).scenes

    assert [origin(s) for s in board.shapes if symbols.NEW_TILE in s] == [(3.5 * 48, 2.5 * 48)]
    assert "Facing east: bridge at (3, 2), open east and west." in turns.description
    for way, shape in zip(DIRECTIONS, pieces(turns).values(), strict=True):
        spot = turns.spots[PlaceTile(way)]
        assert lettering(shape) == [f"Facing {way}"]
        assert spot.x < origin(shape)[0] < spot.x + spot.width
    assert set(sides.spots) == {ChooseSide("east"), ChooseSide("west")}


def test_a_servant_chooses_where_a_monster_goes_or_is_added():
    game = Dungeon("hugo", "lindel", "tatianna", servants=True).put(1, whereabouts="dead")
    game.put(0, 9, 7).tile(3, 2).tile(4, 2).tile(1, 0).monster(3, 2, "troll", 4)
    game.begin().play(Search(), search="search/empty")

    spots = pictured(game, 1).scenes[0].spots

    assert spots[MoveMonster(Cell(3, 2), Cell(4, 2))] == square(4, 2)
    assert spots[AddMonster(Cell(1, 0))] == square(1, 0)


def test_each_card_in_hand_lies_under_its_spot_and_copies_share_one():
    lair = Lair().attack(hero=["magic_1", "magic_1", "melee_2"])

    _, fight = pictured(lair, 0).scenes

    assert set(fight.spots) == set(lair.actions(by=0))
    assert under(fight, fight.spots[PlayCard("magic_1")]) == ["1 magic", "1 magic"]
    assert under(fight, fight.spots[PlayCard("melee_2")]) == ["2 melee"]


def test_a_counterattack_shows_the_cards_played_their_totals_and_what_may_be_added():
    lair = Lair().attack(hero=["melee_1", "melee_1", "melee_2", "ranged_1"], foe=["magic_4"])
    lair.put(0, wounds=3).amid(hurt=1).show("melee_1", "magic_4").play(Counter("melee_1"))

    _, fight = pictured(lair, 0).scenes

    assert {"2 : 4", "Life 12/15, damage 0", "Life hidden, damage 1"} <= {*lettering(*fight.shapes)}
    assert under(fight, fight.spots[Counter("melee_2")]) == ["2 melee"]
    assert Counter("ranged_1") not in fight.spots


def test_the_damage_of_a_round_and_the_combat_stack_are_shown_to_all():
    lair = Lair().attack(hero=["ranged_1"], foe=["magic_4"]).clash("ranged_1", "magic_4")

    picture = pictured(lair)

    shown = set(lettering(*picture.scenes[1].shapes))
    assert {"Round 2", "Life 14/15, damage 1", "1 ranged", "0 magic"} <= shown
    assert "Damage stack: magic 4" in picture.panels[-2].lines


def test_a_fight_with_dice_has_no_cards():
    lair = Lair(others=()).meet()

    shown = lettering(*pictured(lair, 0).scenes[1].shapes)

    assert Attack() in lair.actions()
    assert "Life 4/4, damage 0" in shown
    assert "Combat stack" not in shown


def test_a_hand_a_pick_and_a_monster_s_life_are_drawn_only_for_their_player():
    one = Lair(life=4).attack(foe=["magic_1", "melee_1"]).play(PlayCard("magic_1"), by=1)
    other = Lair(life=5).attack(foe=["magic_2", "melee_2"]).play(PlayCard("melee_2"), by=1)

    for seat in (0, None):
        assert whole(one, seat) == whole(other, seat)
        assert "face down" in whole(one, seat)
    assert "Picked: magic 1 (counters ranged)" in whole(one, 1)
    assert "Life 5/5, damage 0" in whole(other, 1)
    referee = RULESET.picture(RULESET.view(one.state, ALL_SEEING), one.narrator, [])
    shown = lettering(*referee.scenes[1].shapes)
    assert {"Hand of Ann as Lindel", "Hand of Troll (Bob)"} <= set(shown)
    assert "face down" not in shown


def test_a_long_name_is_cut_to_its_side_of_the_fight():
    fight = pictured(Lair().meet(), names=["W" * 40, "Bob"]).scenes[1]

    (name,) = (words for words in lettering(*fight.shapes) if words.startswith("W"))

    assert name.endswith("…")
    assert len(name) <= 11


@pytest.mark.parametrize(
    ("power", "against", "shown"),
    [
        ("lindel_2", "magic_1", {"4 : 1", "◂ edge +2"}),
        ("lindel_3", "ranged_4", {"3 : 0", "blocked ▸"}),
    ],
)
def test_a_total_that_a_power_changed_says_why(power, against, shown):
    lair = Lair(live_to_fight=True).attack(foe=[against], hero_power=power).clash(power, against)

    assert shown <= set(lettering(*pictured(lair).scenes[1].shapes))


def test_a_hero_walks_by_his_place_alone():
    before, after = (
        pictured(Dungeon("lindel").tile(x, 3).put(0, x, 3).begin()).scenes[0] for x in (3, 4)
    )

    assert pieces(before)["hero-0"].replace("(168 168)", "(216 168)") == pieces(after)["hero-0"]


def test_a_card_keeps_its_key_from_the_hand_to_the_table():
    lair = Lair().attack(hero=["magic_1", "magic_1", "melee_2"])
    before = pieces(pictured(lair, 0).scenes[1])
    after = pieces(pictured(lair.play(PlayCard("melee_2"), by=0), 0).scenes[1])

    assert origin(after["card-hero-melee_2-1"])[1] < origin(before["card-hero-melee_2-1"])[1]
    assert not any(key.startswith("card-hero") for key in pieces(pictured(lair, 1).scenes[1]))


@pytest.mark.parametrize("at", [(1, 0), (7, 2), (11, 9)])
def test_the_focus_is_five_cells_within_the_board_and_holds_every_move(at):
    (board,) = pictured(Dungeon("lindel").tile(*at).put(0, *at).begin(), 0).scenes

    assert (board.focus.width, board.focus.height) == (240, 240)
    assert board.spots
    for outer, box in [
        (board.frame, board.focus),
        *((board.focus, s) for s in board.spots.values()),
    ]:
        assert holds(outer, box.x, box.y)
        assert holds(outer, box.x + box.width, box.y + box.height)


def test_a_tile_that_was_just_laid_is_no_longer_awaited():
    game = Dungeon("lindel", "hugo").put(0, 2, 3, whereabouts="below", heading="east").begin()
    game.play(Proceed(), catacomb="catacomb/exit").play(Accept())
    game.play(Surface("left"), surfacing=1, tile="bridge:o-o-")
    view = game.view(0)
    laid = replace(view, chambers=[*view.chambers, as_laid("bridge:o-o-", Cell(3, 2), "east")])

    (board,) = RULESET.picture(laid, game.narrator, []).scenes

    assert "tile-3-2" in pieces(board)
    assert "new-tile" not in pieces(board)


@pytest.mark.parametrize(
    ("fact", "said"),
    [
        (DiceRolled("DQ-36", 0, "wounds", (2, 5)), "Dice: 2 + 5."),
        (heroes.Tested("DQ-28", 0, "agility", (3, 4), 2, 8, 1, True), "Agility 9 ≤ 9 ✓"),
        (heroes.Tested("DQ-16", 0, "strength", (3, 4), 0, 5, 0, False), "Strength 7 > 5 ✗"),
        (heroes.Wounded("DQ-36", 0, 3, 4), "3 life lost"),
        (dungeon.TileDrawn("DQ-65", 0, "bridge:o-o-"), "Bridge."),
        (dungeon.DragonWoke("DQ-68", (0,)), "The dragon breathes fire."),
    ],
)
def test_what_leaves_no_trace_on_the_board_is_illustrated(fact, said):
    assert illustrated(Dungeon("lindel").begin(), fact).description.endswith(said)


def test_a_drawn_card_is_shown_with_its_name_and_drawing():
    game = Dungeon("lindel").begin()

    scene = illustrated(game, cards.CardDrawn("DQ-36", 0, "treasure", "treasure/chest", "chest"))

    assert lettering(*scene.shapes)[0] == "Treasure chest"
    assert emblems.CHEST in scene.shapes[0]
    assert illustrated(game, Waited("DQ-9", 0)) is None
