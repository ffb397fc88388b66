from typing import get_args

from dungeonlog.core.games.dungeon_noob.effects.table import EFFECTS
from dungeonlog.core.games.dungeon_noob.model.content import Bonus, Effect


def test_each_effect_that_a_pack_can_name_has_its_hooks():
    assert set(EFFECTS) == set(get_args(Effect))


def test_each_bonus_can_be_printed_and_drawn():
    assert all(EFFECTS[bonus].printed and EFFECTS[bonus].emblem for bonus in get_args(Bonus))
