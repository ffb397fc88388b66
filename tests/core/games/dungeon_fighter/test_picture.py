import re
from math import dist
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from dungeonlog.core.engine.runtime.svg import as_svg
from dungeonlog.core.engine.runtime.svg_panels import describe_panel
from dungeonlog.core.games.dungeon_fighter.facts.cards import CardDrawn, EquipmentMoved
from dungeonlog.core.games.dungeon_fighter.facts.monsters import Peeked
from dungeonlog.core.games.dungeon_fighter.facts.turns import AbilityUsed, ThrowObserved, TileTossed
from dungeonlog.core.games.dungeon_fighter.model.actions import (
    BuyCard,
    BuyDie,
    BuyHealing,
    ChooseRoom,
    ResolveThrow,
    Throw,
)
from dungeonlog.core.games.dungeon_fighter.model.content import Board, Map, Place, Room
from dungeonlog.core.games.dungeon_fighter.picture import symbols
from dungeonlog.core.games.dungeon_fighter.ruleset import RULESET
from tests.core.games.dungeon_fighter.party import PACK, Party


def duo(**options):
    return Party("torm", "dagna", **options)


def drawn(party, seat=None):
    return RULESET.picture(
        party.view(seat), party.narrator, [] if seat is None else party.actions(by=seat)
    )


def scene(picture, key):
    return next(one for one in picture.scenes if one.key == key)


def keys(scene):
    return re.findall(r'data-key="([^"]*)"', "".join(scene.shapes))


def piece(scene, key):
    return next(shape for shape in scene.shapes if f'data-key="{key}"' in shape)


def words(*shapes):
    return [node.text for node in ElementTree.fromstring(f"<g>{''.join(shapes)}</g>").iter("text")]


def place(shape):
    return tuple(map(float, re.search(r"translate\((\S+) (\S+)\)", shape).groups()))


def place_of(scene, symbol):
    return place(next(shape for shape in scene.shapes if symbol in shape))


def within(box, x, y):
    return box.x < x < box.x + box.width and box.y < y < box.y + box.height


def panels(picture):
    return {panel.title: list(panel.lines) for panel in picture.panels}


def test_a_fight_shows_the_monster_its_styles_the_last_throw_and_the_dice():
    picture = drawn(duo().fight("hobgoblin", "B2").throw("red", "ring3"))
    fight = picture.scenes[-1]

    assert picture.caption == "Level 1 of 3, room B2. Bob is to take a turn."
    assert {"Hobgoblin", "4 / 7", "weak hand", "under a leg"} <= set(words(*fight.shapes))
    assert {"Last throw: red, hit", "ring 3, blank"} <= set(words(*fight.shapes))
    assert [words(die) for die in fight.shapes[-4:]] == [
        ["red", "used"],
        ["green"],
        ["blue"],
        ["1 white"],
    ]
    assert "life 4/7, 2 damage" in fight.description
    assert "Last throw: Ann hit (red die, ring 3, blank)." in fight.description


def test_a_banned_die_and_the_die_in_hand_are_marked():
    fight = drawn(duo().fight("red_sprite").play(Throw("blue"))).scenes[-1]

    dice = [words(die) for die in fight.shapes[-4:-1]]

    assert dice == [["red", "banned"], ["green"], ["blue", "in hand"]]


@pytest.mark.parametrize("ring", range(1, 7))
def test_the_die_lies_as_far_from_the_bullseye_as_the_number_of_its_ring(ring):
    fight = drawn(duo().fight("giant").throw("red", f"ring{ring}")).scenes[-1]
    markings = ElementTree.fromstring(next(s for s in fight.shapes if symbols.BONE in s))
    at = {n.text: (float(n.get("x")), float(n.get("y"))) for n in markings.iter("text")}
    # A text's `y` is its baseline, a little below its middle.
    bullseye = at["10"][0], at["10"][1] - 5

    distance = dist(place_of(fight, symbols.HIT), bullseye)

    assert distance == pytest.approx(dist(at[str(ring)], at["10"]), abs=3)


@pytest.mark.parametrize(
    ("monster", "zone", "report", "why"),
    [
        ("giant", "hole", {}, "hole, blank"),
        ("giant", "off", {}, "off the target, blank"),
        ("giant", "ring4", {"bounced": False}, "no bounce"),
        ("harpy", "ring4", {"failed_styles": ("jump",)}, "failed: jumping"),
        ("gargoyle", "ring1", {}, "the monster is small"),
        ("giant", "ring1", {"bounced": False}, "no bounce"),
    ],
)
def test_a_miss_says_why(monster, zone, report, why):
    picture = drawn(duo().fight(monster).throw("red", zone, **report))

    assert {"Last throw: red, miss", why} <= set(words(*picture.scenes[-1].shapes))
    assert why in picture.scenes[-1].description
    assert "Miss" in picture.legend


@pytest.mark.parametrize(("contact", "on_it"), [("tile", True), ("target", False)])
def test_a_die_is_drawn_on_a_tile_only_if_the_tile_counts(contact, on_it):
    party = duo(fire=True).fight("giant").change_fight(tiles=("fireball",))
    picture = drawn(party.throw("red", "ring2", contact=contact, tiles=("fireball_inner",)))
    fight = picture.scenes[-1]

    assert (place_of(fight, symbols.HIT) == place_of(fight, symbols.TILES["fireball"])) == on_it
    assert "Fireball tile" in picture.legend
    assert "Explosion tile" not in picture.legend


def test_throws_of_one_die_share_a_spot_on_that_die():
    party = duo().give(1, "longbow").fight("giant").throw("red", "ring1")
    fight = drawn(party, 1).scenes[-1]
    green = next(shape for shape in fight.shapes if words(shape) == ["green"])
    x, y = place(green)

    on_green = {throw for throw, box in fight.spots.items() if within(box, x, y)}

    assert on_green == {Throw("green"), Throw("green", ("longbow",))}
    assert {throw.die for throw in fight.spots} == {"green", "blue"}
    assert not drawn(party, 0).scenes[-1].spots


def test_the_rooms_ahead_have_spots_and_the_party_stands_in_the_one_it_chose():
    party = duo().fight("cellar_rat", "B2").throw("red", "ring4")
    before = scene(drawn(party, 0), "map")
    after = scene(drawn(party.play(ChooseRoom("C3"), monster_1="slime")), "map")

    assert set(before.spots) == {ChooseRoom("C2"), ChooseRoom("C3")}
    assert within(before.spots[ChooseRoom("C3")], *place_of(after, symbols.PARTY))
    assert "Rooms entered: A, B2, C3." in after.description
    assert "B2 (dangerous: weak hand) leads to C2 or C3." in after.description


def test_a_party_that_stops_between_levels_sees_the_map_it_is_about_to_enter():
    party = duo().fight("cellar_rat").throw("red", "ring4")
    view = party.view(0)

    picture = RULESET.picture(
        replace(view, path=("A", "B1", "C1", "D")), party.narrator, [ChooseRoom("A")]
    )

    assert picture.caption.startswith("Level 2 of 3, at the door")
    assert "eyes shut" in words(*scene(picture, "map").shapes)


def test_panels_hold_the_heroes_the_treasury_and_the_shop():
    party = duo().put(1, life=4, scars=("green",)).give(1, "longbow").fight("slime")

    held = {one.title: describe_panel(one) for one in drawn(party.set(offer=("bomb",))).panels}

    assert held["Bob"].startswith(
        "Bob. Life: 4/6. Dagna: life 4/6. Abilities: Red: Extra Damage (+2 damage), "
        "Green: scarred, Blue: Sworn Enemy (+4 damage to type goblin). "
        "Weapons: Longbow (Weapon: +2, style: from afar)"
    )
    assert held["Treasury"] == (
        "Treasury. Gold: 2. White dice: 1. Shop: 3 gold: Bomb (Item: +4 damage, once)."
    )


def test_peeked_cards_are_drawn_for_that_seat_alone():
    party = duo().fight("cutpurse").set(boss="lich_queen", boss_peeked_by=(0,))
    party.state = party.state.with_pile(1, top="sentry", peeked_by=(0,))

    for seat in (0, 1, None):
        svg = as_svg(RULESET.picture(party.view(seat), party.narrator, []))
        assert ("Lich Queen" in svg, "Sentry" in svg) == (seat == 0, seat == 0)


def test_the_end_says_whether_the_boss_was_beaten():
    won = duo().boss("lich_queen").throw("red", "bullseye", "hero").play(ResolveThrow())
    lost = Party("torm").put(0, life=1).boss("lich_queen").throw("red", "off")

    assert drawn(won).caption == "The party has beaten the boss"
    assert {"Lich Queen", "0 / 34", "Beaten!"} <= set(words(*drawn(won).scenes[-1].shapes))
    assert drawn(lost).caption == "The party has lost"


def test_a_monster_of_a_new_type_is_drawn_and_its_long_name_is_cut():
    odd = replace(PACK.monster["slime"], name="<W>" * 26, type="ooze")
    pack = replace(PACK, monsters=tuple(odd if m.id == "slime" else m for m in PACK.monsters))

    fight = drawn(duo(pack=pack).fight("slime")).scenes[-1]

    name, kind, *_ = words(piece(fight, "monster"))
    assert re.fullmatch(r"<W>[<W>]{3,16}…", name)
    assert kind == "level 1, ooze"
    assert odd.name in fight.description


def test_the_party_walks_as_one_piece_that_keeps_its_look():
    party = duo().fight("cellar_rat", "B2").throw("red", "ring4")
    before = piece(scene(drawn(party), "map"), "party")
    after = piece(scene(drawn(party.play(ChooseRoom("C3"), monster_1="slime")), "map"), "party")

    assert place(before) != place(after)
    assert before.partition(">")[2] == after.partition(">")[2]


def test_the_die_that_ends_a_fight_stays_on_the_target_and_the_map_comes_last():
    picture = drawn(duo().fight("cellar_rat").throw("red", "ring4"))

    assert [one.key for one in picture.scenes] == ["fight", "map"]
    assert [key for key in keys(picture.scenes[0]) if key.startswith("throw-0-red-ring4")]


def test_a_hit_changes_the_monsters_life_and_does_not_turn_its_card():
    party = duo().fight("giant")
    before, after = drawn(party).scenes[-1], drawn(party.throw("red", "ring3")).scenes[-1]

    assert piece(before, "monster") == piece(after, "monster")
    assert piece(before, "life") != piece(after, "life")


def test_the_stall_has_a_spot_for_each_purchase_and_the_heroes_lives_are_at_hand():
    party = duo().put(1, life=4).fund(gold=2).fight("cellar_rat", room="D")
    party.throw("red", "ring4", equipment=["bomb", "bomb", "maul", "stool", "small_potion"])

    picture = drawn(party, 0)

    stall = picture.scenes[-1]
    assert set(stall.spots) == {BuyCard("bomb"), BuyCard("small_potion"), BuyDie(), BuyHealing()}
    assert within(stall.spots[BuyCard("bomb")], *place(piece(stall, "card-bomb-1")))
    assert words(piece(stall, "card-bomb-2")) == ["Bomb", "+4 damage"]
    assert len(set(keys(stall))) == len(keys(stall))
    assert [(m.label, m.value) for m in picture.at_hand if m.label in ("Gold", "Ann", "Bob")] == [
        ("Gold", 3),
        ("Ann", 9),
        ("Bob", 4),
    ]


def test_a_long_map_has_the_party_and_its_choices_in_focus():
    ways = {"A": "B", "B": "C", "C": "D", "D": "E", "E": "FG", "F": "H", "G": "H", "H": ""}
    layout = tuple(Place(name, Room("plain"), tuple(to)) for name, to in ways.items())
    board = Board((Map("long", layout=layout), Map("back", layout=layout)))
    party = duo(pack=replace(PACK, boards=(*PACK.boards, board))).fight("cellar_rat")
    party.throw("red", "ring4").set(maps=("long", "m3", "k1"), path=tuple("ABCDE"))

    level = drawn(party, 0).scenes[-1]

    assert level.focus.width < level.frame.width
    assert within(level.focus, *place(piece(level, "party")))
    assert set(level.spots) == {ChooseRoom("F"), ChooseRoom("G")}
    assert all(within(level.focus, b.x + b.width, b.y + b.height) for b in level.spots.values())


def test_the_last_room_is_drawn_while_the_choice_of_it_is_still_pending():
    party = duo().fight("cellar_rat").throw("red", "ring4")

    picture = drawn(party.set(path=("A", "B1", "C1", "D") * 3))

    assert picture.caption.startswith("Level 3 of 3, room D.")


@pytest.mark.parametrize(
    ("fact", "shown"),
    [
        (CardDrawn("DF-29", "equipment", "bomb", "pool"), "Bomb. Item: +4 damage, once"),
        (CardDrawn("DF-59", "equipment", "bomb", "offer"), None),
        (EquipmentMoved("DF-61", ("bomb",), 0, "discards"), "Bomb."),
        (EquipmentMoved("DF-60", ("bomb",), "offer", "discards"), None),
        (Peeked("DF-80", 0, 1, "sentry", "Sentry"), "Sentry."),
        (AbilityUsed("DF-39", 0, "red", "fury"), "Fury."),
        (TileTossed("DF-84", 0, "fireball", True, True, False, True), "Ann tosses the Fireball"),
        (TileTossed("DF-84", 0, "fireball", True, False, True, True), None),
    ],
)
def test_what_leaves_no_trace_on_the_table_is_illustrated(fact, shown):
    illustration = RULESET.illustration(fact, duo().fight("giant").narrator)

    assert (illustration and illustration.description[: len(shown)]) == shown


def test_a_throw_is_illustrated_only_if_it_falls_just_as_the_last_did():
    party = Party("torm").fight("giant").throw("red", "ring2")
    seen = party.state.last_throw.observation
    same, other = (ThrowObserved("DF-121", 0, die, seen, True, True) for die in ("red", "blue"))

    assert RULESET.illustration(same, party.narrator).description == "Ann hits ring 2."
    assert RULESET.illustration(other, party.narrator) is None
