"""`dungeonlog.rules` is what docs/add-a-game.md lists, and all that a game needs."""

import re
from dataclasses import fields
from importlib import import_module

from dungeonlog import rules
from tests.released.surface import lent_names
from tests.support.server import ROOT

AGENDA = "dungeonlog.core.engine.agenda"


def test_the_export_list_is_what_the_guide_lists():
    page = (ROOT / "docs/add-a-game.md").read_text("utf-8")
    second_table = page.partition("\n| For | Names |\n")[2]
    first = {"agenda" if module == AGENDA else name for module, name in lent_names()}

    assert sorted(rules.__all__) == sorted([*first, *re.findall(r"`(\w+)`", second_table)])


def test_the_guide_names_every_field_of_a_ruleset():
    page = (ROOT / "docs/add-a-game.md").read_text("utf-8").partition("## What the engine lends")[0]

    assert {field.name for field in fields(rules.Ruleset)} <= set(re.findall(r"`(\w+)[`(]", page))


def test_the_module_holds_no_other_public_name():
    assert {name for name in vars(rules) if not name.startswith("_")} == set(rules.__all__)


def test_a_name_is_the_same_object_under_its_engine_path():
    for module, name in lent_names():
        home = rules.agenda if module == AGENDA else rules
        assert getattr(home, name) is getattr(import_module(module), name), name


def test_the_games_use_no_other_part_of_the_engine():
    of_agenda = {name for module, name in lent_names() if module == AGENDA}

    for path in (*ROOT.glob("core/games/**/*.py"), *ROOT.glob("tests/plugin/**/*.py")):
        source = path.read_text("utf-8")
        assert "dungeonlog.core.engine" not in source, path
        assert set(re.findall(r"(?<![\w.])agenda\.(\w+)", source)) <= of_agenda, path
