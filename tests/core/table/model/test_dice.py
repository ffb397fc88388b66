import pytest

from dungeonlog.core.engine.errors import UnusableInput
from dungeonlog.core.table.model.dice import Dice


def test_dice_whose_secret_is_withheld_cannot_be_rolled():
    with pytest.raises(UnusableInput, match="withheld"):
        Dice("a commitment", secret=None).keyed(["entropy"]).chance()
