import msgspec
import pytest
from msgspec.structs import replace

from dungeonlog.core.engine.errors import Code, Refusal
from dungeonlog.core.engine.packs import read_packs
from dungeonlog.core.games.dungeonquest.model.content import QuestPack
from dungeonlog.core.games.dungeonquest.model.options import QuestOptions, check_options

PACK = read_packs("dungeonlog.core.games.dungeonquest", QuestPack)["dungeonquest-1"]


def check(seats, pack=PACK, **options):
    check_options(seats, msgspec.convert(options, QuestOptions), pack)


def refused(seats, pack=PACK, **options):
    """The option that is blamed, and the rule."""
    with pytest.raises(Refusal) as caught:
        check(seats, pack, **options)
    assert caught.value.code == Code.INVALID_OPTIONS
    return caught.value.detail.partition(" - at `$.options.")[2].rstrip("`"), caught.value.rule


@pytest.mark.parametrize(
    "heroes",
    [[], ["hugo"], ["hugo", "hugo"], ["hugo", "merlin"], ["hugo", "lindel", "tatianna"]],
    ids=["none", "too few", "twice", "unknown", "too many"],
)
def test_dq_2_each_seat_is_named_a_different_hero_of_the_pack(heroes):
    check(2, heroes=["hugo", "lindel"])

    assert refused(2, heroes=heroes) == ("heroes", "DQ-2")


def test_dq_2_the_refusal_lists_the_heroes_to_choose_from():
    with pytest.raises(Refusal, match="challara, gherinn, hugo, krutzbeck, lindel, tatianna"):
        check(1, heroes=["merlin"])


def test_dq_2_the_pack_needs_a_hero_for_each_seat():
    pair = replace(PACK, heroes=PACK.heroes[:2])
    check(2, pair)

    assert refused(3, pair) == ("heroes", "DQ-2")


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_dq_3_the_first_seat_is_one_at_the_table(seats):
    check(seats, first_seat=0)
    check(seats, first_seat=seats - 1)

    assert refused(seats, first_seat=seats) == ("first_seat", "DQ-3")


@pytest.mark.parametrize("seat", [-1, 4])
def test_dq_3_a_seat_that_no_table_has_is_not_read(seat):
    with pytest.raises(msgspec.ValidationError, match="first_seat"):
        check(4, first_seat=seat)


@pytest.mark.parametrize(("seats", "most"), [(1, 12), (2, 6), (3, 4), (4, 3)])
def test_dq_87_the_twelve_runes_must_go_round(seats, most):
    check(seats, magic_power=most)

    assert refused(seats, magic_power=most + 1) == ("magic_power", "DQ-87")


def test_dq_87_a_hero_draws_one_rune_by_default_and_never_none():
    assert QuestOptions().magic_power == 1
    with pytest.raises(msgspec.ValidationError, match="magic_power"):
        check(1, magic_power=0)


def test_dq_87_an_empty_rune_deck_is_too_small_even_by_default():
    decks = tuple(replace(deck, cards=()) if deck.id == "rune" else deck for deck in PACK.decks)

    assert refused(1, replace(PACK, decks=decks)) == ("magic_power", "DQ-87")
