import pytest
from showdown import Gamble

from dungeonlog.core.table.commands.play import Resign
from dungeonlog.core.table.model.roles import REFEREE


@pytest.mark.parametrize(("version", "field"), [(1, "secret"), (3, "salt"), (3, "draws")])
def test_what_checks_the_dice_is_shown_only_while_the_game_is_over(two, version, field):
    two.act(0, Gamble())
    assert field not in two.shown(version, 0)

    two.do(1, Resign())
    assert two.shown(version, 0)[field]

    two.undo(REFEREE, 3)
    assert field not in two.shown(version, 0)
