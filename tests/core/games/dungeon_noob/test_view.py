import msgspec
import pytest

from dungeonlog.core.engine.viewers import ALL_SEEING
from dungeonlog.core.games.dungeon_noob.model.actions import (
    BuyHeart,
    ChooseHero,
    Explore,
    Move,
    PlaceTile,
    PlayCard,
    Steal,
)
from dungeonlog.core.games.dungeon_noob.model.geometry import Cell
from dungeonlog.core.games.dungeon_noob.ruleset import RULESET
from tests.core.games.dungeon_noob.table import given, new_game, row_of


def a_draw_of(card):
    return given("troll_die", hero="warrior", at=(2, 4)).roll(1, 1).move(2, 3).stop(chest=card)


def test_nobody_sees_which_tile_lies_face_down_or_what_the_deck_holds():
    shown = msgspec.json.encode(RULESET.view(given().state, ALL_SEEING))

    assert b"lair" not in shown
    assert b'"deck"' not in shown
    assert b'"deck_size":24' in shown


def test_a_hand_is_seen_by_its_holder_and_the_others_see_how_many():
    table = a_draw_of("ap_6")

    assert table.view(0).guilds[0].hand == ("ap_6",)
    assert RULESET.view(table.state, ALL_SEEING).guilds[0].hand == ("ap_6",)
    for viewer in (1, None):
        guild = table.view(viewer).guilds[0]
        assert (guild.hand, guild.hand_size) == (None, 1)


@pytest.mark.parametrize("card", ["ap_3", "atk_4", "mov_2", "roll_1", "draw_1", "lottery"])
@pytest.mark.parametrize("viewer", [1, None])
def test_every_one_shot_card_is_drawn_alike_to_the_others(card, viewer):
    one, other = a_draw_of("ap_6"), a_draw_of(card)

    assert one.told(viewer) == other.told(viewer)
    assert one.view(viewer) == other.view(viewer)
    assert one.told(0) != other.told(0)


def test_a_stolen_card_is_seen_by_the_two_guilds_alone():
    table = given(thief=True, others=[{"hand": ("ap_6",)}, {}]).roll(1, 1).move(-3, 1).stop()

    table.play(Steal(1), thief="ap_6")

    for seat in (0, 1):
        assert table.told(seat)[0]["text"] == "Ann has the thief steal AP +6 from Bob."
    for viewer in (2, None):
        assert table.told(viewer) == [
            {
                "type": "card_stolen",
                "rule": "DN-36",
                "seat": 0,
                "victim": 1,
                "text": "Ann has the thief steal a card from Bob.",
            }
        ]


def test_permanent_cards_and_discards_are_seen_by_everybody():
    assert a_draw_of("atk_1").told()[1]["card"] == "atk_1"
    assert given(hand=("ap_6",)).play(PlayCard("ap_6")).view().discards == ("ap_6",)


def test_a_refusal_does_not_say_where_a_card_is():
    table = given(others=[{"hand": ("draw_1",)}])

    details = {table.refuses(PlayCard(card)).detail for card in ("draw_1", "ap_6", "no such card")}

    assert len(details) == 1


@pytest.mark.parametrize(
    "action",
    [
        ChooseHero(""),
        PlayCard("\x00" * 10_000),
        BuyHeart(-1, 4),
        BuyHeart(10**5000, 0),
        Move(Cell(10**5000, -(2**63))),
        Steal(-1),
        Steal(0),
        Steal(2**70),
    ],
    ids=lambda action: type(action).__name__,
)
def test_an_absurd_action_is_refused_briefly_in_every_phase(action):
    def table():
        return given(thief=True, at=(-1, 2), others=[{"at": (-1, 0), "hand": ("ap_6",)}])

    def placing():
        return table().roll(3, 3).play(Explore("east"), tiles="lair")

    phases = [
        new_game(layout=row_of(10), first_seat=0).start(),
        table(),
        table().roll(3, 3),
        placing(),
        placing().play(PlaceTile(90), red=1),
        table().roll(3, 3).move(-1, 1).stop(),
    ]

    assert all(len(phase.refuses(action).detail) < 200 for phase in phases)
