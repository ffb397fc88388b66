from functools import reduce
from importlib.resources import files
from operator import getitem

import msgspec
import pytest

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.ruleset import Result
from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    ChooseHero,
    Explore,
    PlaceTile,
    PlayCard,
    SettleFight,
)
from dungeonlog.core.games.dungeon_noob.model.content import NoobPack
from dungeonlog.core.games.dungeon_noob.model.options import NoobOptions
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.playouts import play_out
from tests.core.games.dungeon_noob.table import (
    PACK,
    given,
    new_game,
    pack_with,
    row_of,
    written_pack,
)

NO_BONUS = {"ap": 0, "atk": 0, "mov_left": 0, "rerolls_left": 0, "cards_due": 1}
OPEN = ".. .. .. .. .."
TINY = {
    "id": "tiny",
    "tiles": [
        {
            "id": "hall",
            "name": "hall",
            "rows": [OPEN, OPEN, ".. .C .S .K ..", OPEN, OPEN],
            "key": "red",
        },
        {
            "id": "den",
            "name": "den",
            "rows": [".7 .r ~. .. ..", OPEN, ".. .. .N .. ..", OPEN, OPEN],
        },
    ],
    "monsters": [
        {"mark": "7", "name": "Slime", "resistance": 2},
        {"mark": "N", "name": "Baby Noob", "resistance": 9},
    ],
    "heroes": [{"id": "monk", "name": "Monk", "effect": "ap", "amount": 2}],
    "items": [],
    "cards": [{"id": "axe", "name": "Axe", "effect": "atk", "amount": 7}],
}


def bonuses_of(table):
    return {name: getattr(table.turn, name) for name in NO_BONUS}


def with_plain_hero(**guild):
    """A hero whose only bonus is AP +1, which no other hero or item gives."""
    pack = pack_with(heroes=[{"id": "page", "name": "Page", "effect": "ap"}])
    return given(pack=pack, hero="page", **guild)


@pytest.mark.parametrize(
    ("hero", "item", "bonus"),
    [
        ("warrior", "toothpick", {"atk": 1}),
        ("dwarf", "crystal_ball", {"cards_due": 2}),
        ("elf", "winged_socks", {"mov_left": 1}),
        ("mage", "troll_die", {"rerolls_left": 1}),
    ],
)
def test_each_hero_and_item_gives_its_bonus(hero, item, bonus):
    assert bonuses_of(given(hero=hero)) == NO_BONUS | bonus
    assert bonuses_of(with_plain_hero(items=(item,))) == NO_BONUS | {"ap": 1} | bonus


@pytest.mark.parametrize(
    ("card", "bonus", "amount"),
    [
        ("ap_6", "ap", 6),
        ("ap_3", "ap", 3),
        ("atk_2", "atk", 2),
        ("atk_4", "atk", 4),
        ("mov_2", "mov_left", 2),
        ("mov_4", "mov_left", 4),
        ("roll_1", "rerolls_left", 1),
        ("draw_1", "cards_due", 1),
    ],
)
def test_each_one_shot_card_gives_its_bonus_once_played(card, bonus, amount):
    table, dwarf = given(hand=(card,)), NO_BONUS | {"cards_due": 2}

    assert bonuses_of(table) == dwarf
    assert bonuses_of(table.play(PlayCard(card))) == dwarf | {bonus: dwarf[bonus] + amount}


@pytest.mark.parametrize(
    ("card", "bonus"), [("atk_1", "atk"), ("mov_1", "mov_left"), ("ap_1", "ap")]
)
def test_each_permanent_card_gives_its_bonus(card, bonus):
    assert bonuses_of(given(in_play=(card,))) == NO_BONUS | {"cards_due": 2, bonus: 1}


def test_the_first_pack_is_as_it_was_released():
    copies = {"ap_6": 2, "ap_3": 2, "atk_2": 3, "atk_4": 2, "mov_2": 3, "mov_4": 2, "roll_1": 2}
    copies |= {"draw_1": 1, "lottery": 2, "atk_1": 1, "mov_1": 1, "ap_1": 1, "purple_key": 2}

    assert {card.id: card.copies for card in PACK.cards} == copies
    assert [monster.resistance for monster in PACK.monsters] == [3, 4, 4, 5, 6, 7, 12]
    assert "supply" not in written_pack()


def test_the_default_pack_has_the_books_components_and_the_references_tiles():
    pack = RULESET.packs[RULESET.default_pack]
    reference = files("dungeonlog.core.games.dungeon_noob").joinpath("rules.md").read_text("utf-8")

    assert (sum(card.copies for card in pack.cards), pack.monster["N"].resistance) == (24, 12)
    assert (pack.heroes, pack.items, pack.tiles[0]) == (PACK.heroes, PACK.items, PACK.tiles[0])
    for five in (pack.tiles[:5], pack.tiles[5:]):
        drawing = "\n".join("   ".join(tile.rows[y] for tile in five) for y in range(5))
        assert drawing in reference


def test_a_custom_pack_is_played_with_no_code():
    table = new_game(pack=msgspec.convert(TINY, NoobPack), layout=row_of(2), first_seat=0).start()
    table.play(ChooseHero("monk")).play(ChooseHero("monk"))

    table.roll(2, 1).play(BuyHeart(0, 1)).move(-4, 2).stop(chest="axe").next_round()
    table.roll(6, 1).move(-1, 2).play(Explore("east"), tiles="den").play(PlaceTile(0))
    table.move(2, 2, red=1).play(PlayCard("axe"))

    assert table.turn.fight.total == 1 + 1 + 7 + 4
    assert table.play(SettleFight()).state.result == Result((0,), "noob_beaten")


@pytest.mark.parametrize("seed", range(4))
def test_bots_play_a_custom_pack_to_its_end(seed):
    options = NoobOptions(spend_keys=seed % 2 == 0)

    state = play_out(seed, ["greedy", "random"], options, msgspec.convert(TINY, NoobPack))

    assert state.result.reason == "noob_beaten"


@pytest.mark.parametrize(
    ("path", "value", "where", "cause"),
    [
        ("tiles.2.id", "start", "tiles[2]", "twice"),
        ("cards.1.id", "ap_6", "cards[1]", "twice"),
        ("monsters.1.mark", "1", "monsters[1]", "twice"),
        ("cards.8.permanent", True, "cards[8].permanent", "lottery"),
        ("cards.12.permanent", False, "cards[12].permanent", "purple key"),
        ("tiles.1.rows.0", "..............", "tiles[1].rows[0]", "a space"),
        ("tiles.1.rows.0", ".. ?. .. .. ..", "tiles[1].rows[0]", "unknown ground"),
        ("tiles.1.rows.0", ".. .? .. .. ..", "tiles[1].rows[0]", "unknown feature"),
        ("tiles.1.rows.0", ".. .9 .. .. ..", "tiles[1].rows[0]", "the pack lacks"),
        ("tiles.1.rows.0", ".. ~C .. .. ..", "tiles[1].rows[0]", "is lava"),
        ("cards.0.effect", "text", "cards[0].text", "give it a text"),
        ("cards.9.effect", "heal", "cards[9].permanent", "heals once"),
        (
            "tiles.9.rows",
            ["^. .. .. .. ^.", OPEN, ".. .. .N .. ..", OPEN, "^. .. .. .. ^."],
            "tiles[9].rows",
            "could not step in",
        ),
        ("tiles.1.key", None, "tiles[1].key", "both or neither"),
        ("tiles.1.item", "toothpick", "tiles[1].item", "both or neither"),
        ("tiles.5.item", "spoon", "tiles[5].item", "no item"),
        ("tiles.0.rows.2", OPEN, "tiles[0].rows", "start stone"),
        ("tiles.1.rows.0", ".S .. .. .. ..", "tiles[1].rows", "start stone"),
        ("tiles.1.rows.0", ".N .. .. .. ..", "tiles", "exactly one"),
        (
            "tiles.9.rows",
            ["~. .. .. .. .r", OPEN, ".. .. .N .. ..", OPEN, ".J .. .. .. ~."],
            "tiles[9].rows",
            "could not step in",
        ),
        ("tiles.9.rows.3", ".. ~. .. ~. ..", "tiles", "No way"),
        ("tiles.1.rows.3", "~. =r ~. .. ..", "tiles", "No way"),
        (
            "tiles.0.rows",
            [OPEN, ".. .. ~. .. ..", ".. ~. .S ~. ..", ".. .. ~. .. ..", OPEN],
            "tiles",
            "No way",
        ),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused_with_its_fault(path, value, where, cause):
    pack = written_pack()
    *parents, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    reduce(getitem, parents, pack)[last] = value

    with pytest.raises(Refusal, match=cause) as caught:
        new_game(pack=msgspec.convert(pack, NoobPack))

    assert caught.value.code == Code.INVALID_CONTENT
    assert caught.value.detail.endswith(f"`$.content.{where}`")
