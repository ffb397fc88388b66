"""Each built-in game's rules reference, source and tests agree on the rules that exist."""

import re

import pytest

from dungeonlog.core.engine.runtime.registry import find_ruleset
from tests.support.server import ROOT

GAMES = sorted(path.parent.name for path in ROOT.glob("core/games/*/ruleset.py"))


def sources(folder):
    return "\n".join(path.read_text("utf-8") for path in folder.rglob("*.py"))


def rules_of(game):
    return find_ruleset(game.replace("_", "-")).rules


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_numbered_without_a_gap_and_name_their_source(game):
    rules = rules_of(game)

    assert [int(name.split("-")[1]) for name in rules] == list(range(1, len(rules) + 1))
    assert [rule.id for rule in rules.values() if not rule.sources] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_a_test_named_after_it(game):
    names = re.findall(
        r"^def test_([a-z]+)_(\d+)_", sources(ROOT / "tests/core/games" / game), re.M
    )

    assert {f"{prefix.upper()}-{number}" for prefix, number in names} >= set(rules_of(game))


@pytest.mark.parametrize("game", GAMES)
def test_the_source_cites_only_rules_that_exist(game):
    cited = set(re.findall(r"\b[A-Z]{2}-\d+\b", sources(ROOT / "core/games" / game)))

    assert cited
    assert cited <= set(rules_of(game))


@pytest.mark.parametrize("game", GAMES)
def test_no_other_source_folder_names_the_game(game):
    name = re.compile(game.replace("_", ".?"), re.I)
    for folder in ("api", "projections", "replays", "core/engine", "core/table", "core/store"):
        assert not name.search(sources(ROOT / folder)), folder
