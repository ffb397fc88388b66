import re

from dungeonlog.core.engine.viewers import Viewer
from dungeonlog.core.table.views.game import show_game
from tests.conformance.games import games

PYTHON = re.compile(r"""[\[\]{}<>=_]|\w\(|\(['"]|,\)|\(\)|\b(None|True|False|UNSET)\b""")
TELLING_ID = re.compile(r"#[\w-]+")


def listings(ruleset):
    """The labels of each seat that may act, at every moment of every game."""
    for _, tables in games(ruleset):
        for table in tables[:-1]:
            for seat in range(len(table.seats)):
                game = show_game(table, Viewer(seat), labels=True)
                if game.actions:
                    assert len(game.labels) == len(game.actions)
                    yield tuple(game.labels)


def test_labels_are_short_plain_and_tell_the_listed_actions_apart(ruleset):
    seen = set(listings(ruleset))

    assert seen
    for labels in seen:
        assert len(set(labels)) == len(labels), labels
        for label in labels:
            assert label.strip()
            assert len(label) <= 120, label
            assert not PYTHON.search(TELLING_ID.sub("", label)), label
