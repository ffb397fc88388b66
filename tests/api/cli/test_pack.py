import json
from random import Random

import jsonschema_rs
import msgspec
import pytest

from dungeonlog import new_game
from dungeonlog.api.cli.main import main
from dungeonlog.api.cli.replay.setups import read_content
from dungeonlog.core.engine.errors import Refusal
from dungeonlog.core.engine.runtime.registry import find_ruleset


@pytest.fixture
def pack(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *args: (main(["pack", *args]), *capsys.readouterr())


@pytest.fixture
def check(pack, tmp_path):
    def run(document, *args):
        (tmp_path / "box.json").write_text(json.dumps(document))
        return pack("check", "box.json", *args)

    return run


@pytest.fixture
def faults(check):
    def run(document, *args):
        status, out, _ = check(document, "--json", *args)
        found = json.loads(out)["faults"]
        assert status == bool(found)
        return {fault["place"]: fault["detail"] for fault in found}

    return run


def default(name):
    ruleset = find_ruleset(name)
    return json.loads(msgspec.json.encode(ruleset.packs[ruleset.default_pack]))


def test_an_export_is_the_default_pack_and_fits_the_schema_and_the_check(pack, check, ruleset):
    exported = json.loads(pack("export", ruleset.id)[1])
    schema = jsonschema_rs.Draft202012Validator(json.loads(pack("schema", ruleset.id)[1]))
    named = {"$schema": "box.schema.json"} | exported

    status, out, _ = check(named, "--ruleset", ruleset.id)

    assert exported == default(ruleset.id)
    assert schema.is_valid(named)
    assert not schema.is_valid(exported | {"heros": []})
    assert (status, out.count("\n")) == (0, 1)
    assert ruleset.packs[ruleset.default_pack].sha256 in out
    assert read_content(ruleset, "box.json") == ruleset.packs[ruleset.default_pack]


def test_an_export_does_not_overwrite_an_owners_work(pack, tmp_path):
    (tmp_path / "box.json").write_text("mine")

    assert pack("export", "dungeonquest", "--out", "box.json")[0] == 2
    assert (tmp_path / "box.json").read_text() == "mine"


def test_every_fault_of_shape_is_listed_once_with_its_place(faults):
    box = default("dungeonquest")
    box["id"] = "My Box"
    box["tiles"][0] |= {"kind": "rooom", "copies": "9"}
    box["tiles"][3]["sieds"] = box["tiles"][3].pop("sides")
    box["cards"][1]["effects"] = [{"effect": "may", "do": [{"effect": "fly"}, {"effect": "draw"}]}]
    box["decks"] += [box["decks"][0]] * 10 + [7]
    del box["combat"]

    found = faults(box)

    assert set(found) == {
        *("$.id", "$.tiles[0].kind", "$.tiles[0].copies", "$.tiles[3].sieds", "$.combat"),
        *("$.cards[1].effects[0].do[0].effect", "$.cards[1].effects[0].do[1].deck"),
        *("$.decks", f"$.decks[{len(box['decks']) - 1}]"),
    }
    assert "did you mean `sides`" in found["$.tiles[3].sieds"]
    assert "darkness" in found["$.tiles[0].kind"]


def test_dungeonquest_lists_every_fault_and_a_new_game_gets_the_first(faults):
    box = default("dungeonquest")
    first = len(box["cards"])
    box["tiles"][0]["sides"] = "-ooo"
    box["decks"][0]["cards"].append({"card": "nowhere", "copies": 1})
    for deck in box["decks"]:
        if deck["id"] in ("trap", "crypt"):
            effects = [{"effect": "draw", "deck": deck["id"]}]
            box["cards"].append({"id": f"again_{deck['id']}", "name": "A", "effects": effects})
            deck["cards"].append({"card": f"again_{deck['id']}", "copies": 1})

    assert set(faults(box)) == {
        *("$.tiles[0].sides", f"$.decks[0].cards[{len(box['decks'][0]['cards']) - 1}].card"),
        *(f"$.cards[{first}].effects[0]", f"$.cards[{first + 1}].effects[0]"),
    }
    with pytest.raises(Refusal, match=r"begin with o, d or p - at `\$.content.tiles\[0\].sides`$"):
        new_game("dungeonquest", 2, content=box)


def test_dungeon_noob_lists_every_fault_and_none_that_only_follows(faults):
    box = default("dungeon-noob")
    box["heroes"][1]["id"] = box["heroes"][2]["id"] = box["heroes"][0]["id"]
    box["tiles"][0]["rows"][2] = "....  .S .. .."
    box["tiles"][1]["rows"][0] = "?. .. .. .. .."

    assert list(faults(box)) == [
        *("$.heroes[1]", "$.heroes[2]", "$.tiles[0].rows[2]", "$.tiles[1].rows[0]")
    ]


def test_dungeon_fighter_lists_every_fault(faults):
    box = default("dungeon-fighter")
    box["heroes"] = box["heroes"][:2]
    box["heroes"][0]["red"] = {"effect": "riposte"}
    box["heroes"][1]["blue"] = {"effect": "extra"}
    box["monsters"][0]["specials"] = {"style": "nowhere"}

    assert list(faults(box)) == [
        *("$.heroes[0].red.effect", "$.heroes[1].blue.n", "$.monsters[0].specials.style"),
        "$.heroes",
    ]


def test_a_plug_in_that_raises_one_refusal_is_reported(check):
    status, out, _ = check({"id": "x", "cards": [1]}, "--ruleset", "showdown")

    assert status == 1
    assert "box.json: $.cards: A deck needs 12 cards or more (SD-1)" in out


def lists_in(value):
    if isinstance(value, list) and value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, dict | list):
            yield from lists_in(inner)


@pytest.mark.parametrize("name", ["dungeonquest", "dungeon-noob", "dungeon-fighter"])
def test_the_check_goes_on_past_any_fault_and_agrees_with_a_new_game(faults, name):
    rng, several = Random(0), 0
    for _ in range(25):
        box = default(name)
        for _ in range(rng.choice([1, 4, 12])):
            some = rng.choice([*lists_in(box), *[v for v in box.values() if type(v) is list] * 9])
            if len(some) > 1:
                some[rng.randrange(len(some))] = rng.choice(some)
        found = faults(box)
        several += len(found) > 1
        if found:
            with pytest.raises(Refusal) as refusal:
                new_game(name, 2, content=box)
            assert refusal.value.code == "invalid_content"
        else:
            new_game(name, 2, content=box)
    assert several


def test_a_changed_pack_under_a_built_in_id_is_pointed_out(check):
    box = default("dungeonquest")
    box["tiles"][0]["copies"] += 1

    status, out, _ = check(box)

    assert status == 0
    assert "differs from the built-in dungeonquest-2" in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"id": "x",\n]', "line 2"), ("[]", "Expected `object`"), ('{"id": "x"}', "--ruleset")],
)
def test_what_is_no_pack_is_unusable(pack, tmp_path, text, cause):
    (tmp_path / "box.json").write_text(text)

    status, _, err = pack("check", "box.json")

    assert status == 2
    assert cause in err
