"""DN-49 to DN-53: what only some packs have."""

import pytest
from msgspec.structs import replace

from dungeonlog.core.games.dungeon_noob.effects.table import gain
from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    Explore,
    PlaceTile,
    PlayCard,
    SettleFight,
)
from dungeonlog.core.games.dungeon_noob.model.content import Supply
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from tests.core.games.dungeon_noob.table import PACK, given, pack_with, room

OPEN = ".. .. .. .. .."
CARDS = pack_with(
    cards=[
        {"id": "salve", "name": "Salve", "effect": "heal", "amount": 2},
        {"id": "swap", "name": "Swap", "effect": "text", "text": "Swap two pawns."},
    ]
)
BOX = replace(CARDS, supply=Supply(hearts=12, keys=1))
TERRACE = room(OPEN, OPEN, ".. .. .. =. ^.", OPEN, OPEN)


def test_dn_49_no_heart_is_sold_once_the_guilds_hold_them_all():
    last = given(pack=BOX, others=[{"hearts": 8}]).roll(3, 1)
    none = given(pack=BOX, others=[{"hearts": 9}]).roll(3, 1)

    assert last.view().hearts_left == 1
    assert last.play(BuyHeart(3, 0)).view().hearts_left == 0
    assert none.refuses(BuyHeart(3, 0)).rule == "DN-49"


def test_dn_49_a_dead_guild_comes_back_with_the_hearts_that_are_left():
    table = given("lair", pack=BOX, at=(1, 4), hearts=1, others=[{"hearts": 10}])

    assert table.roll(1, 1).move(2, 4, red=1).play(SettleFight()).guild.hearts == 2


@pytest.mark.parametrize(("pack", "keys"), [(BOX, ()), (PACK, ("blue",))])
def test_dn_50_a_key_that_has_run_out_is_not_taken(pack, keys):
    table = given("blue_key", pack=pack, at=(2, 1), others=[{"keys": ("blue",)}])

    assert table.roll(1, 1).move(3, 1).stop().guild.keys == keys


@pytest.mark.parametrize(("rivals", "hearts"), [(3, 5), (8, 4)])
def test_dn_51_a_card_heals_as_far_as_the_supply_allows(rivals, hearts):
    table = given(pack=BOX, hand=("salve",), others=[{"hearts": rivals}])

    table.play(PlayCard("salve"))

    assert (table.guild.hearts, table.guild.heart_price, table.guild.hand) == (hearts, 3, ())


def test_dn_51_a_guild_with_twelve_hearts_keeps_its_card():
    assert given(pack=CARDS, hand=("salve",), hearts=12).refuses(PlayCard("salve")).rule == "DN-51"


def test_dn_52_a_text_card_is_read_out_and_discarded():
    table = given(pack=CARDS, hand=("swap",))
    before = table.guild

    table.play(PlayCard("swap"))

    assert table.guild == replace(before, hand=(), hand_size=0)
    assert table.view().discards == ("swap",)
    assert gain(CARDS.card["swap"]) == "Swap two pawns"


def test_dn_53_a_hero_on_a_high_edge_stays_if_the_new_tile_has_no_way_in():
    table = given("room", pack=TERRACE, at=(4, 2)).roll(2, 1)

    table.play(Explore("east"), tiles="troll_die").play(PlaceTile(90))

    assert (table.guild.at, table.turn.steps_left) == (Cell(4, 2), 3)
    assert not table.offers(5, 2)


def test_dn_53_a_high_edge_is_not_entered_from_the_floor():
    table = given(pack=TERRACE, at=(-1, 2)).roll(2, 1).play(Explore("east"), tiles="room")

    assert table.refuses(PlaceTile(180)).rule == "DN-25"
    assert table.play(PlaceTile(0)).guild.at == Cell(0, 2)
