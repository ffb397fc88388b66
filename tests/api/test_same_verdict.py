"""A document means the same over HTTP, on the command line and in Python."""

import json

import msgspec
import pytest
from showdown import RULESET

from dungeonlog import new_game
from dungeonlog.api.cli.replay.setups import read_content, read_options
from dungeonlog.core.engine.errors import Refusal, UnusableInput
from dungeonlog.core.engine.runtime.registry import find_ruleset
from tests.support.server import Game, ok
from tests.support.wire import CREATE

NOOB = find_ruleset("dungeon-noob")
SEATS = '"seats":[{"name":"3.0 \\" 3e0"},{"name":"b"}]'
CARDS = [3, *[1] * 11]


def pack(first="3", more=""):
    return f'{{{more}"id":"mine","cards":[{first}{",1" * 11}]}}'


ACCEPTED = [
    *map(pack, ["3.0", "3e0", "3.00E+0", "30e-1", "0.3e1"]),
    pack(more='"id":"other",'),
    pack("3.0", '"cards":[2.0' + ",2" * 11 + "],"),
    pack("3.0", " " * 100_000),
]
REFUSED = [
    *map(pack, ["3.5", "03.0", "3.", "3.0.0", '"3"', "true", "NaN", "Infinity", "1e999"]),
    pack(more='"id":7,'),
    pack(more='"id":"\\ud800",'),
    pack("3.5", " " * 100_000),
]


def short(text):
    return " ".join(text.split())[:32]


def post(server, text, encoding="utf-8"):
    return server.http.post(CREATE, content=f'{{{SEATS},"content":{text}}}'.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ACCEPTED, ids=short)
def test_a_pack_is_accepted_everywhere(server, tmp_path, text, encoding):
    (tmp_path / "pack").write_text(text, encoding)
    game = Game(server, ok(post(server, text, encoding), 201))
    new_game("showdown", 2, content=json.loads(text)).save(tmp_path / "saved")

    created = ok(game.get("/replay", "operator"))["events"][0]
    assert game.view()["seats"][0]["name"] == '3.0 " 3e0'
    for read in (
        created["content"],
        json.loads((tmp_path / "saved").read_bytes())["events"][0]["content"],
        msgspec.to_builtins(read_content(RULESET, str(tmp_path / "pack"))),
    ):
        assert json.dumps([read["id"], read["cards"]]) == json.dumps(["mine", CARDS])


@pytest.mark.parametrize("text", REFUSED, ids=short)
def test_a_pack_is_refused_everywhere(server, tmp_path, text):
    (tmp_path / "pack").write_text(text, "utf-8")

    assert post(server, text).status_code == 400
    with pytest.raises(UnusableInput, match="is not a pack"):
        read_content(RULESET, str(tmp_path / "pack"))


def test_a_fraction_is_refused_in_python_too():
    with pytest.raises(Refusal, match="got `float`"):
        new_game("showdown", 2, content=json.loads(pack("3.5")))


@pytest.mark.parametrize("value", ["30", "30.0", "3e1"])
def test_an_option_may_spell_a_whole_number_in_any_way(server, value):
    body = f'{{{SEATS},"options":{{"max_rounds":{value}}}}}'
    created = ok(server.http.post("/v1/dungeon-noob/games", content=body), 201)
    options = read_options(NOOB, NOOB.options_type(), [f"max_rounds={value}"])

    stored = ok(Game(server, created).get("/replay", "operator"))["events"][0]["options"]
    assert repr(stored["max_rounds"]) == repr(options.max_rounds) == "30"


@pytest.mark.parametrize(
    "text",
    [
        *(f"max_rounds={value}" for value in ("30.5", "NaN", "1e999", "\udcff", '"\\ud800"')),
        pytest.param("max_rounds=" + "[" * 100_000, id="deep"),
        "\udcff=1",
    ],
    ids=ascii,
)
def test_an_unusable_option_is_refused(text):
    with pytest.raises(UnusableInput, match="--option"):
        read_options(NOOB, NOOB.options_type(), [text])
