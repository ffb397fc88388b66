import hashlib
import json

import pytest
from msgspec.structs import fields
from showdown import RULESET, Cheer, Gamble

from dungeonlog.core.engine.errors import Code
from dungeonlog.core.engine.runtime.registry import find_ruleset
from dungeonlog.core.table.commands.commit import Commit
from dungeonlog.core.table.commands.disputes import OpenDispute, Rule, Withdraw
from dungeonlog.core.table.commands.erasure import Erase, ErasePeople
from dungeonlog.core.table.commands.play import Act, Resign
from dungeonlog.core.table.commands.seats import Claim, Join, ReplaceToken
from dungeonlog.core.table.log.identity import Identity
from dungeonlog.core.table.log.sealing import places
from dungeonlog.core.table.model.events import (
    EVENT_TYPES,
    App,
    Clock,
    Erased,
    Personal,
    Played,
    Referee,
    Seat,
)
from dungeonlog.core.table.model.names import seat_name
from dungeonlog.core.table.model.roles import (
    APP,
    MEMBER,
    OPERATOR,
    REFEREE,
    SPECTATOR,
    Person,
    seat_role,
)
from tests.support.forgery import verdict_on
from tests.support.sitting import Sitting, refusal

ANN, BOB = seat_role(0), seat_role(1)


def erasable(**plan):
    people = (Seat(0, "Ann", False, player="ann"), Seat(1, "Bob", False, player="bob"))
    return Sitting(RULESET, plan.pop("seats", people), **plan)


@pytest.fixture
def table():
    sitting = erasable()
    yield sitting
    assert verdict_on(sitting.document()).ok


def texts(table):
    return sorted(one["text"] for one in table.document()["texts"].values())


def stored(table, version):
    return json.loads(table.history.json[version - 1])


def test_a_text_stands_as_the_hash_of_its_salt_and_itself(table):
    table.do(0, Resign("Épuisée"))

    digest = stored(table, 3)["reason"]["sealed"]
    salt = table.document()["texts"][digest]["salt"]
    assert digest == hashlib.sha256(f"{salt}Épuisée".encode()).hexdigest()
    assert len(bytes.fromhex(salt)) == 16
    assert table.shown(3)["reason"] == "Épuisée"


def test_the_fields_that_are_sealed_are_those_that_are_declared_personal():
    declared = {
        field.name
        for kind in (*EVENT_TYPES, Seat, Referee)
        for field in fields(kind)
        if field.type in (Personal, Personal | None)
    }
    every_field = {f.name: "x" for kind in (*EVENT_TYPES, Seat, Referee) for f in fields(kind)}

    assert {place.key for place in places(every_field)} == declared
    assert {place.key for name in every_field for place in places({name: "x"})} == declared
    assert declared.isdisjoint(Played.__struct_fields__), "no text is sought in a move"


def test_entropy_is_recorded_as_its_hash_and_none_stays_empty():
    table = erasable(seats=(Seat(0, "Ann", True), Seat(1, "Bob", True)))
    table.do(0, Claim("an invite", entropy="my cat's name"))
    table.do(1, Claim("an invite"))
    table.act(0, Gamble())
    request = table.undo(0, 4, chance="fresh", entropy="asked")
    rewound = table.vote(1, request, entropy="agreed")

    hashes = [hashlib.sha256(text).hexdigest() for text in (b"my cat's name", b"asked", b"agreed")]
    assert [stored(table, version)["entropy"] for version in (2, 3)] == [hashes[0], ""]
    assert list(rewound.entropy) == hashes[1:]
    assert verdict_on(table.finish().document()).dice == "checked"


def test_an_undos_empty_entropy_is_not_made_to_look_like_some(table):
    assert table.undo(REFEREE, 2, chance="fresh", entropy="").entropy == ("",)


def test_a_person_erases_their_own_name_and_words_but_not_their_label_or_anothers(table):
    table.act(0, Gamble())
    table.vote(1, table.undo(0, 2, reason="Oops"), approve=False)
    table.undo(1, 2, reason="Oops")

    table.do(0, Erase(0))

    assert texts(table) == ["Bob", "Oops", "Ref", "ann", "bob"]
    assert table.history.at(2).names == table.table.names == ["Player 1", "Bob"]
    assert [table.shown(version)["reason"] for version in (4, 6)] == ["[erased]", "Oops"]


@pytest.mark.parametrize("who", [ANN, REFEREE])
def test_a_copy_in_a_later_event_goes_with_its_original(table, who):
    table.act(0, Gamble())
    if who == ANN:
        table.vote(1, table.undo(0, 2, reason="Call me"))
    else:
        table.do(1, OpenDispute(3, "?"))
        table.do(REFEREE, Rule("upheld", "Call me", version=4, to_version=2))
    assert texts(table).count("Call me") == 1

    table.do(who, Erase(who.seat))

    assert table.shown(6)["reason"] == "[erased]"


def test_a_claim_that_keeps_the_name_keeps_its_digest():
    table = erasable(seats=(Seat(0, "Ann", True), Seat(1, "Bob", True)))
    table.do(0, Claim("an invite"))
    table.do(1, Claim("an invite", name="Robert"))

    assert texts(table) == ["Ann", "Bob", "Ref", "Robert"]
    table.do(1, Erase(1))
    assert texts(table) == ["Ann", "Ref"]


def test_an_events_text_is_erased_without_its_names(table):
    table.do(REFEREE, ReplaceToken(0, "Her number is 555"))

    table.do(REFEREE, Erase(version=1))
    assert table.version == 3, "erasing nothing appends nothing"
    table.do(REFEREE, Erase(version=3))
    assert texts(table) == ["Ann", "Bob", "Ref", "ann", "bob"]


def erase_player(table, role, player):
    people = tuple(table.history.indexes.texts.labelled(player))
    return table.do(role, ErasePeople(people, with_labels=role.officiates))


def test_an_erased_player_loses_their_label_too(table):
    erase_player(table, OPERATOR, "bob")

    assert table.view().seats[1] == Seat(1, "Player 2", False, player=None)


@pytest.mark.parametrize("close", ["withdrawal", "ruling", "operator"])
def test_an_open_disputes_evidence_stays_until_it_closes(table, close):
    table.act(0, Cheer())
    table.undo(0, 2, reason="An insult")
    table.do(1, OpenDispute(4, "She insulted me"))

    for person in (ANN, BOB):
        table.do(person, Erase(person.seat))
    table.do(REFEREE, Erase(version=5))
    assert (table.version, texts(table)) == (
        7,
        ["An insult", "Ref", "She insulted me", "ann", "bob"],
    )
    if close == "operator":
        for version in (4, 5):
            table.do(OPERATOR, Erase(version=version))
    elif close == "ruling":
        table.do(REFEREE, Rule("upheld", "So", version=5, to_version=3))
    else:
        table.do(1, Withdraw(5))

    assert {"An insult", "She insulted me"}.isdisjoint(texts(table))
    last = [table.history.event(table.version - back).actor for back in (1, 0)]
    assert last == (["operator"] * 2 if close == "operator" else ["seat:0", "seat:1"])


def test_an_erasure_changes_no_deadline_or_vote_and_makes_no_version_stale():
    table = erasable(clock=Clock(60, "resign"))
    table.act(0, Gamble())
    request, deadline = table.undo(0, 2), table.view().deadline
    table.environment.now = lambda: "2000-01-01T00:00:30.000Z"

    table.do(0, Erase(0))

    assert (table.view().deadline, table.view().undo.version) == (deadline, request.version)
    table.do(1, Act(request.version, Cheer()))


def test_an_erasure_is_never_rewound(table):
    table.act(0, Gamble())
    table.do(0, Erase(0))

    table.undo(REFEREE, 2)

    assert table.table.names == ["Player 1", "Bob"]
    assert "undone_by" not in table.shown(4)


def test_a_finished_game_past_the_limit_of_events_is_erased(table, monkeypatch):
    table.do(0, Resign())
    monkeypatch.setattr("dungeonlog.core.table.commands.commit.MAX_EVENTS", 3)

    assert table.do(1, Erase(1)).version == 4


def test_only_an_official_erases_for_others_and_only_in_an_erasable_game(table):
    for who, command in [
        (BOB, Erase(0)),
        (BOB, Erase("referee")),
        (BOB, Erase(version=1)),
        (SPECTATOR, Erase()),
    ]:
        with refusal(Code.FORBIDDEN):
            table.do(who, command)
    with refusal(Code.UNKNOWN_SEAT):
        table.do(REFEREE, Erase(2))
    with refusal(Code.NOT_ERASABLE):
        Sitting(RULESET, plain=True).do(0, Erase(0))


def test_an_erased_label_does_not_hide_that_the_app_could_play_its_seat():
    people = (Seat(0, "Ann", True, player="ann"), Seat(1, "Bob", True))
    table = erasable(seats=people, app=App("id", "Club"), creator=APP)

    erase_player(table, APP, "ann")

    assert [seat.invited for seat in table.view().seats] == [False, True]
    assert "shared_token" in [one.code for one in verdict_on(table.document()).warnings]


def join(table, name):
    table.do(Identity(app=table.table.created.app, player=name.lower()), Join(name))


@pytest.fixture
def moved():
    """Eve has left seat 2, where Fay now sits, and has taken seat 1."""
    vacant = (Seat(seat, seat_name(seat), True, open=True) for seat in (1, 2, 3))
    people = (Seat(0, "Ann", False, player="ann"), *vacant)
    table = Sitting(find_ruleset("dungeon-noob"), people, app=App("id", "Club"))
    for name in ("Bob", "Eve"):
        join(table, name)
    for seat in (1, 2):
        table.do(seat, Resign())
    for name in ("Eve", "Fay"):
        join(table, name)
    return table


def test_a_player_who_had_two_seats_erases_both_names_and_the_game_verifies(moved):
    erase_player(moved, MEMBER, "eve")

    assert {"Eve", "eve", "Fay", "fay"}.intersection(texts(moved)) == {"eve", "Fay", "fay"}
    assert verdict_on(moved.document()).ok


def test_a_game_in_which_a_player_erased_their_own_label_still_verifies(moved):
    commit = Commit(moved.history, ANN, moved.environment)
    theirs = tuple(moved.history.indexes.texts.of_people([Person("seat:0")]))
    commit.add(Erased(**commit.stamp(), digests=theirs))
    commit.accept()

    assert "ann" not in texts(moved)
    assert verdict_on(moved.document()).ok


def test_an_erasure_is_not_told_as_that_of_the_seats_next_holder(moved):
    erased = erase_player(moved, MEMBER, "bob")
    moved.do(1, Resign())
    join(moved, "Gus")

    assert moved.shown(erased.version)["text"] == "Player 2 erases personal text."


def test_a_seat_erases_only_its_own_name_and_an_official_those_before_it_too(moved):
    moved.do(1, Erase(1))
    assert (texts(moved).count("Eve"), "Bob" in texts(moved)) == (1, True)

    moved.do(REFEREE, Erase(1))
    assert "Bob" not in texts(moved)


def test_closing_one_dispute_erases_nothing_that_another_still_needs(table):
    table.act(0, Cheer())
    table.undo(0, 2, reason="An insult")
    first, second = (table.do(seat, OpenDispute(4, "Look")) for seat in (0, 1))
    table.do(ANN, Erase(0))

    table.do(0, Withdraw(first.version))
    assert "An insult" in texts(table)
    table.do(1, Withdraw(second.version))
    assert "An insult" not in texts(table)
