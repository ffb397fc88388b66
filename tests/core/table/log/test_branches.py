from showdown import Cheer, Gamble

from dungeonlog.core.table.model.roles import REFEREE


def test_the_line_to_a_version_is_the_steps_that_stood_then_in_their_order(two):
    two.act(0, Cheer())
    two.act(0, Gamble())
    two.undo(REFEREE, 3)
    two.act(1, Cheer())

    line_to = two.history.indexes.branches.line_to
    assert [line_to(version) for version in (1, 4, 5, 6)] == [[], [2, 3, 4], [2, 3], [2, 3, 6]]
