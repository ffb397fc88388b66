import msgspec
from msgspec.structs import replace

from dungeonlog.core.engine.ruleset import plain_ending
from dungeonlog.core.engine.text.narrators import Narrator
from tests.core.games.dungeonquest.rules.test_setup import RUNES, table

NAMES = Narrator(["Ann", "Bob"], None, lambda place: None, plain_ending)


def first_wait():
    return table(2).start(rune=RUNES[:2]).facts[-1]


def test_what_is_awaited_is_told_in_words_that_are_not_stored():
    awaited = first_wait()

    told = awaited.tell(NAMES)

    assert told.startswith("Ann ")
    assert told.removeprefix("Ann ").encode() not in msgspec.json.encode(awaited)


def test_an_edited_agenda_with_no_decision_is_still_told():
    assert replace(first_wait(), agenda=()).tell(NAMES) == "The game waits for Ann."
