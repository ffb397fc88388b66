import re

from dungeonlog.core.engine.text.telling import narrator_at
from dungeonlog.core.engine.viewers import ALL_SEEING, SPECTATOR, Viewer
from dungeonlog.core.table.views.game import show_state
from tests.conformance.games import games
from tests.support.scene import NAMES

# Brackets alone are no sign of a repr: a ruleset that draws no board of its own shows JSON.
PYTHON = re.compile(r"[\[({]'|\w\(|\w=\w|,\)|\(\)|<\w|\b(None|True|False|UNSET)\b")
MOMENTS = 25


def boards(ruleset, names, moments=MOMENTS):
    """Moments spread over each game, with its first and last, for each kind of viewer."""
    for _, tables in games(ruleset):
        for table in (*tables[:: len(tables) // moments + 1], tables[-1]):
            for viewer in (SPECTATOR, Viewer(table.version % len(table.seats)), ALL_SEEING):
                yield ruleset.board(
                    show_state(table, viewer),
                    narrator_at(
                        ruleset, table.content, names[: len(table.seats)], table.undoable.state
                    ),
                )


def test_a_board_is_single_lines_of_plain_ascii(ruleset):
    drawn = list(boards(ruleset, NAMES))

    assert drawn
    assert all(drawn)
    for line in {line for board in drawn for line in board}:
        assert line.isascii(), line
        assert line.isprintable(), line
        assert not PYTHON.search(line), line


def test_a_name_cannot_break_a_line(ruleset):
    for board in boards(ruleset, [f"{name}\r\n{{x}}" for name in NAMES], moments=2):
        assert "\n".join(board).splitlines() == list(board)
