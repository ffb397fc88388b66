from random import Random
from unicodedata import category

import pytest

from dungeonlog.core.engine.text.languages import speaking
from dungeonlog.core.table.model.events import Seat
from dungeonlog.core.table.model.names import shown_names
from dungeonlog.core.table.model.user_text import skeleton


def shown(*names):
    return shown_names([Seat(seat, name, invited=False) for seat, name in enumerate(names)])


@pytest.mark.parametrize(
    "name",
    [
        "Zoé d'Arc",
        "Nguye\u0302\u0303n",
        "山田\u3000太郎",
        "葛\U000e0100城",
        "Наташа",
        "क्\u200dष्मी",
        "น้ำผึ้ง",
        "བསྒྲུབས",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "1\ufe0f\u20e3",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
)
def test_a_real_name_is_left_as_it_is(name):
    assert shown(name, "Bob") == [name, "Bob"]


@pytest.mark.parametrize("name", ["نیک\u200cبخت", "שָׁלוֹם"])
def test_a_name_written_from_right_to_left_is_whole_and_isolated(name):
    assert shown(name) == [f"\u2068{name}\u2069"]


@pytest.mark.parametrize("name", ["", " ", "\n", "\u200b\u200d", "\u3164", "\u2800", "\u0301"])
def test_a_name_that_shows_nothing_gives_the_seats_number(name):
    assert shown("Ann", name) == ["Ann", "Player 2"]


@pytest.mark.parametrize(
    ("name", "fit"),
    [
        ("Ann\r\nBob\u2028wins", "Ann Bob wins"),
        ("\u202eAnn\u2069", "Ann"),
        ("\x1b[2JAnn\x9b", "[2JAnn"),
        ("\u0301Ann", "Ann"),
        ("A" + "\u0301\u200d" * 30, "A" + "\u0301\u200d" * 4),
    ],
)
def test_what_would_disturb_the_text_round_a_name_is_dropped(name, fit):
    assert shown(name) == [fit]


@pytest.mark.parametrize("double", ["Ann", "Ann ", "A\u200bnn", "ANN", "\u0410nn", "\uff21nn"])
def test_names_that_look_alike_get_their_seats_numbers(double):
    first, other, second = shown("Ann", "Bob", double)

    assert (first, other, second[-4:]) == ("Ann (1)", "Bob", " (3)")


@pytest.mark.parametrize(
    ("name", "double"),
    [
        ("Bill", "Bi1I"),
        ("Tom", "T0rn"),
        ("Jo Ann", "JoAnn"),
        ("d'Arc", "d\u2019Arc"),
        ("Zoé", "Zoe\u0301"),
        ("Ann", "\ua4eenn"),
        ("Oda", "\u2c9eda"),
        ("葛城", "葛\U000e0100城"),
    ],
)
def test_doubles_from_any_script_are_told_apart(name, double):
    assert shown(name, double) == [f"{name} (1)", f"{double} (2)"]


@pytest.mark.parametrize(
    "names", [("Zoé", "Zoe"), ("Маша", "Даша"), ("山田", "山本"), ("🐱", "🐶")]
)
def test_names_that_differ_to_the_eye_get_no_number(names):
    assert shown(*names) == list(names)


def test_an_ascii_name_is_compared_as_any_other_is():
    for character in map(chr, range(32, 127)):
        assert skeleton(f"A{character}") == skeleton(f"\u0410{character}")


def test_a_name_cannot_pass_for_one_that_the_table_gives():
    assert shown("Ann", "Ann", "Ann (2)") == ["Ann (1)", "Ann (2)", "Ann (2) (3)"]
    assert shown("Player 2", " ") == ["Player 2 (1)", "Player 2 (2)"]
    assert shown("The referee", "nobody") == ["The referee (1)", "nobody (2)"]


def test_a_seat_with_no_name_is_numbered_in_the_readers_language():
    with speaking("fr"):
        assert shown("Ann", "Player 2") == ["Ann", "Place 2"]
    assert shown("Ann", "Player 2") == ["Ann", "Player 2"]


def test_any_names_come_out_distinct_and_on_one_line():
    rng = Random(1)
    pieces = ["A", " ", "(1)", "(2)", "Player 1", *"\n\x07\u200b\u202e\u2066\u0301\u3164"]
    for _ in range(2000):
        names = shown(*("".join(rng.choices(pieces, k=rng.randint(0, 3))) for _ in range(4)))

        assert len(set(names)) == 4
        assert all(name and name == name.strip() for name in names)
        assert not {category(c) for c in "".join(names)} & {"Cc", "Cf"}
