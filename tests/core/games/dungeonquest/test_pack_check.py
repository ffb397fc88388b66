from collections import Counter

import msgspec
import pytest

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import read_packs
from dungeonlog.core.games.dungeonquest.effects.effects import Cancel, Heal, Keep, Loot, Strike
from dungeonlog.core.games.dungeonquest.model.content import DECKS, QuestPack
from dungeonlog.core.games.dungeonquest.rules.pack_check import check_pack

PACK = read_packs("dungeonlog.core.games.dungeonquest", QuestPack)["dungeonquest-1"]


def test_the_first_pack_passes_the_check_and_uses_every_card():
    check_pack(PACK)

    assert set(PACK.card.values()) == set(PACK.cards)


def test_the_decks_have_their_published_sizes():
    assert {deck.id: sum(entry.copies for entry in deck.cards) for deck in PACK.decks} == {
        "dungeon": 50,
        "search": 30,
        "door": 15,
        "trap": 15,
        "crypt": 15,
        "corpse": 15,
        "catacomb": 40,
        "treasure": 32,
        "dragon": 8,
        "rune": 12,
    }


def test_the_bag_holds_117_tiles_of_twelve_kinds():
    kinds = Counter(tile.kind for tile in PACK.tiles for _ in range(tile.copies))

    assert kinds.total() == 117
    assert kinds == {
        "room": 57,
        "stairs": 7,
        "corridor": 14,
        "trap_room": 7,
        "rotating": 4,
        "darkness": 5,
        "pit": 4,
        "web": 5,
        "bridge": 4,
        "cave_in": 4,
        "chasm_left": 3,
        "chasm_right": 3,
    }


def test_the_combat_deck_holds_54_cards():
    assert sum(card.copies for card in PACK.combat) == 54
    assert {card.id: (card.attack, card.value, card.copies) for card in PACK.combat} == {
        f"{attack}_{value}": (attack, value, copies)
        for attack in ("melee", "ranged", "magic")
        for value, copies in {1: 5, 2: 5, 3: 4, 4: 4}.items()
    }


def test_combat_and_power_cards_below_four_bear_their_types_counter_icon():
    icons = {(card.attack, card.value < 4, card.counters) for card in PACK.combat_card.values()}

    assert icons == {
        *[("ranged", True, "melee"), ("magic", True, "ranged"), ("melee", True, "magic")],
        *[("ranged", False, None), ("magic", False, None), ("melee", False, None)],
    }


def test_the_six_heroes():
    assert {
        h.name: (h.life, h.strength, h.agility, h.armor, h.luck, h.ability, h.uses)
        for h in PACK.heroes
    } == {
        "Challara": (12, 5, 6, 5, 7, Keep("monster", (Strike(1),)), 3),
        "Gherinn": (13, 4, 5, 6, 8, Keep("turn", (Heal(2),)), 3),
        "Hugo": (16, 7, 4, 9, 4, Keep("trap", (Cancel(),)), 1),
        "Krutzbeck": (20, 8, 4, 6, 4, Keep("door", (Cancel(),)), 2),
        "Lindel": (15, 5, 8, 4, 6, Keep("test", (Cancel(),)), 1),
        "Tatianna": (14, 6, 7, 4, 6, Keep("monster", (Cancel(),)), 1),
    }


def test_the_five_monsters_have_four_tokens_each():
    assert {monster.id: monster.tokens for monster in PACK.monsters} == {
        "skeleton": (2, 3, 3, 4),
        "sorcerer": (2, 3, 4, 4),
        "troll": (3, 4, 5, 5),
        "golem": (4, 5, 5, 6),
        "demon": (4, 5, 6, 7),
    }


def test_each_hero_and_monster_has_four_power_cards():
    for owner in (*PACK.heroes, *PACK.monsters):
        assert [card.id for card in owner.powers] == [f"{owner.id}_{n}" for n in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("name", "reads"),
    [
        ("challara_1", ("magic", 3, "pierce", None, 3, 0)),
        ("hugo_2", ("melee", 3, "block", "ranged", 2, 0)),
        ("skeleton_4", ("ranged", 3, "edge", "ranged", 4, 2)),
        ("golem_1", ("melee", 3, "block", "melee", 1, 2)),
    ],
)
def test_a_power_card_reads_as_in_the_table(name, reads):
    card = PACK.power_card[name]

    assert (card.attack, card.value, card.power, card.against, card.escape, card.damage) == reads


def test_a_gold_card_is_worth_what_it_says():
    golds = {card.name: card for card in PACK.cards if card.id.startswith("gold_")}

    assert "100 gold" in golds
    for name, card in golds.items():
        worth = int(card.id.removeprefix("gold_"))
        assert (name, card.effects) == (f"{worth} gold", (Loot(worth),))


def effect(name, **fields):
    return {"effect": name, **fields}


def keep(moment, *do):
    return effect("keep", moment=moment, do=do)


def hold(*fail):
    return effect("hold", attribute="luck", fail=fail)


def may(*do):
    return effect("may", do=do)


def luck(fail=(), passed=()):
    return effect("test", attribute="luck", fail=fail, **{"pass": passed})


def roll(*do, faces=((1,),)):
    return effect("roll", outcomes=[{"faces": some, "do": do} for some in faces])


def draw(deck):
    return effect("draw", deck=deck)


def run_of(count):
    """Exactly so many effects, all of which are done."""
    if count <= 8:
        return [HEAL] * count
    sizes = [(count + n) // 8 for n in range(8)]
    return [may(*run_of(size - 1)) for size in sizes]


def nested(depth):
    return HEAL if depth == 1 else may(nested(depth - 1))


CANCEL, DIE, OPEN, RAGE, SHUFFLE = map(effect, ("cancel", "die", "open", "rage", "shuffle"))
HEAL, LOOT, STRIKE = (effect(name, n=1) for name in ("heal", "loot", "strike"))


def power(name, **fields):
    return {"id": name, "attack": "melee", "value": 1, **fields}


def owner(name, **fields):
    powers = [power(f"{name}_{n}", escape=1) for n in (1, 2)]
    return {"id": name, "name": name, "powers": powers, **fields}


def monk(**changes):
    scores = dict.fromkeys(("life", "strength", "agility", "armor", "luck", "uses"), 5)
    return owner("monk", **scores, ability=keep("turn", HEAL)) | changes


def rat(**changes):
    return owner("rat", tokens=[2]) | changes


def tile(sides, kind="room", copies=1):
    return {"kind": kind, "sides": sides, "copies": copies}


def card(name, *effects):
    return {"id": name, "name": name, "effects": effects}


def decks(**filled):
    """The ten decks, the filled ones first, each given as pairs of a card and its copies."""
    return [
        {"id": deck, "cards": [{"card": name, "copies": n} for name, n in filled.get(deck, ())]}
        for deck in dict.fromkeys([*filled, *DECKS])
    ]


def dealt(**effects):
    """A card with these effects in each of these decks."""
    return {
        "cards": [card(deck, *some) for deck, some in effects.items()],
        "decks": decks(**{deck: [(deck, 1)] for deck in effects}),
    }


def check(**changes):
    bare = {"tiles": [], "cards": [], "decks": decks(), "combat": []}
    written = {"id": "tiny", **bare, "heroes": [monk()], "monsters": [rat()], **changes}
    check_pack(msgspec.json.decode(msgspec.json.encode(written), type=QuestPack))


def fault(**changes):
    """The path of the refusal and its words, or None if the pack is accepted."""
    try:
        check(**changes)
    except Refusal as refusal:
        assert refusal.code == Code.INVALID_CONTENT
        why, _, path = refusal.detail.partition(" - at `$.content.")
        return f"{path.rstrip('`')}: {why}"
    return None


def test_an_unknown_effect_is_refused_by_decoding():
    with pytest.raises(msgspec.ValidationError, match=r"'fly' - at `\$.cards\[0\].effects\[0\]"):
        check(**dealt(trap=[effect("fly")]))


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"decks": decks()[:-1]}, "decks: Add the missing decks, even if empty: rune"),
        ({"decks": decks()[:1] * 2}, "decks[1]: The id 'dungeon' is used twice"),
        ({"cards": [card("a"), card("a")]}, "cards[1]: The id 'a' is used twice"),
        ({"heroes": [monk(), monk()]}, "heroes[1]: The id 'monk' is used twice"),
        ({"monsters": [rat(), rat()]}, "monsters[1]: The id 'rat' is used twice"),
        ({"tiles": [tile("oooo")] * 2}, "tiles[1]: 'room:oooo' is already at `tiles[0]`"),
        ({"tiles": [tile("-ooo")]}, "tiles[0].sides: A hero enters by the back"),
        ({"tiles": [tile("o---", "darkness")]}, "tiles[0].sides: A die picks"),
        ({"tiles": [tile("oodp", "darkness")]}, "tiles[0].sides: A die picks"),
        ({"decks": decks(trap=[("a", 1)])}, "decks[0].cards[0].card: There is no card 'a'"),
        (
            {"cards": [card("a")], "decks": decks(trap=[("a", 1), ("a", 2)])},
            "decks[0].cards[1].card: 'a' is already at",
        ),
        ({"combat": [power("a", copies=1)] * 2}, "combat[1]: 'a' is already at `combat[0]`"),
        ({"combat": [power("monk_2", copies=1)]}, "heroes[0].powers[1]: 'monk_2' is already"),
        ({"monsters": [rat(powers=monk()["powers"])]}, "monsters[0].powers[0]: 'monk_1' is"),
        ({"combat": [power("a", copies=1, power="edge")]}, "combat[0].against: `edge` acts"),
        ({"combat": [power("a", copies=1, against="magic")]}, "combat[0].against: Only a power"),
        (
            {"heroes": [monk(powers=[power(n, escape=1, power="block") for n in "ab"])]},
            "heroes[0].powers[0].against: `block` acts",
        ),
        (
            {"combat": [power("a", copies=1, next_round=True)]},
            "combat[0].next_round: Only a power",
        ),
    ],
)
def test_a_fault_in_the_components_is_refused_with_its_path(changes, refusal):
    assert fault(**changes).startswith(refusal)


def test_doors_and_portcullises_are_not_walls():
    assert fault(tiles=[tile("p---"), tile("d-p-", "darkness"), tile("pdo-", "darkness")]) is None


@pytest.mark.parametrize("path", ["tiles", "decks[0].cards", "combat"])
def test_a_pile_holds_a_thousand_at_most(path):
    def pile(*copies):
        named = list(zip(("oooo", "ooo-", "oo-o", "o-oo", "oo--", "o--o"), copies, strict=True))
        return {
            "tiles": {"tiles": [tile(sides, copies=n) for sides, n in named]},
            "decks[0].cards": {"cards": [card(c) for c, _ in named], "decks": decks(trap=named)},
            "combat": {"combat": [power(name, copies=n) for name, n in named]},
        }[path]

    assert fault(**pile(200, 200, 200, 200, 199, 1)) is None
    assert fault(**pile(200, 200, 200, 200, 200, 1)).startswith(f"{path}: These come to 1001")


@pytest.mark.parametrize(
    ("deck", "effects", "refusal"),
    [
        ("trap", [may(effect("monster", kind="bat"))], "[0].do[0].kind: There is no monster"),
        ("trap", [roll(faces=[[1, 1]])], "[0].outcomes[0].faces[1]: 1 is already"),
        ("trap", [roll(faces=[[1, 2], [3, 2]])], "[0].outcomes[1].faces[1]: 2 is already"),
        ("trap", [luck([LOOT], [LOOT])], "[0].pass[0]: A card that has `loot`"),
        ("trap", [LOOT, keep("turn"), LOOT], "[2]: A card that has `loot`"),
        ("trap", [keep("turn"), may(keep("door"))], "[1].do[0]: A card that has `keep`"),
        ("trap", [hold(), hold()], "[1]: A card that has `hold`"),
        ("trap", [SHUFFLE, roll(SHUFFLE)], "[1].outcomes[0].do[0]: A card that has `shuffle`"),
        ("trap", [hold(), LOOT], "[1]: A card that has `hold`"),
        ("trap", [keep("turn"), hold()], "[1]: A card that has `keep`"),
        ("trap", [hold(), SHUFFLE], "[1]: A card that has `hold`"),
        ("trap", [LOOT, SHUFFLE], "[1]: A card that has `loot`"),
        ("trap", [SHUFFLE, keep("turn")], "[1]: A card that has `shuffle`"),
        ("trap", [keep("turn", may(LOOT))], "[0].do[0].do[0]: `loot` cannot be inside"),
        ("trap", [keep("turn", keep("turn"))], "[0].do[0]: `keep` cannot be inside"),
        ("trap", [keep("turn", hold())], "[0].do[0]: `hold` cannot be inside"),
        ("trap", [hold(may(SHUFFLE))], "[0].fail[0].do[0]: `shuffle` cannot be inside"),
        ("trap", [CANCEL], "[0]: `cancel` has nothing to stop"),
        ("trap", [keep("turn", CANCEL)], "[0].do[0]: `cancel` has nothing to stop"),
        ("trap", [keep("door"), CANCEL], "[1]: `cancel` has nothing to stop"),
        ("trap", [STRIKE], "[0]: `strike` has no monster"),
        ("trap", [keep("trap", STRIKE)], "[0].do[0]: `strike` has no monster"),
        ("trap", [keep("test", luck())], "[0].do[0]: A `keep` at `test` cannot hold `test`"),
        ("trap", [keep("rage", roll(DIE))], "[0].do[0].outcomes[0].do[0]: A `keep` at `rage`"),
        ("trap", [OPEN], "[0]: `open` needs a door"),
        ("door", [keep("turn", OPEN)], "[0].do[0]: `open` needs a door"),
        ("door", [hold(OPEN)], "[0].fail[0]: `open` needs a door"),
        ("trap", [RAGE], "[0]: `rage` needs the dragon"),
        ("dragon", [keep("turn", RAGE)], "[0].do[0]: `rage` needs the dragon"),
        ("trap", [draw("rune")], "[0].deck: Only the rules draw from the rune deck"),
        ("trap", [draw("door")], "[0].deck: Only the rules draw from the door deck"),
        ("trap", [draw("dragon")], "[0].deck: Only the rules draw from the dragon deck"),
        ("rune", [], ": A rune is an item"),
        ("rune", [may(keep("turn"))], ": A rune is an item"),
        ("rune", [keep("turn"), LOOT], ": A rune is an item"),
        ("trap", [nested(21)], "[0]" + ".do[0]" * 20 + ": Effects nest 20 deep at most"),
    ],
)
def test_a_fault_in_a_card_is_refused_with_its_path(deck, effects, refusal):
    assert fault(**dealt(**{deck: effects})).startswith(f"cards[0].effects{refusal}")


@pytest.mark.parametrize(
    ("deck", "effects"),
    [
        ("trap", [keep("turn", draw("crypt"), effect("monster", kind="rat")), may(LOOT)]),
        ("trap", [roll(HEAL, faces=[[1, 2], [3]]), roll(DIE)]),
        ("rune", [keep("monster", HEAL, roll(STRIKE, CANCEL))]),
        ("door", [hold(DIE), luck(passed=[OPEN])]),
        ("dragon", [hold(RAGE)]),
        ("trap", [nested(20)]),
    ],
)
def test_a_card_within_the_limits_is_accepted(deck, effects):
    assert fault(**dealt(**{deck: effects})) is None


@pytest.mark.parametrize(("home", "special"), [("door", OPEN), ("dragon", RAGE)])
def test_open_and_rage_may_lie_in_no_deck_but_not_in_a_second(home, special):
    cards = [card("a", special)]
    both = decks(**{home: [("a", 1)], "search": [("a", 1)]})

    assert fault(cards=cards) is None
    assert fault(cards=cards, decks=both).startswith(f"cards[0].effects[0]: `{special['effect']}`")


@pytest.mark.parametrize(
    ("ability", "refusal"),
    [
        (keep("turn", LOOT), ".do[0]: `loot` cannot be inside"),
        (keep("turn", CANCEL), ".do[0]: `cancel` has nothing to stop"),
        (keep("door", DIE), ".do[0]: A `keep` at `door` cannot hold `die`"),
        (keep("turn", OPEN), ".do[0]: `open` needs a door"),
        (keep("turn", RAGE), ".do[0]: `rage` needs the dragon"),
        (keep("turn", draw("rune")), ".do[0].deck: Only the rules draw"),
        (keep("turn", effect("monster", kind="bat")), ".do[0].kind: There is no monster"),
        (keep("turn", *run_of(200)), ": This could set off 201 effects"),
    ],
)
def test_an_ability_is_checked_like_a_card(ability, refusal):
    assert fault(heroes=[monk(ability=ability)]).startswith(f"heroes[0].ability{refusal}")


def test_a_deck_that_draws_from_itself_could_loop():
    assert fault(**dealt(trap=[keep("turn", draw("trap"))])).startswith(
        "cards[0].effects[0].do[0]: These draws could loop for ever: trap -> trap;"
    )


def test_a_loop_through_several_decks_is_named_in_the_order_of_its_draws():
    ring = dealt(trap=[HEAL, draw("crypt")], crypt=[draw("corpse")], corpse=[may(draw("trap"))])

    assert fault(**ring).startswith(
        "cards[0].effects[1]: These draws could loop for ever: trap -> crypt -> corpse -> trap;"
    )


def test_two_ways_to_one_deck_are_no_loop():
    assert fault(**dealt(search=[draw("crypt"), draw("trap")], crypt=[draw("trap")])) is None


def test_a_card_sets_off_two_hundred_effects_at_most():
    assert fault(**dealt(trap=run_of(200))) is None
    assert fault(**dealt(trap=run_of(201))).startswith("cards[0].effects: This could set off 201")


def test_only_the_longer_branch_of_a_test_counts():
    assert fault(**dealt(trap=[luck(run_of(199), run_of(199))])) is None
    assert "201 effects" in fault(**dealt(trap=[luck([HEAL], run_of(200))]))


def test_each_draw_counts_the_worst_card_of_its_deck():
    def drawing_twice(worst):
        return {
            "cards": [card("a", *[draw("trap")] * 2), card("b", *run_of(worst)), card("c", DIE)],
            "decks": decks(search=[("a", 1)], trap=[("b", 5), ("c", 5)]),
        }

    assert fault(**drawing_twice(99)) is None
    assert fault(**drawing_twice(100)).startswith("cards[0].effects: This could set off 202")


def test_every_copy_of_a_shuffle_card_could_come_up_in_one_draw():
    cards = [card("mix", HEAL, SHUFFLE), card("b", DIE, DIE), card("c", draw("trap"))]
    full, over = ([("mix", copies), ("b", 9)] for copies in (99, 100))

    assert fault(cards=cards, decks=decks(trap=full)) is None
    assert fault(cards=cards, decks=decks(trap=over)).startswith(
        "decks[0].cards: This could set off 202"
    )
    assert fault(cards=cards, decks=decks(trap=full, search=[("c", 1)])).startswith(
        "cards[2].effects: This could set off 201"
    )
