"""A program that follows a release's user docs keeps working.

A release's surface.json holds what its docs show, less the breaks that the changelog lists.
"""

import gzip
import json
import re
from copy import deepcopy

import pytest

from tests.released.description import breaks
from tests.released.surface import broken_calls, calls_of, command_line, python_names
from tests.support.server import ROOT

TODAY = json.loads((ROOT / "openapi/openapi.json").read_bytes())
# The breaks that the changelog lists, and that show in the description.
LISTED = re.compile(r"create_game\.Idempotency-Key|^DungeonFighter(Map\.[bc]\d may|\w+\.room has)")


def test_the_api_breaks_no_client(release):
    released = json.loads(gzip.decompress((release / "openapi.json.gz").read_bytes()))

    assert [one for one in breaks(released, TODAY) if not LISTED.search(one)] == []


def test_the_command_line_and_the_python_names_break_no_script(release):
    released = json.loads((release / "surface.json").read_text("utf-8"))

    assert list(broken_calls(released["command line"], command_line())) == []
    assert list(broken_calls(released["python"], calls_of(released["python"]))) == []


def changed(name, change):
    document = deepcopy(TODAY)
    change(document["paths"] if name is None else document["components"]["schemas"][name])
    return document


def require(schema, name):
    schema["properties"][name] = {"type": "integer"}
    schema["required"].append(name)


@pytest.mark.parametrize(
    ("name", "change", "found"),
    [
        (None, lambda paths: paths.pop("/healthz"), "check_health is gone"),
        ("Seat", lambda s: s["properties"].pop("name"), "Seat.name is gone"),
        ("Referee", lambda s: s["required"].remove("name"), "Referee.name may now be missing"),
        ("Result", lambda s: s["properties"]["reason"].update(type="integer"), "no longer string"),
        ("Vote", lambda s: require(s, "weight"), "Vote.weight is now required"),
        ("NewReferee", lambda s: s["properties"]["name"].update(maxLength=8), "tighter maxLength"),
        ("Code", lambda s: s["enum"].remove("forbidden"), "Code is no longer forbidden"),
        ("DungeonNoobAction", lambda s: s["discriminator"]["mapping"].pop("roll"), "a roll"),
        ("DungeonNoobDiceRolledFact", lambda s: require(s, "red"), "red is now required"),
    ],
)
def test_a_breaking_change_to_the_api_is_found(name, change, found):
    assert found in " ".join(breaks(TODAY, changed(name, change)))


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("Dispute", lambda s: require(s, "weight")),
        ("Vote", lambda s: s["properties"].update(weight={"type": "integer"})),
        ("Code", lambda s: s["enum"].append("novel")),
    ],
)
def test_an_addition_breaks_nothing(name, change):
    assert breaks(TODAY, changed(name, change)) == []


def test_a_name_that_is_gone_is_found():
    released = {"dungeonlog.Game.fly": {}, "dungeonlog.core.engine.gone.Name": {}}

    assert list(broken_calls(released, calls_of(released))) == [f"{n} is gone" for n in released]


def test_a_breaking_change_to_a_call_is_found():
    today = python_names()
    del today["dungeonlog.load"], today["dungeonlog.new_game"]["seed"]
    today["dungeonlog.Game.view"]["seat"].update(place=2)
    today["dungeonlog.Game.undo"]["chance"] = {"place": None, "required": True}

    assert sorted(broken_calls(python_names(), today)) == [
        "dungeonlog.Game.undo now needs chance",
        "dungeonlog.Game.view takes seat otherwise",
        "dungeonlog.load is gone",
        "dungeonlog.new_game has lost seed",
    ]
