import msgspec
from msgspec.structs import replace

from tests.core.games.dungeonquest.rules.test_setup import RUNES, table


def first_wait():
    return table(2).start(rune=RUNES[:2]).facts[-1]


def test_what_is_awaited_is_told_in_words_that_are_not_stored():
    awaited = first_wait()

    assert awaited.tell(["Ann", "Bob"]) == "Ann is to choose a tower room."
    assert b"a tower room" not in msgspec.json.encode(awaited)


def test_an_edited_agenda_with_no_decision_is_still_told():
    assert replace(first_wait(), agenda=()).tell(["Ann", "Bob"]) == "Ann is to decide."
