import re
from collections import Counter
from importlib.resources import files

import msgspec
import pytest

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import read_packs
from dungeonlog.core.games.dungeon_fighter.model.content import (
    COLOURS,
    Capacity,
    Effect,
    FighterPack,
    Room,
    Specials,
)
from dungeonlog.core.games.dungeon_fighter.rules.pack_check import check_pack

PACK = read_packs("dungeonlog.core.games.dungeon_fighter", FighterPack)["dungeon-fighter-1"]
# The reference, without its marks of where a value comes from.
RULES = re.sub(
    r"[*†]| \(F\)",
    "",
    (files("dungeonlog.core.games.dungeon_fighter") / "rules.md").read_text("utf-8"),
)


def base(entries):
    return [entry for entry in entries if not entry.fire]


def fire(entries):
    return [entry for entry in entries if entry.fire]


def figures(name):
    monster = PACK.monster[name]
    return monster.level, monster.type, monster.life, monster.damage, monster.gold, monster.specials


def edited(path, value):
    """The default pack, with `value` written at a path such as `heroes[0].red`."""
    written = msgspec.json.decode(msgspec.json.encode(PACK))
    *steps, last = [int(step) if step.isdigit() else step for step in re.findall(r"\w+", path)]
    place = written
    for step in steps:
        place = place[step] if isinstance(step, int) else place.setdefault(step, {})
    place[last] = msgspec.to_builtins(value)
    return msgspec.convert(written, FighterPack)


def fault(pack):
    """The path at which the pack is refused."""
    with pytest.raises(Refusal) as refused:
        check_pack(pack)
    assert refused.value.code == Code.INVALID_CONTENT
    return re.fullmatch(r".+; .+ - at `\$\.content\.(.+)`", refused.value.detail)[1]


def test_df_1_the_base_game_has_its_components():
    check_pack(PACK)
    levels = Counter(monster.level for monster in base(PACK.monsters))
    assert levels == {1: 14, 2: 13, 3: 13, 4: 13, "boss": 4}
    assert sum(card.copies for card in base(PACK.equipment)) == 53
    assert (len(base(PACK.heroes)), len(base(PACK.boards))) == (9, 6)


def test_df_6_the_heroes_have_their_abilities_and_slots():
    assert {
        hero.id: " ".join(hero.ability(colour).effect for colour in COLOURS) for hero in PACK.heroes
    } == {
        "torm": "fury sworn extra",
        "sir_moo": "divine heal_all sworn",
        "lady_mary": "charm no_damage heal_all",
        "goldfinga": "theft pickpocket reroll",
        "fridolin": "pickpocket song extra",
        "orsolo": "focus toad extra",
        "ilwen": "burst track reroll",
        "dagna": "extra beer sworn",
        "kesh": "burst no_damage focus",
        "melissa": "sacrifice sworn no_damage",
    }
    torm = PACK.hero["torm"]
    assert (torm.green, torm.blue) == (Effect("sworn", against="beast"), Effect("extra", 2))
    assert torm.slots == Capacity(weapon=3, armour=0, item=1)


def test_df_6_every_hero_has_the_slots_that_the_reference_gives():
    rows = re.findall(r"^\| ([\w ]+) \|.*\| (\d)/(\d)/(\d) \|$", RULES, re.MULTILINE)
    assert {hero.name: hero.slots for hero in PACK.heroes} == {
        name: Capacity(*map(int, slots)) for name, *slots in rows
    }


def test_df_10_the_base_game_has_the_first_22_styles():
    used = [card.style for card in base(PACK.equipment) if card.kind == "weapon"]
    assert used == list(PACK.style)[:22]
    assert list(PACK.style)[22:] == ["thumb", "fire_ring", "fire_wall"]


def test_df_11_each_style_has_one_weapon_priced_by_its_difficulty():
    assert [style.difficulty for style in PACK.styles] == [1] * 7 + [2] * 9 + [3] * 6 + [1, 1, 2]
    for style in PACK.styles:
        (weapon,) = (card for card in PACK.equipment if card.style == style.id)
        assert (weapon.bonus, weapon.price) == (style.difficulty + 1, style.difficulty + 2)
        assert weapon.copies == 1
    assert PACK.card["helm_of_bravery"].style == "blind"


def test_df_12_the_armour_and_items():
    assert {
        card.id: (card.kind, card.once, card.copies, card.price, card.does)
        for card in PACK.equipment
        if card.kind != "weapon"
    } == {
        "chain_shirt": ("armour", False, 4, 4, Effect("reduce", 1)),
        "wooden_shield": ("armour", True, 4, 1, Effect("no_damage")),
        "thorn_mail": ("armour", False, 2, 4, Effect("riposte")),
        "small_potion": ("item", True, 5, 2, Effect("heal_one", 3)),
        "large_potion": ("item", True, 2, 3, Effect("heal_one", 6)),
        "picnic": ("item", True, 3, 3, Effect("heal_all", 2)),
        "lucky_charm": ("item", True, 4, 2, Effect("reroll")),
        "whetstone": ("item", True, 4, 1, Effect("extra", 2)),
        "bomb": ("item", True, 3, 3, Effect("extra", 4)),
        "flammable_tome": ("item", True, 1, 2, Effect("fireball")),
        "barbecue_armour": ("armour", False, 1, 3, Effect("burn", 1)),
        "bottled_flame": ("item", True, 1, 2, Effect("fire_die")),
    }


def test_df_13_the_power_cards_and_their_costs():
    assert {
        power.id: [(spell.cost, spell.does) for spell in power.options] for power in PACK.powers
    } == {
        "dragons_burp": [(1, Effect("fireball"))],
        "red_storm": [(2, Effect("burn", 4))],
        "light_of_knowledge": [(1, Effect("peek_monster")), (2, Effect("peek_boss"))],
        "flame_lance": [(3, Effect("strike", 4))],
        "cauterise": [(2, Effect("heal_one", 3))],
        "hearth_glow": [(2, Effect("heal_all", 1))],
        "snuff_out": [(1, Effect("douse"))],
    }


def test_df_15_monsters_have_their_numbers_and_specials():
    assert figures("common_goblin") == (1, "goblin", 7, 1, 1, Specials())
    assert figures("cutpurse") == (1, "human", 5, 1, 2, Specials(steal=True))
    assert figures("smoked_zombie") == (1, "undead", 8, 1, 0, Specials(burning=1))
    assert figures("rust_beetle") == (2, "beast", 8, 1, 2, Specials(breaks=True))
    assert figures("wight") == (3, "undead", 9, 3, 3, Specials(ban="green"))
    assert figures("vampire") == (4, "undead", 12, 3, 4, Specials(style="weak_hand", regen=2))
    assert figures("ash_drake") == (4, "beast", 15, 3, 5, Specials(fire_first=True, burning=2))


def test_df_15_every_monster_has_the_level_type_and_numbers_that_the_reference_gives():
    levels = {"I": 1, "II": 2, "III": 3, "IV": 4}
    types = {"g": "goblin", "u": "undead", "b": "beast", "d": "demon", "h": "human"}
    listed = {
        name: (levels[level], types[letter], *map(int, numbers))
        for level, row in re.findall(r"^\| ([IV]+)(?: \(\d+\))? \| (.+)", RULES, re.MULTILINE)
        for name, letter, *numbers in re.findall(r"([A-Z][\w ]+) (\w) (\d+)/(\d)/(\d)", row)
    }
    assert {m.name: figures(m.id)[:5] for m in PACK.monsters if m.level != "boss"} == listed


def test_df_16_the_bosses():
    assert {boss.id: figures(boss.id)[1:] for boss in PACK.monsters if boss.level == "boss"} == {
        "elder_dragon": ("beast", 36, 4, 0, Specials(style="far")),
        "lich_queen": ("undead", 34, 3, 0, Specials(regen=2)),
        "goblin_emperor": ("goblin", 36, 3, 0, Specials(breaks=True, small=True)),
        "archfiend": ("demon", 36, 2, 0, Specials(critical=True)),
        "bullrog": ("demon", 40, 3, 0, Specials(burning=1, explosive=True)),
    }


def test_df_18_the_boards_and_their_rooms():
    boards = ["/".join(side.id for side in board.sides) for board in PACK.boards]
    assert boards == ["m1/m2", "m3/m4", "k1/m5", "k2/m6", "k3/m7", "k4/m8", "f1/f2"]
    bosses = [side.id for board in PACK.boards for side in board.sides if side.boss]
    assert bosses == ["k1", "k2", "k3", "k4"]
    assert PACK.rooms["f1"] == {
        "A": Room("plain"),
        "B1": Room("altar"),
        "B2": Room("dangerous", "fire_wall"),
        "C1": Room("dangerous", "thumb"),
        "C2": Room("train", n=2),
        "C3": Room("well"),
        "D": Room("shop"),
    }
    assert PACK.rooms["m1"]["C3"] == Room("gold", n=3)


def test_df_67_what_the_expansion_adds():
    levels = Counter(monster.level for monster in fire(PACK.monsters))
    assert levels == {1: 2, 2: 2, 3: 1, 4: 1, "boss": 1}
    assert [hero.id for hero in fire(PACK.heroes)] == ["melissa"]
    assert sum(card.copies for card in fire(PACK.equipment)) == 6
    assert (len(fire(PACK.boards)), len(PACK.powers)) == (1, 7)


@pytest.mark.parametrize(("field", "value"), [("damage", 0), ("specials.ban", ["red", "blue"])])
def test_df_128_a_monster_deals_damage_and_bans_one_colour_at_most(field, value):
    with pytest.raises(msgspec.ValidationError, match=rf"monsters\[0\]\.{field}"):
        edited(f"monsters[0].{field}", value)


@pytest.mark.parametrize(
    ("path", "taken"),
    [
        ("styles[1]", "weak_hand"),
        ("heroes[1]", "torm"),
        ("boards[1].sides[1]", "m1"),
        ("equipment[1]", "left_hook"),
        ("powers[0]", "bomb"),
        ("monsters[0]", "bomb"),
        ("monsters[0]", "red_storm"),
    ],
)
def test_an_id_used_twice_is_refused(path, taken):
    assert fault(edited(f"{path}.id", taken)) == path


# Equipment 0 is a weapon, 25 the Chain Shirt and 28 the Small Potion; hero 0 is Torm.
@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("equipment[0].style", "juggle"),
        ("equipment[0].style", None),
        ("equipment[0].does", Effect("riposte")),
        ("equipment[0].once", True),
        ("equipment[25].style", "blind"),
        ("equipment[25].does", None),
        ("equipment[25].does.effect", "extra"),
        ("equipment[25].does.effect", "burn"),
        ("equipment[28].does.effect", "reduce"),
        ("powers[2].options[1].does.effect", "fury"),
        ("heroes[0].blue.effect", "strike"),
        ("heroes[0].blue.effect", "sacrifice"),
        ("heroes[0].blue.n", 0),
        ("heroes[0].red.n", 1),
        ("heroes[0].red.against", "beast"),
        ("heroes[0].green.against", None),
        ("monsters[0].specials.style", "juggle"),
        ("monsters[0].specials.burning", 1),
        ("monsters[0].specials.explosive", True),
        ("monsters[0].specials.fire_first", True),
        ("boards[0].sides[0].b1.kind", "altar"),
        ("boards[0].sides[1].c3.kind", "train"),
        ("boards[0].sides[0].b1.style", "blind"),
        ("boards[0].sides[0].b2.style", None),
        ("boards[0].sides[0].b2.style", "juggle"),
    ],
)
def test_a_value_that_the_rules_cannot_play_is_refused_where_it_stands(path, value):
    assert fault(edited(path, value)) == path


@pytest.mark.parametrize("effect", ["fireball", "fire_die"])
def test_an_item_that_uses_a_fire_piece_must_be_marked(effect):
    assert fault(edited("equipment[28].does", Effect(effect))) == "equipment[28].does.effect"


def test_a_board_with_two_boss_sides_is_refused():
    assert fault(edited("boards[2].sides[1].boss", True)) == "boards[2].sides"


@pytest.mark.parametrize(("level", "least"), [(1, 5), (2, 4), (3, 4), (4, 3), ("boss", 1)])
def test_every_difficulty_needs_its_monsters_without_the_expansion(level, least):
    these = [monster for monster in base(PACK.monsters) if monster.level == level]
    others = [monster for monster in PACK.monsters if monster not in these]
    check_pack(edited("monsters", others + these[:least]))
    assert fault(edited("monsters", others + these[: least - 1])) == "monsters"


def test_six_heroes_are_needed_without_the_expansion():
    check_pack(edited("heroes", PACK.heroes[3:]))
    assert fault(edited("heroes", PACK.heroes[4:])) == "heroes"


def test_three_boards_and_a_boss_side_are_needed_without_the_expansion():
    check_pack(edited("boards", PACK.boards[:3]))
    assert fault(edited("boards", PACK.boards[4:])) == "boards"
    three = msgspec.to_builtins(PACK.boards[:3])
    three[2]["sides"][0]["boss"] = False
    assert fault(edited("boards", three)) == "boards"
