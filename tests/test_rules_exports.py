"""`dungeonlog.rules` is what docs/guides/add-a-game.md lists, and all that a game needs."""

import json
import re
from dataclasses import fields
from pkgutil import resolve_name

from dungeonlog import rules
from tests.released.surface import agenda_names
from tests.support.server import ROOT


def test_the_export_list_is_what_the_guide_lists():
    page = (ROOT / "docs/guides/add-a-game.md").read_text("utf-8")
    table = page.partition("\n| For | Names |\n")[2]
    listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"\| ([^|]*) \|$", table, re.M)))

    assert sorted(rules.__all__) == sorted(listed)


def test_the_guide_shows_no_path_into_the_engine():
    assert not re.search(r"core[./]engine", (ROOT / "docs/guides/add-a-game.md").read_text("utf-8"))


def test_the_guide_names_every_field_of_a_ruleset():
    page = (
        (ROOT / "docs/guides/add-a-game.md")
        .read_text("utf-8")
        .partition("## What the engine lends")[0]
    )

    assert {field.name for field in fields(rules.Ruleset)} <= set(re.findall(r"`(\w+)[`(]", page))


def test_the_module_holds_no_other_public_name():
    assert {name for name in vars(rules) if not name.startswith("_")} == set(rules.__all__)


def test_a_name_is_the_same_object_under_the_engine_path_that_a_release_showed():
    released = json.loads((ROOT / "tests/released/0.2.0/surface.json").read_bytes())["python"]
    lent = [re.fullmatch(r"dungeonlog\.core\.engine\.(\w+)\.(\w+)", path) for path in released]

    assert len({found[1] for found in lent if found}) == 18
    for found in filter(None, lent):
        home = rules.agenda if found[1] == "agenda" else rules
        assert getattr(home, found[2]) is resolve_name(found[0]), found[0]


def test_the_games_use_no_other_part_of_the_engine():
    of_agenda = agenda_names()

    for path in (*ROOT.glob("core/games/**/*.py"), *ROOT.glob("tests/plugin/**/*.py")):
        source = path.read_text("utf-8")
        assert "dungeonlog.core.engine" not in source, path
        assert set(re.findall(r"(?<![\w.])agenda\.(\w+)", source)) <= of_agenda, path
